// The computer's generalship, in scenes that are built by hand.
import { describe, expect, test } from "vitest";
import { copyOf } from "#core/copy";
import { hexDistance } from "#core/hex";
import { Run } from "#engine/run";
import { playTurn } from "#engine/seat-bot";
import { BOTS } from "#games/clans/bots/bots";
import { fight } from "#games/clans/bots/fighting";
import { march } from "#games/clans/bots/marching";
import { botOf } from "#games/clans/bots/orders";
import { clansGame } from "#games/clans/definition";
import { takeStandings } from "#games/clans/systems/victory";
import { Scene, at } from "./scene";

const CITY = at(13, 6);
const ARMY = ["berserker", "berserker", "berserker", "catapult", "runesmith", "catapult", "pikeman"];

/** In two loose files. */
const raise = (scene: Scene, kinds: string[], x: number, seat = 0) =>
  kinds.map((kind, place) => scene.unit(seat, kind, at(x - (place % 2), 5 + (place >> 1))));

function walledCity(scene: Scene, seat: number, hex: number, garrison: string) {
  scene.unit(seat, garrison, hex);
  return scene.city(seat, hex, { size: 6, health: 250, built: [{ id: "walls", hex }] });
}

/** The bot has seat 0, with Gold enough to pay its army. Returns its orders. */
function play(scene: Scene, bot, turns: number, isOver = () => false, foe = BOTS.passive) {
  const orders = [];
  for (const clan of scene.world.clans) clan.gold = 150;
  takeStandings(scene.chart().world);
  while (scene.world.turn <= turns && !scene.world.result && !isOver()) {
    orders.push(...playTurn(scene.run, bot));
    if (!scene.world.result) playTurn(scene.run, foe);
  }
  return orders;
}

describe.each(["scripted", "search"])("%s", (name) => {
  const bot = BOTS[name];

  test("takes a walled city by formation, and loses nobody", () => {
    const scene = new Scene().war();
    const city = walledCity(scene, 1, CITY, "archer");
    const army = raise(scene, ARMY, 6);
    const orders = play(scene, bot, 14, () => city.seat === 0);
    expect([city.seat, army.filter((unit) => !scene.has(unit))]).toEqual([0, []]);
    expect(orders.map(({ type }) => type)).toContain("assault");
  });

  test("relieves a siege", () => {
    const scene = new Scene().war();
    const city = walledCity(scene, 0, CITY, "archer");
    const { formation, members } = scene.formation(
      1,
      ["pikeman", "pikeman", "catapult", "archer"],
      [at(14, 6), at(13, 7), at(15, 6), at(14, 7)],
    );
    formation.duty = { kind: "advance", goal: CITY };
    raise(scene, ARMY.slice(0, 5), 7);
    const isLifted = () => !members.some((unit) => scene.has(unit));
    play(scene, bot, 12, isLifted);
    expect([city.seat, isLifted()]).toEqual([0, true]);
  });

  test("crosses water to attack", () => {
    const scene = new Scene().war().knows(0, "sailing");
    scene.paint({ biome: "coast" }, ...[8, 9].flatMap((x) => Array.from({ length: 14 }, (_, y) => at(x, y))));
    const city = scene.city(1, CITY);
    raise(scene, ARMY, 6);
    play(scene, bot, 16, () => city.seat === 0);
    expect(city.seat).toBe(0);
  });

  test("declines a hopeless attack", () => {
    const scene = new Scene().war();
    walledCity(scene, 1, CITY, "halberdier");
    scene.formation(1, ["halberdier", "halberdier", "halberdier"], [at(12, 5), at(12, 6), at(12, 7)]);
    const army = raise(scene, ["warrior", "warrior", "warrior", "warrior"], 10);
    const orders = play(scene, bot, 6);
    expect(orders.filter(({ type }) => type === "assault" || type === "attack")).toEqual([]);
    expect(army.map(({ health, hex }) => [health, hexDistance(scene.world, hex, CITY) > 3])).toEqual(
      Array(4).fill([100, true]),
    );
  });

  test("gives the same orders whatever lies in the fog", () => {
    const ordersWith = (hide: (scene: Scene) => void) => {
      const scene = new Scene().war();
      const city = walledCity(scene, 1, CITY, "archer");
      const guard = scene.formation(1, ["pikeman", "archer"], [at(11, 6), at(12, 6)]);
      raise(scene, ARMY, 9);
      takeStandings(scene.chart().world);
      hide(scene, city, guard.formation);
      scene.world.nextId = 100;
      return playTurn(new Run(clansGame, copyOf(scene.world)), bot);
    };
    const plain = ordersWith(() => {});
    const ambushed = ordersWith((scene, city, guard) => {
      scene.formation(1, Array(3).fill("forgeTitan"), [at(18, 5), at(18, 6), at(18, 7)]);
      guard.duty = { kind: "advance", goal: at(2, 2) };
      Object.assign(scene.clan(1), { gold: 9999 });
      city.queue.push({ id: "warrior", hex: null });
    });
    expect(plain.map(({ type }) => type)).toContain("assault");
    expect(ambushed).toEqual(plain);
  });
});

test("a campaign for one formation leaves the other at home", () => {
  const scene = new Scene().war();
  const target = walledCity(scene, 1, at(17, 6), "archer");
  const [sent, kept] = [5, 8].map((y) =>
    scene.formation(
      0,
      ["berserker", "berserker", "catapult"],
      [7, 6, 5].map((x) => at(x, y)),
    ),
  );
  const campaign = { target, isReady: true, formation: sent.formation.id };
  play(
    scene,
    botOf(
      (senses) => fight(senses, campaign),
      (senses) => march(senses, campaign),
    ),
    5,
  );
  const isNear = ({ members }) => members.some(({ hex }) => hexDistance(scene.world, hex, target.hex) <= 3);
  expect([isNear(sent), isNear(kept)]).toEqual([true, false]);
});
