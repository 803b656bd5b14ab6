// The beams by which summit fires see each other.
import { type Tile, distance, tileAt } from "#core/grid";
import type { Vector } from "#core/vector";
import type { RealmView } from "#games/realm/view/types";
import { TILE_SIZE, between, centreOf } from "#stage/geometry";
import { lerp, ramp } from "#stage/maths";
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
/** The first few beams blaze. As they grow in number, they all fade to this. */
const CROWD = { from: 2, full: 12, alpha: 0.65 };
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

/** Many fires would weave a web over the map. So only the shortest beams that join them all up are drawn. */
export function beamsOf(view: Fires): Beam[] {
  const joinedTo = new Map<Tile, Tile>();
  const headOf = (tile: Tile): Tile => (joinedTo.has(tile) ? headOf(joinedTo.get(tile)!) : tile);
  const beams: Beam[] = [];
  for (const [one, other] of linksOf(view).sort((a, b) => distance(view, ...a) - distance(view, ...b))) {
    if (headOf(one) === headOf(other)) continue;
    joinedTo.set(headOf(one), headOf(other));
    beams.push([centreOf(view, one), centreOf(view, other)]);
  }
  return beams;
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
  ctx.save();
  ctx.globalAlpha = lerp(1, CROWD.alpha, ramp(CROWD.from, CROWD.full, beams.length));
  for (const { colour, width } of LAYERS) stroke(ctx, path, colour, width);
  ctx.setLineDash(SPARKS.dashes);
  ctx.lineDashOffset = -seconds * SPARKS.speed;
  stroke(ctx, path, SPARKS.colour, SPARKS.width);
  ctx.restore();
}
