import { expect, test } from "vitest";
import { covers, frameAhead } from "../../../../../renderer/games/realm/land/frame";

const VIEW = { left: 800, top: 600, width: 1280, height: 600, tilePixels: 48 };
const panned = (dx: number, dy: number) => ({ ...VIEW, left: VIEW.left + dx, top: VIEW.top + dy });

test("a still view is painted exactly, and any pan outruns it", () => {
  expect(frameAhead(VIEW, VIEW, 100)).toEqual(VIEW);
  expect(covers(VIEW, panned(0, 1))).toBe(false);
});

test.each([
  [1, 0],
  [-1, 0],
  [0, 1],
  [-1, -1],
])("a view moving by (%i, %i) is painted ahead of itself", (dx, dy) => {
  const frame = frameAhead(VIEW, panned(-dx, -dy), 100);
  expect([0, 100, 101].map((steps) => covers(frame, panned(dx * steps, dy * steps)))).toEqual([
    true,
    true,
    false,
  ]);
});

test("a view zooming out is painted wide enough to zoom out further", () => {
  const frame = frameAhead(VIEW, { ...VIEW, tilePixels: 52 }, 100);
  expect(covers(frame, { ...VIEW, left: 560, top: 450, tilePixels: 40 })).toBe(true);
});
