import { expect, test } from "vitest";
import { BLAZE, THICKET } from "#games/realm/content/natures";
import { Scene, around, at, block } from "../../scene";

const TOWER = at(14);
const MEADOW = around(TOWER, 3);

/** A tower in a meadow, with forest to the north and south. */
function wilds() {
  const forest = [...block(6, 22, -8, -4), ...block(6, 22, 4, 8)];
  const scene = new Scene({ region: "verdantWilds", natural: true, forest }).chart(around(TOWER, 10));
  scene.clear([TOWER]).buildTower(TOWER);
  return scene;
}
const overgrown = (scene: Scene, tiles = MEADOW) => tiles.filter((tile) => scene.surface(tile) === "thicket");

test("thicket spreads from the forest over charted meadow, and the fog comes with it through a tower's light", () => {
  const scene = wilds().wait(THICKET.firstAtSeconds - 5);
  expect(overgrown(scene)).toEqual([]);
  scene.until(() => overgrown(scene).length > MEADOW.length / 2, 1200);
  const choked = overgrown(scene);
  scene.wait(45);
  expect(choked.map((tile) => scene.ground(tile))).toEqual(choked.map(() => "lost"));
  expect([scene.ground(TOWER), scene.ground(at(14, -4))]).toEqual(["held", "held"]);
  expect(overgrown(scene, [...around(at(0), THICKET.campClearing), at(14, -12)])).toEqual([]);
});

test("a blaze burns it for amber, wins the ground back, and leaves ash that it is slow to return to", () => {
  const scene = wilds();
  expect(scene.whyNot({ type: "craft", tile: TOWER })).toBe("nothingToBurn");
  scene.until(() => overgrown(scene).length > MEADOW.length / 2, 1200);
  scene.wait(45);
  expect(scene.preview({ type: "craft", tile: TOWER }).tiles).toEqual(
    overgrown(scene, around(TOWER, BLAZE.radius)),
  );
  expect(scene.cost("amber", () => scene.give({ type: "craft", tile: TOWER }))).toBeGreaterThan(0);
  expect(MEADOW.filter((tile) => scene.ground(tile) !== "held")).toEqual([]);
  expect(overgrown(scene.wait(60))).toEqual([]);
});

test("a wood camp keeps its clearing for as long as it is worked", () => {
  const scene = wilds().keep(block(0, 14, -4, 0));
  const clearing = around(at(14, -4), THICKET.woodCampClearing);
  scene.until(() => overgrown(scene, clearing).length > 3, 1200);
  scene.hireWorker(at(14, -4));
  expect(overgrown(scene.wait(THICKET.growSeconds), clearing)).toEqual([]);
  expect(overgrown(scene.wait(200), clearing)).toEqual([]);
});

test("a creeper sows thicket where it walks, which is slow to cross", () => {
  const scene = wilds().dismissHero();
  scene.summon(at(8), "creeper");
  scene.until(() => scene.surface(at(9)) === "thicket", 10);
  scene.realm.shadows = [];
  const crossing = (from: number, to: number) => scene.keep(around(to, 3)).stand(from).walkTo(to);
  expect(crossing(at(8), at(9))).toBeGreaterThan(2 * crossing(at(1), at(2)));
});
