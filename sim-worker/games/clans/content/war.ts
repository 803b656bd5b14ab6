import type { TechId } from "./techs";

/** Movement is counted in thirds of a move, which is what a step along a road costs. */
export const MOVE = { road: 1, sail: 2, open: 3, rough: 6 } as const;

export const CROSSINGS = {
  shallows: "sailing",
  ocean: "navigation",
  bridges: "engineering",
} as const satisfies Record<string, TechId>;

export const DAMAGE = {
  /** What equals deal to each other, on average. */
  even: 30,
  /** In percent, either way. */
  luck: 20,
} as const;

/** Percentages of strength, which are added together. */
export const MODIFIERS = {
  /** For each other soldier of the attacker's beside the target. */
  flanking: 10,
  /** For each turn of rest, up to `MOST_FORTIFIED`. */
  fortified: 20,
  acrossRiver: -20,
  shortage: -25,
  embarked: -50,
  /** At death's door. Lesser wounds cost in proportion. */
  wounds: -33,
  /** However much is against a unit, it keeps this share. */
  least: 10,
} as const;
export const MOST_FORTIFIED = 2;

export const EXPERIENCE = {
  ranks: [10, 30, 60, 100],
  melee: 5,
  defence: 4,
  shot: 2,
  /** Fighting beasts teaches nothing past this. */
  mostFromBeasts: 30,
  promotionHealing: 30,
} as const;

/** For a turn of rest. */
export const HEALING = { city: 25, home: 15, abroad: 10 } as const;

export const UPGRADE = { gold: 10, goldPerProduction: 2 } as const;

export const SIEGE = {
  health: 200,
  healing: 20,
  range: 2,
  /** Enemy soldiers this near are coming for it. */
  menace: 4,
  /** By era. */
  strength: [8, 9, 10, 12, 14, 18, 22, 28, 35, 42],
  citizensPerStrength: 3,
  /** For a clan's first city, while that clan holds it. */
  palace: 4,
  /** The percentage of its garrison's strength that a city gains. */
  garrison: 20,
  /** A city's shot, as a percentage of its strength. */
  shot: 65,
  /** With so many enemy soldiers beside it, a city does not heal. */
  besiegers: 2,
} as const;

export const CAPTURE = {
  /** The percentage of its citizens, and of its health, that a city is left with. */
  citizens: 60,
  health: 50,
  goldPerCitizen: 12,
  /** It makes nothing for so long, and may be razed meanwhile. */
  unrestTurns: 3,
} as const;

export const DIPLOMACY = {
  /** After a peace is made, neither side can declare war for so long. */
  truceTurns: 15,
  /** Nobody can sue for peace sooner than this after war is declared, or ask again sooner after a refusal. */
  parleyTurns: 6,
} as const;

/** A unit that must leave another's land goes to the nearest free hex within this, or else is disbanded. */
export const ESCORT_RADIUS = 12;
