import { expect } from "@playwright/test";
import type { GameId } from "#games/catalogue";
import { english } from "#tests/support/english";
import type { Game } from "./game";

const { realm, delve, homeward, atlas, clans } = english;
const NAMES = {
  realm: realm.signpost.name,
  delve: delve.name,
  homeward: homeward.name,
  atlas: atlas.name,
  clans: clans.name,
};

/** Turns from a tale to the realm by the menu, or to a tale by way of the title. That game must have a stage. */
export async function switchTo(game: Game, id: GameId) {
  if (id === "realm") {
    const left = await game.page.locator("canvas").first().elementHandle();
    await game.chooseFromMenu(NAMES.realm);
    await expect.poll(() => left!.evaluate((canvas) => canvas.isConnected)).toBe(false);
    await left!.dispose();
  } else {
    await game.chooseFromMenu("Save and leave");
    await game.page.getByRole("group", { name: /tales/i }).getByRole("button", { name: NAMES[id] }).click();
  }
  await game.onMap();
}
