// Each wonder is built once in the world, and fills a hex. Saves hold a place in this table, so add rows at the end.
import { keysOf } from "#core/objects";
import type { Structure } from "./buildings";
import type { GroundFilter } from "./land";
import { type Effect, add } from "./stats";
import type { TechId } from "./techs";
import { MOOT_COSTS } from "./victory";
import type { Gains } from "./yields";

interface Wonder extends Structure {
  effects: readonly Effect[];
  /** The era that a clan must have reached. */
  era?: number;
}

function wonder(tech: TechId, cost: number, on: GroundFilter, yields: Gains, ...effects: Effect[]): Wonder {
  return { tech, cost, on, yields, effects };
}

const ANYWHERE: GroundFilter = {};
const FLAT: GroundFilter = { relief: "flat" };
const HILLS: GroundFilter = { relief: "hills" };
const WOODS: GroundFilter = { forest: true };
const FOOTHILLS: GroundFilter = { beside: ["mountain"] };
const SHORE: GroundFilter = { beside: ["water"] };
const BANK: GroundFilter = { beside: ["river"] };

const TABLE = {
  standingStones: wonder("stonecutting", 110, FLAT, { culture: 3, science: 1 }, add("claimCost", -20)),
  firstDelving: wonder("mining", 110, HILLS, { production: 3 }, add("workSpeed", 25)),
  huntersLodge: wonder("archery", 110, WOODS, { food: 3 }, add("healing", 5)),
  greatTun: wonder("brewing", 150, FLAT, { food: 2, gold: 2 }, add("happiness", 4)),
  seaLantern: wonder("sailing", 150, SHORE, { gold: 4 }, add("sight", 1)),
  runeVault: wonder("runes", 160, ANYWHERE, { science: 4, culture: 1 }),
  bronzeKing: wonder("bronzeWorking", 160, ANYWHERE, { culture: 2, gold: 2 }, add("freeSoldiers", 3)),
  ancestorHall: wonder(
    "ancestorRites",
    210,
    FOOTHILLS,
    { culture: 4 },
    add("goldenAgeTurns", 4),
    add("happiness", 2),
  ),
  goldenScales: wonder("coinage", 210, BANK, { gold: 4 }, add("tradeGold", 50)),
  worldAnvil: wonder(
    "ironWorking",
    210,
    HILLS,
    { production: 3 },
    add("treasureCost", -25),
    add("supply", 1),
  ),
  hangingTerraces: wonder("waterworks", 270, HILLS, { food: 6 }, add("growth", 15)),
  mountainGate: wonder(
    "engineering",
    270,
    FOOTHILLS,
    { culture: 2 },
    add("cityStrength", 20),
    add("homeStrength", 10),
  ),
  singingCavern: wonder("geomancy", 270, FOOTHILLS, { science: 4, culture: 3 }, add("happiness", 2)),
  skyBridge: wonder("machinery", 340, BANK, { gold: 3, production: 3 }, add("buildingCost", -10)),
  lawRock: wonder("law", 340, ANYWHERE, { culture: 3 }, add("unhappinessPerCity", -1)),
  orrery: wonder("colleges", 350, ANYWHERE, { science: 4 }, add("science", 10)),
  hallOfShields: wonder("drill", 420, FLAT, { culture: 3 }, add("experience", 50), add("strength", 5)),
  crystalDome: wonder("vaulting", 420, ANYWHERE, { culture: 4, gold: 3 }, add("happinessPerLuxury", 1)),
  deepRailway: wonder("steamPower", 520, FOOTHILLS, { production: 5 }, add("production", 10)),
  greatPress: wonder("printing", 520, ANYWHERE, { science: 6, culture: 4 }, add("culture", 20)),
  glassGardens: wonder("hothouses", 620, FLAT, { food: 6 }, add("food", 10), add("happiness", 4)),
  cloudHarbour: wonder("airships", 740, HILLS, { gold: 10 }, add("gold", 25)),
  ascensionSpire: wonder("aetherics", 780, ANYWHERE, { science: 10, culture: 10 }, add("happiness", 8)),
  greatMoot: { era: 8, cost: MOOT_COSTS.standard, yields: { culture: 6 }, effects: [add("happiness", 4)] },
} satisfies Record<string, Wonder>;
export type WonderId = keyof typeof TABLE;
export const WONDERS: Record<WonderId, Wonder> = TABLE;
export const WONDER_IDS = keysOf(WONDERS);
