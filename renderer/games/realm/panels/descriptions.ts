// The sentences that quote a figure. The locale leaves a blank for each, which is filled here from the tables.
import { withEffects } from "#core/effects";
import { DEPTH_PAY, HANDICAPS } from "#games/realm/content/deeper-fog";
import { CARAVAN, ERRANDS, type ErrandId } from "#games/realm/content/errands";
import { CALLINGS, type Calling, MARKER } from "#games/realm/content/folk";
import { type CraftId, NATURES, type NatureId, THICKET, THIRST } from "#games/realm/content/natures";
import { RANK, TRAITS, type Trait } from "#games/realm/content/people";
import { TOWER } from "#games/realm/content/places";
import {
  CHARTED_GATES,
  FIRST_STEPS_TILES,
  KNOWLEDGE_SHOWN_AT,
  type MilestoneId,
  type UnlockId,
} from "#games/realm/content/progress";
import { REGIONS, type RegionId } from "#games/realm/content/regions";
import { type PairId, RELICS, RELIC_PAIRS, type RelicId } from "#games/realm/content/relics";
import { REWARDS, type RewardId } from "#games/realm/content/rewards";
import { STATS, type Stat } from "#games/realm/content/stats";
import { ERAS } from "#games/realm/content/threats";
import { TWISTS, type TwistId } from "#games/realm/content/twists";
import { UPGRADES, type UpgradeId } from "#games/realm/content/upgrades";
import { WIND } from "#games/realm/content/weather";
import type { UpgradeView } from "#games/realm/view/types";
import { formatDecimal, formatPercent, formatSeconds } from "#ui/numbers";
import { t } from "../text";
import { type Blanks, type Figures, blanksOf, craftBlanks, figureIn, inUnits, warrantBlanks } from "./blanks";
import { amountsText, tilesText } from "./words";

export function upgradeAbout(id: UpgradeId): string {
  const { perLevel, atFirstLevel = [] } = UPGRADES[id];
  const { to } = blanksOf([...atFirstLevel, ...perLevel]);
  return t(`content.upgrades.${id}.about`, { ...blanksOf(perLevel), ...warrantBlanks(id), to });
}

/** What the player gets by buying it, in a few words. A technique is bought only once, so it is told in full. */
export function upgradeGain(id: UpgradeId, changes: UpgradeView["changes"]): string {
  const gains: Partial<Record<UpgradeId, string>> = t("realm.upgrades.gains", {
    returnObjects: true,
    value: changes
      .filter(({ stat }) => STATS[stat].unit !== "flag")
      .map(({ stat, next }) => inUnits(stat, next))[0],
  });
  return gains[id] ?? upgradeAbout(id);
}

export function relicAbout(id: RelicId): string {
  return t(`content.relics.${id}.about`, blanksOf(RELICS[id]));
}

export function pairAbout(id: PairId): string {
  return t(`content.pairs.${id}.about`, blanksOf(RELIC_PAIRS[id].effects));
}

function traitAbout(id: Trait): string {
  return t(`content.traits.${id}.about`, blanksOf(TRAITS[id]));
}

export function traitText(id: Trait): string {
  return t("realm.party.trait", { trait: t(`content.traits.${id}.name`), about: traitAbout(id) });
}

export function rankAbout(): string {
  return t("content.rank.about", blanksOf(RANK));
}

export function callingAbout(id: Calling): string {
  return t(`content.callings.${id}.about`, {
    ...blanksOf(CALLINGS[id]),
    markerHold: formatDecimal(MARKER.hold),
  });
}

export function climateText(id: RegionId): string {
  return t(`content.regions.${id}.climate`, blanksOf(REGIONS[id].climate));
}

export function natureText(id: NatureId): string {
  const { effects, cycle } = NATURES[id];
  return t(`content.natures.${id}.about`, {
    ...blanksOf(effects),
    ...(cycle && { easy: formatSeconds(cycle.easySeconds), hard: formatSeconds(cycle.hardSeconds) }),
    clearing: tilesText(THICKET.woodCampClearing),
    parchedReach: tilesText(-THIRST.towerReach),
  });
}

export function craftText(id: CraftId): string {
  return t(`content.crafts.${id}.about`, craftBlanks(id));
}

export function errandText(id: ErrandId): string {
  const { goals, effects } = ERRANDS[id];
  const own = effects.filter(({ stat }) => stat === "chartedToLight");
  const charted = formatPercent(withEffects(STATS.chartedToLight.base, own));
  return t(`content.errands.${id}.about`, { goals, charted, stages: CARAVAN.stages });
}

export function twistTexts(id: TwistId): { gift: string; cost: string } {
  const { gift, cost } = TWISTS[id];
  return {
    gift: t(`content.twists.${id}.gift`, blanksOf(gift)),
    cost: t(`content.twists.${id}.cost`, blanksOf(cost)),
  };
}

export function rewardText(id: RewardId): string {
  const { thisRun, nextRun } = REWARDS[id];
  return t(`content.rewards.${id}.about`, blanksOf([...thisRun, ...nextRun]));
}

export function depthAbout(): string {
  return t("content.depth.about", blanksOf(DEPTH_PAY));
}

/** What this level of deeper fog adds to those before it. Levels are numbered from 1. */
export function handicapText(level: number): string {
  const handicap = HANDICAPS[level - 1]!;
  const texts: Partial<Record<Stat, string>> = t("content.handicaps", {
    returnObjects: true,
    ...blanksOf([handicap]),
  });
  return texts[handicap.stat]!;
}

export function windAbout(): string {
  return t("content.wind.about", WIND.shiftSeconds);
}

/** The share that must be charted to pass a gate, which is less in a run that needs less of its map. */
export function gateText(gate: keyof typeof CHARTED_GATES, figures?: Figures): string {
  return formatPercent(CHARTED_GATES[gate] * (figureIn(figures, "chartedToLight") / CHARTED_GATES.beacon));
}

function unlockBlanks(id: UnlockId, figures?: Figures): Blanks {
  switch (id) {
    case "knowledge":
      return { amount: amountsText({ knowledge: KNOWLEDGE_SHOWN_AT }) };
    case "workers":
      return { tiles: tilesText(FIRST_STEPS_TILES) };
    case "towers":
      return { amount: amountsText({ gold: TOWER.price.gold }) };
    case "scout":
    case "mapper":
    case "explorer":
      return { amount: amountsText(UPGRADES[id].price) };
    case "beacon":
      return { charted: gateText(id, figures), held: formatPercent(figureIn(figures, "heldToLight")) };
    case "aggressiveFog":
      return { ...blanksOf(ERAS.aggressive), charted: gateText(id, figures) };
    case "influence":
    case "combat":
    case "flares":
    case "ascension":
      return {};
    default:
      return { charted: gateText(id, figures) };
  }
}

export function unlockAbout(id: UnlockId, figures?: Figures): string {
  return t(`content.unlocks.${id}.about`, unlockBlanks(id, figures));
}

export function unlockCondition(id: UnlockId, figures?: Figures): string {
  return t(`content.unlocks.${id}.condition`, unlockBlanks(id, figures));
}

export function toUnlock(id: UnlockId, figures?: Figures): string {
  return t("realm.toUnlock", { condition: unlockCondition(id, figures) });
}

/** The unlock whose figures a milestone speaks of. */
const QUOTED_BY_MILESTONE: Partial<Record<MilestoneId, UnlockId>> = {
  firstSteps: "workers",
  mapMaker: "aggressiveFog",
  edgeFinder: "beacon",
};

export function milestoneAbout(id: MilestoneId, figures?: Figures): string {
  const unlock = QUOTED_BY_MILESTONE[id];
  return t(`content.milestones.${id}.about`, unlock ? unlockBlanks(unlock, figures) : {});
}
