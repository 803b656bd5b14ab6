// Each front's wall, and the mark on its goal. The land draws the way between them.
import { type Vector, dot, moved } from "#core/vector";
import { FRONT } from "#games/realm/content/fronts";
import { seconds } from "#games/realm/content/time";
import type { FrontView } from "#games/realm/view/types";
import { TILE_SIZE, onCircle } from "#stage/geometry";
import { TURN, clamp01, easeOut, lerp, pulse } from "#stage/maths";
import { jitter } from "#stage/paint/noise";
import { formatClock } from "#ui/numbers";
import { labelArt } from "../art/signs";
import { type BillowSize, billowArt, targetArt, wallHeartArt, watcherArt } from "../art/wall";
import { t } from "../text";
import { footOf } from "./positions";
import { type Scene, signAt } from "./scene";
import type { Wall } from "./walls";

const RADIUS = FRONT.radius * TILE_SIZE;
/** Billows stand in a ring, round its heart: tall at the back, and low in front, where they would hide the shadows. */
const RING = { billows: 11, reach: 0.84, roll: 11, rollSeconds: 4.2 };
/** In world units: how far a wall that is held gives way, and how much it shudders. */
const RECOIL = { back: 34, shudder: 3 };
/** A wall lies over the roads, whose depth is 0, wherever on the map it is. */
const OVER_ROADS = 1e4;
const WATCHER_SECONDS = 5;

function sizeAt(south: number): BillowSize {
  return south < -0.45 ? "tall" : south < 0.5 ? "middling" : "low";
}

/** Where a billow's foot is. Each turns over in its own time, toward where the wall is going. */
function footOfBillow({ time, still }: Scene, wall: Wall, index: number, outward: Vector): Vector {
  const { heading, size, recoil, dissolved } = wall;
  const blown = still ? 0 : easeOut(dissolved);
  const turn = (time / RING.rollSeconds + jitter(wall.id + index)) * TURN;
  const leading = clamp01(0.35 + dot(outward, heading));
  const given = easeOut(recoil) * leading * (RECOIL.back + RECOIL.shudder * Math.sin(time * 17 + index));
  const onRing = moved(wall, outward, RADIUS * RING.reach * (size + 0.6 * blown));
  const { x, y } = moved(onRing, heading, RING.roll * Math.cos(turn) - given);
  return { x, y: y + 48 * size + 0.7 * RING.roll * Math.sin(turn) - 0.4 * given - 30 * blown };
}

function drawWall(scene: Scene, wall: Wall): void {
  const { ground, time } = scene;
  const alpha = wall.presence * (1 - wall.dissolved);
  // Only a wall that is still gathering is scaled, which is slow without a GPU.
  const scale = wall.size;
  const depth = OVER_ROADS + wall.y;
  ground.draw(wallHeartArt, wall.x, wall.y - 14 * scale, {
    alpha,
    scale,
    depth: depth + 0.5 * RADIUS * scale,
  });
  for (let index = 0; index < RING.billows; index++) {
    const outward = onCircle((index / RING.billows - 0.25) * TURN, 1);
    const picture = billowArt(sizeAt(outward.y), index);
    const { x, y } = footOfBillow(scene, wall, index, outward);
    const options = { alpha, scale, depth: depth + outward.y * RADIUS * scale };
    ground.draw(picture, x, y, options);
    if (outward.y > 0 || scene.zoomedOut) continue;
    const looks = time / WATCHER_SECONDS + jitter(index) + 0.5;
    const place = index + 16 * Math.floor(looks);
    const [aside, up] = [(jitter(place) - 0.5) * picture.left, lerp(0.4, 0.7, jitter(-place)) * picture.up];
    ground.draw(watcherArt, x + aside * scale, y - up * scale, {
      ...options,
      alpha: alpha * pulse(looks, 1),
    });
  }
}

/** Fronts that share a goal share its mark, which counts down to the first of them. */
function drawGoal(scene: Scene, fronts: FrontView[]): void {
  const { view, tick, tones, time } = scene;
  const foot = footOf(view, fronts[0]!.target.tile);
  scene.underfoot.draw(targetArt(tones.bad), foot.x, foot.y, { alpha: lerp(1, 0.6, pulse(time, 1.2)) });
  if (fronts.some(({ doing }) => doing === "arrived")) return;
  const soonest = Math.min(...fronts.map(({ arrivesAt }) => arrivesAt ?? Infinity));
  const label =
    soonest === Infinity
      ? labelArt(t("map.halted"), "guard")
      : labelArt(formatClock(Math.ceil(seconds(Math.max(0, soonest - tick)))), "alarm");
  signAt(scene, label, { x: foot.x, y: foot.y + 42 * scene.underfoot.magnify }, 0, 12, { depth: 1 });
}

export function drawFronts(scene: Scene): void {
  const { fronts } = scene.view;
  for (const wall of scene.walls.all) drawWall(scene, wall);
  for (const goal of new Set(fronts.map(({ target }) => target.tile)))
    drawGoal(
      scene,
      fronts.filter(({ target }) => target.tile === goal),
    );
}
