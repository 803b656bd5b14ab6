// What fills the blanks that the locale leaves for figures.
import { withEffects } from "#core/effects";
import { BLAZE, BUOY, type CraftId, LAVA, SUMMIT_FIRE, THIRST } from "#games/realm/content/natures";
import { type Effect, STATS, type Stat } from "#games/realm/content/stats";
import type { UpgradeId } from "#games/realm/content/upgrades";
import {
  CHALLENGE,
  CHORES,
  FORWARD_CAMP,
  LANTERN_ROAD,
  SECOND_LOOK,
  SURVEY_FLARE,
  WAGONS,
  WARDSTONE,
  WEATHER_BELL,
} from "#games/realm/content/warrants";
import type { RealmView } from "#games/realm/view/types";
import { valueText } from "#ui/effect-words";
import { formatDecimal, formatPercent, formatSeconds } from "#ui/numbers";
import { amountsText, statText, tilesText } from "./words";

export type Blanks = Record<string, unknown>;

/** A run's own figures. A sentence that is given none quotes the plain game's. */
export type Figures = RealmView["figures"];

export function figureIn(figures: Figures | undefined, stat: Stat): number {
  return figures?.[stat].value ?? STATS[stat].base;
}

export function inUnits(stat: Stat, value: number): string {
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
export function blanksOf(effects: readonly Effect[]): Blanks {
  const resultFor = (stat: Stat): string => {
    const own = effects.filter((effect) => effect.stat === stat);
    return inUnits(stat, withEffects(STATS[stat].base, own));
  };
  return {
    ...Object.fromEntries(effects.map((effect) => [effect.stat, sizeOf(effect)])),
    to: Object.fromEntries(effects.map(({ stat }) => [stat, resultFor(stat)])),
  };
}

/** The figures of a warrant that are no effects. */
export function warrantBlanks(id: UpgradeId): Blanks {
  switch (id) {
    case "forwardCamp":
      return { price: amountsText(FORWARD_CAMP.price), reach: tilesText(FORWARD_CAMP.radius) };
    case "foremen":
    case "lamplighters":
      return { margin: formatDecimal(CHORES.margin) };
    case "antiquaries":
      return { reach: tilesText(CHORES.detour) };
    case "surveyFlare":
      return {
        reach: tilesText(SURVEY_FLARE.radius),
        dearer: formatDecimal(SURVEY_FLARE.price),
        slower: formatDecimal(SURVEY_FLARE.cooldown),
      };
    case "challenge":
      return { richer: formatPercent(CHALLENGE.spoilsPay - 1) };
    case "wagons":
      return { price: amountsText(WAGONS.price) };
    case "lanternRoad":
      return { wait: formatSeconds(LANTERN_ROAD.cooldownSeconds) };
    case "secondLook":
      return { price: amountsText(SECOND_LOOK.price) };
    case "wardstone":
      return {
        price: amountsText(WARDSTONE.price),
        wait: formatSeconds(WARDSTONE.holdSeconds),
        dearer: formatPercent(WARDSTONE.growth - 1),
      };
    case "weatherBell":
      return { price: amountsText(WEATHER_BELL.price), wait: formatSeconds(WEATHER_BELL.cooldownSeconds) };
    default:
      return {};
  }
}

export function craftBlanks(id: CraftId): Blanks {
  switch (id) {
    case "summitFire":
      return { sight: tilesText(SUMMIT_FIRE.sight) };
    case "blaze":
      return { reach: tilesText(BLAZE.radius) };
    case "buoy":
      return { reach: tilesText(BUOY.radius) };
    case "cistern":
      return { reach: tilesText(THIRST.cisternReach) };
    case "sluice":
      return { reach: tilesText(LAVA.poolRadius), range: tilesText(LAVA.sluiceRange) };
  }
}
