// @vitest-environment happy-dom
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { declareWar } from "#games/clans/systems/diplomacy";
import { tell } from "#games/clans/systems/news";
import { perform } from "#input/actions";
import { textOf } from "#tests/renderer/games/cards";
import { Scene, at } from "#tests/sim-worker/games/clans/scene";
import { Table, soloScene } from "./table";

const selected = ({ id }: { id: number }, kind = "unit") => ({ kind, id });

function threeWarriors() {
  const scene = soloScene();
  const [near, far, middle] = [at(4, 3), at(12, 3), at(7, 3)].map((hex) => scene.unit(0, "warrior", hex));
  return { scene, near, middle, far };
}

describe("End turn", () => {
  test("names what waits, and each of those leads there", async () => {
    const { scene, near, middle, far } = threeWarriors();
    const table = await Table.over(scene);
    expect(table.button(/^End turn/).getAttribute("aria-label")).toMatch(
      /Choose a study; .+ is idle; 3 units need/,
    );

    const visited = [];
    for (let presses = 0; presses < 3; presses++) {
      await table.press(/^3 units need orders/);
      visited.push(table.selection);
    }
    expect(visited).toEqual([far, middle, near].map((unit) => selected(unit)));
    expect(table.looks.at(-1)).toBe(near.hex);
    await table.press(/^\w[\w ]+ is idle$/);
    expect(table.selection).toEqual(selected(scene.home(), "city"));
    await table.press(/^Choose a study$/);
    expect(table.context.page.value).toBe("research");
  });

  test("ends one turn for a double click, though the computer answers between its halves", async () => {
    const now = vi.spyOn(performance, "now").mockReturnValue(0);
    onTestFinished(() => now.mockRestore());
    const scene = soloScene();
    const table = await Table.over(scene);
    await table.press(/^End turn/);
    expect(textOf(table.part("mover")!)).toBe("An unknown clan is moving…");
    await table.settle(() => scene.endTurn());
    expect(textOf(table.part("turn-notice")!)).toBe("Turn 2");

    now.mockReturnValue(300);
    await table.press(/^End turn/);
    expect(scene.world).toMatchObject({ turn: 2, toMove: 0 });
    now.mockReturnValue(900);
    await table.press(/^End turn/);
    expect(scene.world.toMove).toBe(1);
  });
});

describe("the selection", () => {
  test("goes to the nearest unit that waits, and is dropped after the last", async () => {
    const { scene, near, middle, far } = threeWarriors();
    const table = await Table.over(scene);
    for (const unit of [near, middle, far]) {
      expect(table.selection).toEqual(selected(unit));
      await table.settle(() => perform("fortify"));
      expect(unit.order).toBe("fortify");
    }
    expect(table.selection).toBeNull();
  });

  test("waits for the map to be still, and leaves alone what the player picks meanwhile", async () => {
    const { scene, near, middle, far } = threeWarriors();
    const table = await Table.over(scene);
    const animating = (isOn: boolean) => table.settle(() => (table.context.isAnimating.value = isOn));
    await animating(true);
    await table.press("Wait");
    expect(table.selection).toEqual(selected(near));
    await animating(false);
    expect(table.selection).toEqual(selected(middle));

    await animating(true);
    await table.press("Wait");
    await table.select(near);
    await animating(false);
    expect(table.selection).toEqual(selected(near));
    expect(far.order).toBeNull();
  });

  test("goes to a new city, and stays there through a new turn until the city is left", async () => {
    const scene = soloScene();
    const [founder, warrior] = [scene.unit(0, "founder", at(7, 3)), scene.unit(0, "warrior", at(12, 3))];
    const table = await Table.over(scene);
    await table.press("Found city");
    const city = scene.world.cities.find(({ hex }) => hex === founder.hex)!;
    await table.settle(() => scene.rounds());
    expect(table.selection).toEqual(selected(city, "city"));
    await table.settle(() => table.context.select(null));
    expect(table.selection).toEqual(selected(warrior));
  });

  test("goes back to the unit whose order is undone", async () => {
    const { scene, near } = threeWarriors();
    const table = await Table.over(scene);
    await table.press("Sleep");
    await table.press("Undo");
    expect(table.selection).toEqual(selected(near));
    expect(table.button("Undo").getAttribute("aria-disabled")).toBe("true");
  });
});

test("in hot-seat a curtain stands until the next person is ready, and then tells what they missed", async () => {
  const table = await Table.over(new Scene().meet());
  expect(textOf(table.part("curtain")!)).toContain("Runesmith to play");
  expect(table.part("moment")).toBeNull();
  await table.press("I am ready");
  expect(table.part("curtain")).toBeNull();
  expect(textOf(table.part("moment")!)).toContain("You meet Goldvein");
});

test("a replay shows a unit, and nothing that gives an order", async () => {
  const scene = new Scene();
  const worker = scene.unit(0, "worker", at(3, 2));
  const table = await Table.over(scene, { watching: true });
  await table.select(worker);
  expect(textOf(table.part("selection")!)).toContain("Worker");
  expect(table.page.querySelector("[data-action], [data-part=choices], [data-part=curtain]")).toBeNull();
  expect(perform("endTurn") || perform("sleep")).toBe(false);
});

test("a war comes before other great news, and no banner outlasts its turn", async () => {
  const scene = soloScene().meet();
  const table = await Table.over(scene);
  await table.settle(() => tell(scene.world, 0, { type: "techLearnt", subject: "techs.mining" }));
  expect(textOf(table.part("moment")!)).toContain("Mining");
  await table.settle(() => declareWar(scene.world, 1, 0));
  expect(textOf(table.part("moment")!)).toContain("War with Goldvein");
  await table.press(/^End turn/);
  await table.settle(() => scene.endTurn());
  expect(table.part("moment")).toBeNull();
});

test("the last turn is named as such", async () => {
  const scene = soloScene();
  scene.world.turn = 120;
  const table = await Table.over(scene);
  expect(textOf(table.part("turn-notice")!)).toBe("The last turn");
  expect(textOf(table.button(/^End /))).toContain("End game");
});
