// Where each run belongs on the Great Map, in millimetres. The journey goes round the kingdom, and ends near home.
import type { Vector } from "#core/vector";
import { REGION_IDS, type RegionId, RUNS_BEFORE_THE_FORD, regionAfter } from "#games/realm/content/regions";
import type { Size } from "#stage/geometry";
import { pointsOf } from "#stage/paint/paths";

export interface Stop extends Vector {
  /** Counted from 1. */
  run: number;
  region: RegionId;
}

/** How far the kingdom has come. */
export interface Standing {
  ascensions: number;
  ended: boolean;
}

const PLACES = pointsOf(
  "192 218, 222 104, 318 72, 420 78, 516 96, 514 184, 520 262, 492 350, 392 306, 312 358, 232 320, 140 356, 78 284",
);

export const STOPS: readonly Stop[] = PLACES.map(([x, y], before) => ({
  x,
  y,
  run: before + 1,
  region: regionAfter(before),
}));

export const FORD_STOP: Stop = { x: 318, y: 214, run: RUNS_BEFORE_THE_FORD + 1, region: "heartlands" };

/** The room that a finished map takes. */
export const INSET: Size = { width: 72, height: 50 };

export const NAME_SPOTS: Record<RegionId, Vector> = {
  heartlands: { x: 236, y: 170 },
  crimsonPeaks: { x: 320, y: 120 },
  verdantWilds: { x: 440, y: 132 },
  azureExpanse: { x: 506, y: 306 },
  goldenExpanse: { x: 290, y: 282 },
  obsidianDomain: { x: 88, y: 243 },
};

export function isFinished(stop: Stop, { ascensions, ended }: Standing): boolean {
  return stop === FORD_STOP ? ended : stop.run <= ascensions;
}

/** Null after the ending, when no place is left to fill. */
export function nextStop({ ascensions, ended }: Standing): Stop | null {
  return ended ? null : (STOPS[ascensions] ?? FORD_STOP);
}

export function regionsReached({ ascensions }: Standing): RegionId[] {
  return REGION_IDS.slice(0, REGION_IDS.indexOf(regionAfter(ascensions)) + 1);
}
