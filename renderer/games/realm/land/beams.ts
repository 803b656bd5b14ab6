// The beams by which summit fires see each other.
import type { Vector } from "#core/vector";
import type { RealmView } from "#games/realm/view/types";
import { TILE_SIZE, centreOf } from "#stage/geometry";
import { type Context2D, stroke } from "#stage/paint/canvas";
import { segment } from "#stage/paint/paths";

export type Beam = readonly [from: Vector, to: Vector];

/** From the haze to the core, in world units. */
const LAYERS = [
  { colour: "#ffb85c18", width: 40 },
  { colour: "#ffc87028", width: 20 },
  { colour: "#ffe0a050", width: 7 },
];
const SPARKS = { colour: "#fff8dc", width: 2.4, dashes: [16, 14, 0.1, 14], speed: 26 };
/** A fire burns this far above its tile's middle, in tiles. */
const FIRE_HEIGHT = 0.75;

export function beamsOf(view: RealmView): Beam[] {
  return view.outworks.flatMap(({ tile, links }) =>
    links.filter((other) => other > tile).map((other): Beam => [centreOf(view, tile), centreOf(view, other)]),
  );
}

/** In world units. */
export function drawBeams(ctx: Context2D, beams: readonly Beam[], seconds: number): void {
  if (beams.length === 0) return;
  const path = new Path2D();
  const raised = ({ x, y }: Vector): [number, number] => [x * TILE_SIZE, (y - FIRE_HEIGHT) * TILE_SIZE];
  for (const [from, to] of beams) segment(raised(from), raised(to), path);
  for (const { colour, width } of LAYERS) stroke(ctx, path, colour, width);
  ctx.save();
  ctx.setLineDash(SPARKS.dashes);
  ctx.lineDashOffset = -seconds * SPARKS.speed;
  stroke(ctx, path, SPARKS.colour, SPARKS.width);
  ctx.restore();
}
