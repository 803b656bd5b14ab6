import { keysOf } from "#core/objects";

export const FORMATION = {
  mostMembers: 5,
  /** The blow of one to five who strike together, in thousandths of one soldier's: count^0.75. */
  blows: [1000, 1682, 2280, 2828, 3344],
} as const;

/** How many times one soldier's blow so many strike together. */
export function scaleOf(count: number): number {
  return FORMATION.blows[count - 1]! / FORMATION.blows[0];
}

interface FormationShapeKind {
  /** Percentages of strength. */
  attacking?: number;
  defending?: number;
  /** The percentage of the usual bonus that an enemy has for flanking it. */
  flanked?: number;
  /** Whole moves, which are for marching and not for closing with an enemy. */
  moves?: number;
  /** The percentage of its charge that falls on the soldier struck, before the rest is shared. */
  focus?: number;
  /** Its heart takes no share of wounds while others stand, and a civilian under it travels with it. */
  guards?: true;
}

const TABLE = {
  line: { defending: 15, flanked: 200 },
  column: { attacking: -20, defending: -20, moves: 1 },
  wedge: { attacking: 15, defending: -10, focus: 50 },
  diamond: { attacking: -10, flanked: 0, guards: true },
} satisfies Record<string, FormationShapeKind>;
export type FormationShape = keyof typeof TABLE;
export const FORMATION_SHAPES: Record<FormationShape, FormationShapeKind> = TABLE;
export const FORMATION_SHAPE_IDS = keysOf(FORMATION_SHAPES);

/** What soldiers link into. */
export const FIRST_SHAPE: FormationShape = "line";

/** A `charge` is the volley and then the charge. In a `volley` the melee members hold back. */
export const MANNERS = ["charge", "volley"] as const;
export type Manner = (typeof MANNERS)[number];
