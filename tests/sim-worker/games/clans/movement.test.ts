import { expect, test } from "vitest";
import { hexDistance, sideFacing } from "#core/hex";
import { pathTo, reachOf } from "#games/clans/rulebook/paths";
import { Scene, at } from "./scene";

const row = (from: number, to: number, y = 7) =>
  Array.from({ length: to - from + 1 }, (_, x) => at(from + x, y));
const column = (x: number) => Array.from({ length: 14 }, (_, y) => at(x, y));

function marchEast(prepare: (scene: Scene) => unknown, kind = "warrior") {
  const scene = new Scene();
  prepare(scene);
  const unit = scene.unit(0, kind, at(8, 7));
  scene.world.charts[0].hexes.set(scene.world.hexes);
  scene.give({ type: "move", unit: unit.id, to: at(16, 7) });
  return (unit.hex % 24) - 8;
}

function river(scene: Scene, x: number) {
  for (const west of column(x))
    for (const east of column(x + 1).filter((hex) => sideFacing(scene.world, west, hex) >= 0))
      for (const [from, to] of [
        [west, east],
        [east, west],
      ])
        scene.paint({ rivers: scene.ground(from).rivers | (1 << sideFacing(scene.world, from, to)) }, from);
}

test.each([
  ["open ground", 2, () => {}],
  ["a forest", 1, (scene) => scene.paint({ forest: true }, ...column(9))],
  ["a river", 1, (scene) => river(scene, 8)],
  ["a road", 6, (scene) => scene.paint({ road: true }, ...row(8, 16))],
  ["a road with a ford", 1, (scene) => river(scene.paint({ road: true }, ...row(8, 16)), 8)],
  [
    "a road with a bridge",
    6,
    (scene) => river(scene.knows(0, "engineering").paint({ road: true }, ...row(8, 16)), 8),
  ],
  ["water, in a boat", 1, (scene) => scene.knows(0, "sailing").paint({ biome: "coast" }, ...column(9))],
])("a turn's march over %s is %i hexes", (_, hexes, prepare) => {
  expect(marchEast(prepare)).toBe(hexes);
});

test("a pathfinder is not slowed by a forest, and a balloon crosses mountains", () => {
  expect(marchEast((scene) => scene.paint({ forest: true }, ...column(9)), "wanderer")).toBe(2);
  expect(marchEast((scene) => scene.paint({ relief: "mountain" }, ...column(9)), "balloon")).toBe(4);
});

test.each([{ relief: "mountain" }, { biome: "coast" }])("%o that is known bars the way", (wall) => {
  const scene = new Scene().paint(wall, ...column(9));
  const { id } = scene.unit(0, "warrior", at(8, 7));
  scene.world.charts[0].hexes.set(scene.world.hexes);
  expect(scene.try({ type: "move", unit: id, to: at(12, 7) })).toEqual({ reason: "noWay" });
});

test("a journey takes the turns that its path showed, and goes on as each turn ends", () => {
  const scene = new Scene();
  const unit = scene.unit(0, "warrior", at(6, 7));
  const { turn } = pathTo(scene.view(), unit, at(13, 7))!.at(-1)!;
  expect(turn).toBe(3);
  scene.give({ type: "move", unit: unit.id, to: at(13, 7) }).rounds(turn);
  expect(unit.hex).not.toBe(at(13, 7));
  scene.endTurn();
  expect(unit).toMatchObject({ hex: at(13, 7), goal: null });
});

test("a journey into the unknown finds its way round what it meets, or stops and says so", () => {
  const scene = new Scene().paint({ relief: "mountain" }, ...column(12));
  const unit = scene.unit(0, "warrior", at(6, 7));
  scene.give({ type: "move", unit: unit.id, to: at(15, 7) }).rounds(25);
  expect(unit.goal).toBeNull();
  expect(scene.notes(0, "unitHalted")).toHaveLength(1);
});

test("a journey stops when an enemy comes into sight, with the moves that are left", () => {
  const scene = new Scene().war();
  const unit = scene.unit(0, "cavalry", at(8, 7));
  scene.unit(1, "warrior", at(11, 7));
  scene.give({ type: "move", unit: unit.id, to: at(14, 7) });
  expect(unit).toMatchObject({ goal: null, moves: 9 });
});

test("a step from beside an enemy to beside the same enemy is the last of the turn", () => {
  const scene = new Scene().war();
  const unit = scene.unit(0, "cavalry", at(8, 7));
  scene.unit(1, "warrior", at(9, 7));
  const reach = reachOf(scene.view(), unit);
  expect(reach.find(({ hex }) => hex === at(7, 7))!.movesLeft).toBe(9);
  expect(reach.find(({ hex }) => hex === at(9, 6))!.movesLeft).toBeLessThan(9);
});

test("a soldier passes a friend, swaps with one beside it, and shares a hex only with a civilian", () => {
  const scene = new Scene();
  const [one, other] = [scene.unit(0, "warrior", at(8, 7)), scene.unit(0, "archer", at(9, 7))];
  const [far, worker] = [scene.unit(0, "cavalry", at(6, 7)), scene.unit(0, "worker", at(10, 7))];
  scene.give({ type: "move", unit: one.id, to: other.hex });
  expect([one.hex, other.hex]).toEqual([at(9, 7), at(8, 7)]);
  expect(scene.try({ type: "move", unit: far.id, to: one.hex })).toEqual({ reason: "occupied" });
  scene.give({ type: "move", unit: far.id, to: worker.hex });
  expect(far.hex).toBe(worker.hex);
});

test("a clan's land is closed in peace, and open in war", () => {
  const scene = new Scene();
  const { id } = scene.unit(0, "warrior", at(19, 11));
  expect(scene.try({ type: "move", unit: id, to: at(20, 11) })).toEqual({ reason: "atPeace", seat: 1 });
  scene.give({ type: "declareWar", other: 1 }).give({ type: "move", unit: id, to: at(20, 11) });
});

test("a village gives its welcome once", () => {
  const scene = new Scene().paint({ works: "village" }, at(9, 7));
  const { id } = scene.unit(0, "warrior", at(8, 7));
  scene.give({ type: "move", unit: id, to: at(9, 7) });
  expect(scene.notes(0, "villageFound")).toHaveLength(1);
  expect(scene.ground(at(9, 7)).works).toBeNull();
});

/** A corridor of hills between mountains, in which each step takes a whole turn. */
function inPass() {
  const scene = new Scene();
  for (let y = 0; y < 14; y++)
    for (const x of [10, 11, 12]) scene.paint({ relief: y === 6 ? "hills" : "mountain" }, at(x, y));
  return scene;
}

test("a column waits in line at a pass, and goes through it in the order that it stands", () => {
  const scene = inPass();
  const [rear, van] = [scene.unit(0, "warrior", at(9, 6)), scene.unit(0, "warrior", at(10, 6))];
  scene.give({ type: "move", unit: rear.id, to: at(13, 6) });
  expect(rear).toMatchObject({ hex: at(9, 6), goal: at(13, 6) });
  scene.give({ type: "move", unit: van.id, to: at(14, 6) });
  const places = [1, 2, 3].map(() => scene.rounds(1) && [rear.hex, van.hex]);
  expect(places).toEqual([10, 11, 12].map((x) => [at(x, 6), at(x + 1 + Number(x === 12), 6)]));
  expect(scene.notes(0, "unitHalted")).toEqual([]);
});

test("one who waits behind a friend that does not stir gives up, and says so", () => {
  const scene = inPass();
  const rear = scene.unit(0, "warrior", at(9, 6));
  scene.unit(0, "warrior", at(10, 6), { order: "fortify" });
  scene.give({ type: "move", unit: rear.id, to: at(13, 6) }).rounds(1);
  expect(rear).toMatchObject({ hex: at(9, 6), goal: null });
  expect(scene.notes(0, "unitHalted")).toHaveLength(1);
});

test("an enemy who comes within reach stops a founder's journey and wakes a healer, but not a sentry", () => {
  const scene = new Scene().war();
  const founder = scene.unit(0, "founder", at(8, 6));
  const healer = scene.unit(0, "warrior", at(11, 7), { order: "heal", health: 30 });
  const sentry = scene.unit(0, "warrior", at(12, 7), { order: "fortify" });
  scene.give({ type: "move", unit: founder.id, to: at(18, 6) }).endTurn();
  scene.unit(1, "warrior", at(12, 6));
  scene.endTurn();
  expect([founder.goal, healer.order, sentry.order]).toEqual([null, null, "fortify"]);
  expect(scene.notes(0, "unitAlarmed").map(({ subject }) => subject)).toEqual([
    "units.founder",
    "units.warrior",
  ]);
});

test("a journey whose goal turns out to be closed ends beside it", () => {
  const goal = at(15, 7);
  const scene = new Scene().paint({ relief: "mountain" }, goal);
  const unit = scene.unit(0, "warrior", at(6, 7));
  scene.give({ type: "move", unit: unit.id, to: goal }).rounds(8);
  expect([hexDistance(scene.world, unit.hex, goal), unit.goal]).toEqual([1, null]);
  expect(scene.notes(0, "unitHalted")).toEqual([]);
});

test("another clan's city is seen with the land beside it", () => {
  const scene = new Scene();
  const { id } = scene.city(1, at(12, 6));
  const sees = () => scene.view(0).cities.some((city) => city.id === id);
  const unit = scene.unit(0, "warrior", at(8, 6));
  expect(sees()).toBe(false);
  scene.give({ type: "move", unit: unit.id, to: at(9, 6) });
  expect(sees()).toBe(true);
});
