// How a clan's six axes become the thresholds that it plays by.
import type { Focus } from "../content/cities";
import { CLANS, type Personality } from "../content/clans";
import { SIZES } from "../content/setup";
import type { ClansView } from "../view/types";

export interface Temper extends Personality {
  /** How many cities it means to found. */
  cities: number;
  /** How much it wants a founder, against the usual. */
  settling: number;
  /** The share of the game after which it raises none. */
  settlesUntil: number;
  /** How much it wants each of these yields, against the usual. */
  leans: Record<"production" | "gold" | "science", number>;
  /** What a wonder is worth to it, besides what it does. */
  pride: number;
  workersPerCity: number;
  /** How its cities put their citizens to work, while it is happy. */
  focus: Focus;
  /** The least that a soldier is worth to it while it has room for one, and a point of a wall's strength. */
  arming: number;
  walling: number;
  /** The first turn in which it would begin a war. */
  firstWarTurn: number;
  /** How many times a rival's might it must have to attack them. */
  warOdds: number;
  /** The share of its strongest neighbour's might that it keeps in peacetime. */
  guardShare: number;
  /** The most soldiers that it keeps for each city, in peace and in war. */
  soldiersPerCity: Record<"peace" | "war", number>;
  /** How many turns of a war must pass before it tires of it. */
  patience: number;
  /** The health below which its soldiers fall back. */
  retreatHealth: number;
  /** How many times more it makes of the damage that it deals than of what it takes. */
  boldness: number;
  /** How much it makes of what it might suffer next turn, where 1 is usual. */
  caution: number;
}

export function temperOf({ clan, size }: ClansView): Temper {
  const personality = CLANS[clan.id].personality;
  const { aggression, expansion, production, wealth, grudge } = personality;
  const lean = (axis: number): number => 0.8 + axis / 25;
  return {
    ...personality,
    cities: 5 + Math.round(0.5 * expansion),
    settling: 0.75 + expansion / 20,
    settlesUntil: 0.8,
    leans: { production: lean(production), gold: lean(wealth), science: 1 },
    pride: production / 2,
    workersPerCity: 1,
    focus: "balanced",
    arming: 0,
    walling: 0.35,
    firstWarTurn: ((80 - 5 * aggression) * SIZES[size].turns) / SIZES.standard.turns,
    warOdds: 1.9 - 0.08 * aggression,
    guardShare: 0.6 + 0.08 * aggression,
    soldiersPerCity: { peace: 1.2 + 0.12 * aggression, war: 2.4 + 0.12 * aggression },
    patience: 14 + 2 * grudge,
    // A clan that makes soldiers quickly spends them more freely, and one that counts its Gold less so.
    retreatHealth: 48 - aggression - personality.production / 2,
    boldness: 1 + 0.02 * aggression + 0.01 * grudge,
    caution: 1.05 + 0.02 * personality.wealth - 0.03 * aggression,
  };
}
