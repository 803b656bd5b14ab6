// A blaze runs outward through the thicket. The rules burn it all at once, so what the fire has yet to reach is drawn here.
import { type Tile, distance } from "#core/grid";
import type { Vector } from "#core/vector";
import { BLAZE } from "#games/realm/content/natures";
import { Terrain } from "#games/realm/content/terrain";
import { TILE_SIZE, onCircle, tileUnder } from "#stage/geometry";
import { clamp01, easeOut, fadeOut, frameAt, lerp, popIn } from "#stage/maths";
import { jitter } from "#stage/paint/noise";
import { FLAME_FRAMES, flameArt, glowArt } from "#stage/sprites/fire";
import { PAINT } from "#stage/sprites/palette";
import { BRAMBLE_SHAPES, brambleArt } from "../art/motes";
import { BLAZE_FRAMES, blazeArt } from "../art/weather";
import { isCharted } from "../lookups";
import { footOf } from "../sprites/positions";
import { type Scene, above, stand } from "../sprites/scene";
import { over } from "./flourishes";
import { SPRAYS, sparks } from "./sprays";

/** The fire's run to the edge of its reach, one tile's burning, and its smoke after that. */
const SECONDS = { run: 1.9, straggle: 0.3, burn: 1.4, smoke: 1.6 };
const ALL_SECONDS = SECONDS.run + SECONDS.straggle + SECONDS.burn + SECONDS.smoke;
const SMOKE_RISE = 110;
const EMBER_RISE = 150;
const FRONT_FLAMES = 130;
const GOLDEN_ANGLE = 2.39996;

interface Patch {
  foot: Vector;
  luck: number;
  /** Seconds after the blaze is set. */
  catchesAt: number;
}

function patchOf({ view }: Scene, heart: Tile, tile: Tile): Patch {
  const [{ x, y }, luck] = [footOf(view, tile), jitter(tile)];
  return {
    foot: { x: x + (luck - 0.5) * 26, y: y + (jitter(-tile) - 0.5) * 24 },
    luck,
    catchesAt: (distance(view, heart, tile) / BLAZE.radius) * SECONDS.run + luck * SECONDS.straggle,
  };
}

function drawFumes(scene: Scene, { foot, luck }: Patch, age: number): void {
  const risen = age / (SECONDS.burn + SECONDS.smoke);
  if (risen >= 1) return;
  const ember = above(scene, foot, 20 + EMBER_RISE * easeOut(risen) * (0.5 + luck));
  const sway = Math.sin(age * 4 + luck * 40) * 14 * risen;
  scene.air.draw(SPRAYS.beaconEmber.picture, ember.x + sway, ember.y, {
    alpha: fadeOut(risen),
    scale: 1.5 - risen,
  });
  if (luck > 0.4) return;
  const { x, y } = above(scene, foot, 30 + SMOKE_RISE * risen);
  const alpha = 0.75 * Math.sin(risen * Math.PI) ** 2;
  scene.air.draw(SPRAYS.fireSmoke.picture, x + 30 * risen, y, { alpha, scale: lerp(1.4, 4, risen) });
}

function drawPatch(scene: Scene, patch: Patch, seconds: number): void {
  const { foot, luck, catchesAt } = patch;
  const age = seconds - catchesAt;
  const burnt = age / SECONDS.burn;
  const bramble = brambleArt(Math.floor(luck * BRAMBLE_SHAPES));
  stand(scene, bramble, foot, { alpha: clamp01(1 - burnt * 3) });
  if (age < 0) return;
  if (burnt < 1) {
    if (scene.highQuality && luck > 0.6)
      scene.underfoot.draw(glowArt(PAINT.flame, 64), foot.x, foot.y, {
        alpha: 0.8 * Math.sin(burnt * Math.PI),
      });
    const scale = popIn(burnt * 5) * lerp(1.1, 1.8, luck) * lerp(0.25, 1, fadeOut(burnt, 0.65));
    stand(scene, blazeArt(frameAt(age * 2 + luck, BLAZE_FRAMES)), foot, {
      scale,
      alpha: fadeOut(burnt, 0.2),
    });
  }
  if (scene.highQuality) drawFumes(scene, patch, age);
}

/** The line of fire that runs ahead over the meadow, and sets each patch of thicket alight. */
function drawFireFront(scene: Scene, centre: Vector, seconds: number): void {
  const { view, terrain } = scene;
  const run = seconds / SECONDS.run;
  if (run >= 1) return;
  const flames = scene.highQuality ? FRONT_FLAMES : FRONT_FLAMES / 2;
  for (let flame = 0; flame < flames; flame++) {
    const luck = jitter(flame + 1);
    // The flames are spread by the golden angle, so that any first few make an even ring.
    if (flame > flames * (0.15 + run)) break;
    const foot = onCircle(flame * GOLDEN_ANGLE, (run * BLAZE.radius - luck * 0.6) * TILE_SIZE, centre);
    const tile = tileUnder(view, { x: foot.x / TILE_SIZE, y: foot.y / TILE_SIZE });
    if (tile === null || terrain[tile] === Terrain.water || !isCharted(view, tile)) continue;
    const picture = flameArt(luck > 0.5 ? 36 : 21, "warm", frameAt(seconds * 2 + luck, FLAME_FRAMES));
    stand(scene, picture, foot, { alpha: fadeOut(run, 0.15) });
  }
}

export function showBlaze(scene: Scene, heart: Tile, tiles: Tile[]): void {
  const { effects } = scene;
  const centre = footOf(scene.view, heart);
  const patches = tiles
    .map((tile) => patchOf(scene, heart, tile))
    .filter((_, index) => scene.highQuality || index % 2 === 0);
  effects.play(ALL_SECONDS, (later, progress) => {
    if (later.still) {
      const alpha = Math.sin(progress * Math.PI);
      for (const { foot } of patches) stand(later, blazeArt(0), foot, { alpha });
      return;
    }
    const seconds = progress * ALL_SECONDS;
    later.air.draw(glowArt(PAINT.flameHeart, 64), centre.x, centre.y, {
      scale: 1 + seconds * 5,
      alpha: 1 - seconds * 2,
    });
    drawFireFront(later, centre, seconds);
    for (const patch of patches) drawPatch(later, patch, seconds);
  });
  for (const delay of [0, 0.25]) effects.ripple(centre, PAINT.flame, BLAZE.radius * TILE_SIZE, 1.2, delay);
  effects.burst(sparks(PAINT.lamplight, 22, 130), over(scene, heart, 16));
  if (!effects.sees(centre)) return;
  effects.flash(PAINT.flame, 0.24, SECONDS.run + SECONDS.burn);
  effects.shake(5, 0.7);
}
