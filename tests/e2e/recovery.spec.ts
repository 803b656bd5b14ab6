import { readFileSync, renameSync, rmSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readSave } from "#storage/save-file";
import { youngSave } from "../support/saves";
import { type DesktopGame, VETERAN, expect, newProfile, test } from "./support";
import { PROBE_SCRIPT } from "./support/probe";

const NO_AUTOSAVE = { ...VETERAN, autosaveSeconds: 0, gameSpeed: 2 } as const;
/** At double speed, long enough for the platform to have been handed a save. */
const TICKS_TO_BE_HELD = 400;

function savedTick(game: DesktopGame) {
  const { games } = readSave(readFileSync(game.files("saves")[0]!));
  return (games.realm!.state as { tick: number }).tick;
}

async function playing(launch: (options: object) => Promise<DesktopGame>, settings: object = NO_AUTOSAVE) {
  const game = await launch({ save: await youngSave("Avalon", 0), settings });
  await game.continue();
  return game;
}

test("a zero-filled save falls back to its backup, says so, and is kept", async ({ launch }) => {
  const game = await launch();
  await game.newExpedition();
  const { seed } = await game.until((view) => view.tick > 10);
  await game.quit();
  writeFileSync(game.files("saves")[0]!, Buffer.alloc(9000));

  const again = await launch({ profile: game.profile });
  await again.continue();
  await expect(again.dialog("Your save was damaged")).toContainText("newest good backup");
  await again.button("Play on").click();
  await again.until((view) => view.seed === seed && view.tick > 10);
  expect(again.files("damaged").map((file) => readFileSync(file))).toEqual([Buffer.alloc(9000)]);
});

test("a save from a newer game is left as it is", async ({ launch }) => {
  const newer = Buffer.from(
    (await youngSave()).toString().replace(/"formatVersion": \d+/, '"formatVersion": 999'),
  );
  const game = await launch({ save: newer });
  await game.button("Continue").click();
  await expect(game.dialog("This save is from a newer game")).toBeVisible();
  await game.quit();
  expect(readFileSync(game.files("saves")[0]!)).toEqual(newer);
});

test("a save in a code page is left as it is, and one with noise in it falls back", async ({ launch }) => {
  const game = await playing(launch);
  await game.chooseFromMenu("Save and leave");
  await expect(game.button("Continue")).toBeVisible();
  const [file] = game.files("saves");
  const whole = readFileSync(file, "latin1");
  const edited = Buffer.from(whole.replace("Avalon", "Zo\xeb"), "latin1");
  writeFileSync(file, edited);
  await game.button("Continue").click();
  await game.dialog("This save is not UTF-8 text").getByRole("button", { name: "Back" }).click();
  expect(readFileSync(file)).toEqual(edited);

  writeFileSync(file, whole.replace("Avalon", "\xeb\x07\x9f\x1b"), "latin1");
  await game.button("Continue").click();
  await expect(game.dialog("Your save was damaged")).toContainText("newest good backup");
});

test("a failed write is shown, holds up quitting, and is made good when the disk is back", async ({
  launch,
}) => {
  const game = await playing(launch);
  const folder = join(game.profile, "saves");
  renameSync(folder, `${folder}.away`);
  writeFileSync(folder, "a file where the folder should be");
  await game.until((view) => view.tick > 5);
  await game.page.keyboard.press("F5");
  await expect(game.dialog("The game could not be saved")).toContainText(
    process.platform === "win32" ? folder : "ENOTDIR",
  );
  const { tick } = await game.stillView();

  const asked = await game.app.evaluate(({ dialog, BrowserWindow }) => {
    return new Promise((resolve) => {
      const stay = async (_window: unknown, options: unknown) => (resolve(options), { response: 0 });
      Object.assign(dialog, { showMessageBox: stay });
      BrowserWindow.getAllWindows()[0]!.close();
    });
  });
  expect(asked).toMatchObject({ buttons: ["Stay", "Quit anyway"] });

  rmSync(folder);
  renameSync(`${folder}.away`, folder);
  await game.quit();
  expect(savedTick(game)).toBe(tick);
});

test("sleep and minimising pause and save, and a shutdown saves without asking the page @long", async ({
  launch,
}) => {
  const game = await playing(launch);
  let tick = 0;
  for (const [away, back] of [
    ["suspend", "resume"],
    ["minimize", "restore"],
  ]) {
    const signal = (event: string) =>
      game.app.evaluate(({ powerMonitor, BrowserWindow }, name) => {
        for (const source of [powerMonitor, BrowserWindow.getAllWindows()[0]!]) source.emit(name);
      }, event);
    await game.until((view) => view.tick > tick);
    await signal(away!);
    ({ tick } = await game.stillView());
    await expect.poll(() => savedTick(game)).toBe(tick);
    await signal(back!);
  }

  await game.until((view) => view.tick > tick + TICKS_TO_BE_HELD);
  const ended = game.app.waitForEvent("close");
  await game.app.evaluate(({ powerMonitor }) => void setImmediate(() => powerMonitor.emit("shutdown")));
  await ended;
  expect(savedTick(game)).toBeGreaterThan(tick);
});

test("a worker that sticks or dies is restarted, and after that the kingdom is offered for export @long", async ({
  launch,
}) => {
  const game = await playing(launch);
  const { page, app } = game;
  const breakWorker = async (fault: string) => {
    const simulations = () => page.workers().filter((worker) => worker.url().includes("/worker-"));
    await expect.poll(() => simulations().length).toBe(1);
    const [worker] = simulations();
    const replaced = worker!.waitForEvent("close", { timeout: 90_000 });
    await worker!.evaluate(`void setTimeout(() => { ${fault} })`);
    await replaced;
  };

  for (const fault of ["for (;;);", 'throw new Error("planted")']) {
    const { tick } = await game.until((view) => view.tick > TICKS_TO_BE_HELD);
    await breakWorker(fault);
    await expect(page.getByText("The game stumbled").first()).toBeVisible();
    expect(savedTick(game)).toBeGreaterThan(0);
    await game.until((view) => view.tick > tick + 20);
  }

  await breakWorker('throw new Error("planted")');
  await expect(game.dialog("The expedition has stalled")).toContainText("planted");
  await game.button("Copy share string").click();
  await expect(page.getByText("Copied!").first()).toBeVisible();
  const share = await app.evaluate(async ({ clipboard }) => await clipboard.readText());
  expect(readSave(Buffer.from(share)).name).toBe("Avalon");
  expect(game.errors.splice(0).filter((error) => !error.includes("planted"))).toEqual([]);
});

test("a page that is killed or sticks comes back in play, and the third time offers recovery @long", async ({
  launch,
}) => {
  const game = await playing(launch);
  // Playwright loses a page for good when it crashes, so from here on it is read through the main process.
  const inPage = (script: string) =>
    game.app.evaluate(
      ({ BrowserWindow }, code) => BrowserWindow.getAllWindows()[0]!.webContents.executeJavaScript(code),
      script,
    );
  const breakPage = (how: "kill" | "stick") =>
    game.app.evaluate(({ BrowserWindow }, fault) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]!;
      if (fault === "kill") process.kill(webContents.getOSProcessId(), "SIGKILL");
      else void webContents.executeJavaScript("for (;;);");
      return new Promise<void>((resolve) => webContents.once("did-finish-load", () => resolve()));
    }, how);

  await game.until((view) => view.tick > TICKS_TO_BE_HELD);
  for (const how of ["kill", "stick"] as const) {
    await breakPage(how);
    expect(savedTick(game)).toBeGreaterThan(0);
    await inPage(PROBE_SCRIPT);
    await expect.poll(() => inPage("window.probe.tick() ?? 0")).toBeGreaterThan(savedTick(game));
  }
  await breakPage("kill");
  await expect
    .poll(() => inPage("document.querySelector('dialog')?.textContent ?? ''"))
    .toMatch(/has stalled.*Export file/);
});

test("the app opens its save after being killed while saving, three times over @long", async ({ launch }) => {
  const profile = newProfile({ save: await youngSave("Avalon", 0), settings: NO_AUTOSAVE });
  let reached = 0;
  for (let kills = 0; ; kills++) {
    const game = await launch({ profile });
    await game.continue();
    await expect(game.page.getByRole("dialog")).toHaveCount(0);
    expect((await game.view()).tick).toBeGreaterThanOrEqual(reached);
    if (kills === 3) break;

    await game.until((view) => view.tick > reached);
    await game.page.keyboard.press("F5");
    await expect.poll(() => savedTick(game)).toBeGreaterThan(reached);
    reached = savedTick(game);

    const child = game.app.process();
    const draftSeen = watch(join(profile, kills === 1 ? "backups" : "saves"), () => child.kill("SIGKILL"));
    await expect(async () => {
      await game.page.keyboard.press("F5").catch(() => {});
      expect([child.exitCode, child.signalCode]).toEqual([null, "SIGKILL"]);
    }).toPass({ timeout: 30_000 });
    draftSeen.close();
  }
});

test("autosave writes without being asked", async ({ launch }) => {
  const game = await playing(launch, { ...VETERAN, autosaveSeconds: 10 });
  await expect.poll(() => savedTick(game)).toBeGreaterThan(0);
});
