// The part of the map that the player can see, and moving the view about it.
import type { Box, Vector } from "#core/vector";
import { inset, middleOf } from "./geometry";
import type { Stage } from "./types";

/** In client pixels. */
export function clearArea({ camera }: Stage): Box {
  const { left, top, right, bottom } = camera.bounds();
  const [near, far] = [camera.toScreen({ x: left, y: top }), camera.toScreen({ x: right, y: bottom })];
  return { left: near.x, top: near.y, right: far.x, bottom: far.y };
}

/** How far outside the box a point lies on each axis: zero inside it. */
export function overshoot({ left, top, right, bottom }: Box, { x, y }: Vector): Vector {
  return { x: x - Math.min(right, Math.max(left, x)), y: y - Math.min(bottom, Math.max(top, y)) };
}

export function inSight(stage: Stage, point: Vector, margin = 0): boolean {
  const { x, y } = overshoot(inset(clearArea(stage), margin), stage.camera.toScreen(point));
  return x === 0 && y === 0;
}

/** In sight, and under no panel. The arrows that point at things are drawn in SVG, and hide nothing. */
export function inPlainSight(stage: Stage, point: Vector): boolean {
  const { x, y } = stage.camera.toScreen(point);
  const topmost = document.elementsFromPoint(x, y).find((element) => !(element instanceof SVGElement));
  return inSight(stage, point) && topmost?.role === "application";
}

export function centreOn(stage: Stage, point: Vector): void {
  const { left, top, right, bottom } = stage.camera.bounds();
  const clear = stage.camera.toMap(middleOf(clearArea(stage)));
  stage.camera.lookAt({
    x: point.x + (left + right) / 2 - clear.x,
    y: point.y + (top + bottom) / 2 - clear.y,
  });
}
