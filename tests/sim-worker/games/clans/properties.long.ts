import { expect, test } from "vitest";
import { SHAPE_IDS } from "#games/clans/content/setup";
import { playWatched } from "./properties";

test.each(SHAPE_IDS)("all that must hold does so through a whole game of three on %s", (shape) => {
  const { world, tally } = playWatched({
    seed: `hold-${shape}`,
    size: "duel",
    shape,
    seats: "person,scripted,scripted",
  });
  expect(world.result).not.toBeNull();
  expect(Math.min(tally.fights, tally.reloads, tally.whims)).toBeGreaterThan(10);
});
