// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { tell } from "#games/clans/systems/news";
import { perform } from "#input/actions";
import { numbersIn, textOf, tooltipOf } from "#tests/renderer/games/cards";
import { Scene, at } from "#tests/sim-worker/games/clans/scene";
import { stackDialog } from "#ui/dialog-stack";
import { Table, soloScene } from "./table";

const readout = ({ page }: Table, id: string) => page.querySelector(`[data-readout=${id}]`)!;

test("the income and the turns of study on the bar come true", async () => {
  const scene = soloScene().give({ type: "research", tech: "mining" });
  const table = await Table.over(scene);
  const [gold, income] = numbersIn(textOf(readout(table, "gold")));
  const [, turns] = numbersIn(textOf(readout(table, "science")));
  expect(scene.rounds().clan().gold).toBe(gold + income);
  scene.rounds(turns - 1);
  expect(scene.clan().techs).toEqual(["mining"]);

  await table.settle();
  expect(textOf(table.part("moment")!)).toMatch(/A new technology Mining.*Mine/);
});

test("debt is warned of before a soldier deserts", async () => {
  const scene = soloScene();
  for (let x = 0; x < 16; x++) scene.unit(0, "grenadier", at(x, 6));
  const table = await Table.over(scene);
  expect(textOf(readout(table, "gold"))).toContain("In debt");
  expect(textOf(await tooltipOf(readout(table, "gold")))).toContain("a soldier deserts");
  expect(scene.rounds().notes(0, "deserted")).toHaveLength(1);
});

test("routine news does not bury a war, and each notice leads to its hex or is dismissed", async () => {
  const scene = soloScene().meet().rounds();
  const table = await Table.over(scene);
  const notices = () => [...table.part("news")!.querySelectorAll("li")].map(textOf);
  await table.settle(() => {
    tell(scene.world, 0, { type: "warDeclared", seat: 1, other: 0 });
    for (let size = 2; size < 10; size++)
      tell(scene.world, 0, { type: "cityGrew", city: scene.home().name, amount: size }, at(size, 2));
  });
  expect(notices()).toHaveLength(4);
  expect(notices()[0]).toBe("Goldvein has declared war on you.");
  expect(textOf(table.part("moment")!)).toContain("War with Goldvein");

  await table.press("5 more");
  await table.settle(() => table.part("news")!.querySelector<HTMLElement>("li:last-child button")!.click());
  expect(table.looks).toEqual([at(2, 2)]);
  await table.press(/^Dismiss: Goldvein/);
  expect(notices()).toHaveLength(8);
  await table.press("Dismiss all");
  expect(table.part("news")).toBeNull();
});

test("the race shows a peace only while it counts, and measures a team against its rivals", async () => {
  const scene = new Scene({ seats: 3, shape: "teamContinents" }).meet(0, 2).meet(0, 1);
  scene
    .paint({ works: "greatMoot" }, at(3, 2))
    .home()
    .built.push({ id: "greatMoot", hex: at(3, 2) });
  scene.world.standings.forEach((standing, seat) => (standing.score = [10, 40, 45][seat]));
  const table = await Table.over(scene);
  const race = () => textOf(readout(table, "race"));
  expect(race()).toContain("Peace in 15 turns");
  await table.settle(() => scene.give({ type: "declareWar", other: 1 }));
  expect(race()).toContain("Ahead by 5");
});

test("the key of one page turns to it from another, and does nothing under a dialog", async () => {
  const { context } = await Table.over(soloScene());
  const close = stackDialog(document.createElement("dialog"));
  expect(perform("openVictory")).toBe(false);
  context.page.value = "government";
  perform("openVictory");
  expect(context.page.value).toBe("victory");
  close();
});
