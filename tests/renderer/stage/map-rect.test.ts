import { expect, test } from "vitest";
import { type MapRect, gapsRound, rectAhead, rectLater } from "#stage/paint/map-rect";

const VIEW = { left: 800, top: 600, width: 1280, height: 600, tilePixels: 48 };
const panned = (dx: number, dy: number) => ({ ...VIEW, left: VIEW.left + dx, top: VIEW.top + dy });
const covers = (picture: MapRect, view: MapRect) => gapsRound(picture, view).length === 0;

test.each([
  ["to the south-east", panned(96, 48), 1280 * 600 - 1184 * 552],
  ["to the north-west", panned(-96, -48), 1280 * 600 - 1184 * 552],
  ["right off it", panned(5000, 0), 1280 * 600],
  ["out all round it", { ...panned(-10, -10), width: 1300, height: 620 }, 1300 * 620 - 1280 * 600],
])("the gaps of a view that has left its picture %s are just what is bare", (_way, view, barePixels) => {
  const areas = gapsRound(VIEW, view).map(({ left, top, right, bottom }) => (right - left) * (bottom - top));
  expect(areas.reduce((sum, area) => sum + area) * VIEW.tilePixels ** 2).toBeCloseTo(barePixels);
});

test("a still view is painted with a margin, for when it sets off", () => {
  const frame = rectAhead(VIEW, VIEW, 100, 10);
  expect([panned(-10, 10), panned(0, 11)].map((view) => covers(frame, view))).toEqual([true, false]);
});

test("a pan is expected to carry on, and a zoom is not taken for one", () => {
  expect(rectLater(VIEW, panned(-5, 2), 3)).toEqual(panned(15, -6));
  expect(rectLater(VIEW, { ...panned(-5, 2), tilePixels: 40 }, 3)).toEqual(VIEW);
});

test.each([
  [1, 0],
  [-1, 0],
  [0, 1],
  [-1, -1],
])("a view moving by (%i, %i) is painted ahead of itself", (dx, dy) => {
  const frame = rectAhead(VIEW, panned(-dx, -dy), 90, 10);
  expect([0, 100, 101].map((steps) => covers(frame, panned(dx * steps, dy * steps)))).toEqual([
    true,
    true,
    false,
  ]);
});

test("a view zooming out is painted wide enough to zoom out further", () => {
  const frame = rectAhead(VIEW, { ...VIEW, tilePixels: 52 }, 90, 10);
  expect(covers(frame, { ...VIEW, left: 560, top: 450, tilePixels: 40 })).toBe(true);
});
