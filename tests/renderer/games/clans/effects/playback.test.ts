import { expect, test } from "vitest";
import { clansGame } from "#games/clans/definition";
import { cityAsShown, figuresOf } from "#screens/clans/effects/figures";
import { LONGEST_SECONDS, Playback } from "#screens/clans/effects/playback";
import { HOMES, Scene, at } from "#tests/sim-worker/games/clans/scene";

const FRAME = 1 / 60;

/** Gives the orders, and queues their events as one frame would bring them to the first seat. */
function played(scene: Scene, orders: object[], isStill = false) {
  const playback = new Playback(() => isStill);
  const moments: string[] = [];
  playback.moments.listen(({ moment, event }) => moments.push(`${event.type} ${moment}`));
  clansGame.takeEvents(scene.world);
  const before = scene.view(0);
  for (const order of orders) scene.give(order);
  for (const event of clansGame.takeEvents(scene.world))
    if (event.seenFrom.includes(0)) playback.add(event, before);
  const view = scene.view(0);
  return {
    playback,
    moments,
    view,
    figure: ({ id }: { id: number }) => figuresOf(view, playback.acts).find((each) => each.id === id),
    /** Returns how long that took. */
    playUntil(isDone = () => playback.acts.length === 0) {
      let seconds = 0;
      for (; !isDone() && seconds < 60; seconds += FRAME) playback.advance(FRAME);
      return seconds;
    },
  };
}

test("a unit starts from where it was, passes each hex in turn, and ends where the view has it", () => {
  const scene = new Scene();
  const warrior = scene.unit(0, "warrior", at(8, 6));
  const { playback, figure, playUntil } = played(scene, [{ type: "move", unit: warrior.id, to: at(10, 6) }]);
  const passed = new Set<number>();
  playUntil(() => passed.add(figure(warrior)!.hex) && playback.acts.length === 0);
  expect([...passed]).toEqual([at(8, 6), at(9, 6), at(10, 6)]);
});

test("different units walk at the same time, and with reduced motion not at all", () => {
  const secondsFor = (walkers: number, isStill = false) => {
    const scene = new Scene();
    const orders = Array.from({ length: walkers }, (_, row) => ({
      type: "move",
      unit: scene.unit(0, "warrior", at(8, 2 * row)).id,
      to: at(10, 2 * row),
    }));
    return played(scene, orders, isStill).playUntil();
  };
  expect(secondsFor(5)).toBe(secondsFor(1));
  expect(secondsFor(5, true)).toBe(FRAME);
});

test("the slain stand with their health until the blow lands, and the victor then takes their place", () => {
  const scene = new Scene().war();
  const foe = scene.unit(1, "warrior", at(9, 6), { health: 7 });
  const warrior = scene.unit(0, "warrior", at(8, 6), { health: 90 });
  const { moments, figure, playUntil } = played(scene, [
    { type: "attack", unit: warrior.id, target: at(9, 6) },
  ]);
  expect([figure(foe)?.health, figure(warrior)?.health]).toEqual([7, 90]);
  playUntil(() => moments.includes("fought landed"));
  expect(figure(foe)?.health).toBe(0);
  expect(figure(warrior)).toMatchObject({ hex: at(8, 6), health: warrior.health });
  playUntil();
  expect([figure(foe), figure(warrior)?.hex]).toEqual([undefined, at(9, 6)]);
  expect(moments).toEqual(["fought began", "fought loosed", "fought landed", "stepped began"]);
});

test("a city that is taken keeps its masters until the blow, and its garrison until it is entered", () => {
  const scene = new Scene().war();
  const city = Object.assign(scene.home(1), { health: 3 });
  const garrison = scene.unit(1, "archer", HOMES[1]);
  const warrior = scene.unit(0, "warrior", HOMES[1] - 1);
  const attack = { type: "attack", unit: warrior.id, target: city.hex };
  const { playback, view, moments, figure, playUntil } = played(scene, [attack]);
  const shown = () =>
    cityAsShown(
      playback.acts,
      view.cities.find(({ id }) => id === city.id)!,
    );
  expect(shown()).toMatchObject({ seat: 1, health: 3 });
  playUntil(() => moments.includes("fought landed"));
  expect([shown().seat, figure(garrison)?.seat]).toEqual([0, 1]);
  playUntil();
  expect(figure(garrison)).toBeUndefined();
});

test("a long round of fights is seen one at a time, and hurried to fit", () => {
  const scene = new Scene().war();
  const orders = Array.from({ length: 12 }, (_, row) => {
    const target = scene.unit(1, "warrior", at(11, row)).hex;
    return { type: "attack", unit: scene.unit(0, "archer", at(10, row)).id, target };
  });
  const { moments, playUntil } = played(scene, orders);
  expect(playUntil()).toBeLessThan(LONGEST_SECONDS + 2 * FRAME);
  expect(moments).toEqual(orders.flatMap(() => ["fought began", "fought loosed", "fought landed"]));
});

test("a hold stops the clock, and a skip shows the view at once", () => {
  const scene = new Scene();
  const warrior = scene.unit(0, "warrior", at(8, 6));
  const { playback, moments, figure } = played(scene, [{ type: "move", unit: warrior.id, to: at(10, 6) }]);
  playback.hold(1);
  playback.advance(0.9);
  expect(figure(warrior)?.hex).toBe(at(8, 6));
  playback.skip();
  playback.advance(1);
  expect([figure(warrior)?.hex, moments]).toEqual([at(10, 6), []]);
});
