import { expect } from "@playwright/test";
import { TICKS_PER_SECOND } from "#games/realm/content/time";
import { zoomRightIn, zoomRightOut } from "#tests/e2e/input/zoom";
import type { Game } from "#tests/e2e/support/game";
import { lateSave, surgeSave } from "../states";
import type { Scene } from "./frame-rate";
import { keepPanning } from "./frames";
import type { LongGame } from "./heap-growth";

/** A cartographer may finish a ruin at any moment, and its choice of relics would stop the game. Returns its own stop. */
export async function keepPuttingOffRelics({ page }: Game) {
  const timer = await page.evaluate(() => {
    const putOff = () =>
      [...document.querySelectorAll<HTMLElement>("dialog button")]
        .find(({ textContent }) => textContent === "Decide later")
        ?.click();
    return setInterval(putOff, 50);
  });
  return () => page.evaluate((id) => clearInterval(id), timer);
}

/** Zooms out until the whole map would fit. */
export async function seeFromAfar(game: Game) {
  await keepPuttingOffRelics(game);
  await game.page.mouse.move(640, 360);
  await expect(async () => {
    await zoomRightOut(game);
    const { width, height } = await game.view();
    const [first, last] = [await game.pointOf(0), await game.pointOf(width * height - 1)];
    expect(last.y - first.y).toBeLessThan(await game.page.evaluate(() => innerHeight));
  }).toPass({ timeout: 120_000 });
}

async function panWhilePlaying(game: Game) {
  await keepPuttingOffRelics(game);
  const [before, began] = [await game.view(), performance.now()];
  const stop = await keepPanning(game.page);
  return async () => {
    const movingShare = await stop();
    const { tick, width, height } = await game.view();
    const ticksPerSecond = (1000 * (tick - before.tick)) / (performance.now() - began);
    if (movingShare < 0.9) throw new Error(`The view moved in only ${movingShare} of the frames.`);
    if (ticksPerSecond < 18) throw new Error(`The game ran at only ${ticksPerSecond} ticks a second.`);
    return { map: `${width} × ${height}`, ticksPerSecond };
  };
}

export const LATE_REALM: Scene = { save: () => lateSave("first"), play: panWhilePlaying };

export const LARGEST_REALM_FROM_AFAR: Scene = {
  save: () => lateSave("largest"),
  async play(game) {
    await seeFromAfar(game);
    return panWhilePlaying(game);
  },
};

async function frontsOnScreen(game: Game) {
  const { fronts } = await game.view();
  const points = await Promise.all(fronts.map(({ stride }) => game.pointOf(stride.to)));
  const map = (await game.page.locator("canvas").first().boundingBox())!;
  return points.filter(
    ({ x, y }) => x > map.x && x < map.x + map.width && y > map.y && y < map.y + map.height,
  ).length;
}

/** It is seen from no further off than it takes to have all three fronts in view. */
export const SURGE: Scene = {
  save: surgeSave,
  async play(game) {
    await keepPuttingOffRelics(game);
    await game.page.keyboard.press("Space");
    await game.page.mouse.move(640, 360);
    await expect(async () => {
      if ((await frontsOnScreen(game)) < 3) await game.page.mouse.wheel(0, 150);
      expect(await frontsOnScreen(game)).toBe(3);
    }).toPass({ intervals: [150], timeout: 60_000 });
    await game.page.keyboard.press("Space");
    const [before, began] = [await game.view(), performance.now()];
    return async () => {
      const [{ tick, shadows }, fronts] = [await game.view(), await frontsOnScreen(game)];
      const ticksPerSecond = (1000 * (tick - before.tick)) / (performance.now() - began);
      if (fronts < 3) throw new Error(`Only ${fronts} fronts were still on screen.`);
      if (ticksPerSecond < 18) throw new Error(`The game ran at only ${ticksPerSecond} ticks a second.`);
      return { fronts, shadows: shadows.length, ticksPerSecond };
    };
  },
};

const MENU_PAGES = ["Load", "Replays", "Codex", "Achievements", "Settings", "How to Play", "Controls"];

async function useEveryPanel(game: Game) {
  const { page } = game;
  const drawn = () =>
    page.evaluate(() => new Promise((done) => setTimeout(requestAnimationFrame, 150, done)));
  const dock = page.locator("[data-part=dock-bar]");
  for (const button of await dock.locator("[role=tab], [data-part=lens-picker] button").all()) {
    await button.click();
    await drawn();
    await button.click();
  }
  for (const member of await page.locator("[data-part=member]").all()) await member.dblclick();
  await page.mouse.move(640, 300);
  await zoomRightOut(game);
  await zoomRightIn(game);
  for (const name of MENU_PAGES) {
    await game.chooseFromMenu(name);
    await drawn();
    await page.keyboard.press("Escape");
  }
  await game.chooseFromMenu("Save now");
  await game.chooseFromMenu("Resume");
}

/** Left to its standing orders, with the beacon unlit, a realm goes on for ever on the same map. */
export const LONG_REALM: LongGame = {
  save: () => lateSave("first"),
  ticksPerSecond: TICKS_PER_SECOND,
  async prepare({ page }) {
    const ruin = page.getByRole("dialog").getByRole("button", { name: /^(Decide later|Onward)$/ });
    await page.addLocatorHandler(ruin, (button) => button.click());
  },
  useEveryPanel,
};
