import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { DiskFiles } from "../../electron/saves/disk-files";
import { UNFINISHED } from "../../sim-worker/cli/disk";
import { openStream, randomInt } from "../../sim-worker/engine/random";
import { admit } from "../../sim-worker/host/examine";
import { Session } from "../../sim-worker/host/session";
import { Vault } from "../../sim-worker/vault/vault";
import { youngSave } from "./saves";
import { scratchFolder } from "./scratch";

const SAVER = fileURLToPath(new URL("saver.ts", import.meta.url));

/** Resolves to the tick of the last save that the process said it had finished. */
async function killWhileSaving(folder: string, afterMs: number) {
  const saver = spawn(process.execPath, ["--import", "tsx", SAVER, folder], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  let said = "";
  saver.stdout.on("data", (chunk) => (said += chunk));
  saver.stdout.once("data", () => setTimeout(() => saver.kill("SIGKILL"), afterMs));
  const [, signal] = await once(saver, "close");
  return { killed: signal === "SIGKILL", finished: Number(said.trim().split("\n").at(-1)) };
}

/** Resolves to how many of the kills left a half-written file behind. */
export async function surviveKills(count: number) {
  const folder = scratchFolder();
  const files = new DiskFiles(folder);
  const vault = new Vault(files, Date.now);
  const dice = openStream("kills", "");
  await vault.write("kingdom", await youngSave());

  let midWrite = 0;
  for (let kills = 0; kills < count;) {
    const { killed, finished } = await killWhileSaving(folder, randomInt(dice, 0, 25));
    const { kingdom } = await admit((await vault.read("kingdom"))!);
    expect(kingdom.edited).toBe(false);
    expect([finished, finished + 1]).toContain((await Session.resume(kingdom)).run.state.tick);
    expect((await vault.backups("kingdom")).filter(({ card }) => !card)).toEqual([]);

    const drafts = ["saves", "backups"].flatMap((inside) => readdirSync(join(folder, inside)));
    if (drafts.some((name) => name.endsWith(UNFINISHED))) midWrite++;
    if (killed) kills++;
    await files.sweep();
  }
  return midWrite;
}
