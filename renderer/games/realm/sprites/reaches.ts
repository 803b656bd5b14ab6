// What a tower's light reaches: a disc, or among ridges only the tiles in sight.
import { type Tile, disc } from "#core/grid";
import { memoize } from "#core/memoize";
import type { Vector } from "#core/vector";
import { tilesInSight } from "#games/realm/geometry/sight";
import type { Colour } from "#stage/colour";
import { outlinesOf } from "./outlines";
import type { Scene } from "./scene";
import { type Reach, type StitchName, traceLine, traceReaches } from "./traces";

interface Sight {
  lit: Set<Tile>;
  outlines: Vector[][];
}

const MOST_REMEMBERED = 256;

const sightsOn = memoize((_terrain: Uint8Array) => new Map<string, Sight>());

function isAmongRidges({ view }: Scene): boolean {
  return view.nature?.id === "ridges";
}

function survey(scene: Scene, reaches: Reach[]): Sight {
  const relief = { width: scene.view.width, height: scene.view.height, terrain: scene.terrain };
  const shine = isAmongRidges(scene) ? tilesInSight : disc;
  const lit = new Set(reaches.flatMap(({ tile, radius }) => shine(relief, tile, radius)));
  return { lit, outlines: outlinesOf(relief, lit) };
}

export function sightOf(scene: Scene, reaches: Reach[]): Sight {
  const sights = sightsOn(scene.terrain);
  const name = reaches.map(({ tile, radius }) => `${tile} ${radius}`).join();
  if (sights.size > MOST_REMEMBERED) sights.clear();
  if (!sights.has(name)) sights.set(name, survey(scene, reaches));
  return sights.get(name)!;
}

/** One line round all that these towers light. */
export function traceLights(
  scene: Scene,
  towers: Reach[],
  name: StitchName,
  colour: Colour,
  alpha = 1,
): void {
  if (!isAmongRidges(scene)) return traceReaches(scene, towers, name, colour, alpha);
  for (const line of sightOf(scene, towers).outlines) traceLine(scene, line, name, colour, alpha);
}
