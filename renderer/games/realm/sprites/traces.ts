// Lines on the map are rows of small sprites, so nothing is tessellated while they move.
import type { Tile } from "#core/grid";
import { type Vector, apart } from "#core/vector";
import type { Colour } from "#stage/colour";
import { TILE_SIZE, onCircle, worldCentre } from "#stage/geometry";
import { TURN } from "#stage/maths";
import type { Art } from "#stage/sprites/art";
import { chevronArt, crossArt, dashArt, dotArt, washArt } from "#stage/sprites/marks";
import { flowing, spacedAlong } from "#stage/sprites/polyline";
import type { Scene } from "./scene";

interface Stitch {
  mark(colour: Colour): Art;
  spacing: number;
  /** Marks a second that pass a point. */
  pace: number;
  turns: boolean;
}

const STITCHES = {
  dots: { mark: dotArt, spacing: 13, pace: 1.2, turns: false },
  dashes: { mark: dashArt, spacing: 17, pace: 1.2, turns: true },
  arrows: { mark: chevronArt, spacing: 23, pace: 1.8, turns: true },
  crosses: { mark: (colour) => crossArt(colour, 3), spacing: 26, pace: 0, turns: false },
} satisfies Record<string, Stitch>;
export type StitchName = keyof typeof STITCHES;

/** From afar whole lines are in view at once, and their marks would outnumber all other sprites. */
const SPARSER_FROM_AFAR = 1.7;

function gapOf({ underfoot, zoomedOut }: Scene, spacing: number): number {
  return spacing * underfoot.magnify * (zoomedOut ? SPARSER_FROM_AFAR : 1);
}

export function courseThrough(scene: Scene, tiles: readonly Tile[], start?: Vector): Vector[] {
  const points = tiles.map((tile) => worldCentre(scene.view, tile));
  return flowing(start ? [start, ...points] : points);
}

/** Marks are counted from the far end, so they keep their places as the near end is walked. */
export function traceLine(scene: Scene, line: Vector[], name: StitchName, colour: Colour, alpha = 1): void {
  const { mark, spacing, pace, turns }: Stitch = STITCHES[name];
  const gap = gapOf(scene, spacing);
  const picture = mark(colour);
  const offset = gap * (1 - ((scene.time * pace) % 1));
  for (const { x, y, heading } of spacedAlong(line.toReversed(), gap, offset)) {
    scene.underfoot.draw(picture, x, y, { alpha, turn: turns ? heading + Math.PI : 0 });
  }
}

export interface Reach {
  tile: Tile;
  radius: number;
}

/** A reach in world units. A circle through the outermost tiles' centres would seem to leave half of each outside. */
export function drawnRadius(tiles: number): number {
  return (tiles + 0.3) * TILE_SIZE;
}

function circleOf(scene: Scene, { tile, radius }: Reach): Vector & { radius: number } {
  return { ...worldCentre(scene.view, tile), radius: drawnRadius(radius) };
}

/** One line round all the tiles within any of these reaches. */
export function traceReaches(
  scene: Scene,
  reaches: Reach[],
  name: StitchName,
  colour: Colour,
  alpha = 1,
): void {
  const { mark, spacing, pace, turns }: Stitch = STITCHES[name];
  const circles = reaches.map((reach) => circleOf(scene, reach));
  const picture = mark(colour);
  for (const circle of circles) {
    const overlapping = circles.filter(
      (other) => other !== circle && apart(other, circle) < other.radius + circle.radius,
    );
    const count = Math.round((TURN * circle.radius) / gapOf(scene, spacing));
    for (let index = 0; index < count; index++) {
      const angle = ((index + scene.time * pace * 0.4) / count) * TURN;
      const at = onCircle(angle, circle.radius, circle);
      if (overlapping.some((other) => apart(other, at) < other.radius)) continue;
      scene.underfoot.draw(picture, at.x, at.y, { alpha, turn: turns ? angle + TURN / 4 : 0 });
    }
  }
}

export function traceReach(
  scene: Scene,
  tile: Tile,
  radius: number,
  name: StitchName,
  colour: Colour,
  alpha = 1,
): void {
  traceReaches(scene, [{ tile, radius }], name, colour, alpha);
}

export function washTiles(scene: Scene, tiles: readonly Tile[], colour: Colour, alpha: number): void {
  const picture = washArt(colour);
  for (const tile of tiles) {
    const { x, y } = worldCentre(scene.view, tile);
    scene.ground.draw(picture, x, y, { alpha });
  }
}
