// Treasures are found in lairs and villages, or crafted at a forge. A clan holds at most one of each.
import { keysOf } from "#core/objects";
import type { StrategicId } from "./resources";
import { type Effect, add } from "./stats";
import type { TechId } from "./techs";
import type { Trait } from "./traits";

export const CATEGORIES = ["weapon", "armour", "banner", "charm", "tool", "tome", "regalia", "brew"] as const;
type Category = (typeof CATEGORIES)[number];

interface Treasure {
  category: Category;
  /** Null for one that can only be found. The resource must be to spare, and is not used up. */
  craft: { tech: TechId; cost: number; needs?: StrategicId } | null;
  /** For one that a soldier carries. */
  trait?: Trait;
  /** For one that is kept in the treasury. */
  effects?: readonly Effect[];
}

const craft = (tech: TechId, cost: number, needs?: StrategicId): Treasure["craft"] => ({ tech, cost, needs });
const FOUND = null;

function carried(category: Category, made: Treasure["craft"], trait: Trait): Treasure {
  return { category, craft: made, trait };
}

function kept(category: Category, made: Treasure["craft"], ...effects: Effect[]): Treasure {
  return { category, craft: made, effects };
}

export const TREASURES = {
  runeAxe: carried("weapon", craft("ironWorking", 50, "iron"), { strength: { attacking: 20 } }),
  gateMaul: carried("weapon", craft("engineering", 70), { strength: { vsCity: 50 } }),
  wyrmbane: carried("weapon", FOUND, { strength: { vsBeast: 50, attacking: 10 } }),
  starEdge: carried("weapon", craft("mithrilcraft", 180, "mithril"), { strength: { always: 30 } }),

  ringMail: carried("armour", craft("ironWorking", 50, "iron"), { strength: { defending: 25 } }),
  towerShield: carried("armour", craft("steel", 80), { strength: { underFire: 50 } }),
  drakeScale: carried("armour", FOUND, { strength: { defending: 20 }, healing: 5 }),
  mithrilCoat: carried("armour", craft("mithrilcraft", 180, "mithril"), {
    strength: { defending: 35 },
    abilities: ["fearless"],
  }),

  clanBanner: carried("banner", craft("ancestorRites", 60), { strength: { shoulderToShoulder: 20 } }),
  healersFlag: carried("banner", craft("colleges", 90), { mending: 15 }),
  wolfStandard: carried("banner", FOUND, { strength: { vsWounded: 25 }, plunder: 20 }),

  hawkStone: carried("charm", FOUND, { sight: 2 }),
  goatBoots: carried("charm", craft("riding", 50), { moves: 1, abilities: ["sureFooted"] }),
  trollTooth: carried("charm", FOUND, { abilities: ["tireless"], healing: 5 }),

  masterPick: kept("tool", craft("ironWorking", 70), add("workSpeed", 30)),
  plumbLine: kept("tool", craft("engineering", 120), add("buildingCost", -8)),
  dowsingRod: kept("tool", FOUND, add("supply", 1)),
  steamHammer: kept("tool", craft("steamPower", 260, "coal"), add("production", 6)),

  almanac: kept("tome", craft("waterworks", 110), add("growth", 15)),
  bookOfFeuds: kept("tome", FOUND, add("experience", 30)),
  starCharts: kept("tome", craft("colleges", 170), add("science", 6)),
  elderTablets: kept("tome", FOUND, add("science", 4), add("culture", 10)),

  ironCrown: kept("regalia", craft("law", 140, "iron"), add("happiness", 3)),
  merchantChain: kept("regalia", craft("coinage", 100), add("gold", 8)),
  boundaryRod: kept("regalia", FOUND, add("claimCost", -15)),
  mountainHeart: kept("regalia", FOUND, add("goldenAgeTurns", 3), add("happiness", 1)),

  blackStout: kept("brew", craft("ironWorking", 80), add("happiness", 2)),
  marchingAle: kept("brew", craft("drill", 150), add("unitUpkeep", -20)),
  emberMead: kept("brew", FOUND, add("healing", 5)),
};
export type TreasureId = keyof typeof TREASURES;
export const TREASURE_IDS = keysOf(TREASURES);
