// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { adviseSite } from "#games/clans/advisers/building";
import { CityPanel } from "#screens/clans/city/city-panel";
import { figuresOf, find, numbersIn, textOf } from "#tests/renderer/games/cards";
import { Scene, at } from "#tests/sim-worker/games/clans/scene";
import { deskFor } from "../pages/desk";

async function open(scene: Scene, city = scene.home(), options = {}) {
  const desk = await deskFor(scene.run, CityPanel, options);
  await desk.after(() => desk.context.select({ kind: "city", id: city.id }));
  return { ...desk, queued: () => scene.home().queue.map(({ id }) => id) };
}

test("a yield opens into lines that come to what the city then gathers", async () => {
  const scene = new Scene();
  const { page, press } = await open(scene);
  await press(/\d Science/);
  const lines = numbersIn(textOf(page.querySelector("[data-surface=parchment]")!));
  const [ownRule, total] = lines.splice(-2);
  expect(Math.round(lines.reduce((sum, line) => sum + line) * (1 + ownRule))).toBe(total);
  await press(/\d Food/);

  const [stored] = figuresOf(page, "Towards growth");
  scene.rounds();
  expect([scene.clan().science, scene.home().food]).toEqual([total, stored]);
});

test("a unit is made in the turns that its row says", async () => {
  const scene = new Scene();
  scene.home().size = 6;
  const { button, press } = await open(scene);
  const [turns] = numbersIn(textOf(button("^Wanderer"))).slice(-2);
  await press("^Wanderer");
  expect(scene.rounds(turns - 1).notes(0, "made")).toEqual([]);
  expect(scene.rounds().notes(0, "made")).toHaveLength(1);
});

test("the queue is added to, reordered, bought from at its price, and emptied", async () => {
  const scene = new Scene();
  const { press, button, after, queued, objectionOf } = await open(scene);
  for (const name of ["^Warrior", "^Wanderer"]) await press(name);
  await press("Make Wanderer first");
  expect(queued()).toEqual(["wanderer", "warrior"]);
  expect(await objectionOf("Buy Warrior")).toMatch(/you have 0/);
  await after(() => (scene.clan().gold = 500));
  const [price] = numbersIn(textOf(button("Buy Warrior")));
  await press("Buy Warrior");
  expect(scene.clan().gold).toBe(500 - price);
  await press("Remove Wanderer");
  expect(queued()).toEqual([]);
});

test("a building waits for its site, which the advisers can choose, and walls need none", async () => {
  const scene = new Scene().knows(0, "stonecutting");
  const { context, press, queued } = await open(scene);
  await press("^Monument");
  expect(context.mode.value).toEqual({ kind: "place", structure: "monument" });
  await press("Cancel");
  expect([context.mode.value.kind, queued()]).toEqual(["select", []]);
  const site = adviseSite(scene.view(), scene.view().ownCities[0], "monument");
  for (const words of ["^Monument", "advised site", "^Walls"]) await press(words);
  expect(context.mode.value.kind).toBe("select");
  expect(scene.home().queue).toEqual([
    { id: "monument", hex: site },
    { id: "walls", hex: scene.home().hex },
  ]);
});

test("what is known but cannot be made says why, and what is not known is not listed", async () => {
  const { text, objectionOf } = await open(new Scene().knows(0, "sailing", "riding"));
  expect(await objectionOf("^Harbour")).toMatch(/No hex/);
  expect(await objectionOf("^Ram Cavalry")).toMatch(/no Iron/);
  expect(text()).not.toContain("Library");
});

test("the focus and the governor are set, and the panel goes round the cities and closes", async () => {
  const scene = new Scene();
  const other = scene.city(0, at(8, 8));
  const { page, context, after, press } = await open(scene);
  await after(() => find(page, "[role=radio]", "Gold").click());
  await after(() => find(page, "[role=switch]").click());
  expect(scene.home()).toMatchObject({ focus: "gold", governed: true });
  await press("Previous city");
  expect(context.city.value?.id).toBe(other.id);
  await press("Next city");
  expect(context.city.value?.id).toBe(scene.home().id);
  await press("Close");
  expect(page.textContent).toBe("");
});

test("a city takes aim only with an enemy in range", async () => {
  const scene = new Scene().war();
  const { context, after, press, objectionOf } = await open(scene);
  expect(await objectionOf("Shoot")).toMatch(/nothing in sight/);
  await after(() => scene.unit(1, "warrior", at(3, 2)));
  await press("Shoot");
  expect(context.mode.value.kind).toBe("shoot");
});

test("a city in unrest is razed once the player has agreed", async () => {
  const scene = new Scene();
  const { text, press, confirm } = await open(scene, scene.city(0, at(8, 8), { unrest: 2 }));
  expect(text()).toContain("In unrest for 2 turns");
  await press("Raze");
  expect(scene.view().ownCities).toHaveLength(2);
  await confirm();
  expect(scene.view().ownCities).toHaveLength(1);
});

test("in a replay nothing can be queued or placed", async () => {
  const scene = new Scene();
  const { context, objectionOf } = await open(scene, scene.home(), { watching: true });
  expect(await objectionOf("^Monument")).toMatch(/replay/);
  expect(context.mode.value.kind).toBe("select");
});
