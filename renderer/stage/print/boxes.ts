import type { Box, Point } from "../types";

export function inset({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left + by, top: top + by, right: right - by, bottom: bottom - by };
}

export function boxAround({ x, y }: Point, across: number, down = across): Box {
  return { left: x - across, top: y - down, right: x + across, bottom: y + down };
}

export function middleOf({ left, top, right, bottom }: Box): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

export function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function boxPath({ left, top, right, bottom }: Box, path = new Path2D()): Path2D {
  path.rect(left, top, right - left, bottom - top);
  return path;
}
