// Small windows, a large interface and a crowded screen.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { SPECIES } from "#games/atlas/gifts";
import { youngSave } from "../support/saves";
import { stagedSave } from "./overlay/staged-save";
import { finishedTale } from "./overlay/tale-saves";
import { findTextFaults } from "./overlay/text-faults";
import { VETERAN, expect, test } from "./support";

const SETTINGS = { ...VETERAN, talesExplained: ["homeward", "atlas"], motion: "reduced" as const };
const SMALLEST = { width: 960, height: 600 };
const PHONE = { width: 390, height: 844 };

const boxOf = async (locator: Locator) => (await locator.boundingBox())!;
const part = (page: Page, name: string) => page.locator(`[data-part=${name}]`);

/** The words that are split over two lines, and any text that is clipped or small. */
async function findMisfits(page: Page) {
  const split = await page.evaluate(() => {
    const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const nodes = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const words: string[] = [];
    while (nodes.nextNode()) {
      for (const { 0: word, index } of nodes.currentNode.textContent!.matchAll(/\p{L}+/gu)) {
        const range = new Range();
        range.setStart(nodes.currentNode, index);
        range.setEnd(nodes.currentNode, index + word.length);
        if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) words.push(`split: ${word}`);
      }
    }
    return words;
  });
  const faults = await page.evaluate(findTextFaults);
  return [...split, ...faults.filter((fault) => !fault.startsWith("hard-coded"))];
}

/** The names of those that a toast lies over. */
function underToasts(things: Element[]) {
  const toasts = [...document.querySelectorAll("[data-part=toast]")].map((one) =>
    one.getBoundingClientRect(),
  );
  if (toasts.length === 0 || things.length === 0) return ["There is nothing to compare."];
  const isCovered = (a: DOMRect) =>
    toasts.some((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom);
  return things.filter((thing) => isCovered(thing.getBoundingClientRect())).map((thing) => thing.textContent);
}

test("the title fits at 150% and on a phone, and so does the codex", async ({ launch }) => {
  const large = await launch({ save: await stagedSave(), settings: { ...SETTINGS, uiScale: 1.5 } });
  const put = (name: string, bytes: Uint8Array) => writeFileSync(join(large.profile, "saves", name), bytes);
  await expect(large.button("Continue")).toBeVisible();
  put("arrived.cfsave", await youngSave("A kingdom from far away", 0));
  put("broken.cfsave", Buffer.alloc(100));
  await large.page.evaluate(() => window.dispatchEvent(new Event("focus")));
  await expect(large.button("See kingdoms")).toBeVisible();
  for (const size of [SMALLEST, { width: 1280, height: 720 }]) {
    await large.page.setViewportSize(size);
    for (const button of await large.page.getByRole("button").all())
      await expect(button).toBeInViewport({ ratio: 0.99 });
    expect(await findMisfits(large.page)).toEqual([]);
  }
  await large.continue();
  // Breakpoints are in rems, so these widths stand for every scale.
  for (let width = 1280; width <= 2240; width += 32) {
    await large.page.setViewportSize({ width, height: 720 });
    const tops = await large.page
      .getByRole("tab")
      .evaluateAll((tabs) => tabs.map((tab) => tab.getBoundingClientRect().top));
    expect.soft(new Set(tops).size, `the dock's tabs are on one line at ${width}`).toBe(1);
  }
  await large.quit();

  const { page } = await launch({ settings: SETTINGS });
  await page.setViewportSize(PHONE);
  expect(await findMisfits(page)).toEqual([]);
  await page.getByRole("button", { name: "Codex" }).click();
  expect((await boxOf(page.getByRole("article"))).width).toBeGreaterThan(PHONE.width * 0.8);
  // Its lists scroll sideways, so they clip by design.
  expect((await findMisfits(page)).filter((fault) => !fault.startsWith("clipped"))).toEqual([]);
});

test("late in a run Pause and the tabs stay put, and toasts cover no card", async ({ launch }) => {
  const save = await stagedSave({ beacon: { state: "held" } }, (realm) => {
    Object.assign(realm.purse, {
      gold: 987_654_000,
      knowledge: 123_456_000,
      influence: 4_321_000,
      cp: 130_000,
    });
    realm.sky.weather = { kind: "harvestMoon", state: "here", span: { start: 0, end: 9000 }, tile: null };
  });
  const game = await launch({ save, settings: { ...SETTINGS, greyscale: true }, renderer: "canvas" });
  const { page } = game;
  await game.continue();
  await expect(part(page, "purse")).toHaveCount(5);
  expect((await boxOf(part(page, "realm-map"))).y, "the bar is on one line").toBeLessThan(60);

  const tab = page.getByRole("tab", { name: "Upgrades" });
  const folded = await boxOf(tab);
  await tab.click();
  await expect(page.getByRole("tabpanel")).toBeVisible();
  expect(await boxOf(tab)).toEqual(folded);

  await game.button("Pause").click();
  await part(page, "member").first().click();
  const cards = page.locator("[role=tabpanel], [data-part=selection], [data-part=banners] button");
  for (const size of [{ width: 1280, height: 720 }, SMALLEST]) {
    await page.setViewportSize(size);
    const buttons = await boxOf(part(page, "system-buttons"));
    expect(buttons.y).toBeLessThan(10);
    expect(size.width - buttons.x - buttons.width).toBeLessThan(15);
    await page.keyboard.press("F5");
    await expect.poll(() => cards.evaluateAll(underToasts)).toEqual([]);
  }

  const medals = game.dialog("Achievements").locator("[data-part=sheet] :is(header + div, button)");
  // On a slow machine the toast may be gone before the dialog is up.
  await expect(async () => {
    if (await game.dialog("Achievements").isVisible()) await page.keyboard.press("Escape");
    await game.chooseFromMenu("Save now");
    await game.chooseFromMenu("Achievements");
    await expect(medals.first()).toBeVisible();
    expect(await medals.evaluateAll(underToasts)).toEqual([]);
  }).toPass({ timeout: 45_000 });
  await page.screenshot({ path: test.info().outputPath("toast-on-dialog.png") });

  const colour = await game.app.evaluate(async ({ BrowserWindow }) => {
    const pixels = (await BrowserWindow.getAllWindows()[0]!.capturePage()).toBitmap();
    return pixels.reduce(
      (most, level, at) => (at % 4 ? most : Math.max(most, Math.abs(level - pixels[at + 2]!))),
      0,
    );
  });
  expect(colour, "the greyscale check takes the colour out of a dialog").toBeLessThan(3);
});

test("Homeward and the Atlas fit the smallest window", async ({ launch }) => {
  const save = (await finishedTale("homeward")).save();
  const game = await launch({ save, settings: SETTINGS, size: SMALLEST, renderer: "canvas" });
  const { page } = game;
  await game.continue();
  const ghost = await boxOf(game.button("Race your ghost"));
  expect((await boxOf(game.button("Choose a garden").last())).y).toBeCloseTo(ghost.y, 0);
  expect((await boxOf(part(page, "top-bar"))).height, "the bar is on one line").toBeLessThan(60);
  expect(await findMisfits(page)).toEqual([]);

  await game.chooseFromMenu("Save and leave");
  await game.button("The Atlas").click();
  for (const species of SPECIES) {
    await page.waitForFunction(
      (name) => Reflect.get(window.probe.view() ?? {}, "page")?.species === name,
      species,
    );
    await part(page, "atlas-plate").getByRole("button").first().waitFor();
    if (species === "shrimp") await page.getByRole("radio", { name: "Coral, ultraviolet" }).click();
    expect.soft(await findMisfits(page), species).toEqual([]);
    await page.keyboard.press("]");
  }
});

test("the Clans' setup fits the smallest window, with every seat taken", async ({ launch }, info) => {
  const game = await launch({ settings: { ...SETTINGS, talesExplained: ["clans"] }, size: SMALLEST });
  await game.button("The Clans").click();
  await game.page.getByRole("radio", { name: /^Large/ }).click();
  for (const clan of ["Goldvein", "Blackhammer"]) {
    await game.page.getByRole("radio", { name: clan }).click();
    await game.page.screenshot({ path: info.outputPath(`${clan}.png`) });
    expect(await findMisfits(game.page)).toEqual([]);
    await expect(game.button("Begin")).toBeInViewport({ ratio: 1 });
  }
});
