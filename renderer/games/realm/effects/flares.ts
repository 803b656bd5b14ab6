import type { Tile } from "#core/grid";
import type { Vector } from "#core/vector";
import { between } from "#stage/geometry";
import { lerp } from "#stage/maths";
import { boltArt } from "#stage/sprites/motes";
import { PAINT } from "#stage/sprites/palette";
import { FLARE_HEIGHT } from "../art/flare";
import { type Scene, above } from "../sprites/scene";
import { drawnRadius } from "../sprites/traces";
import { over, ring } from "./flourishes";
import { sparks } from "./sprays";

/** The flare works from the moment that it is thrown, so its flight is only a streak. */
const FLIGHT_SECONDS = 0.22;
const ARC_HEIGHT = 70;
const STREAKS = 5;
const ARC_POINTS = 16;

/** The point so far along a flight. */
type Flight = (share: number) => Vector;

export function arcBetween(scene: Scene, from: Vector, to: Vector): Flight {
  return (share) => above(scene, between(from, to, share), ARC_HEIGHT * 4 * share * (1 - share));
}

/** A flare's, from the camp. */
export function flightTo(scene: Scene, tile: Tile): Flight {
  return arcBetween(scene, over(scene, scene.view.camp, 30), over(scene, tile, FLARE_HEIGHT));
}

export function pointsAlong(flight: Flight): Vector[] {
  return Array.from({ length: ARC_POINTS + 1 }, (_, point) => flight(point / ARC_POINTS));
}

export function streakAlong({ effects }: Scene, flight: Flight, seconds = FLIGHT_SECONDS): void {
  effects.play(seconds * 1.6, ({ air, still }, progress) => {
    for (let streak = 0; streak < STREAKS && !still; streak++) {
      const share = progress * 1.6 - streak * 0.09;
      if (share < 0 || share > 1) continue;
      const [at, next] = [flight(share), flight(share + 0.01)];
      const turn = Math.atan2(next.y - at.y, next.x - at.x);
      air.draw(boltArt, at.x, at.y, { turn, scale: lerp(1.6, 0.7, streak / STREAKS) });
    }
  });
}

export function showThrow(scene: Scene, tile: Tile): void {
  const { effects, view } = scene;
  const flight = flightTo(scene, tile);
  streakAlong(scene, flight);
  const radius = drawnRadius(view.figures.flareRadius.value);
  ring(scene, view.camp, PAINT.lamplight, 36);
  ring(scene, tile, PAINT.flameHeart, radius);
  effects.burst(sparks(PAINT.flameHeart, 18, radius * 0.6), flight(1));
}
