import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SMALLEST_WINDOW } from "#electron/placement";
import { youngSave } from "../support/saves";
import { type DesktopGame, Game, VETERAN, expect, test } from "./support";

const choose = ({ app }: DesktopGame, id: string) =>
  app.evaluate(({ Menu }, item) => Menu.getApplicationMenu()!.getMenuItemById(item)!.click(), id);

const canSave = ({ app }: DesktopGame) =>
  app.evaluate(({ Menu }) => Menu.getApplicationMenu()?.getMenuItemById("save")?.enabled);

test("the menu bar drives the game and reveals its log, and a Mac's window closes and reopens @long", async ({
  launch,
}, info) => {
  const game = await launch({ size: SMALLEST_WINDOW, settings: { ...VETERAN, motion: "reduced" } });
  const { app, page } = game;

  await test.step("the menu bar", async () => {
    await expect.poll(() => canSave(game)).toBe(false);
    await choose(game, "newExpedition");
    await game.onMap();
    await expect.poll(() => canSave(game)).toBe(true);
    await choose(game, "settings");
    await expect(game.dialog("Settings")).toBeVisible();
  });

  await test.step("F11 fills the screen, and the settings follow when the system undoes it", async () => {
    const isFull = () =>
      app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.isFullScreen());
    const remembered = () => JSON.parse(readFileSync(join(game.profile, "settings.json"), "utf8")).settings;
    await page.keyboard.press("F11");
    await expect.poll(isFull).toBe(true);
    await expect.poll(remembered).toMatchObject({ fullscreen: true });
    await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.setFullScreen(false));
    await expect.poll(remembered).toMatchObject({ fullscreen: false });
  });

  await test.step("losing the focus pauses the game under Wayland, and only there", async () => {
    const blurUnder = (ozone: string) =>
      app.evaluate(({ app, BrowserWindow }, name) => {
        const window = BrowserWindow.getAllWindows()[0]!;
        app.commandLine.appendSwitch("ozone-platform", name);
        window.emit("blur");
      }, ozone);
    await page.keyboard.press("Escape");
    await blurUnder("x11");
    const { tick } = await game.view();
    await game.until((view) => view.tick > tick + 10);
    await blurUnder("wayland");
    const stopped = await game.stillView();
    await app.evaluate(({ BrowserWindow }) => void BrowserWindow.getAllWindows()[0]!.emit("focus"));
    await game.until((view) => view.tick > stopped.tick);
    await choose(game, "settings");
  });

  await test.step("the log", async () => {
    await page.evaluate(() => console.warn("a planted warning"));
    const revealed = await app.evaluate(({ shell, Menu }) => {
      return new Promise<string>((showItemInFolder) => {
        Object.assign(shell, { showItemInFolder });
        Menu.getApplicationMenu()!.getMenuItemById("showLog")!.click();
      });
    });
    expect(revealed).toBe(join(game.profile, "logs", "game.log"));
    await expect
      .poll(() => readFileSync(revealed, "utf8"))
      .toMatch(/info Started .*warning a planted warning/s);
  });

  // What follows is the app's own logic for macOS, on whichever system this is.
  await app.evaluate(() => void Object.defineProperty(process, "platform", { value: "darwin" }));
  const reopen = async (shown: Game, cause: () => Promise<unknown>) => {
    await app.evaluate(({ BrowserWindow }) => {
      const [window] = BrowserWindow.getAllWindows();
      return new Promise<void>((closed) => window!.once("closed", () => closed()).close());
    });
    game.errors.push(...shown.errors.splice(0));
    const [opened] = await Promise.all([app.waitForEvent("window"), cause()]);
    return new Game(opened);
  };

  await test.step("the Dock, the menu and a file each bring the window back, and Quit saves and ends the app", async () => {
    const { seed } = await game.stillView();
    let again = await reopen(game, () => app.evaluate(({ app }) => void app.emit("activate")));
    await expect(again.button("Continue")).toBeVisible();

    again = await reopen(again, () => choose(game, "about"));
    await expect(again.dialog("Cartographer’s Fog")).toBeVisible();

    const file = info.outputPath("sent.cfsave");
    writeFileSync(file, await youngSave("Lyonesse"));
    again = await reopen(again, () =>
      app.evaluate(({ app }, path) => void app.emit("open-file", { preventDefault() {} }, path), file),
    );
    await expect(again.page.getByRole("dialog")).toContainText("Lyonesse");
    await again.page.keyboard.press("Escape");
    await again.continue();
    const { tick } = await again.until((view) => view.seed === seed && view.tick > 10);

    const ended = app.waitForEvent("close");
    await app.evaluate(({ app }) => void setImmediate(() => app.quit()));
    await ended;
    const saved = JSON.parse(readFileSync(game.files("saves")[0]!, "utf8"));
    expect(saved.data.games.realm.state.tick).toBeGreaterThanOrEqual(tick);
    expect(again.errors).toEqual([]);
  });
});
