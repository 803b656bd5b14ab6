import { test } from "vitest";
import { SHAPE_IDS } from "#games/clans/content/setup";
import { expectFairStarts } from "./starts";

test.each(SHAPE_IDS)("300 seeds of %s give fair starts", (shape) => {
  expectFairStarts(shape, 300);
});
