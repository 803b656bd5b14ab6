// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { Run } from "#engine/run";
import { DIFFICULTIES } from "#games/clans/content/setup";
import { clansGame } from "#games/clans/definition";
import { newWorld, setupOf } from "#games/clans/systems/start";
import { seedAskedFor } from "#screens/clans/pages/setup/choices";
import { SetupPage } from "#screens/clans/pages/setup/setup-page";
import { effectText } from "#screens/clans/words/effects";
import { itemName } from "#screens/clans/words/names";
import { find } from "#tests/renderer/games/cards";
import { deskFor } from "./desk";

async function setUp(options = {}) {
  const run = new Run(clansGame, newWorld({ seed: "setup", size: "duel", ...options }));
  const desk = await deskFor(run, SetupPage);
  return { ...desk, run, seat: (number: number) => find(desk.page, "li", `Seat ${number}`) };
}

test("Begin alone starts the very game that the world was set up for", async () => {
  const { run, press } = await setUp({ size: "small", shape: "continents", difficulty: "hard" });
  const before = setupOf(run.state);
  await press("^Begin");
  expect(run.state.begun).toBe(true);
  expect(setupOf(run.state)).toEqual(before);
});

test("each choice reaches the world, and a size brings its own number of seats", async () => {
  const { run, page, press, after } = await setUp();
  for (const choice of ["^Deepforge", "^Small", "^Saltire", "^Easy"]) await press(choice);
  const seed = page.querySelector("input")!;
  await after(() => Object.assign(seed, { value: " anvil " }).dispatchEvent(new Event("input")));
  await press("^Begin");
  expect(setupOf(run.state)).toEqual({
    seed: "anvil",
    size: "small",
    shape: "ffaCross",
    difficulty: "easy",
    seats: "person,search,search",
    clans: expect.stringMatching(/^deepforge,\w+,\w+$/),
  });
});

test("people in hot-seat each choose a clan, and exchange when one takes another's", async () => {
  const { run, press, seat, text } = await setUp({ clans: "ironhold" });
  await press("^3$");
  await press("Person", seat(3));
  expect(text()).toContain("Hot-seat: 2 people");
  await press("^Ironhold");
  await press("^Begin");
  expect(setupOf(run.state)).toMatchObject({
    seats: "person,search,person",
    clans: expect.stringMatching(/^goldvein,\w+,ironhold$/),
  });
});

test("a person is always left at the table, and whichever bots sat there give way to the usual one", async () => {
  const { run, press, seat } = await setUp({ seats: "scripted,scripted,person" });
  await press("Computer", seat(3));
  await press("^2$");
  await press("^Begin");
  expect(setupOf(run.state).seats).toBe("person,search");
});

test("a difficulty shows every bonus, and the team shape its allies", async () => {
  const { press, text, seat } = await setUp({ seats: "person,scripted,scripted" });
  await press("^Insane");
  const { effects, units } = DIFFICULTIES.insane;
  for (const bonus of [...effects.map(effectText), ...units.map(itemName)]) expect(text()).toContain(bonus);
  expect(text()).not.toContain("Western allies");
  await press("^Team");
  expect([1, 2, 3].map((number) => seat(number).textContent!.includes("Western"))).toEqual([
    true,
    false,
    true,
  ]);
});

test("a newcomer is offered a duel, and a map that was asked for again keeps its seed and its size", async () => {
  const newcomer = await setUp({ size: "standard" });
  await newcomer.press("^Begin");
  expect(setupOf(newcomer.run.state)).toMatchObject({ size: "duel", seats: "person,search" });

  seedAskedFor.value = "before";
  const again = await setUp({ size: "standard" });
  await again.press("^Begin");
  expect(setupOf(again.run.state)).toMatchObject({ size: "standard", seed: "before" });
  expect(seedAskedFor.value).toBeNull();
});
