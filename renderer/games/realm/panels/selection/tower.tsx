import type { JSX } from "preact";
import { FORK_IDS } from "#games/realm/content/places";
import { seconds } from "#games/realm/content/time";
import type { Offer, Preview, Span, TowerView } from "#games/realm/view/types";
import { Fact, Facts, Meter, formatClock, formatDecimal, formatRate } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { t } from "../../text";
import { FRONT_ICONS } from "../icons/fronts";
import { MAP_ICONS } from "../icons/map";
import { CURRENCY_ICONS, ORDER_ICONS } from "../icons/things";
import { FORK_ICONS } from "../icons/wilds";
import { Improve } from "../parts/improve";
import { LightNote } from "../parts/nature-notes";
import { OfferButton, useOffer } from "../parts/offer-button";
import { OptionCard } from "../parts/option-card";
import { RouteFrom } from "../parts/route-parts";
import { LanternRoad, Wagons } from "../parts/warrant-buttons";
import { useRealm, useSecondsUntil, useView } from "../use-realm";
import { RATE_DECIMALS, tilesText } from "../words";
import { Frame, Health } from "./frame";

/** One button both douses and relights, so that it keeps the focus when it is pressed. */
function LanternSwitch({ id, doused }: { id: number; doused: boolean }): JSX.Element {
  const relighting = useOffer({ type: "douseTower", tower: id, doused: false }, [doused]);
  return (
    <OfferButton
      label={t(doused ? "realm.actions.relight" : "realm.actions.douse")}
      about={t(doused ? "realm.actions.relightAbout" : "realm.actions.douseAbout")}
      shortcut="douse"
      icon={doused ? CURRENCY_ICONS.torches : ORDER_ICONS.douse}
      offer={doused ? relighting : undefined}
      command={{ type: "douseTower", tower: id, doused: !doused }}
    />
  );
}

/** Sends the cartographer in hand. */
function Relight({ tower }: { tower: number }): JSX.Element | null {
  const unit = useRealm().activeUnit.value;
  if (unit === null) return null;
  return (
    <OfferButton
      label={t("realm.actions.relight")}
      about={t("realm.actions.rekindleAbout")}
      shortcut="douse"
      icon={CURRENCY_ICONS.torches}
      command={{ type: "order", unit, order: { kind: "relight", tower } }}
    />
  );
}

function SmotheredPanel({ id, embers }: { id: number; embers: Span }): JSX.Element {
  const left = useSecondsUntil(embers.end);
  const state = useView(({ figures }) => (figures.embersRekindle.value > 0 ? "smouldering" : "smothered"));
  return (
    <Frame
      icon={FRONT_ICONS.smothered}
      title={t("realm.things.tower")}
      status={t(`realm.selection.tower.${state}`, { time: formatClock(left) })}
      tone="danger"
    >
      <Meter
        share={left / seconds(embers.end - embers.start)}
        colour="var(--torches)"
        label={t("realm.facts.embers")}
      />
      <Relight tower={id} />
    </Frame>
  );
}

function ForkGives({ radius = 0, damage = 0, gained, lost }: Preview): JSX.Element {
  return (
    <>
      {t("wilds.fork.gives", { reach: tilesText(radius), damage: formatDecimal(damage) })}{" "}
      {!!gained && <span class={ui.good}>{t("wilds.fork.gains", { tiles: tilesText(gained) })}</span>}
      {!!lost && <span class={ui.warning}>{t("wilds.fork.loses", { tiles: tilesText(lost) })}</span>}
    </>
  );
}

function Forks({ tower: { id, tile }, offer }: { tower: TowerView; offer: Offer }): JSX.Element {
  return (
    <>
      <h3 class={ui.ruled} data-guide="forks">
        {t("wilds.fork.title")}
      </h3>
      {FORK_IDS.map((fork) => (
        <OptionCard
          key={fork}
          {...t(`content.forks.${fork}`, { returnObjects: true })}
          icon={FORK_ICONS[fork]}
          tile={tile}
          command={{ type: "forkTower", tower: id, fork }}
          offer={offer}
          gives={(preview) => <ForkGives {...preview} />}
        />
      ))}
    </>
  );
}

export function TowerPanel(tower: TowerView): JSX.Element {
  if (tower.embers) return <SmotheredPanel id={tower.id} embers={tower.embers} />;
  const [lit, doused] = [tower.state === "lit", tower.state === "doused"];
  return (
    <Frame
      icon={tower.fork ? FORK_ICONS[tower.fork] : MAP_ICONS.tower}
      title={t(tower.fork ? `content.forks.${tower.fork}.name` : "realm.things.tower")}
      status={t(`realm.selection.tower.${tower.state}`)}
      tone={doused || tower.state === "starved" ? "warning" : undefined}
    >
      {tower.forking && <Forks tower={tower} offer={tower.forking} />}
      <Facts>
        {" "}
        <Health of={tower} /> <Fact name={t("realm.facts.level")}>{tower.level}</Fact>
        <Fact name={t("realm.facts.reach")}>{formatDecimal(tower.radius)}</Fact>
        <Fact name={t("realm.facts.damage")}>{formatDecimal(tower.damage)}</Fact>
        <Fact name={t("content.currencies.influence.name")}>
          {formatRate(lit ? tower.influencePerSecond : 0, RATE_DECIMALS)}
        </Fact>
        <Fact name={t("content.currencies.torches.name")}>
          {formatRate(lit ? -tower.upkeep : 0, RATE_DECIMALS)}
        </Fact>
      </Facts>
      <LightNote tile={tower.tile} radius={tower.radius} />
      {!tower.forking && <Improve kind="tower" of={tower} />}
      <LanternSwitch id={tower.id} doused={doused} />
      <RouteFrom tile={tower.tile} />
      <LanternRoad tower={tower} />
      <Wagons tower={tower.id} />
    </Frame>
  );
}
