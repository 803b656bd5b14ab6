import type { JSX } from "preact";
import { SURGE } from "#games/realm/content/fronts";
import { BEACON, SURGE_FAILED } from "#games/realm/content/threats";
import type { RealmView } from "#games/realm/view/types";
import { Button, Dialog, Fact, Facts, ICONS, Icon, formatClock, formatNumber, formatPercent } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { t } from "../../text";
import { cycleOf } from "../campaign-words";
import { ApproachList, ApproachMap } from "../fronts/approaches";
import { MAP_ICONS } from "../icons/map";
import { ErrandFact } from "../parts/errand-fact";
import styles from "../styles/fronts.module.css";
import { useRealm } from "../use-realm";

export function surgeTerms(heldShare: number): string {
  const seconds = BEACON.surgeSeconds;
  return t("realm.beacon.about", { seconds, fronts: SURGE.fronts.length, held: formatPercent(heldShare) });
}

/** Only what is lacking is marked. Nothing here says that the surge will be won. */
function Check({
  name,
  lacking,
  children,
}: {
  name: string;
  lacking?: boolean;
  children: string;
}): JSX.Element {
  return (
    <Fact name={name}>
      <span class={lacking ? ui.warning : undefined}>
        {lacking && <Icon glyph={ICONS.warning} />} {children}
      </span>
    </Fact>
  );
}

function Readiness({ view }: { view: RealmView }): JSX.Element {
  const { heldInSurge, heldNeeded } = view.beacon;
  const { level } = view.upgrades.combatTraining;
  const party = view.cartographers.length;
  const flares = Math.floor(view.purse.gold / (view.offers.flare.price.gold ?? 1));
  return (
    <Facts>
      <Check name={t("fronts.plan.light")} lacking={heldInSurge < heldNeeded}>
        {t("fronts.plan.lightValue", { have: formatNumber(heldInSurge), need: formatNumber(heldNeeded) })}
      </Check>
      <Check name={t("fronts.plan.party")} lacking={party < SURGE.fronts.length}>
        {formatNumber(party)}
      </Check>
      <Check name={t("fronts.plan.training")} lacking={level === 0}>
        {level > 0 ? t("fronts.plan.level", { level }) : t("fronts.plan.untrained")}
      </Check>
      <Check name={t("fronts.plan.flares")} lacking={flares < SURGE.fronts.length}>
        {formatNumber(flares)}
      </Check>
      <ErrandFact errand={view.errand} />
    </Facts>
  );
}

function CostOfFailing({ failuresLeft }: RealmView["beacon"]): JSX.Element {
  const share = formatPercent(1 - SURGE_FAILED.find(({ stat }) => stat === "cpGain")!.value);
  return (
    <p>
      {t("fronts.plan.cost", { share, time: formatClock(BEACON.waitSeconds) })}{" "}
      {failuresLeft !== null && (
        <strong class={ui.danger}>{t("fronts.plan.failuresLeft", { count: failuresLeft })}</strong>
      )}
    </p>
  );
}

export function BeaconDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const context = useRealm();
  // The dialog holds the game, so the whole view can be read without waking for each tick.
  const view = context.view.value;
  const cycle = cycleOf(view.nature);
  const actions = (
    <>
      <Button autofocus onClick={onClose}>
        {t("realm.ascension.notYet")}
      </Button>
      <Button
        variant="primary"
        size="large"
        onClick={() => void context.give({ type: "lightBeacon" }).then(onClose)}
      >
        {t("realm.beacon.confirm")}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t("realm.beacon.title")}
      icon={MAP_ICONS.beacon}
      size="wide"
      onClose={onClose}
      actions={actions}
    >
      <p>{surgeTerms(view.figures.heldToLight.value)}</p>
      <div class={styles.plan}>
        <ApproachMap view={view} />
        <div class={ui.stack}>
          <h3 class={ui.ruled}>{t("fronts.plan.title")}</h3>
          <ApproachList view={view} />
          <h3 class={ui.ruled}>{t("fronts.plan.ready")}</h3>
          <Readiness view={view} />
          {cycle && <p class={ui.soft}>{t(`campaign.beacon.hardSpell.${cycle}`)}</p>}
        </div>
      </div>
      <CostOfFailing {...view.beacon} />
    </Dialog>
  );
}
