// What sets one unit apart from another: its keywords, its promotions, and a treasure that it carries.
import { keysOf } from "#core/objects";

/** `open` and `rough` are of the ground that is fought over. `shoulderToShoulder` is with a friendly soldier alongside. */
export type Situation =
  | "always"
  | "attacking"
  | "defending"
  | "underFire"
  | "open"
  | "rough"
  | "vsMounted"
  | "vsCity"
  | "vsUnit"
  | "vsWounded"
  | "vsBeast"
  | "shoulderToShoulder";

export type Ability =
  /** Rough ground and rivers cost no more than open ground. */
  | "sureFooted"
  /** As `sureFooted`, over mountains and water too, and past enemies. It cannot take a city. */
  | "flying"
  /** It takes no cover from the ground, and cannot fortify. */
  | "exposed"
  /** It may move on after attacking. */
  | "skirmish"
  /** Its wounds do not weaken it. */
  | "fearless"
  /** It heals even in a turn in which it has acted. */
  | "tireless";

export interface Trait {
  /** Percentages of strength. */
  strength?: Partial<Record<Situation, number>>;
  abilities?: readonly Ability[];
  moves?: number;
  sight?: number;
  range?: number;
  attacks?: number;
  healing?: number;
  /** Added to the healing of the units beside it. */
  mending?: number;
  /** Gold for each kill. */
  plunder?: number;
}

const KEYWORD_TABLE = {
  pathfinder: { abilities: ["sureFooted"], sight: 1 },
  mounted: { abilities: ["exposed", "skirmish"], strength: { vsCity: -30 } },
  braced: { strength: { vsMounted: 50 } },
  frenzy: { abilities: ["fearless"], strength: { attacking: 15 } },
  plunder: { plunder: 25 },
  mender: { mending: 10 },
  siege: { abilities: ["exposed"], strength: { vsCity: 100 } },
  breaker: { strength: { vsCity: 40 } },
  formation: { strength: { shoulderToShoulder: 15 } },
  elite: { abilities: ["fearless"], healing: 5 },
  mithrilArmor: { strength: { underFire: 40 } },
  flying: { abilities: ["flying", "exposed"], sight: 1 },
  ambusher: { strength: { rough: 25 } },
  regenerates: { abilities: ["tireless"], healing: 10 },
} satisfies Record<string, Trait>;
export type KeywordId = keyof typeof KEYWORD_TABLE;
export const KEYWORDS: Record<KeywordId, Trait> = KEYWORD_TABLE;
export const KEYWORD_IDS = keysOf(KEYWORDS);

export type Tree = "melee" | "ranged" | "siege";

/** A promotion is open to a unit of its tree that has had `rank − 1` before it. */
type Promotion = Trait & { tree: Tree; rank: number };

const PROMOTION_TABLE = {
  shock: { tree: "melee", rank: 1, strength: { open: 15 } },
  hillcraft: { tree: "melee", rank: 1, strength: { rough: 15 } },
  shieldWall: { tree: "melee", rank: 2, strength: { underFire: 30 } },
  stormer: { tree: "melee", rank: 2, strength: { vsCity: 35 } },
  longMarch: { tree: "melee", rank: 3, abilities: ["tireless"] },
  veteran: { tree: "melee", rank: 3, strength: { always: 15 } },
  onslaught: { tree: "melee", rank: 4, attacks: 1, abilities: ["skirmish"] },

  steadyAim: { tree: "ranged", rank: 1, strength: { open: 15 } },
  woodcraft: { tree: "ranged", rank: 1, strength: { rough: 15 } },
  finisher: { tree: "ranged", rank: 2, strength: { vsWounded: 25 } },
  pavise: { tree: "ranged", rank: 2, strength: { defending: 35 } },
  longShot: { tree: "ranged", rank: 3, range: 1, sight: 1 },
  looseOrder: { tree: "ranged", rank: 3, abilities: ["skirmish"] },
  volley: { tree: "ranged", rank: 4, attacks: 1, abilities: ["skirmish"] },

  sapper: { tree: "siege", rank: 1, strength: { vsCity: 30 } },
  grapeshot: { tree: "siege", rank: 1, strength: { vsUnit: 30 } },
  mantlet: { tree: "siege", rank: 2, strength: { underFire: 50 } },
  limber: { tree: "siege", rank: 2, moves: 1 },
  highArc: { tree: "siege", rank: 3, range: 1, sight: 1 },
  breacher: { tree: "siege", rank: 3, strength: { vsCity: 50 } },
  barrage: { tree: "siege", rank: 4, attacks: 1, abilities: ["skirmish"] },
} satisfies Record<string, Promotion>;
export type PromotionId = keyof typeof PROMOTION_TABLE;
export const PROMOTIONS: Record<PromotionId, Promotion> = PROMOTION_TABLE;
export const PROMOTION_IDS = keysOf(PROMOTIONS);
