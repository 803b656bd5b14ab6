// The panels of lairs, villages and animals.
import type { JSX } from "preact";
import type { Amounts } from "#games/realm/content/currencies";
import {
  LAIR,
  LAIR_RAZED,
  REBUILDING,
  type VillageKind,
  WORK_IDS,
  type Work,
} from "#games/realm/content/wilds";
import type { AnimalView, LairView, Offer, Preview, SiteView } from "#games/realm/view/types";
import { Fact, Facts, ICONS, Icon, formatClock, formatDecimal, formatSeconds } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { t } from "../../text";
import { MAP_ICONS } from "../icons/map";
import { ORDER_ICONS } from "../icons/things";
import { ANIMAL_ICONS } from "../icons/animals";
import { WORK_ICONS } from "../icons/wilds";
import { EffectFacts } from "../parts/figures";
import { AttackOffer } from "../parts/forecast";
import { OfferButton } from "../parts/offer-button";
import { OptionCard } from "../parts/option-card";
import { Coins } from "../parts/price";
import { RouteFrom } from "../parts/route-parts";
import { useRealm, useSecondsUntil } from "../use-realm";
import { lairName, siteName } from "../wild-words";
import { amountsText, tilesText } from "../words";
import { Frame, Health } from "./frame";

function WaveLairPanel({ lair, plunder }: { lair: LairView; plunder: Amounts }): JSX.Element {
  const { seed } = useRealm().run.scenery;
  return (
    <Frame icon={MAP_ICONS.lair} title={lairName(seed, lair)} status={t("fronts.lair.name")} tone="danger">
      <p>{t("fronts.lair.threat")}</p>
      <Facts>
        <Health of={lair} colour="var(--influence)" />
        {Object.keys(plunder).length > 0 && (
          <Fact name={t("fronts.lair.plunder")}>
            <Coins of={plunder} />
          </Fact>
        )}
      </Facts>
      <AttackOffer foe={lair.id} />
    </Frame>
  );
}

export function LairPanel(lair: LairView): JSX.Element {
  const { seed } = useRealm().run.scenery;
  if (lair.plunder) return <WaveLairPanel lair={lair} plunder={lair.plunder} />;
  const stands = lair.hp > 0;
  return (
    <Frame
      icon={MAP_ICONS.lair}
      title={lairName(seed, lair)}
      status={t(stands ? "content.lair.name" : "wilds.lair.razed")}
      tone={stands ? "danger" : "good"}
    >
      <p>{t(stands ? "wilds.lair.threat" : "wilds.lair.peace")}</p>
      <Facts>
        {stands && (
          <>
            <Health of={lair} colour="var(--influence)" />
            <Fact name={t("realm.facts.pays")}>
              <Coins of={LAIR.reward} />
            </Fact>
          </>
        )}
        {!stands && <EffectFacts of={LAIR_RAZED} />}
      </Facts>
      {stands && <AttackOffer foe={lair.id} />}
    </Frame>
  );
}

/** Sends the cartographer in hand. */
export function Investigate({ site, label }: { site: number; label: string }): JSX.Element | null {
  const unit = useRealm().activeUnit.value;
  if (unit === null) return null;
  const command = { type: "order", unit, order: { kind: "investigate", site } } as const;
  return <OfferButton label={label} icon={ORDER_ICONS.investigate} command={command} />;
}

function workGives(
  work: Work,
  { pays = {}, seconds = 0, radius = 0, gained = 0, damage = 0 }: Preview,
): string {
  return t(`wilds.village.gives.${work}`, {
    pays: amountsText(pays),
    time: formatSeconds(seconds),
    reach: tilesText(radius),
    gained: tilesText(gained),
    damage: formatDecimal(damage),
  });
}

function Works({ site: { id, tile, works }, offer }: { site: SiteView; offer: Offer }): JSX.Element {
  const cards = WORK_IDS.map((work) => {
    const words = t(`content.works.${work}`, { returnObjects: true });
    if (works.includes(work)) {
      return (
        <p key={work} class={ui.good}>
          <Icon glyph={ICONS.check} /> {t("wilds.village.built", { work: words.name })}
        </p>
      );
    }
    return (
      <OptionCard
        key={work}
        {...words}
        icon={WORK_ICONS[work]}
        tile={tile}
        command={{ type: "rebuildVillage", site: id, work }}
        offer={offer}
        gives={(preview) => workGives(work, preview)}
      />
    );
  });
  return (
    <>
      <h3 class={ui.ruled} data-guide="works">
        {t("wilds.village.rebuild")}
      </h3>
      {cards}
    </>
  );
}

export function VillagePanel({ site, kind }: { site: SiteView; kind: VillageKind }): JSX.Element {
  const { run } = useRealm();
  const left = useSecondsUntil(site.task?.end);
  const lostStatus = site.state === "investigating" ? "wilds.village.waking" : "wilds.village.lost";
  const status = site.visited ? t(`content.sites.${kind}.name`) : t(lostStatus, { time: formatClock(left) });
  const { seized, market, rebuild } = site.village!;
  return (
    <Frame
      icon={MAP_ICONS[kind]}
      title={siteName(run.scenery.seed, site)}
      status={seized ? t("wilds.village.seized") : status}
      tone={seized ? "danger" : undefined}
    >
      <p>{t(site.visited ? `content.sites.${kind}.about` : "wilds.village.promise")}</p>
      <Facts>
        <Fact name={t("wilds.village.wares")}>
          <Coins of={site.wares} sign="+" />
        </Fact>
        {market && (
          <Fact name={t("wilds.village.market", { time: formatSeconds(REBUILDING.marketSeconds) })}>
            <Coins of={market} sign="+" />
          </Fact>
        )}
        {site.holds > 0 && <Fact name={t("realm.facts.reach")}>{formatDecimal(site.holds)}</Fact>}
        {!site.visited && (
          <Fact name={t("wilds.village.gift")}>
            <Coins of={site.reward} />
          </Fact>
        )}
      </Facts>
      {site.visited && <Works site={site} offer={rebuild} />}
      {site.visited && <RouteFrom tile={site.tile} />}
      {!site.visited && <Investigate site={site.id} label={t("wilds.village.rediscover")} />}
    </Frame>
  );
}

export function AnimalPanel(animal: AnimalView): JSX.Element {
  return (
    <Frame
      icon={ANIMAL_ICONS[animal.kind]}
      title={t(`content.animals.${animal.kind}.name`)}
      status={t(`wilds.animal.${animal.doing}`)}
      tone={animal.doing === "fleeing" ? "warning" : undefined}
    >
      <p>{t(`content.animals.${animal.kind}.about`)}</p>
      <p class={ui.soft}>{t("content.wildlife.about")}</p>
    </Frame>
  );
}
