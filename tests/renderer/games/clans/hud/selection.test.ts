// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { EXPERIENCE } from "#games/clans/content/war";
import { hexYields } from "#games/clans/rulebook/yields";
import { find, numbersIn, textOf, tooltipOf } from "#tests/renderer/games/cards";
import { at } from "#tests/sim-worker/games/clans/scene";
import { Table, soloScene } from "./table";

const HOME_LAND = at(3, 2);

test("a unit is offered only orders that its kind can take, and a dimmed one says why", async () => {
  const scene = soloScene();
  const [warrior, founder] = [scene.unit(0, "warrior", at(2, 3)), scene.unit(0, "founder", HOME_LAND)];
  const table = await Table.over(scene);
  await table.select(warrior);
  expect(table.orders().join(" ")).toBe(
    "Move Wait Fortify Sleep (Heal) Explore (Pillage) (Upgrade) Patrol (Link) Disband",
  );
  await table.press("Move");
  expect(table.context.mode.value.kind).toBe("move");

  await table.select(founder);
  expect(table.orders().join(" ")).toBe("Move (Found city) Wait Sleep (Heal) Disband");
  const why = table.context.refusalText(scene.try({ type: "found", unit: founder.id }));
  expect(textOf(await tooltipOf(table.button("Found city")))).toContain(why);
});

test("a job takes the turns, and brings the gain, that its card shows", async () => {
  const scene = soloScene();
  scene.unit(0, "worker", HOME_LAND);
  const table = await Table.over(scene);
  const card = table.button("Farm");
  const [food, , turns] = numbersIn(textOf(card));
  await table.settle(() => card.dispatchEvent(new PointerEvent("pointerenter")));
  expect(table.context.weighedJob.value).toBe("farm");

  const before = hexYields(scene.view(), HOME_LAND).food;
  await table.press("Farm");
  expect(table.context.weighedJob.value).toBeNull();
  expect(scene.rounds(turns - 1).ground(HOME_LAND).works).toBeNull();
  expect(hexYields(scene.rounds().view(), HOME_LAND).food).toBe(before + food);
});

test("a soldier is promoted, given a treasure, and upgraded for the price shown", async () => {
  const scene = soloScene().knows(0, "mining", "bronzeWorking", "ironWorking");
  Object.assign(scene.clan(), { gold: 500, treasures: ["runeAxe"] });
  const warrior = scene.unit(0, "warrior", HOME_LAND, { experience: EXPERIENCE.ranks[0] });
  const table = await Table.over(scene);
  await table.settle(() => find(table.part("choices")!, "button", "Shock").click());
  await table.settle(() => find(table.part("choices")!, "button", "Rune Axe").click());
  expect(table.part("choices")).toBeNull();
  await table.press(/^Treasure$/);
  expect(textOf(table.part("choices")!)).toContain("Return Rune Axe");

  const [price] = numbersIn(textOf(table.button("Upgrade")));
  await table.press("Upgrade");
  expect(warrior).toMatchObject({ kind: "berserker", promotions: ["shock"], treasure: "runeAxe" });
  expect(scene.clan().gold).toBe(500 - price);
});

test("disbanding asks first", async () => {
  const scene = soloScene();
  const warrior = scene.unit(0, "warrior", HOME_LAND);
  const table = await Table.over(scene);
  await table.press("Disband");
  expect(scene.has(warrior)).toBe(true);
  await table.settle(() => find(table.page, "dialog button", "Disband").click());
  expect(scene.has(warrior)).toBe(false);
  expect(table.selection).toBeNull();
});

test("a hex tells of its ground and its stranger, and an unknown one of nothing", async () => {
  const scene = soloScene().war().paint({ relief: "hills" }, HOME_LAND);
  scene.unit(1, "pikeman", HOME_LAND, { health: 40 });
  const table = await Table.over(scene);
  const read = async (hex: number) => {
    await table.settle(() => table.context.select({ kind: "hex", hex }));
    return textOf(table.part("selection")!);
  };
  expect(await read(HOME_LAND)).toMatch(
    /Pikeman Goldvein · At war 40\/100.*Grassland.*Yields.*Cover Hills \+25%/,
  );
  expect(await read(at(12, 12))).toBe("Unknown land None of your people has seen it.");
});
