import { keysOf } from "#core/objects";
import type { ClanId } from "./clans";
import type { StrategicId } from "./resources";
import type { TechId } from "./techs";
import type { KeywordId, Tree } from "./traits";

type Role = "founder" | "worker" | "scout" | "melee" | "mounted" | "ranged" | "siege" | "beast";

interface UnitKind<Id = UnitId> {
  role: Role;
  /** 0 for a civilian. */
  tier: number;
  strength: number;
  /** The strength of its shot. A unit that has one does not attack hand to hand. */
  shot?: number;
  /** Unless given, `UNIT.moves`. */
  moves?: number;
  /** Null for one that no city can build. */
  cost: number | null;
  tech?: TechId;
  needs?: StrategicId;
  keywords?: readonly KeywordId[];
  upgradesTo?: Id;
  /** Only this clan has it, in place of another unit. */
  own?: { clan: ClanId; replaces: Id };
}

function soldier<const Id extends string = never>(
  role: Role,
  tier: number,
  cost: number,
  strength: number,
  rest: Partial<UnitKind<Id>>,
): UnitKind<Id> {
  return { role, tier, cost, strength, ...rest };
}

function civilian(role: Role, cost: number | null): UnitKind<never> {
  return { role, tier: 0, cost, strength: 0 };
}

function beast(tier: number, strength: number, rest: Partial<UnitKind<never>> = {}): UnitKind<never> {
  return { role: "beast", tier, cost: null, strength, ...rest };
}

const BEAST_TABLE = {
  feralSpider: beast(1, 6, { keywords: ["ambusher"] }),
  fireImp: beast(1, 4, { shot: 6 }),
  direWolf: beast(1, 7, { moves: 3 }),
  direBear: beast(2, 11),
  frostfangAlpha: beast(2, 13, { moves: 3 }),
  basilisk: beast(3, 13, { shot: 12 }),
  drake: beast(3, 17, { moves: 3, keywords: ["ambusher"] }),
  lavaElemental: beast(4, 24, { moves: 1, keywords: ["frenzy"] }),
  ancientHydra: beast(5, 30, { keywords: ["regenerates"] }),
  elderWyrm: beast(6, 42, { keywords: ["elite", "mithrilArmor"] }),
};
export type BeastId = keyof typeof BEAST_TABLE;
export const BEAST_IDS = keysOf(BEAST_TABLE);

const TABLE = {
  tribe: civilian("founder", null),
  founder: civilian("founder", 75),
  worker: civilian("worker", 40),

  wanderer: soldier("scout", 1, 20, 5, { keywords: ["pathfinder"], upgradesTo: "balloon" }),
  balloon: soldier("scout", 4, 70, 14, { moves: 4, tech: "ballooning", keywords: ["flying"] }),

  warrior: soldier("melee", 1, 30, 8, { upgradesTo: "berserker" }),
  pikeman: soldier("melee", 2, 42, 11, {
    tech: "bronzeWorking",
    keywords: ["braced"],
    upgradesTo: "halberdier",
  }),
  berserker: soldier("melee", 3, 60, 14, {
    tech: "ironWorking",
    keywords: ["frenzy"],
    upgradesTo: "ironwarden",
  }),
  reaver: soldier("melee", 3, 60, 16, {
    tech: "ironWorking",
    keywords: ["frenzy", "plunder"],
    upgradesTo: "ironwarden",
    own: { clan: "blackhammer", replaces: "berserker" },
  }),
  ironwarden: soldier("melee", 4, 100, 23, {
    tech: "steel",
    needs: "iron",
    keywords: ["formation"],
    upgradesTo: "grenadier",
  }),
  halberdier: soldier("melee", 4, 110, 25, { tech: "drill", keywords: ["braced"], upgradesTo: "grenadier" }),
  grenadier: soldier("melee", 5, 165, 35, { tech: "rifling", upgradesTo: "mithrilVanguard" }),
  mithrilVanguard: soldier("melee", 6, 240, 50, {
    tech: "mithrilcraft",
    needs: "mithril",
    keywords: ["elite", "formation", "mithrilArmor"],
  }),
  forgeTitan: soldier("melee", 6, 360, 72, {
    tech: "titanForging",
    needs: "coal",
    keywords: ["elite", "breaker"],
  }),

  cavalry: soldier("mounted", 2, 58, 14, {
    moves: 4,
    tech: "riding",
    needs: "iron",
    keywords: ["mounted"],
    upgradesTo: "lancer",
  }),
  lancer: soldier("mounted", 4, 105, 24, {
    moves: 4,
    tech: "machinery",
    needs: "rams",
    keywords: ["mounted"],
    upgradesTo: "steamRam",
  }),
  steamRam: soldier("mounted", 5, 195, 40, {
    moves: 3,
    tech: "steamPower",
    needs: "coal",
    keywords: ["breaker"],
  }),

  archer: soldier("ranged", 1, 35, 5, { shot: 7, tech: "archery", upgradesTo: "crossbow" }),
  runesmith: soldier("ranged", 3, 75, 10, {
    shot: 13,
    tech: "geomancy",
    keywords: ["mender"],
    upgradesTo: "thunderer",
  }),
  runelord: soldier("ranged", 3, 75, 13, {
    shot: 16,
    tech: "geomancy",
    keywords: ["mender"],
    upgradesTo: "thunderer",
    own: { clan: "runesmith", replaces: "runesmith" },
  }),
  crossbow: soldier("ranged", 4, 95, 13, { shot: 18, tech: "machinery", upgradesTo: "thunderer" }),
  thunderer: soldier("ranged", 5, 165, 22, { shot: 29, tech: "rifling" }),
  gyrocopter: soldier("ranged", 6, 240, 30, {
    shot: 40,
    moves: 4,
    tech: "rotors",
    needs: "coal",
    keywords: ["flying"],
  }),

  catapult: soldier("siege", 3, 70, 8, {
    shot: 11,
    tech: "engineering",
    keywords: ["siege"],
    upgradesTo: "bombard",
  }),
  bombard: soldier("siege", 4, 135, 15, {
    shot: 21,
    tech: "blackPowder",
    keywords: ["siege"],
    upgradesTo: "greatCannon",
  }),
  greatCannon: soldier("siege", 6, 240, 26, { shot: 36, tech: "mithrilcraft", keywords: ["siege"] }),

  ...BEAST_TABLE,
};
export type UnitId = keyof typeof TABLE;
export const UNITS: Record<UnitId, UnitKind> = TABLE;
export const UNIT_IDS = keysOf(UNITS);

export const UNIT = { health: 100, moves: 2, sight: 2, range: 2 } as const;

/** Gold each turn, by tier. */
export const UPKEEP: readonly number[] = [0, 1, 1, 2, 3, 4, 6];

export function isCivilian(kind: UnitId): boolean {
  return UNITS[kind].tier === 0;
}

export function treeOf(kind: UnitId): Tree {
  const { role } = UNITS[kind];
  return role === "ranged" || role === "siege" ? role : "melee";
}
