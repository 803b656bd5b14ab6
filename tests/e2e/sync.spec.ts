// The saves folder is the player's, and their sync service's, as much as the game's.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readSave } from "#storage/save-file";
import { verified } from "#storage/slots/envelope";
import { playedByBot, replayOf } from "../support/replays";
import { youngSave } from "../support/saves";
import { type DesktopGame, VETERAN, expect, test } from "./support";

const settings = { ...VETERAN, autosaveSeconds: 0, motion: "reduced" } as const;

const pathOf = (game: DesktopGame, name: string) => join(game.profile, "saves", name);
const stored = (game: DesktopGame) => game.files("saves").map((file) => readSave(readFileSync(file)));
const refocus = (game: DesktopGame) => game.page.evaluate(() => window.dispatchEvent(new Event("focus")));

async function synced(name: string, ticks: number) {
  return Buffer.from(verified(await youngSave(name, ticks))({ serial: 9000, savedAt: Date.now() }).bytes);
}

test("a save that is swapped under the running game is never written over, and both are kept", async ({
  launch,
}, info) => {
  const game = await launch({ save: await youngSave("Avalon", 0), settings, renderer: "canvas" });
  const file = pathOf(game, "kingdom-test.cfsave");
  const conflict = game.dialog("This kingdom has changed elsewhere");
  const theirs = await synced("Avalon", 1200);
  await game.continue();
  await game.until((view) => view.tick > 10);

  await test.step("“Saved” means that it is on the disk", async () => {
    await game.chooseFromMenu("Save now");
    await expect.poll(() => stored(game)[0]?.playSeconds).toBeGreaterThan(0);
    rmSync(join(game.profile, "saves"), { recursive: true });
    await game.chooseFromMenu("Save now");
    await expect.poll(() => game.files("saves")).toEqual([file]);
  });

  await test.step("the player sees both, and opens the other", async () => {
    const { tick } = await game.stillView();
    writeFileSync(file, theirs);
    await game.chooseFromMenu("Save and leave");
    await expect(conflict).toContainText(/Played here.*Found on disk.*1:00 played/);
    await game.page.screenshot({ path: info.outputPath("conflict.png") });
    expect([game.files("saves"), readFileSync(file)]).toEqual([[file], theirs]);
    await game.button("Open the other").click();
    await game.until((view) => view.tick > 1200);
    expect(stored(game).map(({ playSeconds }) => Math.round(playSeconds * 20))).toContain(tick);
  });

  await test.step("a newer game's file is left alone, and play goes on beside it", async () => {
    const newer = Buffer.from(theirs.toString().replace(/"formatVersion": \d+/, '"formatVersion": 999'));
    writeFileSync(file, newer);
    await refocus(game);
    await conflict.getByRole("button", { name: "Go on with mine" }).click();
    await expect.poll(() => game.files("saves")).toHaveLength(3);
    await game.quit();
    expect(readFileSync(file)).toEqual(newer);
    expect(game.files("damaged")).toEqual([]);
  });
});

test("Continue names and opens the kingdom last played here, and points out the rest", async ({
  launch,
}, info) => {
  const game = await launch({ save: await youngSave("Old", 0), settings, renderer: "canvas" });
  const { page } = game;
  await game.newExpedition();
  const { seed } = await game.view();
  await game.chooseFromMenu("Save and leave");
  await expect(game.button("Continue")).toBeVisible();
  await game.button("Load").click();
  await game.button("Rename: Old").click();
  await page.getByRole("textbox", { name: "Name" }).fill("Renamed");
  await page.keyboard.press("Enter");
  await expect(game.button("Open Renamed")).toBeVisible();
  await page.keyboard.press("Escape");

  const names = ["UPPER.CFSAVE", "Avalon (conflict 12:30).cfsave"];
  for (const name of names) writeFileSync(pathOf(game, name), await synced("Avalon", 200));
  writeFileSync(pathOf(game, "broken.cfsave"), Buffer.alloc(100));
  await refocus(game);
  await expect(page.getByText("2 kingdoms have arrived or changed")).toBeVisible();
  await expect(page.getByText("A save cannot be read")).toBeVisible();
  await expect(game.button("Continue")).toHaveAccessibleDescription("Expedition 2");
  await page.screenshot({ path: info.outputPath("title.png") });
  await game.continue();
  expect((await game.view()).seed).toBe(seed);

  await game.chooseFromMenu("Load");
  const cardOf = (name: string) => page.getByRole("listitem").filter({ hasText: name });
  await expect(cardOf(names[0])).toContainText("Avalon");
  await page.screenshot({ path: info.outputPath("list.png") });
  await cardOf(names[1]).getByRole("button", { name: "Open Avalon" }).click();
  await game.until((view) => view.seed === "young" && view.tick >= 200);
  await game.chooseFromMenu("Save and leave");
  await expect(game.button("Continue")).toHaveAccessibleDescription("Avalon");
  await expect(page.getByText("arrived or changed")).toBeHidden();
});

test("another's daily is not the player's own, an import gets a name of its own, and Open leaves a replay @long", async ({
  launch,
}, info) => {
  const daily = new Date().toISOString().slice(0, 10);
  const replay = info.outputPath("daily.cfreplay");
  writeFileSync(replay, replayOf(await playedByBot(200, { seed: "", daily })));
  const game = await launch({ args: [replay], settings, renderer: "canvas" });
  await game.button("Keep and watch").click();
  await game.button("Take over").click();
  await game.button("Play from here").click();
  await expect(game.page.getByText("The game is yours").first()).toBeVisible();
  expect((await game.view()).daily).toBe(daily);

  await game.chooseFromMenu("Replays");
  await game
    .button(/^Watch/)
    .first()
    .click();
  await expect(game.button("Leave replay")).toBeVisible();
  await game.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0]!.webContents.send("event:menu", "load"),
  );
  await game.button("Open Expedition 1").click();
  await expect(game.button("Leave replay")).toBeHidden();

  await game.app.evaluate(({ dialog }, path) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
  }, game.files("saves")[0]!);
  await game.chooseFromMenu("Load");
  await game.button("Import save").click();
  await game.button("Choose a file").click();
  await game.button("Import as a new kingdom").click();
  await expect(game.page.getByText("Loaded!").first()).toBeVisible();
  await game.chooseFromMenu("Save and leave");
  await expect(game.button("Continue")).toHaveAccessibleDescription("Expedition 1 (2)");
  await expect(game.button(/^Daily expedition/)).toBeVisible();
});
