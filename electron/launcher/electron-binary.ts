import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { promisify } from "node:util";

const DOWNLOAD_PATIENCE_MS = 15 * 60_000;

export function hasDisplay(): boolean {
  return process.platform !== "linux" || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

function packageFolder(): string {
  try {
    return dirname(createRequire(import.meta.url).resolve("electron/package.json"));
  } catch {
    throw new Error("The electron package is not installed");
  }
}

/** Looks where the electron package would. Importing it instead would start a download, and print a stack trace. */
function installedBinary(folder: string): string | null {
  const pointer = join(folder, "path.txt");
  const name = existsSync(pointer) ? readFileSync(pointer, "utf8") : "electron";
  const binary = join(process.env.ELECTRON_OVERRIDE_DIST_PATH || join(folder, "dist"), name);
  return existsSync(binary) ? binary : null;
}

/** Downloads the binary the first time. Rejects with a reason that can open a sentence. */
export async function findElectron(): Promise<string> {
  const folder = packageFolder();
  const present = installedBinary(folder);
  if (present) return present;
  if (process.env.ELECTRON_OVERRIDE_DIST_PATH)
    throw new Error("ELECTRON_OVERRIDE_DIST_PATH holds no Electron");

  if (process.stderr.isTTY) console.error("Downloading Electron, this first time only...");
  const install = promisify(execFile)(process.execPath, [join(folder, "install.js")], {
    timeout: DOWNLOAD_PATIENCE_MS,
  });
  const downloaded = await install.then(
    () => installedBinary(folder),
    () => null,
  );
  if (!downloaded) throw new Error("Electron could not be downloaded");
  return downloaded;
}
