// What each region's craft would do where it is aimed, and where else it could go.
import { type Tile, disc, distance, nearestTile, xOf, yOf } from "#core/grid";
import { memoize } from "#core/memoize";
import { type Vector, apart } from "#core/vector";
import { BLAZE, type CraftId, LAVA, SUMMIT_FIRE, THIRST } from "#games/realm/content/natures";
import { Surface } from "#games/realm/content/surfaces";
import { Terrain } from "#games/realm/content/terrain";
import { seeEachOther } from "#games/realm/geometry/sight";
import type { Colour } from "#stage/colour";
import { TILE_SIZE, worldCentre } from "#stage/geometry";
import { pulse } from "#stage/maths";
import { jitter } from "#stage/paint/noise";
import type { Art } from "#stage/sprites/art";
import { flameArt, glowArt } from "#stage/sprites/fire";
import { ringArt } from "#stage/sprites/marks";
import { PAINT } from "#stage/sprites/palette";
import { spacedAlong } from "#stage/sprites/polyline";
import { RAY_LENGTH, threadArt } from "../art/motes";
import { SUMMIT_FIRE_HEIGHT, WELL_WATER, outworkArt, siteMarkArt } from "../art/outworks";
import { tokenArt } from "../art/signs";
import { LAVA_PAINT } from "../art/vent";
import { canBeLed, headOf } from "../landmarks";
import { isCharted } from "../lookups";
import { parchedTowers } from "./desert";
import { markDoomed } from "./lava";
import { outlinesOf } from "./outlines";
import { type Plan, drawGhost, washGained } from "./plans";
import { footOf } from "./positions";
import { type Scene, above, signAt } from "./scene";
import { courseThrough, traceLine, traceReach, traceReaches, washTiles } from "./traces";

const edgeOf = memoize((tiles: Tile[], scene: Scene) => outlinesOf(scene.view, tiles));

function traceEdge(scene: Scene, { preview: { tiles }, colour, stitch }: Plan): void {
  for (const line of tiles ? edgeOf(tiles, scene) : []) traceLine(scene, line, stitch("dashes"), colour);
}

function ringAt(scene: Scene, tile: Tile, colour: Colour, radius: number): void {
  const { x, y } = footOf(scene.view, tile);
  scene.underfoot.draw(ringArt(colour, radius, false, 0), x, y, { alpha: 1 - 0.35 * pulse(scene.time, 1.4) });
}

/** The line by which a new fire would see one that is burning. */
function drawFireLink(scene: Scene, one: Tile, other: Tile, alpha: number): void {
  const { air, view } = scene;
  const flameOf = (tile: Tile): Vector => above(scene, footOf(view, tile), SUMMIT_FIRE_HEIGHT + 10);
  const [from, to] = [flameOf(one), flameOf(other)];
  const turn = Math.atan2(from.x - to.x, to.y - from.y);
  air.draw(threadArt, from.x, from.y, { turn, stretch: apart(from, to) / RAY_LENGTH / air.magnify, alpha });
}

/** Off the tile's centre, so that many marks together do not show the grid. */
function markOn({ view }: Scene, tile: Tile): Vector {
  const { x, y } = worldCentre(view, tile);
  return { x: x + (jitter(tile) - 0.5) * 18, y: y + (jitter(-tile) - 0.5) * 18 };
}

const PLANS: Record<CraftId, (scene: Scene, plan: Plan) => void> = {
  summitFire(scene, plan) {
    washGained(scene, plan);
    traceEdge(scene, plan);
    for (const other of plan.preview.links ?? []) {
      drawFireLink(scene, plan.tile, other, plan.refused ? 0.4 : 1 - 0.35 * pulse(scene.time, 1.4));
      ringAt(scene, other, plan.colour, 32);
    }
  },
  blaze(scene, { tile, preview, refused, colour, stitch }) {
    for (const each of preview.tiles ?? []) {
      const { x, y } = markOn(scene, each);
      scene.air.draw(flameArt(21, "warm", 0), x, y + 8, {
        alpha: refused ? 0.35 : 1 - 0.35 * pulse(scene.time, 1.2),
      });
    }
    traceReach(scene, tile, BLAZE.radius, stitch("dashes"), refused ? colour : PAINT.lamplight);
    if (!refused) signAt(scene, tokenArt("flame"), worldCentre(scene.view, tile));
  },
  buoy(scene, plan) {
    washTiles(scene, plan.preview.tiles ?? [], plan.refused ? plan.colour : PAINT.flameHeart, 0.22);
    traceEdge(scene, plan);
  },
  cistern(scene, { tile, preview: { tiles, links = [] }, refused, colour, stitch }) {
    if (!tiles) return;
    washTiles(
      scene,
      tiles.filter((each) => isCharted(scene.view, each)),
      refused ? colour : WELL_WATER,
      refused ? 0.12 : 0.3,
    );
    traceReach(scene, tile, THIRST.cisternReach, stitch("dashes"), colour);
    for (const tower of scene.view.towers)
      if (tiles.includes(tower.tile)) ringAt(scene, tower.tile, scene.tones.good, 32);
    for (const well of links) {
      traceLine(scene, courseThrough(scene, [well, tile]), stitch("arrows"), colour);
      ringAt(scene, well, colour, 44);
    }
  },
  sluice(scene, plan) {
    const { path = [] } = plan.preview;
    washGained(scene, plan);
    for (const { x, y } of spacedAlong(courseThrough(scene, path), TILE_SIZE / 3))
      scene.ground.draw(glowArt(LAVA_PAINT.body, 38), x, y, { alpha: 0.6 });
    traceLine(
      scene,
      courseThrough(scene, path),
      plan.stitch("arrows"),
      plan.refused ? plan.colour : LAVA_PAINT.core,
    );
    markDoomed(scene, path);
  },
};

export function drawCraftPlan(scene: Scene, plan: Plan): void {
  const craft = scene.view.nature?.craft;
  if (!craft) return;
  PLANS[craft](scene, plan);
  if (craft !== "blaze") drawGhost(scene, outworkArt(craft), plan);
}

/** Marks every other charted tile in view, if it has a mark. */
function markTiles(scene: Scene, markOf: (tile: Tile) => Art | false): void {
  const { view, effects } = scene;
  if (!effects.viewRect) return;
  const { left, top, right, bottom } = effects.viewRect;
  const first = nearestTile(view, left / TILE_SIZE - 1, top / TILE_SIZE - 1);
  const last = nearestTile(view, right / TILE_SIZE, bottom / TILE_SIZE);
  for (let row = yOf(view, first); row <= yOf(view, last); row++) {
    for (let column = xOf(view, first); column <= xOf(view, last); column++) {
      const tile = nearestTile(view, column, row);
      const mark = (row + column) % 2 === 0 && isCharted(view, tile) && markOf(tile);
      if (!mark) continue;
      const { x, y } = markOn(scene, tile);
      scene.underfoot.draw(mark, x, y);
    }
  }
}

const summitsSeenOn = memoize((_terrain: Uint8Array) => new Map<Tile, Set<Tile>>());

function summitsSeenFrom({ view: { width, height }, terrain }: Scene, fire: Tile): Set<Tile> {
  const [seen, relief] = [summitsSeenOn(terrain), { width, height, terrain }];
  const answers = (tile: Tile): boolean =>
    terrain[tile] === Terrain.mountain && seeEachOther(relief, fire, tile);
  if (!seen.has(fire)) seen.set(fire, new Set(disc(relief, fire, SUMMIT_FIRE.sight, answers)));
  return seen.get(fire)!;
}

const CHANCES: Record<CraftId, (scene: Scene) => void> = {
  summitFire(scene) {
    const fires = scene.view.outworks.filter(({ kind, working }) => kind === "summitFire" && working);
    const seen = fires.map(({ tile }) => summitsSeenFrom(scene, tile));
    const markOf = (tile: Tile): Art =>
      seen.some((summits) => summits.has(tile))
        ? siteMarkArt(PAINT.gold, true)
        : siteMarkArt(scene.tones.plan, false);
    markTiles(scene, (tile) => scene.terrain[tile] === Terrain.mountain && markOf(tile));
  },
  blaze: (scene) =>
    markTiles(
      scene,
      (tile) => scene.view.surface[tile] === Surface.thicket && siteMarkArt(PAINT.flame, false),
    ),
  buoy: (scene) =>
    markTiles(
      scene,
      (tile) =>
        scene.terrain[tile] === Terrain.water &&
        scene.view.surface[tile] !== Surface.lane &&
        siteMarkArt(PAINT.white, false),
    ),
  cistern(scene) {
    for (const { tile } of parchedTowers(scene.view)) ringAt(scene, tile, scene.tones.warning, 27);
  },
  sluice(scene) {
    const { view, aim } = scene;
    const reaches = view
      .nature!.flows.filter(canBeLed)
      .map((flow) => ({ tile: headOf(flow), radius: LAVA.sluiceRange }));
    traceReaches(scene, reaches, "dots", LAVA_PAINT.core, 0.8);
    for (const { tile, radius } of reaches)
      ringAt(
        scene,
        tile,
        aim && distance(view, tile, aim.tile) <= radius ? scene.tones.plan : LAVA_PAINT.core,
        44,
      );
  },
};

/** While the craft is in hand. A summit that would see a burning fire has a gold star. */
export function drawCraftChances(scene: Scene): void {
  if (scene.view.nature) CHANCES[scene.view.nature.craft](scene);
}
