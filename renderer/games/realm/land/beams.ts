// The beams by which summit fires see each other.
import { type Tile, distance, tileAt } from "#core/grid";
import type { Vector } from "#core/vector";
import type { RealmView } from "#games/realm/view/types";
import { TILE_SIZE, between, centreOf } from "#stage/geometry";
import { type Context2D, stroke } from "#stage/paint/canvas";
import { segment } from "#stage/paint/paths";

export type Beam = readonly [from: Vector, to: Vector];

/** From the haze to the core, in world units. */
const LAYERS = [
  { colour: "#ff8a2c20", width: 34 },
  { colour: "#ff9c3c38", width: 17 },
  { colour: "#ffd07880", width: 7 },
];
const SPARKS = { colour: "#fff8dc", width: 2.4, dashes: [16, 14, 0.1, 14], speed: 26 };
/** A fire burns this far above its tile's middle, in tiles. */
const FIRE_HEIGHT = 0.75;

/** In tiles. */
const POOL_SPACING = 3;

type Fires = Pick<RealmView, "width" | "height" | "outworks">;

function linksOf({ outworks }: Fires): [Tile, Tile][] {
  return outworks.flatMap(({ tile, links }) =>
    links.filter((other) => other > tile).map((other): [Tile, Tile] => [tile, other]),
  );
}

/** Many fires would weave a web over the map. So a beam is left out if a third fire, nearer to both, passes it on. */
export function beamsOf(view: Fires): Beam[] {
  const isPassedOn = (one: Tile, other: Tile): boolean =>
    view.outworks.some(
      ({ tile, links }) =>
        links.includes(one) &&
        links.includes(other) &&
        Math.max(distance(view, tile, one), distance(view, tile, other)) < distance(view, one, other),
    );
  return linksOf(view)
    .filter((link) => !isPassedOn(...link))
    .map(([one, other]) => [centreOf(view, one), centreOf(view, other)]);
}

/** Where the ground is lit under all the beams, drawn or not. Beams that cross or run together share their pools. */
export function poolsUnderBeams(view: Fires): Vector[] {
  const pools = new Map<number, Vector>();
  for (const [one, other] of linksOf(view)) {
    const count = Math.ceil(distance(view, one, other) / POOL_SPACING);
    for (let pool = 0; pool < count; pool++) {
      const at = between(centreOf(view, one), centreOf(view, other), (pool + 0.5) / count);
      pools.set(tileAt(view, Math.floor(at.x / POOL_SPACING), Math.floor(at.y / POOL_SPACING)), at);
    }
  }
  return [...pools.values()];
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
