// The two windows that are compared. Each is started as a player's would be, and only then attached to.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { type Page, chromium } from "@playwright/test";
import { findElectron } from "#electron/launcher/electron-binary";
import { GAME_IDS } from "#games/catalogue";
import { ROOT, ROOT_SWITCHES, VETERAN, newProfile } from "#tests/e2e/support/desktop";
import ensureDisplay from "#tests/e2e/support/display";
import { Game } from "#tests/e2e/support/game";

const BARE = join(ROOT, "tests/bench/screen/bare");
const SIZE = { width: 1280, height: 720 };
/** tsx wraps each named function in a call to this, also those that are sent to a page. */
export const NAMER = "void (globalThis.__name = (named) => named)";

export interface OpenWindow {
  page: Page;
  /** The main process. */
  pid: number;
  /** In milliseconds since 1970. */
  startedAt: number;
}

export interface Launch {
  /** One that has been used before. It is left in place. */
  profile?: string;
  save?: Uint8Array;
  /** Leaves the save unopened. */
  atTitle?: boolean;
  renderer?: "canvas" | "webgl";
  /** For how long after starting nothing attaches to it. */
  undisturbedMs?: number;
}

type Visit<Result, Extra = unknown> = (window: OpenWindow & Extra) => Promise<Result>;

function debuggerAddress(child: ChildProcess): Promise<string> {
  let said = "";
  return new Promise((resolve, reject) => {
    child.stderr!.on("data", (chunk) => {
      const address = /DevTools listening on (\S+)\s/.exec((said += chunk))?.[1];
      if (address) resolve(address);
    });
    child.on("exit", () => reject(new Error(`Electron ended at once.\n${said}`)));
  });
}

async function attach(address: string): Promise<Page> {
  const context = (await chromium.connectOverCDP(address)).contexts()[0]!;
  const page = context.pages()[0] ?? (await context.waitForEvent("page"));
  page.setDefaultTimeout(120_000);
  await page.waitForURL(/^(fog|file):/);
  await Promise.all([page.evaluate(NAMER), page.addInitScript(NAMER)]);
  await page.waitForFunction(() => innerWidth > 0);
  const size = await page.evaluate(() => ({ width: innerWidth, height: innerHeight }));
  if (size.width !== SIZE.width || size.height !== SIZE.height)
    throw new Error(`The page is ${size.width} × ${size.height}, and not ${SIZE.width} × ${SIZE.height}.`);
  return page;
}

export function benchProfile(save?: Uint8Array): string {
  return newProfile({
    save,
    settings: { ...VETERAN, pauseAtWaves: false, talesExplained: [...GAME_IDS] },
    window: { x: 0, y: 0, ...SIZE, maximised: false },
  });
}

export function removeProfile(profile: string): void {
  rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
}

async function inWindow<Result>(app: string, launch: Launch, visit: Visit<Result>): Promise<Result> {
  const closeDisplay = await ensureDisplay();
  const { profile = benchProfile(launch.save), renderer = "canvas", undisturbedMs = 0 } = launch;
  const switches = [`--user-data-dir=${profile}`, `--renderer=${renderer}`, "--remote-debugging-port=0"];
  const electron = await findElectron();
  const startedAt = performance.timeOrigin + performance.now();
  const child = spawn(electron, [app, ...ROOT_SWITCHES, ...switches], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  const ended = once(child, "close");
  try {
    const [address] = await Promise.all([debuggerAddress(child), pause(undisturbedMs)]);
    return await visit({ page: await attach(address), pid: child.pid!, startedAt });
  } finally {
    child.kill();
    await ended;
    closeDisplay?.();
    if (!launch.profile) removeProfile(profile);
  }
}

let bareIsBuilt: Promise<unknown> | undefined;

async function buildBare(): Promise<unknown> {
  const { build } = await import("vite");
  const output = { outDir: join(ROOT, ".cache/bench/bare"), emptyOutDir: true };
  return build({ configFile: false, root: BARE, base: "./", logLevel: "error", build: output });
}

/** The baseline: Electron, an empty Pixi stage and a worker. */
export async function inBareWindow<Result>(launch: Launch, visit: Visit<Result>): Promise<Result> {
  await (bareIsBuilt ??= buildBare());
  return inWindow(join(BARE, "main.js"), launch, async (window) => {
    await window.page.waitForFunction(() => performance.getEntriesByName("ready").length > 0);
    return visit(window);
  });
}

/** The built game: at its title, or playing if it is given a save. An error on its console spoils the figure. */
export function inGame<Result>(launch: Launch, visit: Visit<Result, { game: Game }>): Promise<Result> {
  return inWindow(ROOT, launch, async (window) => {
    const game = new Game(window.page);
    await game.probed;
    if (launch.save && !launch.atTitle) await game.continue();
    const result = await visit({ ...window, game });
    if (game.errors.length > 0) throw new Error(game.errors.join("\n"));
    return result;
  });
}
