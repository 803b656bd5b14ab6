import { expect, test } from "vitest";
import { covers, frameAhead, frameLater } from "../../../../../renderer/games/realm/land/frame";

const VIEW = { left: 800, top: 600, width: 1280, height: 600, tilePixels: 48 };
const panned = (dx: number, dy: number) => ({ ...VIEW, left: VIEW.left + dx, top: VIEW.top + dy });

test("a still view is painted with a margin, for when it sets off", () => {
  const frame = frameAhead(VIEW, VIEW, 100, 10);
  expect([panned(-10, 10), panned(0, 11)].map((view) => covers(frame, view))).toEqual([true, false]);
});

test("a pan is expected to carry on, and a zoom is not taken for one", () => {
  expect(frameLater(VIEW, panned(-5, 2), 3)).toEqual(panned(15, -6));
  expect(frameLater(VIEW, { ...panned(-5, 2), tilePixels: 40 }, 3)).toEqual(VIEW);
});

test.each([
  [1, 0],
  [-1, 0],
  [0, 1],
  [-1, -1],
])("a view moving by (%i, %i) is painted ahead of itself", (dx, dy) => {
  const frame = frameAhead(VIEW, panned(-dx, -dy), 90, 10);
  expect([0, 100, 101].map((steps) => covers(frame, panned(dx * steps, dy * steps)))).toEqual([
    true,
    true,
    false,
  ]);
});

test("a view zooming out is painted wide enough to zoom out further", () => {
  const frame = frameAhead(VIEW, { ...VIEW, tilePixels: 52 }, 90, 10);
  expect(covers(frame, { ...VIEW, left: 560, top: 450, tilePixels: 40 })).toBe(true);
});
