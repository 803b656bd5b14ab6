import { keysOf } from "#core/objects";
import { type Adjacency, type BiomeId, type GroundFilter, type StandingImprovement, forEach } from "./land";
import type { TechId } from "./techs";
import type { Gains } from "./yields";

interface Improvement {
  tech: TechId | null;
  turns: number;
  /** Any one of them will do. */
  on: readonly GroundFilter[];
  yields?: Gains;
  adjacency?: Adjacency;
  /** What a later technology adds. */
  later?: { tech: TechId; gains: Gains };
  /** In percent. */
  defence?: number;
  /** It may also be built on land that is nobody's. */
  abroad?: true;
  /** For work that changes the ground, and leaves nothing standing. */
  leaves?: { road?: true; postRoad?: true; wire?: true; forest?: boolean; biome?: BiomeId };
  /** Paid once, to the city that owns the hex. */
  production?: number;
}

const ARABLE: BiomeId[] = ["grassland", "plains", "savanna", "tropics", "steppe"];
const OPEN = { relief: "flat", forest: false } as const;
const later = (tech: TechId, gains: Gains): Improvement["later"] => ({ tech, gains });

const TABLE = {
  farm: {
    tech: null,
    turns: 4,
    on: [{ ...OPEN, biomes: ARABLE }],
    yields: { food: 1 },
    adjacency: forEach(["irrigation", "windbreak"], { food: 1 }, 1),
    later: later("hothouses", { food: 1 }),
  },
  mine: {
    tech: "mining",
    turns: 4,
    on: [{ relief: "hills", forest: false }],
    yields: { production: 1 },
    adjacency: forEach(["mountain"], { production: 1 }, 1),
    later: later("blackPowder", { production: 1 }),
  },
  quarry: {
    tech: "stonecutting",
    turns: 4,
    on: [{ biomes: ["badlands", "saltFlat"], forest: false }],
    yields: { production: 2 },
    later: later("vaulting", { production: 1 }),
  },
  lumberMill: {
    tech: "bronzeWorking",
    turns: 4,
    on: [{ forest: true }],
    yields: { production: 1 },
    adjacency: forEach(["river"], { production: 1 }, 1),
    later: later("steamPower", { production: 1 }),
  },
  plantation: { tech: "brewing", turns: 4, on: [], yields: { food: 1, gold: 2 } },
  pasture: { tech: "husbandry", turns: 4, on: [], yields: { food: 1, production: 1 } },
  tradingPost: {
    tech: "coinage",
    turns: 4,
    on: [OPEN],
    yields: { gold: 2 },
    adjacency: forEach(["quarter", "city"], { gold: 1 }, 1),
    later: later("steamships", { gold: 1 }),
  },
  fort: { tech: "engineering", turns: 4, on: [{}], defence: 50, abroad: true },
  manaWell: {
    tech: "geomancy",
    turns: 5,
    on: [{ biomes: ["ashland", "badlands", "snow", "tundra"], forest: false }],
    yields: { science: 2 },
    later: later("aetherics", { science: 2 }),
  },
  irrigation: {
    tech: "waterworks",
    turns: 5,
    on: [{ ...OPEN, biomes: ["desert", "steppe", "plains", "savanna"], beside: ["river", "irrigation"] }],
    yields: { food: 2 },
  },
  windbreak: {
    tech: "waterworks",
    turns: 3,
    on: [{ ...OPEN, biomes: ["steppe", "plains", "tundra", "desert", "highland"], beside: ["farm"] }],
    yields: { production: 1 },
  },
  terraceFarming: {
    tech: "waterworks",
    turns: 5,
    on: [{ relief: "hills", forest: false, biomes: [...ARABLE, "highland"] }],
    yields: { food: 1 },
    adjacency: forEach(["mountain", "river"], { food: 1 }, 2),
  },
  huntingGrounds: {
    tech: "archery",
    turns: 3,
    on: [{ forest: true }],
    yields: { food: 1 },
    later: later("rifling", { gold: 1 }),
  },
  road: { tech: "stonecutting", turns: 2, on: [{}], abroad: true, leaves: { road: true } },
  drainage: {
    tech: "waterworks",
    turns: 5,
    on: [{ biomes: ["marsh"] }],
    leaves: { biome: "grassland" },
  },
  deforestation: {
    tech: "mining",
    turns: 3,
    on: [{ forest: true }],
    leaves: { forest: false },
    production: 20,
  },
  reforestation: {
    tech: "geomancy",
    turns: 8,
    on: [{ forest: false, biomes: ["grassland", "plains", "tropics", "tundra", "highland"] }],
    leaves: { forest: true },
  },
  postRoad: { tech: "engineering", turns: 2, on: [{}], abroad: true, leaves: { road: true, postRoad: true } },
  semaphoreTower: { tech: "machinery", turns: 4, on: [{ relief: "hills" }], defence: 25, abroad: true },
  telegraphLine: { tech: "blackPowder", turns: 1, on: [{}], abroad: true, leaves: { wire: true } },
} satisfies Record<StandingImprovement, Improvement> & Record<string, Improvement>;
export type ImprovementId = keyof typeof TABLE;
export const IMPROVEMENTS: Record<ImprovementId, Improvement> = TABLE;
export const IMPROVEMENT_IDS = keysOf(IMPROVEMENTS);

/** All that a worker can be set to. */
export const JOB_IDS = [...IMPROVEMENT_IDS, "repair"] as const;
export type JobId = (typeof JOB_IDS)[number];

export const PILLAGE = { gold: 15, healing: 25, repairTurns: 2 } as const;
