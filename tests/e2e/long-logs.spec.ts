import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Recorder } from "#runtime/recorder";
import { Session } from "#runtime/session";
import { headerOf } from "#storage/log";
import { readLog } from "#storage/log-file";
import { VETERAN, expect, newProfile, test } from "./support";

test("with autosave off, the Delve's full log is stored and another is begun", async ({ launch }) => {
  const recorder = new Recorder(await Session.create("Deep", "delve", { seed: "deep" }));
  const full = recorder.session.game.commandsPerLog!;
  recorder.run.recording.commands.push(
    ...Array(full).fill({ tick: 0, command: { type: "strike", cell: 0 } }),
  );
  const { save, log } = recorder.snapshot();
  const profile = newProfile({ save, settings: { ...VETERAN, autosaveSeconds: 0 } });
  const logs = join(profile, "replays");
  const first = join(logs, "kingdom-test.1.cflog");
  mkdirSync(logs);
  writeFileSync(first, log.bytes);

  const game = await launch({ profile });
  await game.button("Continue").click();
  await expect.poll(() => headerOf(readFileSync(first))?.savedAt, { timeout: 60_000 }).toBeGreaterThan(0);
  // The store answers in turn, so by this answer the page has heard that the log is stored.
  await game.page.evaluate(() => window.desktop!.call("logs", null));
  expect(readFileSync(game.files("saves")[0]!)).toEqual(Buffer.from(save));

  await game.quit();
  const lengths = readdirSync(logs).map(
    (name) => readLog(readFileSync(join(logs, name))).replay.commands.length,
  );
  expect(lengths).toEqual([full, expect.any(Number)]);
  expect(lengths[1]).toBeLessThan(10);
});
