import type { JSX } from "preact";
import type { CartographerView } from "#games/realm/view/types";
import { Fact, Facts, ICONS, Medallion, Meter, Tip, type Tone, Tooltip, toneClass } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { t } from "../../text";
import { CALLING_ICONS } from "../icons/things";
import { lookAtTile } from "../parts/looking";
import { OfferButton, isSoldOut } from "../parts/offer-button";
import hudStyles from "../styles/hud.module.css";
import styles from "../styles/over-map.module.css";
import { useRealm, useSummary, useUnlocked, useView } from "../use-realm";
import { type Activity, activityOf, outOf, unitName } from "../words";

type Shown = "id" | "number" | "calling" | "hp" | "mostHp" | "stamina" | "mostStamina";
type Entry = Pick<CartographerView, Shown> & { activity: Activity };

const TONES: Partial<Record<Activity, Tone>> = {
  needsTorches: "warning",
  fighting: "danger",
  fallen: "danger",
};

function entryOf(unit: CartographerView): Entry {
  const { id, number, calling, hp, mostHp, stamina, mostStamina } = unit;
  return { id, number, calling, hp: Math.ceil(hp), mostHp, stamina, mostStamina, activity: activityOf(unit) };
}

function Member({ index }: { index: number }): JSX.Element | null {
  const context = useRealm();
  const unit = useSummary(({ cartographers: all }) => all[index] && entryOf(all[index]), [index]);
  if (!unit) return null;
  const { id, number, calling, hp, mostHp, stamina, mostStamina, activity } = unit;
  const active = context.activeUnit.value === id;

  /** The first press takes them in hand, and another finds them and opens their panel. */
  const pick = (): void => {
    context.activeUnit.value = id;
    if (active || context.selection.peek()?.kind === "cartographer") {
      context.selection.value = { kind: "cartographer", id };
    }
    if (active) lookAtTile(context, context.view.peek().cartographers[index]!.stride.to);
  };
  const tip = (
    <Tip title={unitName(unit)}>
      <p>{t(`realm.party.doing.${activity}`)}</p>
      <Facts>
        <Fact name={t("realm.facts.health")}>{outOf(hp, mostHp)}</Fact>
        <Fact name={t("realm.facts.stamina")}>{outOf(stamina, mostStamina)}</Fact>
      </Facts>
      <p class={ui.soft}>{t(active ? "realm.party.find" : "realm.party.pick")}</p>
    </Tip>
  );
  return (
    <Tooltip content={tip} placement="right">
      <button
        type="button"
        class={styles.member}
        data-part="member"
        data-surface="ink"
        aria-pressed={active}
        data-repeats
        onClick={pick}
      >
        <Medallion icon={CALLING_ICONS[calling]}>
          <b class={ui.count}>{number}</b>
        </Medallion>
        <span class={styles.memberWords}>
          <strong>{t(`content.callings.${calling}.name`)}</strong>
          <span class={toneClass(TONES[activity]) ?? ui.soft}>{t(`realm.party.doing.${activity}`)}</span>
        </span>
        <span class={styles.memberBars}>
          <Meter share={hp / mostHp} colour={hp * 3 < mostHp ? "var(--danger)" : "var(--good)"} />
          <Meter share={stamina / mostStamina} colour="var(--brass)" />
        </span>
      </button>
    </Tooltip>
  );
}

export function Hire(): JSX.Element | null {
  const offer = useView(({ offers }) => offers.cartographer);
  if (isSoldOut(offer)) return null;
  return (
    <OfferButton
      label={t("realm.party.hireOne")}
      about={t("realm.party.hireAbout")}
      shortcut="hireCartographer"
      data-guide="hireCartographer"
      class={hudStyles.burnsTorches}
      icon={ICONS.plus}
      offer={offer}
      command={{ type: "hireCartographer" }}
    >
      {t("realm.party.hire")}
    </OfferButton>
  );
}

export function Roster(): JSX.Element {
  const size = useView(({ cartographers }) => cartographers.length);
  const hasBegun = useUnlocked("workers");
  return (
    <div class={styles.roster} data-part="roster" role="group" aria-label={t("realm.party.title")}>
      {Array.from({ length: size }, (_, index) => (
        <Member key={index} index={index} />
      ))}
      {hasBegun && <Hire />}
    </div>
  );
}
