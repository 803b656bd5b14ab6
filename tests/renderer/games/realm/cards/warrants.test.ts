// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { RELIC_IDS } from "#games/realm/content/relics";
import type { WarrantId } from "#games/realm/content/upgrades";
import { perform } from "#input/actions";
import { ErrandCard } from "#screens/realm/panels/hud/errand-card";
import { Warrants } from "#screens/realm/panels/hud/warrants";
import { SecondLook } from "#screens/realm/panels/parts/warrant-buttons";
import { settled } from "#tests/renderer/games/cards";
import { Scene, around, at } from "#tests/sim-worker/games/realm/scene";
import { Desk } from "./desk";

function deskWith(...warrants: WarrantId[]) {
  const upgrades = Object.fromEntries(warrants.map((id) => [id, 1]));
  return new Desk(new Scene({ profile: { upgrades } }).keep(around(at(0), 8)));
}

test("a first run shows no warrants and no terms", async () => {
  const desk = deskWith();
  expect((await desk.show(Warrants)).textContent).toBe("");
  expect((await desk.show(ErrandCard)).textContent).toBe("");
});

test("the drawer holds what is owned, calls a wave, rings the bell, and shuts when a tool is taken up", async () => {
  const desk = deskWith("wardstone", "challenge", "weatherBell");
  await desk.show(Warrants);
  await desk.press(desk.button("Warrants"));
  expect(desk.page.textContent).not.toContain("Forward Camp");
  await desk.press(desk.button("Call the next wave"));
  expect(desk.scene.view.waves.called).toBe(true);
  expect(desk.page.querySelector("[data-part=warrant-drawer]"), "it would hide the wave").toBeNull();
  await desk.press(desk.button("Warrants"));
  await desk.press(desk.page.querySelector<HTMLElement>("[aria-label=Rain]")!);
  expect(desk.scene.wait(1).view.weather?.kind).toBe("rain");
  await desk.press(desk.button("Warrants"));
  await desk.press(desk.button("Wardstone"));
  expect(desk.context.tool.value).toEqual({ kind: "wardstone" });
  expect(desk.page.querySelector("[data-part=warrant-drawer]")).toBeNull();
});

test("with only a chore to its name, the drawer opens by its key and has the chore's switch", async () => {
  const desk = deskWith("foremen");
  await desk.show(Warrants);
  await settled(() => perform("toolWarrant"));
  const before = desk.scene.view.standing.chores;
  await desk.press(desk.page.querySelector<HTMLElement>("[role=switch]")!);
  expect(desk.scene.view.standing.chores).not.toEqual(before);
});

test("a tower's panel offers the lantern road and the wagons", async () => {
  const desk = deskWith("lanternRoad", "wagons");
  const { id, tile } = desk.scene.buildTower(at(6));
  await desk.select({ kind: "tower", id });
  await desk.press(desk.button("Bring "));
  expect(desk.scene.hero.stride.to).toBe(tile);
  await desk.press(desk.button("Move the tower"));
  expect(desk.context.tool.value).toEqual({ kind: "moveTower", tower: id });
});

test("a chore is a standing order, and the lamplighters take a fork", async () => {
  const desk = deskWith("lamplighters");
  await desk.select({ kind: "camp" });
  const switches = desk.page.querySelectorAll<HTMLElement>("[role=switch]");
  expect(switches).toHaveLength(2);
  await desk.press(desk.button("Stone"));
  expect(desk.scene.view.standing).toMatchObject({ chores: ["lamplighters"], fork: "stone" });
});

test("a second look costs what it says, and changes the offer", async () => {
  const desk = deskWith("secondLook");
  desk.scene.realm.relicOffers.push(RELIC_IDS.slice(0, 1));
  await desk.show(SecondLook);
  await desk.buy(desk.button("Look again"));
  expect(desk.scene.view.relicOffer.length).toBeGreaterThan(1);
});
