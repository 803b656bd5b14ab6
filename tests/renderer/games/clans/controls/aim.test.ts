import { expect, test } from "vitest";
import { type Holding, aimAt, clickOrders, selectionAt } from "#screens/clans/controls/aim";
import { dangerOf } from "#screens/clans/controls/danger";
import type { Aim } from "#screens/clans/controls/meaning";
import { verdictOn } from "#screens/clans/controls/verdict";
import { HOMES, Scene, at } from "#tests/sim-worker/games/clans/scene";

function holding(scene: Scene, held: { id: number } | null, mode: object = { kind: "select" }) {
  const { units, ownCities } = scene.view();
  const isHeld = ({ id }: { id: number }) => id === held?.id;
  return { unit: units.find(isHeld), city: ownCities.find(isHeld), mode } as Holding;
}

function aim(scene: Scene, held: { id: number }, hex: number, mode?: object) {
  return aimAt(scene.view(), holding(scene, held, mode), hex) as Aim & Record<string, never>;
}

test("clicks go round the soldier, the civilian and the city on a hex", () => {
  const scene = new Scene();
  const things = [scene.unit(0, "worker", HOMES[0]), scene.unit(0, "warrior", HOMES[0]), scene.home()];
  const [worker, warrior, city] = things.map(({ id }) => id);
  let held: { id: number } | null = null;
  const picked = [0, 1, 2, 3].map(
    () => (held = selectionAt(scene.view(), holding(scene, held), HOMES[0]) as { id: number }).id,
  );
  expect(picked).toEqual([warrior, worker, city, warrior]);
});

test("a click on another's unit selects its hex", () => {
  const scene = new Scene();
  scene.unit(1, "warrior", at(9, 6));
  const warrior = scene.unit(0, "warrior", at(8, 6));
  expect(selectionAt(scene.view(), holding(scene, warrior), at(9, 6))).toEqual({
    kind: "hex",
    hex: at(9, 6),
  });
});

test("a mouse orders a move only in move mode, and a finger wherever there is nothing to select", () => {
  const scene = new Scene();
  const warrior = scene.unit(0, "warrior", at(8, 6));
  scene.unit(0, "archer", at(9, 6));
  const orders = (hex: number, kind: string, isTouch: boolean) =>
    clickOrders(scene.view(), holding(scene, warrior, { kind }), aim(scene, warrior, hex), isTouch);
  expect([orders(at(7, 6), "select", false), orders(at(7, 6), "move", false)]).toEqual([false, true]);
  expect([orders(at(7, 6), "select", true), orders(at(9, 6), "select", true)]).toEqual([true, false]);
  expect(orders(at(9, 6), "move", true)).toBe(true);
});

test("a long march is shown with its turns, and a friend next door is changed places with", () => {
  const scene = new Scene();
  const warrior = scene.unit(0, "warrior", at(8, 6));
  const archer = scene.unit(0, "archer", at(7, 6));
  expect(aim(scene, warrior, at(13, 6))).toMatchObject({ path: [0, 0, 1, 1, 2].map((turn) => ({ turn })) });
  expect(aim(scene, warrior, at(7, 6))).toMatchObject({ swapsWith: { id: archer.id } });
  expect(aim(scene, warrior, warrior.hex)).toBeNull();
});

test("an enemy within reach is marched on and struck, from the side with no river to cross", () => {
  const scene = new Scene().war();
  const foe = scene.unit(1, "warrior", at(9, 7));
  const warrior = scene.unit(0, "warrior", at(8, 6));
  const strikeFrom = () => (aim(scene, warrior, foe.hex).path as { hex: number }[]).at(-1)!.hex;
  expect([at(9, 6), at(8, 7)]).toContain(strikeFrom());
  scene.paint({ rivers: 1 << 1 }, at(9, 6));
  expect(strikeFrom()).toBe(at(8, 7));
  scene.paint({ rivers: 0 }, at(9, 6)).paint({ rivers: 1 << 0 }, at(8, 7));
  expect(strikeFrom()).toBe(at(9, 6));

  for (const order of aim(scene, warrior, foe.hex).orders) scene.give(order);
  expect(warrior.hex).toBe(at(9, 6));
  expect(foe.health).toBeLessThan(100);
});

test("an archer in range shoots from where it stands", () => {
  const scene = new Scene().war();
  const foe = scene.unit(1, "warrior", at(10, 6));
  const archer = scene.unit(0, "archer", at(8, 6));
  expect(aim(scene, archer, foe.hex).orders).toEqual([{ type: "attack", unit: archer.id, target: foe.hex }]);
});

test("an enemy out of reach is only drawn near to, and one beside a spent unit is refused", () => {
  const scene = new Scene().war();
  const foe = scene.unit(1, "warrior", at(13, 6));
  const spent = scene.unit(0, "warrior", at(14, 6), { moves: 0 });
  const far = scene.unit(0, "warrior", at(8, 6));
  expect(aim(scene, far, foe.hex)).toMatchObject({ isNow: false, orders: [{ type: "move" }] });
  expect(aim(scene, spent, foe.hex)).toMatchObject({ refusal: { reason: "noMoves" }, orders: [] });
});

test("a clan at peace is not attacked", () => {
  const scene = new Scene().meet();
  scene.unit(1, "warrior", at(9, 6));
  const warrior = scene.unit(0, "warrior", at(8, 6));
  expect(aim(scene, warrior, at(9, 6))).toMatchObject({
    refusal: { reason: "atPeace", seat: 1 },
    orders: [],
  });
});

test("a city's land pins and unpins, takes a building in place mode, and is shot over", () => {
  const scene = new Scene().war().knows(0, "runes");
  const [city, field] = [scene.home(), at(3, 2)];
  for (const pinned of [[field], []]) {
    scene.give(aim(scene, city, field).orders[0]);
    expect(city.pinned).toEqual(pinned);
  }
  expect(aim(scene, city, at(9, 9))).toBeNull();

  const placing = { kind: "place", structure: "library" };
  expect(aim(scene, city, at(9, 9), placing)).toMatchObject({ refusal: { reason: "notCityLand" } });
  scene.give(aim(scene, city, field, placing).orders[0]);
  expect(city.queue).toEqual([{ id: "library", hex: field }]);

  scene.unit(1, "warrior", field);
  city.hasShot = false;
  const shot = aim(scene, city, field);
  expect(shot.orders).toEqual([{ type: "shoot", city: city.id, target: field }]);
  expect(clickOrders(scene.view(), holding(scene, city), shot, false)).toBe(false);
});

test.each([
  ["warrior", 100, "warrior", 100, "even"],
  ["warrior", 100, "warrior", 5, "slays"],
  ["warrior", 5, "warrior", 100, "falls"],
  ["pikeman", 100, "warrior", 100, "favourable"],
  ["warrior", 100, "pikeman", 100, "costly"],
  ["archer", 100, "warrior", 100, "shot"],
] as const)(
  "the verdict on a %s of %i health against a %s of %i is %s",
  (kind, health, foe, foeHealth, verdict) => {
    const scene = new Scene().war();
    scene.unit(1, foe, at(9, 6), { health: foeHealth });
    const unit = scene.unit(0, kind, at(8, 6), { health });
    expect(verdictOn(aim(scene, unit, at(9, 6)).prospects)).toBe(verdict);
  },
);

test("a move that ends within an enemy's reach says what could come of it", () => {
  const scene = new Scene().war();
  scene.city(1, at(12, 6));
  scene.unit(1, "warrior", at(10, 9));
  scene.unit(0, "wanderer", at(10, 7));
  const [sound, hurt, worker] = [
    scene.unit(0, "warrior", at(9, 6)),
    scene.unit(0, "warrior", at(9, 5), { health: 10 }),
    scene.unit(0, "worker", at(8, 8)),
  ];
  const fateOf = (unit, hex) => dangerOf(scene.view(), unit, aim(scene, unit, hex))?.fate;
  expect([fateOf(sound, at(10, 6)), fateOf(hurt, at(10, 6)), fateOf(sound, at(8, 6))]).toEqual([
    "struck",
    "slain",
    undefined,
  ]);
  expect([fateOf(worker, at(9, 9)), fateOf(worker, at(7, 7))]).toEqual(["seized", undefined]);
});
