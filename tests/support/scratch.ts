import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** Removed when the test ends. Its name is not ASCII, as many players' folders are not. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "fog-Zoë 地図-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
