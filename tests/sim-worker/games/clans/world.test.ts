import { expect, test } from "vitest";
import { FAMILIES } from "#games/clans/content/land";
import { SHAPE_IDS } from "#games/clans/content/setup";
import { blowsEast, rainfall } from "#games/clans/world/climate";
import { generateMap } from "#games/clans/world/generate";
import { expectFairStarts } from "./starts";

test.each(SHAPE_IDS)("%s gives fair starts on every size, and all ten families of biome", (shape) => {
  expect([...expectFairStarts(shape, 4)].sort()).toEqual([...FAMILIES]);
});

test.each(SHAPE_IDS)("five clans fit on the smallest %s", (shape) => {
  expect(generateMap("crowd", "duel", shape, 5).starts).toHaveLength(5);
});

test("a range has a wet side and a dry one", () => {
  const grid = { width: 20, height: 9 };
  const height = new Float64Array(20 * 9).map((_, hex) => (hex % 20 === 10 ? 1 : 0.1));
  const rain = rainfall(grid, height);
  expect(blowsEast(grid, 1)).toBe(true);
  expect(rain[20 + 9]).toBeGreaterThan(2 * rain[20 + 13]);
});
