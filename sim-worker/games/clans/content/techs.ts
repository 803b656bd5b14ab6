// The technology web. What each one opens is told by the units, buildings and the like that name it.
import { keysOf } from "#core/objects";
import { type Effect, add } from "./stats";

export const PILLARS = [
  "agriculture",
  "naval",
  "civics",
  "scholarship",
  "naturalPhilosophy",
  "aviation",
  "masonry",
  "metallurgy",
  "military",
] as const;
type Pillar = (typeof PILLARS)[number];

interface Tech<Id = TechId> {
  pillar: Pillar;
  tier: number;
  after: readonly Id[];
  effects: readonly Effect[];
}

function tech<const Id extends string = never>(
  tier: number,
  pillar: Pillar,
  after: Id[] = [],
  ...effects: Effect[]
): Tech<Id> {
  return { tier, pillar, after, effects };
}

const TABLE = {
  husbandry: tech(1, "agriculture"),
  stonecutting: tech(1, "masonry"),
  mining: tech(1, "metallurgy"),
  archery: tech(1, "military"),

  brewing: tech(2, "agriculture", ["husbandry"]),
  sailing: tech(2, "naval", ["husbandry"]),
  runes: tech(2, "scholarship", ["stonecutting"]),
  bronzeWorking: tech(2, "metallurgy", ["mining"]),

  coinage: tech(3, "civics", ["brewing", "runes"]),
  ancestorRites: tech(3, "naturalPhilosophy", ["runes"]),
  ironWorking: tech(3, "metallurgy", ["bronzeWorking"]),
  riding: tech(3, "military", ["archery", "bronzeWorking"]),

  waterworks: tech(4, "agriculture", ["brewing", "coinage"]),
  navigation: tech(4, "naval", ["sailing", "coinage"], add("tradeGold", 25)),
  geomancy: tech(4, "naturalPhilosophy", ["ancestorRites"]),
  engineering: tech(4, "masonry", ["stonecutting", "ironWorking"], add("workSpeed", 25)),

  law: tech(5, "civics", ["coinage", "geomancy"]),
  colleges: tech(5, "scholarship", ["geomancy"]),
  steel: tech(5, "metallurgy", ["engineering"]),
  machinery: tech(5, "military", ["engineering", "riding"]),

  blackPowder: tech(6, "naturalPhilosophy", ["colleges", "steel"]),
  ballooning: tech(6, "aviation", ["colleges", "navigation"]),
  vaulting: tech(6, "masonry", ["law", "engineering"]),
  drill: tech(6, "military", ["steel", "machinery"]),

  steamships: tech(7, "naval", ["navigation", "ballooning"], add("tradeGold", 50)),
  printing: tech(7, "scholarship", ["colleges", "vaulting"]),
  steamPower: tech(7, "metallurgy", ["blackPowder", "vaulting"], add("workSpeed", 25)),
  rifling: tech(7, "military", ["blackPowder", "drill"]),

  hothouses: tech(8, "agriculture", ["waterworks", "printing"]),
  federation: tech(8, "civics", ["law", "printing"], add("unhappinessPerCity", -1)),
  rotors: tech(8, "aviation", ["ballooning", "steamPower"]),
  mithrilcraft: tech(8, "metallurgy", ["steamPower", "rifling"]),

  deepLore: tech(9, "scholarship", ["federation", "hothouses"], add("culture", 25), add("happiness", 4)),
  aetherics: tech(9, "naturalPhilosophy", ["federation", "rotors"], add("production", 15)),
  airships: tech(9, "aviation", ["steamships", "rotors"], add("sight", 1), add("tradeGold", 50)),
  titanForging: tech(9, "masonry", ["mithrilcraft"]),
};
export type TechId = keyof typeof TABLE;
export const TECHS: Record<TechId, Tech> = TABLE;
export const TECH_IDS = keysOf(TECHS);

export const RESEARCH = {
  /** In percent, for each city after the first. */
  costPerCity: 5,
} as const;

/** A clan begins in the first era, and each tier that it reaches opens the next. */
export const ERA_IDS = [
  "wandering",
  "founding",
  "exploration",
  "craft",
  "kingdoms",
  "conquest",
  "industry",
  "cataclysm",
  "restoration",
  "ascension",
] as const;

/** From 1. */
export function eraOf(techs: readonly TechId[]): number {
  return 1 + techs.reduce((highest, id) => Math.max(highest, TECHS[id].tier), 0);
}
