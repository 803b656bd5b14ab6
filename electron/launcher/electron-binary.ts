import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import manifest from "../../package.json" with { type: "json" };

const DOWNLOAD_PATIENCE_MS = 15 * 60_000;
const ELECTRON_MAJOR = /\d+/.exec(manifest.peerDependencies.electron)![0];
const BINARIES: Partial<Record<NodeJS.Platform, string>> = {
  win32: "electron.exe",
  darwin: "Electron.app/Contents/MacOS/Electron",
};

export function hasDisplay(): boolean {
  return process.platform !== "linux" || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

function packageFolder(): string {
  try {
    return dirname(createRequire(import.meta.url).resolve("electron/package.json"));
  } catch {
    throw new Error(`A window needs "npm install electron@${ELECTRON_MAJOR}" beside this package`);
  }
}

function binaryIn(runtime: string): string | null {
  const binary = join(runtime, BINARIES[process.platform] ?? "electron");
  return existsSync(binary) ? binary : null;
}

/**
 * Downloads the binary the first time. Rejects with a reason that can open a sentence. Importing the electron package
 * instead would print a stack trace.
 */
export async function findElectron(): Promise<string> {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  const runtime = override || join(packageFolder(), "dist");
  const present = binaryIn(runtime);
  if (present) return present;
  if (override) throw new Error("ELECTRON_OVERRIDE_DIST_PATH holds no Electron");

  if (process.stderr.isTTY) console.error("Downloading Electron, this first time only...");
  const install = promisify(execFile)(process.execPath, [join(packageFolder(), "install.js")], {
    timeout: DOWNLOAD_PATIENCE_MS,
  });
  const downloaded = await install.then(
    () => binaryIn(runtime),
    () => null,
  );
  if (!downloaded) throw new Error("Electron could not be downloaded");
  return downloaded;
}
