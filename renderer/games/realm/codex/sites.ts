// Ruins, hidden sites, lost villages, and what is found in ruins.
import type { Amounts } from "#games/realm/content/currencies";
import {
  HIDDEN_SITE_KINDS,
  INVESTIGATION,
  SITES,
  SITE_KINDS,
  type SiteKind,
} from "#games/realm/content/places";
import { HELP } from "#games/realm/content/progress";
import { PAIR_IDS, type PairId, RELICS, RELIC_IDS, RELIC_PAIRS } from "#games/realm/content/relics";
import { CHART_KNOWLEDGE, MAP } from "#games/realm/content/terrain";
import { WARES, isVillage } from "#games/realm/content/wilds";
import type { Entry, Figure } from "#kit/codex/types";
import { ICONS } from "#ui/icons";
import { formatSeconds } from "#ui/numbers";
import { lesserSiteArt } from "../art/hidden-sites";
import { lighthouseArt } from "../art/lighthouse";
import { relicArt, relicPicture } from "../art/relics/relics";
import { RUIN_TIERS, ruinArt } from "../art/ruins";
import { villageArt } from "../art/villages";
import { pairAbout, relicAbout } from "../panels/descriptions";
import { MAP_ICONS } from "../panels/icons/map";
import { ORDER_ICONS } from "../panels/icons/things";
import { tilesText } from "../panels/words";
import { t } from "../text";
import { amounts, baseFigures, currenciesIn, effects, figure, section, share, topic } from "./builders";
import { SHOWCASE, type Stack, illustrate } from "./illustrations";

function stacksFor(kind: SiteKind): Stack[] {
  if (kind === "ruin")
    return Array.from({ length: RUIN_TIERS }, (_, tier) => ruinArt("heartlands", tier + 1, true, false));
  if (kind === "lighthouse") return [lighthouseArt("dark"), lighthouseArt("lit")];
  return isVillage(kind) ? [villageArt(kind, false), villageArt(kind, true)] : [lesserSiteArt(kind, true)];
}

function ownFigures(kind: SiteKind): Figure[] {
  if (isVillage(kind)) return [figure("wares", amounts(WARES[kind]), "routes")];
  if (kind === "cache")
    return [
      figure("cacheBelow", amounts({ torches: HELP.cache.belowTorches })),
      figure("cacheAfter", formatSeconds(HELP.cache.afterSeconds)),
    ];
  if (kind !== "ruin") return [];
  return [
    figure("revisit", formatSeconds(INVESTIGATION.cooldownSeconds)),
    figure("relicChoices", INVESTIGATION.relicChoices),
    figure("scroll", amounts({ knowledge: CHART_KNOWLEDGE.ruin }), "charting"),
  ];
}

function siteEntry(kind: SiteKind): Entry {
  const id = `site.${kind}`;
  const { reward, rewardPerTier, holds, charts, seconds } = SITES[kind];
  const isSome = (of: Amounts): boolean => Object.keys(of).length > 0;
  const isHidden = HIDDEN_SITE_KINDS.some((other) => other === kind);
  return {
    id,
    name: t(`content.sites.${kind}.name`),
    about: t(`content.sites.${kind}.about`),
    icon: MAP_ICONS[kind],
    illustration: illustrate(stacksFor(kind)),
    sections: section("figures", [
      figure(isSome(rewardPerTier) ? "baseReward" : "reward", amounts(reward)),
      ...(isSome(rewardPerTier) ? [figure("perTier", amounts(rewardPerTier))] : []),
      ...(holds ? [figure("holds", tilesText(holds))] : []),
      ...(charts ? [figure("charts", tilesText(charts))] : []),
      ...(seconds ? [figure("relightTakes", formatSeconds(seconds))] : []),
      ...baseFigures(id),
      ...ownFigures(kind),
    ]),
    see: [
      "investigating",
      ...(isVillage(kind) ? ["rebuilding"] : []),
      ...(isHidden ? ["calling.explorer"] : []),
      ...currenciesIn(reward),
    ],
  };
}

export function siteEntries(): Entry[] {
  const { range, baseSeconds, secondsPerTier, tierDistances, deepChartRadius } = INVESTIGATION;
  const overview = topic("investigating", ORDER_ICONS.investigate, {
    figures: [
      figure("fromWithin", tilesText(range)),
      figure("onArrival", tilesText(INVESTIGATION.onArrival)),
      figure("firstTier", formatSeconds(baseSeconds)),
      figure("furtherTier", formatSeconds(secondsPerTier)),
      figure("tiersRise", tierDistances.map(share).join(", ")),
      figure("deepSiteCharts", tilesText(deepChartRadius), "deepFog"),
      figure("ruinFor", tilesText(MAP.tilesPerRuin)),
      figure("hiddenFor", tilesText(MAP.tilesPerHiddenSite)),
      figure("villageFor", tilesText(MAP.tilesPerVillage)),
    ],
  });
  return [overview, ...SITE_KINDS.map(siteEntry)];
}

function pairEntry(id: PairId): Entry {
  const pair = RELIC_PAIRS[id];
  const [first, second] = pair.relics.map((relic) => t(`content.relics.${relic}.name`));
  return {
    id: `pair.${id}`,
    name: t(`content.pairs.${id}.name`),
    about: t("realmCodex.pairOf", { first, second }),
    icon: ICONS.star,
    illustration: illustrate(
      pair.relics.map((relic) => relicArt(relic)),
      SHOWCASE,
    ),
    sections: [{ text: pairAbout(id) }, ...effects(pair.effects)],
    see: ["pairs", ...pair.relics.map((relic) => `relic.${relic}`)],
  };
}

export function relicEntries(): Entry[] {
  const relics = RELIC_IDS.map((id) => ({
    id: `relic.${id}`,
    name: t(`content.relics.${id}.name`),
    about: relicAbout(id),
    icon: ICONS.chest,
    emblem: () => relicPicture(id),
    illustration: illustrate([relicArt(id)], SHOWCASE),
    sections: effects(RELICS[id]),
  }));
  return [
    topic("relics", ICONS.chest, {
      figures: [
        figure("relicsInAll", RELIC_IDS.length),
        figure("declined", amounts(INVESTIGATION.declineReward)),
      ],
      see: ["site.ruin"],
    }),
    topic("pairs", ICONS.star, { see: ["relics"] }),
    ...relics,
    ...PAIR_IDS.map(pairEntry),
  ];
}
