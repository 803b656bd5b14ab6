// A browser's untidy paths. Nothing here presses Save.
import { readFileSync } from "node:fs";
import { replay as verifyReplay } from "#cli/replay";
import type { DelveView } from "#games/delve/view/types";
import type { HomewardView } from "#games/homeward/view";
import { stagedDelve } from "../sim-worker/games/delve/saves";
import { youngSave } from "../support/saves";
import { leadHome } from "./homeward/way-home";
import { stagedSave } from "./overlay/staged-save";
import { type Game, VETERAN, expect } from "./support";
import { test } from "./support/tabs";
import { watching } from "./support/tale";

/** Reads the list's card, which shows what is stored before any of it is played on. */
async function storedSeconds(game: Game) {
  await game.button("Load").click();
  const [, minutes, seconds] = /(\d+):(\d\d) played/.exec(
    await game.dialog("Kingdoms").getByRole("listitem").innerText(),
  )!;
  await game.page.keyboard.press("Escape");
  return Number(minutes) * 60 + Number(seconds);
}

async function buyBootsInPause(game: Game) {
  await game.button("Pause").click();
  await game.page.getByRole("tab", { name: "Upgrades" }).click();
  await game.page.getByRole("tabpanel").getByRole("button", { name: "Swift Boots" }).click();
  await game.until(({ upgrades }) => upgrades.swiftBoots.level === 1);
}

test("a reload in running play, and a tab closed just after a purchase in a pause, lose nothing", async ({
  openTab,
}) => {
  const game = await openTab({ save: await stagedSave() });
  const began = await game.until(Boolean);
  const { tick } = await game.until((view) => view.tick > began.tick + 100);
  await game.page.reload();
  expect(await storedSeconds(game)).toBeGreaterThanOrEqual(Math.floor(tick / 20));

  await game.continue();
  await buyBootsInPause(game);
  await game.page.close();

  const next = await openTab();
  await next.continue();
  expect((await next.view()).upgrades.swiftBoots.level).toBe(1);
});

test("a pick bought in the Delve's shop outlasts a reload, and a turn to another game from the title", async ({
  openTab,
}) => {
  const save = await stagedDelve(27, { points: 5000, pick: "iron" });
  const game = await openTab({ save, settings: { talesExplained: ["delve"] } });
  const { until } = watching<DelveView>(game);
  await game.page.getByRole("navigation").getByRole("button", { name: "Workshop" }).click();
  await game.button(/^Buy Ember Pick/).click();
  await until(({ pick }) => pick === "ember");
  await game.page.reload();
  await game.button("Homeward").click();
  await game.dialog("How to Play").getByRole("button", { name: "Got it" }).click();
  await game.chooseFromMenu("Save and leave");
  await game.button("The Delve").click();
  await until(({ pick }) => pick === "ember");
});

test("a garden that has just been won outlasts a reload @long", async ({ openTab }) => {
  const game = await openTab({ settings: { talesExplained: ["homeward"] } });
  await game.page.setViewportSize({ width: 1280, height: 720 });
  await game.button("Homeward").click();
  await game.onMap();
  const won = await leadHome(game);
  await game.page.reload();
  await game.continue();
  expect(await watching<HomewardView>(game).view()).toMatchObject({ phase: "home", ticks: won.ticks });
});

test("with autosave off, leaving asks, unless all is saved", async ({ openTab }) => {
  const game = await openTab({ save: await youngSave("Avalon", 0), settings: { autosaveSeconds: 0 } });
  const asked: string[] = [];
  game.page.on("dialog", (dialog) => (asked.push(dialog.type()), void dialog.dismiss()));
  await game.until((view) => view.tick > 20);
  await game.page.close({ runBeforeUnload: true });
  await expect.poll(() => asked).toEqual(["beforeunload"]);

  await game.openMenu();
  await game.stillView();
  await game.button("Save now").click();
  await expect(game.page.getByText("Saved", { exact: true }).first()).toBeVisible();
  await game.page.reload();
  expect(asked).toHaveLength(1);
});

test("with storage full, leaving asks, and the kingdom still opens where it was left @long", async ({
  openTab,
}) => {
  const game = await openTab({ save: await youngSave("Avalon", 0) });
  const { page } = game;
  const unsaved = game.dialog("The game could not be saved");
  const fillStorage = () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("There is no room.", "QuotaExceededError");
    };
  };
  const asked: string[] = [];
  page.on("dialog", (dialog) => (asked.push(dialog.type()), void dialog.accept()));
  await game.until((view) => view.tick > 10);
  await Promise.all([page.evaluate(fillStorage), page.addInitScript(fillStorage)]);
  const { tick } = await game.until((view) => view.tick > 60);
  await page.keyboard.press("F5");
  await expect(unsaved).toContainText("There is no room.");

  for (const reloads of [1, 2]) {
    await page.reload();
    expect(asked).toHaveLength(reloads);
    await game.button("Continue").click();
    await expect(unsaved).toBeVisible();
    expect((await game.view()).tick).toBeGreaterThanOrEqual(tick);
  }
});

test("a damaged save in a browser is offered for export, and no folder is named", async ({ openTab }) => {
  const game = await openTab({ save: await youngSave("Avalon", 0) });
  await game.chooseFromMenu("Save and leave");
  await expect(game.button("Continue")).toBeVisible();
  await game.page.evaluate(async () => {
    const done = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("cartographers-fog"));
    const files = database.transaction("files", "readwrite").objectStore("files");
    const key = await done(files.getKey(IDBKeyRange.lowerBound(["bytes", "saves"])));
    await done(files.put(new Uint8Array(900), key));
  });
  await game.page.reload();
  await game.button("Continue").click();
  await expect(game.dialog("Your save was damaged")).not.toContainText("folder");
  const download = game.page.waitForEvent("download");
  await game.button("Export the damaged file").click();
  expect(readFileSync(await (await download).path())).toEqual(Buffer.alloc(900));
});

test("Continue opens the kingdom last played, and not one that another tab looked at", async ({
  openTab,
}) => {
  const first = await openTab({ save: await youngSave("Avalon", 0) });
  const second = await openTab();
  await second.newExpedition();
  await second.chooseFromMenu("Save and leave");
  await expect(second.button("Continue")).toHaveAccessibleDescription("Expedition 2");
  // Playwright's tabs all have the focus at once.
  await first.page.evaluate(() => window.dispatchEvent(new Event("focus")));
  await first.chooseFromMenu("Save and leave");
  await expect(first.button("Continue")).toHaveAccessibleDescription("Avalon");
});

test("a stuck tab loses its kingdom, and leaves no stale copy when it wakes @long", async ({ openTab }) => {
  const first = await openTab({ save: await stagedSave() });
  await buyBootsInPause(first);
  const debug = await first.page.context().newCDPSession(first.page);
  const second = await openTab();
  await debug.send("Debugger.enable");
  await debug.send("Debugger.pause");

  await second.button("Continue").click();
  await second.button("Take it over").click();
  await second.onMap();
  expect((await second.view()).upgrades.swiftBoots.level).toBe(1);

  await debug.send("Debugger.resume");
  await expect(first.dialog("Another tab has taken this kingdom over")).toBeVisible();
  await first.button("Back").click();
  await first.button("Load").click();
  await expect(first.dialog("Kingdoms").getByRole("listitem")).toHaveCount(1);
});

test("one tab owns a kingdom, another can take it over, and their settings merge @long", async ({
  openTab,
}) => {
  const first = await openTab({ save: await youngSave("Avalon", 0), settings: { autosaveSeconds: 0 } });
  const second = await openTab();
  const elsewhere = second.dialog("This kingdom is open in another tab");
  await first.until((view) => view.tick > 40);

  await test.step("it is not renamed or opened behind its owner's back", async () => {
    await second.button("Load").click();
    await second.button("Rename: Avalon").click();
    await second.page.getByRole("textbox", { name: "Name" }).fill("Lyonesse");
    await second.page.keyboard.press("Enter");
    await elsewhere.getByRole("button", { name: "Leave it there" }).click();
    await expect(second.button("Open Avalon")).toBeVisible();
  });

  await test.step("taking it over goes on from the owner's last moment", async () => {
    await first.button("Pause").click();
    const { tick } = await first.stillView();
    await second.button("Open Avalon").click();
    await second.button("Take it over").click();
    await second.onMap();
    expect((await second.view()).tick).toBeGreaterThanOrEqual(tick);
    await expect(first.dialog("Another tab has taken this kingdom over")).toBeVisible();
    expect(await first.view()).toBeNull();
    await first.button("Take it back").click();
    await first.onMap();
    await second.button("Back").click();
  });

  await test.step("each keeps the other's settings", async () => {
    await first.chooseFromMenu("Settings");
    await second.button("Settings").click();
    const [pausing, notices] = [/^Pause when (?!a wave)/, /^Pop-up notices/];
    await first.page.getByRole("switch", { name: pausing }).click();
    await second.page.getByRole("switch", { name: notices }).click();
    await second.page.reload();
    await second.button("Settings").click();
    for (const { page } of [first, second]) {
      for (const name of [pausing, notices])
        await expect(page.getByRole("switch", { name })).not.toBeChecked();
    }
  });
});

test("a browser that will not promise to keep saves says so on the title, and offers export", async ({
  openTab,
}) => {
  const game = await openTab();
  const warning = game.page.getByText("This browser may clear the game’s saves");
  await expect(warning).toBeVisible();
  await game.newExpedition();
  await game.chooseFromMenu("Save and leave");
  await expect(warning).toBeVisible();
  const download = game.page.waitForEvent("download");
  await game.button("Export file").click();
  expect((await download).suggestedFilename()).toBe("fog-Expedition-1.cfsave");

  const input = await game.page.context().newCDPSession(game.page);
  await input.send("Browser.grantPermissions", { permissions: ["durableStorage"] });
  await game.page.reload();
  await expect(game.button("Continue")).toBeVisible();
  await expect.poll(() => game.page.evaluate(() => navigator.storage.persisted())).toBe(true);
  await expect(warning).toBeHidden();
});

test("a log is appended to in a browser, and is whole after a reload", async ({ openTab }) => {
  const settings = { ...VETERAN, autosaveSeconds: 0 } as const;
  const game = await openTab({ save: await youngSave("Avalon", 0), settings });
  const appendedPieces = () =>
    game.page.evaluate(async () => {
      const done = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open("cartographers-fog"));
      const keys = await done(database.transaction("files").objectStore("files").getAllKeys());
      return keys.filter((key) => (key as unknown[]).length === 4).length;
    });
  await game.until((view) => view.tick > 20);
  await game.button("Pause").click();
  const { tick } = await game.stillView();
  await game.chooseFromMenu("Save and leave");
  await expect(game.button("Continue")).toBeVisible();
  expect(await appendedPieces()).toBe(1);

  await game.page.reload();
  await game.button("Replays").click();
  const download = game.page.waitForEvent("download");
  await game.button("Export replay: Avalon").click();
  expect(await verifyReplay(await (await download).path())).toMatchObject({
    verified: true,
    start: "fresh",
    ticks: tick,
  });
});
