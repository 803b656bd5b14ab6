// Saves hold a place in this table, so rows are only ever added at the end.
import { keysOf } from "#core/objects";
import type { GroundFilter, StandingImprovement } from "./land";
import type { Gains } from "./yields";

interface Resource {
  kind: "bonus" | "luxury" | "strategic";
  yields: Gains;
  /** It may be built on the resource whatever the ground. A luxury or a strategic resource is the clan's only then. */
  improvement: StandingImprovement | null;
  foundOn: readonly GroundFilter[];
  /** How many lie on each thousand hexes of land. */
  plenty: number;
}

const HILLS: GroundFilter = { relief: "hills" };
const MEADOW: GroundFilter = { biomes: ["grassland", "plains", "savanna"], relief: "flat", forest: false };
const WASTE: GroundFilter = { biomes: ["desert", "badlands", "ashland", "tundra", "snow"], forest: false };
const WOODS: GroundFilter = { biomes: ["grassland", "plains", "tundra", "highland"], forest: true };
const GRAZING: GroundFilter = { biomes: ["steppe", "highland", "plains", "tundra"], forest: false };

const resource =
  (kind: Resource["kind"]) =>
  (
    plenty: number,
    improvement: Resource["improvement"],
    yields: Gains,
    ...foundOn: GroundFilter[]
  ): Resource => ({
    kind,
    plenty,
    improvement,
    yields,
    foundOn,
  });
const bonus = resource("bonus");
const luxury = resource("luxury");
const strategic = resource("strategic");

export const RESOURCES = {
  barley: bonus(22, "farm", { food: 1 }, MEADOW),
  goats: bonus(20, "pasture", { food: 1 }, GRAZING),
  deer: bonus(14, "huntingGrounds", { food: 1 }, WOODS),
  fish: bonus(26, null, { food: 2 }, { biomes: ["coast", "lake"] }),
  stone: bonus(14, "quarry", { production: 1 }, MEADOW, WASTE),
  runestone: bonus(8, "manaWell", { science: 1 }, HILLS, WASTE),

  gems: luxury(4, "mine", { gold: 3 }, HILLS),
  goldOre: luxury(4, "mine", { gold: 2 }, HILLS, WASTE),
  silver: luxury(4, "mine", { gold: 2 }, HILLS, WASTE),
  marble: luxury(4, "quarry", { culture: 1, gold: 1 }, GRAZING, MEADOW),
  salt: luxury(4, "quarry", { food: 1, gold: 1 }, { biomes: ["saltFlat", "desert", "steppe", "plains"] }),
  hops: luxury(4, "plantation", { food: 1, gold: 1 }, MEADOW),
  spices: luxury(4, "plantation", { gold: 2 }, { biomes: ["tropics", "savanna", "marsh"] }),
  furs: luxury(4, "huntingGrounds", { gold: 2 }, WOODS, { biomes: ["tundra"] }),
  amber: luxury(4, "lumberMill", { culture: 1, gold: 1 }, { forest: true }),

  iron: strategic(9, "mine", { production: 1 }, HILLS, WASTE),
  rams: strategic(11, "pasture", { production: 1 }, GRAZING, MEADOW),
  coal: strategic(10, "mine", { production: 1 }, HILLS),
  mithril: strategic(7, "mine", { production: 1, science: 1 }, { ...HILLS, beside: ["mountain"] }, WASTE),
};
export type ResourceId = keyof typeof RESOURCES;
export const RESOURCE_IDS = keysOf(RESOURCES);

export const LUXURY_IDS = RESOURCE_IDS.filter((id) => RESOURCES[id].kind === "luxury");

export const STRATEGIC_IDS = ["iron", "rams", "coal", "mithril"] as const satisfies ResourceId[];
export type StrategicId = (typeof STRATEGIC_IDS)[number];

export const SUPPLY = {
  /** How many soldiers one deposit equips. */
  perDeposit: 3,
  /** What no soldier uses goes to the workshops: this percentage of production for each, up to a limit. */
  productionPerSpare: 1,
  mostProduction: 10,
} as const;
