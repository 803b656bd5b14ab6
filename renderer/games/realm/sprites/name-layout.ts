// Where each place's name lies on the land, in world units: along a river, or spread over a wood or a range.
import type { Grid } from "#core/grid";
import { clamp, leastBy, sumBy } from "#core/maths";
import { type Vector, apart, minus, moved } from "#core/vector";
import type { FeatureKind } from "#games/realm/content/features";
import type { RealmView } from "#games/realm/view/types";
import { TILE_SIZE, rotated, worldCentre } from "#stage/geometry";
import { axisOf } from "#stage/paint/axis";

type Place = Pick<RealmView["places"][number], "id" | "kind" | "tiles">;

/** The bowed line that a name is set on, and the size of its type. */
export interface NameLine {
  angle: number;
  /** How far it bends aside, for each unit along it squared. */
  bow: number;
  length: number;
  size: number;
}

export interface PlacedName extends Vector, NameLine {
  id: number;
  kind: FeatureKind;
  text: string;
}

const TYPE = { least: 21, most: 30, advance: { least: 0.6, most: 0.85 } };
/** A name longer than this is set smaller. */
const LONGEST = 11 * TILE_SIZE;
/** How many of a river's tiles, about its middle, its name follows. */
const RIVER_REACH = 10;
/** In tiles, best first: how far to one side of its place's middle a name may lie. */
const ASIDES = { over: [0, 0.9, -0.9, 1.8, -1.8], beside: [-1, 1, -1.8, 1.8] };
const BERTHS = { camp: 2 * TILE_SIZE, landmark: 0.75 * TILE_SIZE };
const SAMPLES = 9;

/** From the name's middle. */
export function pointOn({ angle, bow }: NameLine, along: number): Vector {
  return rotated({ x: along, y: bow * along * along }, angle);
}

function samplesOf(name: PlacedName, magnify: number): Vector[] {
  return Array.from({ length: SAMPLES }, (_, step) =>
    moved(name, pointOn(name, (step / (SAMPLES - 1) - 0.5) * name.length), magnify),
  );
}

function touch(one: PlacedName, other: PlacedName, magnify: number): boolean {
  if (apart(one, other) > (one.length + other.length) * magnify) return false;
  const [gap, others] = [0.7 * (one.size + other.size) * magnify, samplesOf(other, magnify)];
  return samplesOf(one, magnify).some((point) => others.some((each) => apart(point, each) < gap));
}

function candidatesFor(grid: Grid, { id, kind, tiles }: Place, text: string): PlacedName[] {
  const skipped = kind === "river" ? Math.max(0, (tiles.length - RIVER_REACH) >> 1) : 0;
  const points = tiles.slice(skipped, tiles.length - skipped).map((tile) => worldCentre(grid, tile));
  const axis = axisOf(points, kind === "river" ? 0 : kind === "range" ? 0.3 : 0.7);
  const [letters, span] = [[...text].length, 0.8 * axis.length];
  const size = clamp(span / letters / TYPE.advance.most, TYPE.least, TYPE.most);
  const advance = clamp(span / letters / size, TYPE.advance.least, TYPE.advance.most);
  const length = Math.min(LONGEST, letters * size * advance);
  const chord = minus(axis.at(1), axis.at(-1));
  const angle = Math.atan2(chord.y, chord.x);
  const sag = rotated(minus(axis.at(TILE_SIZE), axis.at(0)), -angle).y;
  const bow = clamp(sag / TILE_SIZE ** 2, -0.4 / length, 0.4 / length);
  // A name would hide all of a river or a peak, so it goes beside them.
  return ASIDES[kind === "river" || kind === "peak" ? "beside" : "over"].map((aside) => ({
    ...{ id, kind, text, angle, bow, length, size },
    ...axis.at(0, aside * TILE_SIZE),
  }));
}

/** Each keeps clear of the names before it and of the camp, and if it can of whatever else would stand on it. */
export function layOutNames<Named extends Place>(
  map: Grid & Pick<RealmView, "camp" | "nodes" | "sites">,
  places: readonly Named[],
  nameOf: (place: Named) => string,
): PlacedName[] {
  const camp = worldCentre(map, map.camp);
  const placed: PlacedName[] = [];
  const landmarks = [...map.nodes, ...map.sites].map(({ tile }) => worldCentre(map, tile));
  const clashes = (name: PlacedName): number => {
    const samples = samplesOf(name, 1);
    const nears = (spot: Vector, berth: number): number =>
      +samples.some((point) => apart(point, spot) < berth);
    const grave = sumBy(placed, (other) => +touch(name, other, 1.3)) + nears(camp, BERTHS.camp);
    return 10 * grave + sumBy(landmarks, (spot) => nears(spot, BERTHS.landmark));
  };
  for (const place of places) placed.push(leastBy(candidatesFor(map, place, nameOf(place)), clashes)!);
  return placed;
}

/** From afar names are magnified, and one that would run into a larger one is left out. */
export function uncrowded(names: readonly PlacedName[], magnify: number): PlacedName[] {
  const kept: PlacedName[] = [];
  for (const name of names.toSorted((a, b) => b.size - a.size))
    if (magnify === 1 || !kept.some((other) => touch(name, other, magnify))) kept.push(name);
  return kept;
}
