// @vitest-environment happy-dom
import { describe, expect, test, vi } from "vitest";
import { Run } from "#engine/run";
import { TREASURE_IDS } from "#games/clans/content/treasures";
import { clansGame } from "#games/clans/definition";
import { studiesFor } from "#games/clans/rulebook/research";
import { postMarkets } from "#games/clans/systems/deals";
import { newWorld, setupOf } from "#games/clans/systems/start";
import { takeStandings } from "#games/clans/systems/victory";
import type { Page } from "#screens/clans/context";
import { Pages } from "#screens/clans/pages/pages";
import { leaderLine } from "#screens/clans/words/leaders";
import { itemName, nameOf } from "#screens/clans/words/names";
import { find, numbersIn, textOf } from "#tests/renderer/games/cards";
import { HOMES, Scene, at } from "#tests/sim-worker/games/clans/scene";
import { deskFor } from "./desk";

// A graph needs a canvas.
vi.mock("#kit/history/plot", () => ({ createPlot: () => ({ show() {}, destroy() {} }) }));

async function open(scene: Scene, page: Page) {
  const desk = await deskFor(scene.run, Pages);
  await desk.after(() => (desk.context.page.value = page));
  return desk;
}

function alone() {
  const scene = new Scene();
  scene.clan(1).player = "scripted";
  return scene;
}

test("a far technology becomes the goal, and the way to it is numbered, with its turns", async () => {
  const scene = new Scene().knows(0, "mining");
  const { press, button, objectionOf } = await open(scene, "research");
  await press("^Engineering");
  expect(scene.clan().researchGoal).toBe("engineering");
  const way = studiesFor(scene.clan(), "engineering");
  const shown = way.map((id) => numbersIn(textOf(button(`^${nameOf(`techs.${id}`)}`))));
  expect(shown.map(([, step]) => step)).toEqual([1, 2, 3, 4]);
  expect(await objectionOf("^Mining")).toMatch(/knows that already/);
  // A city that grew would learn sooner than was said.
  const [turns] = shown[1];
  const knowsAfter = (rounds: number) => {
    for (let round = 0; round < rounds; round++) scene.rounds().home().food = 0;
    return scene.clan().techs.includes(way[1]);
  };
  expect([knowsAfter(turns - 1), knowsAfter(1)]).toEqual([false, true]);
});

test("a government is adopted once the player has agreed, and the others then say why they wait", async () => {
  const scene = new Scene().knows(0, "ancestorRites");
  const { page, press, confirm, objectionOf } = await open(scene, "government");
  const card = (name: string) => find(page, "li:has(h3)", name);
  expect(await objectionOf("Adopt", card("Republic"))).toMatch(/Law/);
  await press("Adopt", card("Monarchy"));
  expect(scene.clan().government).toBe("chieftainship");
  await confirm();
  expect(scene.clan().government).toBe("monarchy");
  expect(await objectionOf("Adopt", card("Chieftainship"))).toMatch(/Too soon/);
});

test("the treasury lists every treasure, and leads to the soldier who carries one", async () => {
  const scene = new Scene();
  scene.clan().treasures.push("runeAxe", "ringMail");
  const bearer = scene.unit(0, "warrior", at(4, 4), { treasure: "runeAxe" });
  const { page, text, context, press } = await open(scene, "treasury");
  for (const id of TREASURE_IDS) expect(text()).toContain(itemName(id));
  expect(textOf(find(page, "[data-held=true]", itemName("ringMail")))).toContain("give it to a soldier");
  await press("Carried by your Warrior");
  expect([context.page.value, context.unit.value?.id]).toEqual([null, bearer.id]);
});

describe("the clans", () => {
  test("are not named until met, and war is declared only once the player has agreed", async () => {
    const scene = new Scene();
    const { text, after, press, confirm, objectionOf } = await open(scene, "clans");
    expect(text()).not.toContain("Goldvein");
    await after(() => scene.meet());
    await press("^Goldvein");
    expect(text()).toContain(leaderLine("goldvein", "greeting"));
    await press("Declare war");
    expect(scene.world.relations[0].stance).toBe("peace");
    await confirm();
    expect(scene.world.relations[0].stance).toBe("war");
    expect(await objectionOf("Offer peace")).toMatch(/Too soon/);
  });

  test("name their price as the terms change, and strike the deal that was evened out", async () => {
    const scene = alone().meet();
    scene.paint({ resource: "gems", works: "mine" }, at(3, 2)).clan(1).gold = 500;
    postMarkets(scene.world, 1);
    const { page, text, press, objectionOf } = await open(scene, "clans");
    await press("^Gems");
    await press("Make it even");
    const price = Number(
      page.querySelector<HTMLInputElement>("[aria-label='Gold that they give now']")!.value,
    );
    expect(text()).toContain(leaderLine("goldvein", "accepts"));
    await press("they give now: more");
    expect(text()).toContain(`They would agree if you gave Gems for ${price} Gold.`);
    expect(await objectionOf("Strike the deal")).toMatch(/will not agree/);
    await press("Make it even");
    await press("Strike the deal");
    expect(scene.clan().gold).toBe(price);
    expect(text()).toContain("20 turns left");
  });

  test("say why they threaten war, and stand down for the tribute that they name", async () => {
    const scene = alone().meet().endTurn().give({ type: "warn", other: 0 }).endTurn();
    scene.clan().gold = 100;
    const { text, press, confirm } = await open(scene, "clans");
    expect(text()).toContain(leaderLine("goldvein", "warns.conquest"));
    await press("Pay 70 Gold");
    await confirm();
    expect(scene.clan().gold).toBe(30);
    expect(text()).toContain("A truce holds for 15 turns.");
  });

  test("put an offer before the player once, when the map is still", async () => {
    const scene = new Scene().war();
    const { context, after, press, text } = await deskFor(scene.run, Pages);
    context.isAnimating.value = true;
    await after(() => (scene.world.relations[0].offer = { from: 1, kind: "peace" }));
    expect(context.page.value).toBeNull();
    await after(() => (context.isAnimating.value = false));
    expect(text()).toContain(leaderLine("goldvein", "offersPeace"));
    await press("Back to the map");
    expect(context.page.value).toBeNull();
    await after(() => (context.page.value = "clans"));
    await press("Accept");
    expect(scene.world.relations[0].stance).toBe("peace");
  });
});

test("the parts of a score come to the score", async () => {
  const scene = new Scene().knows(0, "mining");
  scene.clan().deeds.crafted = 2;
  takeStandings(scene.world);
  const { page } = await open(scene, "victory");
  const parts = numbersIn(textOf(page.querySelector("tbody tr")!));
  expect(parts.pop()).toBe(scene.world.standings[0].score);
  const [counts, points] = [0, 1].map((odd) => parts.filter((_, at) => at % 2 === odd));
  expect(counts).toEqual([1, 1, 0, 2, 1, 7]);
  expect(points.reduce((sum, part) => sum + part)).toBe(scene.world.standings[0].score);
});

test("the chronicle is dated in turns, and a line leads to its place", async () => {
  const { context, press } = await open(new Scene(), "chronicle");
  const looked = vi.fn();
  context.looks.listen(looked);
  await press("^Turn 1 ");
  expect(looked).toHaveBeenCalledWith(HOMES[0]);
  expect(context.page.value).toBeNull();
});

describe("the opening", () => {
  function begun() {
    const run = new Run(clansGame, newWorld({ seed: "opening", size: "duel" }));
    run.order({ type: "begin", seat: 0, setup: setupOf(run.state) });
    return run;
  }

  test("is told beat by beat", async () => {
    const { text, press } = await deskFor(begun(), Pages);
    expect(text()).toContain("The fog lifts");
    await press("Go on");
    await press("Go on");
    expect(text()).toContain("A place to build");
    await press("Take the lead");
    expect(text()).toBe("");
  });

  test("can be skipped at once, and is not shown in a replay or once the clan has settled", async () => {
    const { text, press } = await deskFor(begun(), Pages);
    await press("Skip");
    expect(text()).toBe("");
    expect((await deskFor(begun(), Pages, { watching: true })).text()).toBe("");
    expect((await deskFor(new Scene().run, Pages)).text()).toBe("");
  });
});

describe("the ending", () => {
  test("follows a resignation, gives the seed, and can be left for the map and come back to", async () => {
    const { press, confirm, text, page } = await open(alone(), "victory");
    await press("Resign");
    await confirm();
    for (const words of ["Defeat", leaderLine("runesmith", "defeat"), "Seed scene", "New game"])
      expect(text()).toContain(words);
    await press("Look at the map");
    expect(page.querySelector("dialog")).toBeNull();
    await press("see the ending");
    expect(text()).toContain("New game");
  });

  test("offers no new game while others at the table play on", async () => {
    const { text } = await deskFor(new Scene().give({ type: "resign" }).run, Pages);
    expect(text()).toContain("Let the others play on");
    expect(text()).not.toContain("New game");
  });

  test("names the victory, and in a replay opens no dialog until it is asked to", async () => {
    const scene = alone();
    scene.world.result = { winner: 0, victory: "worldPeace" };
    const { page, press, text } = await deskFor(scene.run, Pages, { watching: true });
    expect(page.querySelector("dialog")).toBeNull();
    await press("see the ending");
    expect(text()).toContain("Victory: World Peace");
    expect(text()).not.toContain("New game");
  });
});
