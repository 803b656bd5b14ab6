import { expect, test } from "vitest";
import { playWatched } from "./properties";

test("all that must hold does so through a whole duel", { timeout: 120_000 }, () => {
  const { world, tally } = playWatched({ seed: "hold", size: "duel", seats: "person,raider" });
  expect(world.result).not.toBeNull();
  expect(Math.min(tally.fights, tally.reloads, tally.whims)).toBeGreaterThan(10);
});
