import { spawn } from "node:child_process";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type ElectronApplication, type Page, _electron } from "@playwright/test";
import { findElectron } from "#electron/launcher/electron-binary";
import type { WindowPlacement } from "#electron/placement";
import type { Settings } from "#platform/settings";
import { Game } from "./game";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const ROOT_SWITCHES = process.getuid?.() === 0 ? ["--no-sandbox"] : [];

/** A player who has been through the tutorial. */
export const VETERAN = { seenHowToPlay: true, guideFinished: true, pauseAtWaves: false };

export interface LaunchOptions {
  /** A save file or its bytes. It becomes the only slot, so Continue opens it. */
  save?: string | Uint8Array;
  /** Of the page. 1280 by 720 unless given. */
  size?: { width: number; height: number };
  renderer?: "webgl" | "canvas";
  /** For a new profile. Pass `{}` for a first launch; the default is `VETERAN`. */
  settings?: Partial<Settings> & Record<string, unknown>;
  /** For a new profile: where the window was when it last closed. */
  window?: WindowPlacement;
  /** An earlier launch's, to open it again. */
  profile?: string;
  args?: string[];
  /** Another checkout's build, to run in place of this one's. */
  app?: string;
}

export class DesktopGame extends Game {
  constructor(
    readonly app: ElectronApplication,
    page: Page,
    readonly profile: string,
  ) {
    super(page);
  }

  files(folder: "saves" | "backups" | "damaged") {
    const path = join(this.profile, folder);
    const names = existsSync(path) ? readdirSync(path) : [];
    return names.filter((name) => name.endsWith(".cfsave")).map((name) => join(path, name));
  }

  /** For the next launch. The app must have quit. */
  changeSettings(changes: Partial<Settings>) {
    const file = join(this.profile, "settings.json");
    const stored = JSON.parse(readFileSync(file, "utf8"));
    writeFileSync(file, JSON.stringify({ ...stored, settings: { ...stored.settings, ...changes } }));
  }

  /** Closes the window as a player would, and waits for the process to end. */
  async quit() {
    const ended = this.app.waitForEvent("close", { timeout: 60_000 });
    await this.app.evaluate(({ app, BrowserWindow }) => {
      // On macOS the app outlives its window.
      setImmediate(() =>
        process.platform === "darwin" ? app.quit() : BrowserWindow.getAllWindows()[0]!.close(),
      );
    });
    await ended;
  }
}

/** Its name is not ASCII, as many players' are not. */
export function newProfile({ save, settings = VETERAN, window }: LaunchOptions = {}) {
  const profile = mkdtempSync(join(tmpdir(), "fog-Zoë 地図-"));
  writeFileSync(join(profile, "settings.json"), JSON.stringify({ settings, window }));
  if (save === undefined) return profile;
  mkdirSync(join(profile, "saves"));
  const slot = join(profile, "saves", "kingdom-test.cfsave");
  if (typeof save === "string") copyFileSync(save, slot);
  else writeFileSync(slot, save);
  return profile;
}

function commandLine({ app = ROOT, profile, renderer, args = [] }: LaunchOptions) {
  const switches = [
    ...ROOT_SWITCHES,
    `--user-data-dir=${profile}`,
    ...(renderer ? [`--renderer=${renderer}`] : []),
  ];
  return [app, ...switches, ...args];
}

/** A bare process, for a launch that is not meant to last. */
export async function spawnElectron(options: LaunchOptions & { profile: string }) {
  return spawn(await findElectron(), commandLine(options), { stdio: "ignore" });
}

/** Starts the built app in real Electron. It shows the title. */
export async function launchDesktop(options: LaunchOptions = {}) {
  const { profile = newProfile(options), size = { width: 1280, height: 720 } } = options;
  const app = await _electron.launch({
    executablePath: await findElectron(),
    args: commandLine({ ...options, profile }),
    // Otherwise Playwright turns the sandbox off for every user.
    chromiumSandbox: ROOT_SWITCHES.length === 0,
    timeout: 90_000,
  });
  const game = new DesktopGame(app, await app.firstWindow({ timeout: 90_000 }), profile);
  game.page.setDefaultTimeout(60_000);
  if (!options.profile || options.size) {
    await app.evaluate(({ BrowserWindow }, { width, height }) => {
      const [window] = BrowserWindow.getAllWindows();
      window!.setPosition(0, 0);
      window!.setContentSize(width, height);
    }, size);
  }
  try {
    await game.probed;
    await game.page.locator("#app > *").first().waitFor({ state: "attached" });
  } catch (cause) {
    await app.close();
    throw new Error(`The game did not start. ${game.errors.join("\n")}`, { cause });
  }
  return game;
}
