import { expect, test } from "vitest";
import type { Ranks } from "#games/realm/content/fronts";
import { sendFront } from "#tests/sim-worker/games/realm/fronts";
import { Scene, at, block, nearest } from "#tests/sim-worker/games/realm/scene";

function met(training: number, ranks: Ranks) {
  const scene = new Scene().keep(block(0, 20, -3, 3)).buy("combatTraining", training);
  const wave = sendFront(scene, { from: at(20), ranks });
  for (const shadow of scene.realm.shadows) shadow.hp = 100;
  expect(scene.view.fronts[0]!.odds).toBeNull();
  scene.send({ kind: "stand", front: wave.id, tile: at(8) });
  const { odds } = scene.view.fronts[0]!;
  scene.until(() => scene.realm.fronts.length === 0);
  return { odds, held: scene.view.waves.held };
}

test("a defence that is called ample holds, and one that is called outmatched does not", () => {
  expect(met(8, { wraith: 3 })).toEqual({ odds: "ample", held: 1 });
  expect(met(1, { wraith: 6, giant: 1 })).toEqual({ odds: "outmatched", held: 0 });
});

test("no odds are given on the surge", () => {
  const scene = new Scene().clear(nearest(0.8)).buy("combatTraining").give({ type: "lightBeacon" });
  scene.send({ kind: "stand", front: scene.realm.fronts[0]!.id, tile: at(5) });
  expect(scene.view.fronts).toMatchObject([{ defenders: 1, odds: null }]);
});
