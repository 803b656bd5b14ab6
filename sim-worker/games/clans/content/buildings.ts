import { keysOf } from "#core/objects";
import type { ClanId } from "./clans";
import { type Adjacency, type GroundFilter, forEach } from "./land";
import type { TechId } from "./techs";
import type { Gains } from "./yields";

/** What buildings and wonders have in common: each stands on a hex of its city. */
export interface Structure {
  cost: number;
  tech?: TechId;
  on?: GroundFilter;
  yields?: Gains;
  adjacency?: Adjacency;
  /** Added to its city's yields. */
  percents?: Gains;
  happiness?: number;
}

interface Building<Id = BuildingId> extends Structure {
  upkeep: number;
  /** The city must have this first. */
  after?: Id;
  /** It rings the city's own hex, and takes no room there. */
  defences?: { strength: number; health: number };
  /** For each soldier that the city raises. */
  experience?: number;
  /** Only this clan has it, in place of another building. It counts as that one too. */
  own?: { clan: ClanId; replaces: Id };
}

function building<const Id extends string = never>(
  cost: number,
  upkeep: number,
  rest: Partial<Building<Id>>,
): Building<Id> {
  return { cost, upkeep, ...rest };
}

const FORGE = {
  tech: "ironWorking",
  adjacency: forEach(["mine", "quarry", "mountain"], { production: 1 }),
} as const;
const MARKET = {
  tech: "coinage",
  adjacency: forEach(["river", "tradingPost", "quarter"], { gold: 1 }),
  percents: { gold: 20 },
} as const;

const TABLE = {
  monument: building(30, 0, {
    yields: { culture: 2 },
    adjacency: forEach(["mountain", "wonder"], { culture: 1 }, 2),
  }),
  granary: building(50, 1, {
    tech: "husbandry",
    yields: { food: 2 },
    adjacency: forEach(["farm", "pasture"], { food: 1 }, 2),
  }),
  walls: building(50, 0, { tech: "stonecutting", defences: { strength: 4, health: 50 } }),
  aleHall: building(55, 1, {
    tech: "brewing",
    happiness: 3,
    adjacency: forEach(["farm", "plantation"], { gold: 1 }, 2),
  }),
  library: building(65, 1, {
    tech: "runes",
    yields: { science: 2 },
    percents: { science: 15 },
    adjacency: forEach(["mountain", "manaWell", "wonder"], { science: 1 }),
  }),
  barracks: building(50, 1, {
    tech: "bronzeWorking",
    experience: 10,
    adjacency: forEach(["mine", "fort"], { production: 1 }, 1),
  }),
  harbour: building(70, 1, {
    tech: "sailing",
    on: { beside: ["water"] },
    yields: { gold: 2 },
    adjacency: forEach(["water"], { food: 1 }),
  }),
  forge: building(80, 1, { ...FORGE, yields: { production: 2 } }),
  stables: building(65, 1, {
    tech: "bronzeWorking",
    yields: { food: 1, production: 1 },
    adjacency: forEach(["pasture"], { production: 2 }, 2),
  }),
  marketplace: building(80, 0, { ...MARKET, yields: { gold: 2 } }),
  temple: building(80, 1, {
    tech: "ancestorRites",
    yields: { culture: 2 },
    happiness: 2,
    adjacency: forEach(["forest", "wonder"], { culture: 1 }),
  }),
  bathhouse: building(105, 2, {
    tech: "waterworks",
    yields: { food: 2 },
    happiness: 2,
    adjacency: forEach(["river", "water"], { food: 1 }, 2),
  }),
  colosseum: building(145, 2, {
    tech: "law",
    happiness: 4,
    adjacency: forEach(["quarter", "city"], { culture: 1 }),
  }),
  college: building(155, 2, {
    tech: "colleges",
    after: "library",
    yields: { science: 3 },
    percents: { science: 25 },
    adjacency: forEach(["quarter", "manaWell", "wonder"], { science: 1 }),
  }),
  keep: building(130, 1, { tech: "vaulting", after: "walls", defences: { strength: 6, health: 50 } }),
  countingHouse: building(175, 0, {
    tech: "vaulting",
    after: "marketplace",
    yields: { gold: 3 },
    percents: { gold: 25 },
    adjacency: forEach(["quarter", "city", "tradingPost"], { gold: 1 }),
  }),
  foundry: building(230, 3, {
    tech: "steamPower",
    after: "forge",
    yields: { production: 3 },
    percents: { production: 25 },
    adjacency: forEach(["mine", "lumberMill", "river"], { production: 1 }),
  }),
  observatory: building(230, 3, {
    tech: "printing",
    after: "college",
    yields: { science: 4 },
    percents: { science: 25 },
    adjacency: forEach(["mountain"], { science: 2 }),
  }),

  messengerHut: building(25, 0, { tech: "stonecutting", yields: { gold: 1 } }),
  rookery: building(50, 0, { tech: "ancestorRites", yields: { science: 1, culture: 1 } }),
  postHouse: building(70, 0, { tech: "engineering", after: "messengerHut", yields: { gold: 3 } }),
  telegraphOffice: building(110, 0, {
    tech: "blackPowder",
    after: "postHouse",
    yields: { gold: 2, science: 2 },
  }),
  wirelessStation: building(150, 1, {
    tech: "steamships",
    after: "telegraphOffice",
    yields: { culture: 3 },
    happiness: 2,
  }),
  telecomExchange: building(200, 1, {
    tech: "federation",
    after: "wirelessStation",
    yields: { gold: 4, science: 4 },
  }),

  bastion: building(50, 0, {
    tech: "stonecutting",
    yields: { production: 1 },
    happiness: 1,
    defences: { strength: 7, health: 75 },
    own: { clan: "ironhold", replaces: "walls" },
  }),
  mint: building(80, 0, {
    ...MARKET,
    yields: { gold: 4 },
    own: { clan: "goldvein", replaces: "marketplace" },
  }),
  deepForge: building(80, 1, {
    ...FORGE,
    yields: { production: 3, science: 1 },
    own: { clan: "deepforge", replaces: "forge" },
  }),
};
export type BuildingId = keyof typeof TABLE;
export const BUILDINGS: Record<BuildingId, Building> = TABLE;
export const BUILDING_IDS = keysOf(BUILDINGS);

/** How many buildings a quarter, or the city's own hex, has room for. */
export const ROOM_PER_HEX = 3;
