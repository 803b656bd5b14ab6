// All that there is to see on a hex but its units, packed into one number, so that a map is quick to copy and compare.
import type { Seat } from "#engine/turns";
import {
  BIOMES,
  BIOME_IDS,
  type BiomeId,
  RELIEF_IDS,
  type Relief,
  SITE_IDS,
  STANDING_IMPROVEMENTS,
  type Site,
  type StandingImprovement,
} from "./land";
import { RESOURCE_IDS, type ResourceId } from "./resources";
import { MOST_SEATS } from "./seats";
import { WONDER_IDS, type WonderId } from "./wonders";

/** What stands on a hex. */
export type Works = Site | StandingImprovement | WonderId;

export interface Ground {
  readonly biome: BiomeId;
  readonly relief: Relief;
  readonly forest: boolean;
  readonly resource: ResourceId | null;
  readonly works: Works | null;
  /** Its improvement yields nothing until it is repaired. */
  readonly pillaged: boolean;
  readonly road: boolean;
  readonly owner: Seat | null;
  /** One bit for each side that a river runs along. */
  readonly rivers: number;
  /** Its road has relays for dispatch riders. */
  readonly postRoad: boolean;
  /** A telegraph line crosses it. */
  readonly wire: boolean;
}

/** The code of a hex that a clan has never seen. */
export const UNKNOWN = 0;

/** Room is left before each kind of works for more of the last. */
const WORKS: (Works | null | undefined)[] = [null];
for (const [first, ids] of [
  [1, SITE_IDS],
  [8, STANDING_IMPROVEMENTS],
  [32, WONDER_IDS],
] as const)
  ids.forEach((id, index) => (WORKS[first + index] = id));

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** Lowest bits first, and all 32 are used. No biome is 0, so no hex's code is `UNKNOWN`. */
const FIELDS: [field: keyof Ground, bits: number, values: readonly unknown[]][] = [
  ["biome", 5, [undefined, ...BIOME_IDS]],
  ["relief", 2, RELIEF_IDS],
  ["forest", 1, [false, true]],
  ["resource", 5, [null, ...RESOURCE_IDS]],
  ["works", 6, WORKS],
  ["pillaged", 1, [false, true]],
  ["road", 1, [false, true]],
  ["owner", 3, [null, ...upTo(MOST_SEATS)]],
  ["rivers", 6, upTo(64)],
  ["postRoad", 1, [false, true]],
  ["wire", 1, [false, true]],
];

export function codeOf(ground: Ground): number {
  return FIELDS.reduceRight(
    (code, [field, bits, values]) => ((code << bits) | values.indexOf(ground[field])) >>> 0,
    0,
  );
}

function decode(code: number): Ground {
  let rest = code;
  const entries = FIELDS.map(([field, bits, values]) => {
    const value = values[rest & ((1 << bits) - 1)];
    rest >>>= bits;
    return [field, value];
  });
  return Object.fromEntries(entries) as Ground;
}

export function isGroundCode(code: number): boolean {
  if (decoded.has(code)) return true;
  const ground = decode(code);
  return !Object.values(ground).includes(undefined) && codeOf(ground) === code;
}

export const BARE: Ground = {
  biome: "plains",
  relief: "flat",
  forest: false,
  resource: null,
  works: null,
  pillaged: false,
  road: false,
  owner: null,
  rivers: 0,
  postRoad: false,
  wire: false,
};

/** A path is planned through the unknown as if it were bare ground. */
const decoded = new Map<number, Ground>([[UNKNOWN, BARE]]);

export function groundOf(code: number): Ground {
  let ground = decoded.get(code);
  if (!ground) decoded.set(code, (ground = decode(code)));
  return ground;
}

export function isWater({ biome }: Ground): boolean {
  return BIOMES[biome].family === "aquatic";
}

/** Whether it can be walked and built on. */
export function isFirm(ground: Ground): boolean {
  return !isWater(ground) && ground.relief !== "mountain";
}

export function isRough({ relief, forest, biome }: Ground): boolean {
  return relief !== "flat" || forest || BIOMES[biome].slow === true;
}

export function isImprovement(works: Works | null): works is StandingImprovement {
  return STANDING_IMPROVEMENTS.includes(works as StandingImprovement);
}
