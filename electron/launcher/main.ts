// The `cartographers-fog` command: the game's window if there can be one, and otherwise the same game for a browser.
import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { messageOf } from "../../sim-worker/protocol/outcome";
import { findElectron, hasDisplay } from "./electron-binary";
import { serve } from "./serve";

const USAGE = `Usage: cartographers-fog [options] [SAVE_FILE]

  --user-data-dir=DIR       keep saves and settings in DIR
  --renderer=webgl|canvas   choose how the map is drawn
  --port=N                  the port for a browser, if there can be no window (default 47813)`;

/** A browser's saves belong to the address, so the port must not change from one day to the next. */
const DEFAULT_PORT = 47813;

/** Ctrl-C reaches the game by itself, and a second signal would end it before it had saved. */
const SIGNAL_GRACE_MS = 10_000;

const APP_FOLDER = fileURLToPath(new URL("../..", import.meta.url));

/** Chromium reads a switch's value only after an equals sign. */
const args = process.argv
  .slice(2)
  .join("\0")
  .replace(/(--(?:user-data-dir|renderer|port))\0/g, "$1=")
  .split("\0")
  .filter(Boolean);

function openWindow(electron: string): void {
  // Chromium will not run its sandbox as root.
  const switches = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  // Editors built on Electron leave this set in their terminals, and it would turn the game into plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env;
  const game = spawn(electron, [APP_FOLDER, ...switches, ...args], { stdio: "inherit", env });
  game.on("error", (error) => void serveInstead(`Electron would not start (${error.message})`));
  game.on("exit", (code) => process.exit(code ?? 1));
  if (!game.pid) return;
  process.on("SIGINT", () => setTimeout(() => game.kill("SIGINT"), SIGNAL_GRACE_MS));
  process.on("SIGTERM", () => game.kill());
}

async function serveInstead(reason: string): Promise<void> {
  const port = args.find((arg) => arg.startsWith("--port="))?.slice("--port=".length) ?? DEFAULT_PORT;
  try {
    console.log(`${reason}, so play in a browser at ${await serve(Number(port))}`);
  } catch (error) {
    console.error(`${reason}, and the game could not be served on port ${port}: ${messageOf(error)}`);
    process.exitCode = 1;
  }
}

if (args.includes("--help") || args.includes("-h")) console.log(USAGE);
else if (!hasDisplay()) await serveInstead("There is no display");
else await findElectron().then(openWindow, (error) => serveInstead(messageOf(error)));
