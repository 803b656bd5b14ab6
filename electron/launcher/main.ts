// The `cartographers-fog` command: the game's window if there can be one, and otherwise the same game for a browser.
import { fileURLToPath } from "node:url";
import { messageOf } from "#core/result";
import { thinkingQuery } from "../thinking";
import { findElectron, hasDisplay } from "./electron-binary";
import { type Ending, runElectron } from "./run-electron";
import { serve } from "./serve";

const USAGE = `Usage: cartographers-fog [options] [SAVE_FILE]

  --user-data-dir=DIR       keep saves and settings in DIR
  --renderer=webgl|canvas   choose how the map is drawn
  --port=N                  the port for a browser, if there can be no window (default 47813)

FOG_THINK_MS, in the environment, caps each computer clan's search at so many milliseconds a turn.`;

/** A browser's saves belong to the address, so the port must not change from one day to the next. */
const DEFAULT_PORT = 47813;

const APP_FOLDER = fileURLToPath(new URL("../..", import.meta.url));

/** Chromium reads a switch's value only after an equals sign. */
const args = process.argv
  .slice(2)
  .join("\0")
  .replace(/(--(?:user-data-dir|renderer|port))\0/g, "$1=")
  .split("\0")
  .filter(Boolean);

/** What Chromium says as it aborts, where the system denies it a sandbox. Ubuntu 24.04 does, through AppArmor. */
const SANDBOX_DENIED = /SUID sandbox helper|No usable sandbox|Failed to move to new namespace/;

async function openWindow(electron: string): Promise<void> {
  const run = (switches: string[]): Promise<Ending> =>
    runElectron(electron, [APP_FOLDER, ...switches, ...args]);
  // Chromium will not run its sandbox as root.
  let ending = await run(process.getuid?.() === 0 ? ["--no-sandbox"] : []);
  if (ending.code !== 0 && SANDBOX_DENIED.test(ending.firstWords)) {
    console.error("This system denies Chromium its sandbox, so the game is starting without it.");
    ending = await run(["--no-sandbox"]);
  }
  if (ending.failedToStart) throw new Error("Electron would not start");
  process.exit(ending.code);
}

async function serveInstead(reason: string): Promise<void> {
  const port = args.find((arg) => arg.startsWith("--port="))?.slice("--port=".length) ?? DEFAULT_PORT;
  try {
    const address = new URL(await serve(Number(port)));
    address.search = String(new URLSearchParams(thinkingQuery(process.env)));
    console.log(`${reason}, so play in a browser at ${address.href}`);
  } catch (error) {
    console.error(`${reason}, and the game could not be served on port ${port}: ${messageOf(error)}`);
    process.exitCode = 1;
  }
}

if (args.includes("--help") || args.includes("-h")) console.log(USAGE);
else if (!hasDisplay()) await serveInstead("There is no display");
else
  await findElectron()
    .then(openWindow)
    .catch((error) => serveInstead(messageOf(error)));
