// How a clan's six axes become the thresholds that it plays by.
import { CLANS, type Personality } from "../content/clans";
import { SIZES } from "../content/setup";
import type { ClansView } from "../view/types";

export interface Temper extends Personality {
  /** How many cities it means to found. */
  cities: number;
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
  const { aggression, expansion, grudge } = personality;
  return {
    ...personality,
    cities: 5 + Math.round(0.5 * expansion),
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
