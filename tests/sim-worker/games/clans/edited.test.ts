// Saves that have been edited by hand. Each is refused by its field, or else plays and saves again.
import { expect, test } from "vitest";
import { z } from "#core/zod";
import { Run } from "#engine/run";
import { playTurn } from "#engine/seat-bot";
import { BOTS } from "#games/clans/bots/bots";
import { WILD } from "#games/clans/content/seats";
import { clansGame as game } from "#games/clans/definition";
import { MOST_COUNT } from "#games/clans/state/fields";
import { spawnBeast } from "#games/clans/systems/wilds";
import { fieldsByShape } from "#tests/support/mutations";
import { Scene, at } from "./scene";

const STRIKE = {
  aim: "strike",
  other: 1,
  city: { hex: at(7, 8), name: { clan: "goldvein", index: 1 } },
  formation: null,
};
const PLAN = {
  turn: 1,
  options: [{ ...STRIKE, leaning: 50, attention: 50, prospects: 50 }],
  grounds: { might: 9, score: 9, sites: 0, rival: { seat: 1, might: 5, score: 5 } },
};

/** With a plan, a war, an offer, a lair, a job, a journey, a formation, a queue and an order that could be taken back. */
function busyWorld() {
  const scene = new Scene().knows(0, "husbandry").war();
  const { world } = scene;
  const lair = { hex: at(8, 4), beast: "direWolf", breedsOn: 1 };
  world.lairs.push(lair);
  spawnBeast(world, lair, lair.hex);
  scene.paint({ works: "lair" }, lair.hex);
  scene.city(1, at(7, 8));
  const [worker, archer] = [scene.unit(0, "worker", at(3, 2)), scene.unit(0, "archer", at(5, 6))];
  scene.unit(1, "warrior", at(4, 4));
  scene.rounds(1).give({ type: "offer", other: 1, kind: "peace" });
  scene.give({ type: "intend", plan: PLAN });
  const { formation } = scene.formation(0, ["warrior", "archer"], [at(2, 6), at(2, 7)]);
  scene.give({ type: "setDuty", formation: formation.id, duty: { kind: "advance", goal: at(7, 8) } });
  scene.give({ type: "move", unit: archer.id, to: at(15, 3) });
  scene.give({ type: "work", unit: worker.id, job: "farm" });
  return scene.give({ type: "enqueue", city: scene.home().id, item: "monument", hex: at(1, 2) }).world;
}

const SAVED = JSON.stringify(game.pack(busyWorld()));

function outcomeOf(saved, edit: string) {
  let run;
  try {
    run = new Run(game, game.unpack(saved));
    for (let turns = 0; turns < 4 && !run.state.result; turns++)
      playTurn(run, turns < 2 ? BOTS.passive : BOTS.scripted);
    game.view(run.state);
    game.unpack(game.pack(run.state));
    return "played";
  } catch (error) {
    return !run && error instanceof z.ZodError
      ? "refused"
      : `${edit}: ${String(error).replaceAll(/\s+/g, " ")}`;
  }
}

test.each([
  ["a unit off the map", "hex", ({ units }) => (units.at(-1).hex = 9999)],
  ["a formation of one", "formations", ({ units }) => (units.at(-1).formation = null)],
  ["a beast in a clan's pay", "seat", ({ units }) => (units.find(({ seat }) => seat === WILD).seat = 0)],
  ["a city with another's land", "hexes", ({ cities }) => cities[0].hexes.push(cities[1].hex)],
  ["a fallen clan that is to move", "toMove", ({ clans }) => (clans[0].alive = false)],
  ["an offer in peacetime", "offer", ({ relations }) => (relations[0].stance = "peace")],
  ["another clan's order to take back", "undo", ({ undo }) => (undo[0].clan.seat = 1)],
])("%s is refused", (_, field, edit) => {
  const saved = JSON.parse(SAVED);
  edit(saved);
  expect(() => game.unpack(saved)).toThrow(`"${field}"`);
});

test.each([
  ["a strike at no city", ({ options }) => (options[0].city = null)],
  ["a strike off the map", ({ options }) => (options[0].city.hex = 9999)],
  ["a strike at an empty seat", ({ options }) => (options[0].other = 4)],
  ["a peace with nobody", ({ options }) => Object.assign(options[0], { aim: "peace", other: null })],
  ["itself for a rival", ({ grounds }) => (grounds.rival.seat = 0)],
  ["a turn that has not come", (plan) => (plan.turn = 99)],
])("a plan with %s is refused, in a save and as an order", (_, edit) => {
  const saved = JSON.parse(SAVED);
  const run = new Run(game, game.unpack(structuredClone(saved)));
  const { plan } = saved.charts[0];
  edit(plan);
  expect(() => game.unpack(saved)).toThrow('"plan"');
  expect(run.order({ type: "intend", seat: 0, plan })).toEqual({ reason: "unsoundPlan" });
});

test("every number, flag and list of a save, at each extreme, is refused or plays on", () => {
  const saved = JSON.parse(SAVED);
  const outcomes: string[] = [];
  for (const [shape, fields] of fieldsByShape(saved)) {
    const [holder, key] = fields.at(-1)!;
    const was = holder[key];
    const extremes = {
      number: [0, 1, MOST_COUNT],
      boolean: [!was],
      object: Array.isArray(was) ? [[], was.toReversed()] : was === null ? [0, at(9, 9)] : [null],
    }[typeof was];
    for (const value of extremes ?? []) {
      holder[key] = value;
      outcomes.push(outcomeOf(structuredClone(saved), `${shape} = ${JSON.stringify(value).slice(0, 20)}`));
    }
    holder[key] = was;
  }
  expect([...new Set(outcomes)].sort()).toEqual(["played", "refused"]);
});
