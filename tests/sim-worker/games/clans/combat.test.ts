import { expect, test } from "vitest";
import { WILD } from "#games/clans/content/seats";
import { LUCKS, defenderAt, forecast, meanDamage, outcomeOf } from "#games/clans/rulebook/combat";
import { HOMES, Scene, at } from "./scene";

const FIELD = at(10, 7);

function oddsOf(scene: Scene, unit, target = FIELD) {
  const view = scene.view();
  return forecast(view, unit, defenderAt(view, target)!);
}

const percents = ({ modifiers }) =>
  Object.fromEntries(modifiers.map(({ source, amount }) => [source, amount]));

test.each([
  [1, 30, 30],
  [1.5, 39, 23],
  [2, 52, 17],
  [3, 91, 10],
])("at odds of %d, the stronger deals %i and takes %i", (odds, dealt, taken) => {
  expect([meanDamage(10 * odds, 10), meanDamage(10, 10 * odds)].map(Math.round)).toEqual([dealt, taken]);
});

test("every modifier is a line, and they are added together", () => {
  const scene = new Scene().war().paint({ relief: "hills", forest: true }, FIELD);
  scene.unit(1, "pikeman", FIELD, { fortified: 2 });
  scene.unit(0, "warrior", at(11, 7));
  scene.clan().shortages = ["iron"];
  const { attack, defence } = oddsOf(scene, scene.unit(0, "cavalry", at(9, 7), { health: 50 }));
  expect(percents(attack)).toEqual({ "lines.flanking": 10, "lines.shortage": -25, "lines.wounds": -16 });
  expect(percents(defence)).toEqual({
    "keywords.braced": 50,
    "lines.hills": 25,
    "lines.forest": 25,
    "lines.fortified": 40,
  });
  expect(defence.total).toBeCloseTo(11 * 2.4);
});

test("a shot takes nothing in return, reaches two hexes, and is taken once a turn", () => {
  const scene = new Scene().war();
  const target = scene.unit(1, "warrior", FIELD);
  const [archer, distant] = [scene.unit(0, "archer", at(8, 7)), scene.unit(0, "archer", at(7, 7))];
  scene.give({ type: "attack", unit: archer.id, target: FIELD });
  expect([archer.health, archer.experience, target.health < 100]).toEqual([100, 2, true]);
  expect(scene.try({ type: "attack", unit: archer.id, target: FIELD })).toEqual({ reason: "hasAttacked" });
  expect(scene.try({ type: "attack", unit: distant.id, target: FIELD })).toEqual({ reason: "outOfRange" });
});

test("the victor of a melee advances, seizes the civilian there, and takes the fallen's treasure", () => {
  const scene = new Scene().war();
  scene.clan(1).treasures.push("runeAxe");
  const fallen = scene.unit(1, "warrior", FIELD, { health: 5, treasure: "runeAxe" });
  const founder = scene.unit(1, "founder", FIELD);
  const victor = scene.unit(0, "warrior", at(9, 7));
  scene.give({ type: "attack", unit: victor.id, target: FIELD });
  expect([scene.has(fallen), victor.hex]).toEqual([false, FIELD]);
  expect(founder).toMatchObject({ seat: 0, kind: "worker" });
  expect([scene.clan(0).treasures, scene.clan(1).treasures]).toEqual([["runeAxe"], []]);
  expect(scene.notes(1, "unitLost")).toHaveLength(1);
});

test("nobody is attacked in peace", () => {
  const scene = new Scene();
  scene.unit(1, "warrior", FIELD);
  const { id } = scene.unit(0, "warrior", at(9, 7));
  expect(scene.try({ type: "attack", unit: id, target: FIELD })).toEqual({ reason: "atPeace", seat: 1 });
});

test("shots leave a city its last point, and only a melee takes it", () => {
  const scene = new Scene().war();
  const city = scene.city(1, FIELD, { health: 10, size: 5 });
  const garrison = scene.unit(1, "archer", FIELD);
  scene.clan(1).gold = 40;
  scene.give({ type: "attack", unit: scene.unit(0, "bombard", at(8, 7)).id, target: FIELD });
  expect(city).toMatchObject({ seat: 1, health: 1 });
  const stormer = scene.unit(0, "warrior", at(9, 7), { health: 1 });
  expect(outcomeOf(oddsOf(scene, stormer), LUCKS.worst)).toMatchObject({
    defenderFalls: true,
    attackerFalls: false,
  });
  scene.give({ type: "attack", unit: stormer.id, target: FIELD });
  expect(city).toMatchObject({ seat: 0, size: 3, unrest: 3 });
  expect(city.hexes.map((hex) => scene.ground(hex).owner)).toEqual(Array(7).fill(0));
  expect([scene.has(garrison), scene.clan(0).gold, scene.clan(1).gold]).toEqual([false, 40, 0]);
});

test("a city heals unless two enemies are beside it", () => {
  const healthAfter = (besiegers: number[]) => {
    const scene = new Scene().war();
    const city = scene.city(0, FIELD, { health: 100 });
    for (const hex of besiegers) scene.unit(1, "forgeTitan", hex);
    return scene.endTurn() && city.health;
  };
  expect([healthAfter([at(9, 7)]), healthAfter([at(9, 7), at(11, 7)])]).toEqual([120, 100]);
});

test("a city that has not shot does so as its turn ends, and never twice", () => {
  const scene = new Scene().war();
  const city = scene.city(0, FIELD);
  const raider = scene.unit(1, "warrior", at(8, 7));
  scene.give({ type: "shoot", city: city.id, target: raider.hex });
  const { health } = raider;
  scene.endTurn();
  expect(raider.health).toBe(health);
  scene
    .give({ type: "move", unit: raider.id, to: at(9, 7) })
    .endTurn()
    .endTurn();
  expect(raider.health).toBeLessThan(health);
});

test("a unit that rests heals and digs in, and one that moves does neither", () => {
  const scene = new Scene();
  const [resting, walking] = [at(8, 7), at(8, 9)].map((hex) => scene.unit(0, "warrior", hex, { health: 50 }));
  const home = scene.unit(0, "warrior", HOMES[0], { health: 50 });
  scene.give({ type: "move", unit: walking.id, to: at(9, 9) }).endTurn();
  expect([resting, walking, home].map(({ health, fortified }) => [health, fortified])).toEqual([
    [60, 1],
    [50, 0],
    [75, 1],
  ]);
});

test("a promotion needs its experience, its tree and its rank", () => {
  const scene = new Scene();
  const unit = scene.unit(0, "warrior", FIELD, { experience: 9, health: 40 });
  const promote = (promotion: string) => scene.try({ type: "promote", unit: unit.id, promotion })?.reason;
  expect(promote("shock")).toBe("notOwedPromotion");
  unit.experience = 10;
  expect(["steadyAim", "veteran", "shock", "hillcraft"].map(promote)).toEqual([
    "promotionLocked",
    "promotionLocked",
    undefined,
    "notOwedPromotion",
  ]);
  expect(unit.health).toBe(70);
});

test("a lair pays whoever kills its keeper, and beasts teach only so much", () => {
  const scene = new Scene().paint({ works: "lair" }, FIELD);
  scene.world.lairs.push({ hex: FIELD, beast: "direBear", breedsOn: 99 });
  scene.unit(WILD, "direBear", FIELD, { lair: FIELD, health: 5 });
  const hunter = scene.unit(0, "berserker", at(9, 7), { experience: 28 });
  scene.give({ type: "attack", unit: hunter.id, target: FIELD });
  expect([scene.world.lairs, scene.clan().gold, hunter.experience]).toEqual([[], 60, 30]);
});

test("a lair sends out a beast, which hunts near it while the keeper stays", () => {
  const scene = new Scene().paint({ works: "lair" }, FIELD);
  scene.world.lairs.push({ hex: FIELD, beast: "direWolf", breedsOn: 1 });
  const keeper = scene.unit(WILD, "direWolf", FIELD, { lair: FIELD });
  const prey = scene.unit(0, "worker", at(13, 7));
  scene.rounds(3);
  expect([keeper.hex, scene.has(prey)]).toEqual([FIELD, false]);
});

test("a unit that is attacked wakes, stays dug in, and is told by whom and how hard", () => {
  const scene = new Scene().war();
  const archer = scene.unit(0, "archer", at(8, 6));
  const sentry = scene.unit(1, "warrior", at(10, 6), { order: "fortify", fortified: 2 });
  scene.give({ type: "attack", unit: archer.id, target: sentry.hex });
  expect(sentry).toMatchObject({ order: null, fortified: 2 });
  expect(scene.notes(1, "unitAttacked")).toMatchObject([{ by: "archer", amount: 100 - sentry.health }]);
});
