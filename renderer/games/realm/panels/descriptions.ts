// The sentences that quote a figure. The locale leaves a blank for each, which is filled here from the tables.
import { withEffects } from "#core/effects";
import { CALLINGS, type Calling, MARKER } from "#games/realm/content/folk";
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
import { type Effect, STATS, type Stat } from "#games/realm/content/stats";
import { BEACON, ERAS } from "#games/realm/content/threats";
import { UPGRADES, type UpgradeId } from "#games/realm/content/upgrades";
import { WIND } from "#games/realm/content/weather";
import type { UpgradeView } from "#games/realm/view/types";
import { valueText } from "#ui/effect-words";
import { formatDecimal, formatPercent } from "#ui/numbers";
import { t } from "../text";
import { amountsText, statText, tilesText } from "./words";

type Blanks = Record<string, unknown>;

function inUnits(stat: Stat, value: number): string {
  const { unit } = STATS[stat];
  if (unit === "tiles") return tilesText(value);
  return unit === "perSecond" ? formatDecimal(value) : statText(stat, value);
}

/** An effect's size with no sign, since the sentence says "more" or "less": 10, 2 tiles, 25%. */
function sizeOf({ stat, op, value }: Effect): string {
  if (op === "add") return inUnits(stat, Math.abs(value));
  return valueText("share", Math.abs(op === "times" ? value - 1 : value / 100));
}

/** `{{torchCap}}` is how much the effects change that figure, and `{{to.torchCap}}` what they make of its base. */
function blanksOf(effects: readonly Effect[]): Blanks {
  const resultFor = (stat: Stat): string => {
    const own = effects.filter((effect) => effect.stat === stat);
    return inUnits(stat, withEffects(STATS[stat].base, own));
  };
  return {
    ...Object.fromEntries(effects.map((effect) => [effect.stat, sizeOf(effect)])),
    to: Object.fromEntries(effects.map(({ stat }) => [stat, resultFor(stat)])),
  };
}

export function upgradeAbout(id: UpgradeId): string {
  const { perLevel, atFirstLevel = [] } = UPGRADES[id];
  const { to } = blanksOf([...atFirstLevel, ...perLevel]);
  return t(`content.upgrades.${id}.about`, { ...blanksOf(perLevel), to });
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

export function regionRule(id: RegionId): string {
  return t(`content.regions.${id}.rule`, blanksOf(REGIONS[id].rule));
}

export function windAbout(): string {
  return t("content.wind.about", WIND.shiftSeconds);
}

function unlockBlanks(id: UnlockId): Blanks {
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
      return { charted: formatPercent(BEACON.chartedShare), held: formatPercent(BEACON.heldShare) };
    case "aggressiveFog":
      return { ...blanksOf(ERAS.aggressive), charted: formatPercent(CHARTED_GATES[id]) };
    case "influence":
    case "combat":
    case "flares":
    case "ascension":
      return {};
    default:
      return { charted: formatPercent(CHARTED_GATES[id]) };
  }
}

export function unlockAbout(id: UnlockId): string {
  return t(`content.unlocks.${id}.about`, unlockBlanks(id));
}

export function unlockCondition(id: UnlockId): string {
  return t(`content.unlocks.${id}.condition`, unlockBlanks(id));
}

export function toUnlock(id: UnlockId): string {
  return t("realm.toUnlock", { condition: unlockCondition(id) });
}

/** The unlock whose figures a milestone speaks of. */
const QUOTED_BY_MILESTONE: Partial<Record<MilestoneId, UnlockId>> = {
  firstSteps: "workers",
  mapMaker: "aggressiveFog",
  edgeFinder: "beacon",
};

export function milestoneAbout(id: MilestoneId): string {
  const unlock = QUOTED_BY_MILESTONE[id];
  return t(`content.milestones.${id}.about`, unlock ? unlockBlanks(unlock) : {});
}
