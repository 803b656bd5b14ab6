import { expect, test } from "vitest";
import { STATS } from "#games/realm/content/stats";
import { costOfStep } from "#games/realm/systems/cartographers/lantern";
import { Scene, around, at } from "../scene";

/** What a step on to this tile of the row costs, with or without a tower behind it. */
function stepTo(x: number, lit: boolean) {
  const scene = new Scene().clear([at(x - 3)]).stand(at(x - 1));
  if (lit) scene.buildTower(at(x - 3));
  return costOfStep(scene.realm, scene.hero, at(x));
}

test("fog in a tower's light takes a share of the time and the Torches", () => {
  const [dark, lit] = [stepTo(12, false), stepTo(12, true)];
  expect(lit.seconds / dark.seconds).toBeCloseTo(STATS.litFog.base);
  expect(lit.torches / dark.torches).toBeCloseTo(STATS.litFog.base, 2);
});

test("far out it goes on thickening in the dark, and not in the light", () => {
  expect(stepTo(27, false).seconds).toBeGreaterThan(stepTo(24, false).seconds);
  expect(stepTo(27, true).seconds).toBeCloseTo(stepTo(24, true).seconds);
});

test("a tower's preview counts the fog that no other light thins", () => {
  const scene = new Scene().clear([at(15), at(16)]);
  const reach = around(at(15), STATS.towerRadius.base);
  expect(scene.preview({ type: "buildTower", tile: at(15) }).thinned).toBe(reach.length - 2);
  scene.buildTower(at(15));
  const beyond = around(at(16), STATS.towerRadius.base).filter((tile) => !reach.includes(tile));
  expect(scene.preview({ type: "buildTower", tile: at(16) }).thinned).toBe(beyond.length);
});
