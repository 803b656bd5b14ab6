import { expect, test } from "vitest";
import { DUNES, THIRST } from "#games/realm/content/natures";
import { Scene, type Setting, around, at, block } from "../../scene";

const FAR = at(20);
const desert = (setting?: Setting) => new Scene({ region: "goldenExpanse", natural: true, ...setting });
const radiusOf = (scene: Scene) => scene.view.towers.at(-1)!.radius;

test("a tower on parched ground reaches less far, until a cistern waters it", () => {
  const scene = desert().keep(block(0, 21));
  scene.buildTower(at(5));
  const watered = radiusOf(scene);
  scene.buildTower(FAR);
  expect(radiusOf(scene)).toBeCloseTo(watered + THIRST.towerReach);
  expect(scene.preview({ type: "craft", tile: at(21) })).toMatchObject({ towers: 1, links: [at(0)] });
  expect(scene.cost("sunglass", () => scene.give({ type: "craft", tile: at(21) }))).toBeGreaterThan(0);
  expect(radiusOf(scene)).toBe(watered);
});

test.each<[string, (scene: Scene) => number]>([
  ["lifting fog", (scene) => scene.stand(at(21, 1)).walkTo(at(21, 2))],
  ["a load", (scene) => scene.preview({ type: "assignWorker", tile: FAR }).seconds!],
])("%s takes longer away from water", (_, timeOf) => {
  const [parched, watered] = [false, true].map((dug) => {
    const scene = desert({ nodes: [["iron", FAR]] }).keep(block(0, 21));
    return timeOf(dug ? scene.give({ type: "craft", tile: at(21) }) : scene);
  });
  expect(parched).toBeGreaterThan(watered! + 2);
});

test("a carrier keeps a cistern full along a held road, and it runs dry when the road is cut", () => {
  const scene = desert()
    .keep(block(0, 20))
    .give({ type: "craft", tile: FAR })
    .wait(3 * THIRST.loadSeconds);
  expect(scene.heard("outworkOut")).toEqual([]);
  scene.until(() => scene.realm.wayfarers[0]!.stride.to === at(0));
  scene.realm.land.locked[at(12)] = 0;
  scene.lose([at(12)]).untilHeard("outworkOut");
  expect([scene.surface(FAR), scene.view.wayfarers[0]!.doing]).toEqual(["bare", "blocked"]);
  scene.keep([at(12)]).untilHeard("outworkBack");
  expect(scene.surface(FAR)).toBe("watered");
});

test("an oasis waters its ground once it is charted, and is the nearer well", () => {
  const scene = desert({ oases: [at(24)] })
    .keep([FAR])
    .wait(1);
  expect([scene.surface(FAR), scene.view.nature!.oases]).toEqual(["bare", []]);
  scene.chart([at(24)]).wait(1);
  expect([scene.surface(FAR), scene.preview({ type: "craft", tile: FAR }).links]).toEqual([
    "watered",
    [at(24)],
  ]);
});

test("dunes drift with the wind, slow a road that they bury, and never lie on watered ground", () => {
  const scene = desert({ nodes: [["iron", FAR]], dunes: [at(15, -4), at(3, -4)] })
    .keep(block(0, 20))
    .blow(2, 1);
  scene.openRoute(at(0), FAR);
  const clear = scene.view.routes[0]!.tripSeconds;
  scene.wait(4 * DUNES.driftSeconds);
  expect([scene.surface(at(15)), scene.surface(at(3))]).toEqual(["dune", "watered"]);
  expect(scene.view.routes[0]!.tripSeconds).toBeGreaterThan(1.3 * clear);
});

test("a mirage is hinted like a ruin, and fades when it is reached", () => {
  const scene = desert({ mirages: [{ tile: at(16), kind: "ruin" }] }).stand(at(12));
  scene.walkTo(at(13));
  expect(scene.view.hints).toEqual([{ tile: at(16), kind: "ruin" }]);
  scene.walkTo(at(15));
  expect([scene.wait(1).view.hints, scene.view.sites, scene.heard("mirageFaded").length]).toEqual([
    [],
    [],
    1,
  ]);
});

test("a drinker drains a cistern", () => {
  const scene = desert().keep(block(0, 20)).give({ type: "craft", tile: FAR });
  scene.summon(at(24), "drinker");
  expect(scene.untilHeard("outworkOut")).toBeLessThan(15);
  expect(around(FAR, 2).filter((tile) => scene.surface(tile) === "watered")).toEqual([]);
});
