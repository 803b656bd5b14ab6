// The panels of things that walk.
import type { JSX } from "preact";
import { isStanding } from "#games/realm/content/orders";
import { EXPERIENCE } from "#games/realm/content/people";
import { SHADOWS } from "#games/realm/content/shadow-kinds";
import type { CartographerView, MerchantView, ShadowView, WorkerView } from "#games/realm/view/types";
import { Button, Fact, Facts, ICONS, Tooltip, formatClock, formatDecimal } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { byId } from "../../lookups";
import { t } from "../../text";
import { callingAbout, rankAbout, traitText } from "../descriptions";
import { SHADOW_ICONS } from "../icons/fronts";
import { MAP_ICONS } from "../icons/map";
import { CALLING_ICONS, ORDER_ICONS } from "../icons/things";
import { AttackOffer } from "../parts/forecast";
import { ButtonLabel } from "../parts/offer-button";
import { Portrait } from "../parts/pictures";
import { Coins, TripPay } from "../parts/price";
import styles from "../styles/over-map.module.css";
import { specialisationsOf } from "../tabs/specialise";
import { useRealm, useSecondsUntil, useUnlocked, useView } from "../use-realm";
import { activityOf, rankName, routeName, unitName } from "../words";
import { Frame, Gauge, Health } from "./frame";

function Callings({ unit, calling }: { unit: number; calling: string }): JSX.Element {
  const context = useRealm();
  const upgrades = useView((view) => view.upgrades);
  return (
    <div class={styles.callings} role="group" aria-label={t("realm.tabs.specialise")}>
      {specialisationsOf(upgrades).map((id) => (
        <Tooltip key={id} content={callingAbout(id)} placement="bottom">
          <Button
            size="small"
            icon={CALLING_ICONS[id]}
            aria-pressed={id === calling}
            aria-disabled={!upgrades[id].maxed}
            onClick={() => void context.give({ type: "specialise", unit, calling: id })}
          >
            {t(`content.callings.${id}.name`)}
          </Button>
        </Tooltip>
      ))}
      {calling !== "novice" && (
        <Button
          size="small"
          variant="quiet"
          icon={ICONS.close}
          aria-label={t("realm.party.dropCalling")}
          onClick={() => void context.give({ type: "specialise", unit, calling: "novice" })}
        />
      )}
    </div>
  );
}

function ExploreToward(): JSX.Element | null {
  const { tool } = useRealm();
  if (!useUnlocked("explore")) return null;
  return (
    <Button
      size="small"
      icon={ORDER_ICONS.explore}
      aria-pressed={tool.value.kind === "heading"}
      onClick={() => (tool.value = { kind: "heading" })}
    >
      <ButtonLabel>{t("realm.party.heading")}</ButtonLabel>
    </Button>
  );
}

export function CartographerPanel(unit: CartographerView): JSX.Element {
  const waits = unit.doing === "fallen" || unit.doing === "resting" || unit.doing === "investigating";
  const left = useSecondsUntil(waits ? unit.task?.end : null);
  const nextRank = EXPERIENCE.ranks[unit.rank];
  const standing = unit.orders.find(isStanding);
  const queued = unit.orders.length - (standing ? 1 : 0);
  const status = t(`realm.party.doing.${activityOf(unit)}`);
  return (
    <Frame
      icon={CALLING_ICONS[unit.calling]}
      picture={<Portrait person={unit.person} />}
      title={unitName(unit)}
      kind={rankName(unit.rank)}
      status={left > 0 ? `${status} ${formatClock(left)}` : status}
    >
      <p>{traitText(unit.trait)}</p>
      <Facts>
        <Health of={unit} />
        <Gauge
          name={t("realm.facts.stamina")}
          have={unit.stamina}
          most={unit.mostStamina}
          colour="var(--brass)"
        />
        {nextRank !== undefined && (
          <Gauge
            name={t("realm.party.experience")}
            have={unit.experience}
            most={nextRank}
            colour="var(--knowledge)"
          />
        )}
        {unit.damage > 0 && <Fact name={t("content.stats.attackDamage")}>{unit.damage}</Fact>}
        <Fact name={t("content.stats.lightRadius")}>{formatDecimal(unit.lightRadius)}</Fact>
        {queued > 1 && <Fact name={t("realm.facts.orders")}>{queued}</Fact>}
        {queued > 0 && standing && standing.kind !== "go" && (
          <Fact name={t("realm.party.afterwards")}>{t(`realm.party.doing.${standing.kind}`)}</Fact>
        )}
      </Facts>
      {unit.rank > 0 && <p class={ui.soft}>{rankAbout()}</p>}
      <Callings unit={unit.id} calling={unit.calling} />
      <ExploreToward />
    </Frame>
  );
}

export function MoveWorker({ id }: { id: number }): JSX.Element {
  const { tool } = useRealm();
  return (
    <Button
      size="small"
      icon={MAP_ICONS.route}
      aria-pressed={tool.value.kind === "moveWorker"}
      onClick={() => (tool.value = { kind: "moveWorker", worker: id })}
    >
      <ButtonLabel>{t("realm.actions.moveWorker")}</ButtonLabel>
    </Button>
  );
}

export function WorkerPanel(worker: WorkerView): JSX.Element {
  const node = useView(({ nodes }) => byId(nodes, worker.node), [worker.node]);
  return (
    <Frame
      icon={MAP_ICONS.worker}
      title={t("realm.things.worker")}
      status={t(`realm.selection.doing.${worker.doing}`)}
      tone={worker.doing === "blocked" ? "danger" : undefined}
    >
      <Facts>
        <Health of={worker} />
        {node && (
          <Fact name={t(`content.nodes.${node.kind}`)}>
            <Coins of={node.load} />
          </Fact>
        )}
      </Facts>
      <MoveWorker id={worker.id} />
    </Frame>
  );
}

export function MerchantPanel(merchant: MerchantView): JSX.Element | null {
  const { run, selection } = useRealm();
  const route = useView(({ routes }) => byId(routes, merchant.route), [merchant.route]);
  if (!route) return null;
  return (
    <Frame
      icon={MAP_ICONS.merchant}
      title={t("realm.things.merchant")}
      status={t(`realm.selection.doing.${merchant.doing}`)}
      tone={merchant.doing === "blocked" ? "danger" : undefined}
    >
      <Facts>
        <Health of={merchant} />
        <Fact name={t("realm.facts.eachTrip")}>
          <TripPay route={route} />
        </Fact>
      </Facts>
      <Button
        size="small"
        icon={MAP_ICONS.route}
        onClick={() => (selection.value = { kind: "route", id: route.id })}
      >
        {routeName(run.scenery.seed, route)}
      </Button>
    </Frame>
  );
}

export function ShadowPanel(shadow: ShadowView): JSX.Element {
  const { kind, doing, loot, level } = shadow;
  const damage = useView(({ figures }) => figures.shadowDamage.value) * SHADOWS[kind].damage;
  const { name, about, answer } = t(`content.shadows.${kind}`, { returnObjects: true });
  return (
    <Frame icon={SHADOW_ICONS[kind]} title={name} status={t(`realm.selection.doing.${doing}`)} tone="danger">
      <p>{about}</p>
      <p class={ui.good}>{t("fronts.answer", { answer })}</p>
      <Facts>
        <Health of={shadow} colour="var(--influence)" />
        <Fact name={t("realm.facts.level")}>{level}</Fact>
        <Fact name={t("content.stats.shadowDamage")}>{formatDecimal(damage, 0)}</Fact>
        {loot > 0 && (
          <Fact name={t("realm.facts.carrying")}>
            <Coins of={{ gold: loot }} />
          </Fact>
        )}
      </Facts>
      <AttackOffer foe={shadow.id} />
    </Frame>
  );
}
