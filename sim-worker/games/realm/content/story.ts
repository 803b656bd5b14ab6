// The story is told in fragments, numbered from 1. The Queen's come first, in order, and then each region's own.
import { sumBy } from "#core/maths";
import { REGIONS, REGION_IDS, type RegionId, RUNS_BEFORE_THE_FORD } from "./regions";

export const FRAGMENTS_PER_REGION = 4;
export const STORY_FRAGMENTS = FRAGMENTS_PER_REGION * REGION_IDS.length;
export const ALL_FRAGMENTS = 2 * STORY_FRAGMENTS;

/** The region's own fragments, in the order that they are found. */
export function localFragmentsOf(region: RegionId): number[] {
  const first = STORY_FRAGMENTS + FRAGMENTS_PER_REGION * REGION_IDS.indexOf(region) + 1;
  return Array.from({ length: FRAGMENTS_PER_REGION }, (_, index) => first + index);
}

/** The region that a fragment is dealt to. */
export function regionOfFragment(fragment: number): RegionId {
  return REGION_IDS[Math.floor(((fragment - 1) % STORY_FRAGMENTS) / FRAGMENTS_PER_REGION)]!;
}

/** How many of each sort a region has given out by this run. They are spread over its runs, so that none is without. */
function fragmentsDealt(region: RegionId, ascensions: number): number {
  const from = REGIONS[region].fromAscensions;
  const next = REGION_IDS[REGION_IDS.indexOf(region) + 1];
  const runs = (next ? REGIONS[next].fromAscensions : RUNS_BEFORE_THE_FORD) - from;
  return Math.ceil(FRAGMENTS_PER_REGION * Math.min(1, Math.max(0, ascensions + 1 - from) / runs));
}

/** How far a kingdom has read. */
export interface StoryRead {
  storyFragments: number;
  localFragments: readonly number[];
}

/** The Queen's story first, as far as the campaign has dealt it, and then the region's own. */
export function nextFragment(run: StoryRead & { region: RegionId; ascensions: number }): number | undefined {
  const { region, ascensions, storyFragments, localFragments } = run;
  if (storyFragments < sumBy(REGION_IDS, (id) => fragmentsDealt(id, ascensions))) return storyFragments + 1;
  return localFragmentsOf(region)
    .slice(0, fragmentsDealt(region, ascensions))
    .find((fragment) => !localFragments.includes(fragment));
}
