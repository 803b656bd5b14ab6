// In what order a map is inked. Every time here is a share of the whole showing, from 0 to 1.
import { spread } from "#core/areas";
import { distance, tilesWhere } from "#core/grid";
import { type Box, type Vector, apart, minus } from "#core/vector";
import type { ArchivedMap } from "#games/realm/archive/archived-map";
import { UNCHARTED } from "#games/realm/geometry/country";
import { between, middleOf, union } from "#stage/geometry";
import { clamp01, lerp, ramp } from "#stage/maths";
import { Field } from "#stage/paint/field";
import { noise } from "#stage/paint/noise";
import { A2, WHOLE_PAGE } from "#stage/print/paper";
import { type Layout, pointOf } from "../layout";
import type { Plates } from "./plates";

/** All is drawn by now, and what remains is for the ink to dry. */
export const INKED_AT = 0.92;

interface Cue {
  /** When a name's first letter is written. */
  at: number;
  /** How many times its size it is written, before it settles into its place. */
  flourish: number;
}

export interface Script {
  /** When the fog leaves this point of the page. */
  groundAt(point: Vector): number;
  /** How long that takes. */
  clearing: number;
  towerAt(tower: Plates["towers"][number]): number;
  /** Each name is given as the rooms of its letters. */
  cuesFor(names: Box[][]): Cue[];
  viewAt(progress: number): { centre: Vector; zoom: number };
}

export type Scripting = (map: ArchivedMap, layout: Layout) => Script;

const PAGE_MIDDLE = middleOf(WHOLE_PAGE);
const BEACON = { rollEnds: 0.5, namesBegin: 0.3, namesEnd: 0.82, zoom: 1.9 } as const;
/** So many names are written large: with letters this many millimetres high, unless that is too wide or too blurred. */
const PROCLAIMED = { names: 14, height: 15, widest: 190, most: 3.2 } as const;
/** The clouds that line the chart are this many tiles deep, and are inked with the ground beside them. */
const BANK_DEPTH = 3;

/** The greatest names are written large, one at a time, and the rest at their own size in between. */
function proclaim(names: Box[][], clearedAt: (letters: Box[]) => number): Cue[] {
  const heightOf = ([first]: Box[]): number => first!.bottom - first!.top;
  const flourishOf = (letters: Box[]): number => {
    const { left, right } = letters.reduce(union);
    const { height, widest, most } = PROCLAIMED;
    return Math.max(1, Math.min(most, height / heightOf(letters), widest / (right - left)));
  };
  const outward = (some: Box[][]): Box[][] => some.toSorted((a, b) => clearedAt(a) - clearedAt(b));
  const greatest = outward(names.toSorted((a, b) => heightOf(b) - heightOf(a)).slice(0, PROCLAIMED.names));
  const lesser = outward(names.filter((name) => !greatest.includes(name)));
  return names.map((name) => {
    const peers = greatest.includes(name) ? greatest : lesser;
    const turn = lerp(BEACON.namesBegin, BEACON.namesEnd, peers.indexOf(name) / peers.length);
    return { at: Math.max(clearedAt(name), turn), flourish: peers === greatest ? flourishOf(name) : 1 };
  });
}

/** The fog rolls back from the beacon, and the names follow it out. */
export const fromTheBeacon: Scripting = (map, layout) => {
  const beacon = pointOf(layout, map, map.camp);
  const furthest = Math.hypot(
    Math.max(beacon.x, A2.width - beacon.x),
    Math.max(beacon.y, A2.height - beacon.y),
  );
  const groundAt = (point: Vector): number => {
    const reach = apart(point, beacon) * (1 + 0.16 * noise(point.x / 45, point.y / 45, map.camp));
    return 0.02 + BEACON.rollEnds * (reach / furthest);
  };
  return {
    groundAt,
    clearing: 0.025,
    towerAt: ({ box }) => groundAt(middleOf(box)) + 0.05,
    cuesFor: (names) => proclaim(names, ([first]) => groundAt(middleOf(first!))),
    viewAt(progress) {
      const zoom = lerp(BEACON.zoom, 1, ramp(0, BEACON.rollEnds, progress));
      // The view never strays past the paper's edge.
      const [across, down] = [PAGE_MIDDLE.x * (1 - 1 / zoom), PAGE_MIDDLE.y * (1 - 1 / zoom)];
      const off = minus(beacon, PAGE_MIDDLE);
      const most = Math.min(1, across / Math.abs(off.x || 1), down / Math.abs(off.y || 1));
      return { centre: between(PAGE_MIDDLE, beacon, most), zoom };
    },
  };
};

/**
 * When each tile was charted, as a share of the run, or Infinity if it never was. Ground with no time of its own is
 * taken to have been charted outward from the camp, before any that has one.
 */
export function chartingOrder(map: ArchivedMap): Float32Array {
  const charted = tilesWhere(map, (tile) => map.terrain[tile] !== UNCHARTED);
  const shareOf = (step: number): number => clamp01((step * map.stepSeconds) / Math.max(1, map.seconds));
  let [firstNoted, furthest] = [1, 1];
  for (const tile of charted) {
    if (map.chartedAt[tile]) firstNoted = Math.min(firstNoted, shareOf(map.chartedAt[tile]));
    else furthest = Math.max(furthest, distance(map, map.camp, tile));
  }
  const order = new Float32Array(map.terrain.length).fill(Infinity);
  for (const tile of charted) {
    const step = map.chartedAt[tile]!;
    order[tile] = step ? shareOf(step) : (firstNoted * distance(map, map.camp, tile)) / furthest;
  }
  return order;
}

/** The times of the charted ground, carried a little way out under the fog and off the map's edge. */
function lapseField(map: ArchivedMap): Field {
  const order = chartingOrder(map);
  const padded = { width: map.width + 2 * BANK_DEPTH + 2, height: map.height + 2 * BANK_DEPTH + 2 };
  const field = new Field(padded.width, padded.height).fill((column, row) => {
    const [x, y] = [column - BANK_DEPTH - 1, row - BANK_DEPTH - 1];
    return x >= 0 && y >= 0 && x < map.width && y < map.height ? order[y * map.width + x]! : Infinity;
  });
  const { values } = field;
  const depths = new Uint16Array(values.length);
  const charted = tilesWhere(padded, (tile) => values[tile] !== Infinity);
  for (const [tile, from] of spread(padded, charted, () => true)) {
    if (tile === from) continue;
    depths[tile] = depths[from]! + 1;
    values[tile] = depths[tile] > BANK_DEPTH ? 1 : Math.min(1, values[from]! + 0.01);
  }
  return field.fill((x, y) => Math.min(1, field.at(x, y)));
}

/** The run as it happened. */
export const asItWasCharted: Scripting = (map, { origin, tile }) => {
  const field = lapseField(map);
  const groundAt = ({ x, y }: Vector): number => {
    const [column, row] = [
      (x - origin.x) / tile + BANK_DEPTH + 0.5,
      (y - origin.y) / tile + BANK_DEPTH + 0.5,
    ];
    const waver = (axis: number): number => 0.5 * noise(column / 1.7, row / 1.7, map.camp + axis);
    return INKED_AT * field.between(column + waver(0), row + waver(1));
  };
  return {
    groundAt,
    clearing: 0.02,
    towerAt: ({ builtAt }) => INKED_AT * clamp01(builtAt / Math.max(1, map.seconds)),
    cuesFor: (names) =>
      names.map((letters) => ({
        at: Math.max(...letters.map((box) => groundAt(middleOf(box)))),
        flourish: 1,
      })),
    viewAt: () => ({ centre: PAGE_MIDDLE, zoom: 1 }),
  };
};
