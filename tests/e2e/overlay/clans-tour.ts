// The same walk, through the Clans.
import { isSoldier, ownUnits } from "#games/clans/rulebook/board";
import { english } from "#tests/support/english";
import { LATE_SAVE, SEED, SETTINGS } from "../clans/opening";
import { ClansPlayer } from "../clans/player";
import { expect } from "../support";
import type { Tourist } from "./tour";

const { clans, clansPages, clansHud, clansContent, shell } = english;
const PAGES = ["research", "government", "treasury", "clans", "victory", "chronicle"];

async function firstTurn({ launch, say, look }: Tourist) {
  const game = await launch({ settings: SETTINGS, renderer: "canvas" });
  const { page } = game;
  const press = (name: string) =>
    page
      .getByRole("button", { name: say(name) })
      .last()
      .click();

  await press(clans.name);
  await page.getByRole("textbox", { name: say(clansPages.setup.seed) }).fill(SEED);
  await look(game, "setup");
  await press(clansPages.setup.begin);
  await expect(game.dialog(say(clansPages.opening.fog.title))).toBeVisible();
  await look(game, "the opening");
  await press(clansPages.opening.skip);
  await game.onMap();
  await expect(page.locator("[data-part=selection]")).toBeVisible();
  await look(game, "the tribe");
  await press(clansHud.orders.found.name);
  await expect(page.locator("[data-part=city-panel]")).toBeVisible();
  await look(game, "a new city");
  await press(clansContent.buildings.monument.name);
  await look(game, "choosing a site");
}

async function lateGame({ launch, say, look }: Tourist) {
  const game = await launch({ save: LATE_SAVE, settings: SETTINGS, renderer: "canvas" });
  const { page } = game;
  const press = (name: string) => game.button(say(name)).last().click();
  const player = new ClansPlayer(game);

  await press(shell.title.continue);
  await game.onMap();
  const view = await player.view();
  const soldier = ownUnits(view).findLast((unit) => isSoldier(unit) && unit.promotions.length > 0)!;
  await player.select(view, soldier);
  await player.pointAt(view, view.cities.find(({ seat }) => seat !== view.seat)!.hex);
  await expect(page.locator("[data-part=hex-card]")).toBeVisible();
  await look(game, "a siege");
  await player.select(
    view,
    ownUnits(view).find(({ kind }) => kind === "worker")!,
  );
  await look(game, "a worker");
  await player.select(view, view.ownCities[0]!);
  await look(game, "a great city");

  await page.keyboard.press("r");
  for (const id of PAGES) {
    await press(clansPages[id].name);
    await expect(game.dialog(say(clansPages[id].name))).toBeVisible();
    await look(game, id);
  }
  await press(clansPages.victory.name);
  await press(clansPages.victory.resign.name);
  await look(game, "resigning");
  await press(clansPages.victory.resign.name);
  await expect(game.button(say(clansPages.ending.again))).toBeVisible();
  await look(game, "the ending");
}

export const CLANS_TOUR = { "the Clans' first turn @long": firstTurn, "the Clans, late @long": lateGame };
