import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import * as fs from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test, vi } from "vitest";
import { isRefuted, replay as verify } from "#cli/replay";
import { joined, lengthOf } from "#core/bytes";
import { MOST_VALUES } from "#core/limits";
import { DiskFiles } from "#electron/saves/disk-files";
import { Run } from "#engine/run";
import { openReplay } from "#runtime/open-replay";
import { Recorder } from "#runtime/recorder";
import { Session } from "#runtime/session";
import { isEnd, recordsIn } from "#storage/log";
import { LogWriter, readLog } from "#storage/log-file";
import type { Disk } from "#storage/node/disk";
import { SaveStore } from "#storage/slots/save-store";
import { refusalOf } from "#tests/support/problems";
import { scratchFolder } from "#tests/support/scratch";

const FIXTURES = fileURLToPath(new URL("../../../fixtures/logs/", import.meta.url));

/** A stored log of 5,000 commands. `playOn` adds more, stores it, and checks that the file then holds it all. */
async function longLog(disk?: Disk) {
  const folder = scratchFolder();
  const files = new DiskFiles(folder, disk);
  const store = new SaveStore(files, () => 1000);
  const recorder = new Recorder(await Session.create("Deep", "delve", { seed: "deep" }));
  const path = join(folder, "replays", "a.1.cflog");
  let day = 0;
  const playOn = async (commands: number) => {
    for (let given = 0; given < commands; given++) recorder.run.order({ type: "setDay", day: day++ });
    const { log } = recorder.snapshot();
    await store.writeLog("a", log);
    expect(JSON.stringify(readLog(readFileSync(path)))).toBe(JSON.stringify(readLog(log.bytes)));
    return log;
  };
  const first = await playOn(5000);
  return { files, store, path, first, playOn };
}

test("a save appends what is new, and the waste never outgrows the log", async () => {
  const { files, store, path, playOn } = await longLog();
  const spies = [vi.spyOn(files, "append"), vi.spyOn(files, "write")];
  let wholeBytes = 0;
  for (let save = 0; save < 20; save++) {
    const { bytes } = await playOn(30);
    wholeBytes += bytes.length;
    expect(readFileSync(path).length).toBeLessThan(2.01 * bytes.length);
  }
  const written = lengthOf(spies.flatMap(({ mock }) => mock.calls.map(([, , bytes]) => bytes)));
  expect(written).toBeLessThan(wholeBytes / 3);
  expect(await store.logs("a")).toMatchObject([{ serial: 21, card: { game: "delve" } }]);
});

test("a torn append costs only itself, wherever it is cut, and the next save mends it", async () => {
  const { path, playOn } = await longLog();
  await playOn(10);
  const before = readFileSync(path);
  await playOn(300);
  const after = readFileSync(path);
  expect(after.subarray(0, before.length).equals(before)).toBe(true);

  const recordEnds = recordsIn(after).map((_, at, all) =>
    lengthOf(all.slice(0, at).map(({ bytes }) => bytes)),
  );
  const cuts = [
    before.length + 1,
    before.length + 300,
    recordEnds.at(-1)!,
    after.length - 300,
    after.length - 1,
  ];
  for (const cut of cuts) {
    for (const torn of [after.subarray(0, cut), Buffer.from(after).fill(255, cut)]) {
      expect(readLog(torn).replay.commands).toHaveLength(5010);
      writeFileSync(path, torn);
      await playOn(0);
    }
  }
});

test.each<[string, (path: string) => void]>([
  ["deleted", (path) => rmSync(path)],
  ["damaged in its first part", (path) => writeFileSync(path, readFileSync(path).fill(0, 500, 510))],
  ["of another run", (path) => writeFileSync(path, readFileSync(join(FIXTURES, "v2-delve.cflog")))],
  ["in the old layout", (path) => writeFileSync(path, readFileSync(join(FIXTURES, "v1-delve.cflog")))],
])("a stored log that is %s is written whole", async (_, meddle) => {
  const { path, playOn } = await longLog();
  meddle(path);
  await playOn(10);
});

test("a log that has been cut back replaces the longer one", async () => {
  const { store, path, first, playOn } = await longLog();
  for (const ahead of [10, 300]) {
    await playOn(ahead);
    await store.writeLog("a", first);
    expect(readLog(readFileSync(path)).replay.commands).toHaveLength(5000);
  }
});

test("an append that the disk cuts short is noticed, and the log is written whole", async () => {
  const open = async (path: string, flags: string) => {
    const handle = await fs.open(path, flags);
    const write = handle.writeFile.bind(handle);
    return flags === "a"
      ? Object.assign(handle, { writeFile: (bytes) => write(bytes.slice(0, -9)) })
      : handle;
  };
  await (await longLog({ ...fs, open } as Disk)).playOn(10);
});

test("the limits hold for a log's parts together", async () => {
  const log = readLog(readFileSync(join(FIXTURES, "v2-delve.cflog")));
  const commands = [{ tick: 0, command: Array(MOST_VALUES / 2).fill(0) }];
  const bytes = new LogWriter().write({ ...log, replay: { ...log.replay, commands } });
  const part = recordsIn(bytes).find((record) => !isEnd(record))!;
  expect(await refusalOf(() => readLog(bytes))).toBeNull();
  expect(await refusalOf(() => readLog(joined([part.bytes, bytes])))).toMatchObject({ cause: "oversized" });
});

// These are as released versions wrote them, and are never regenerated.
describe.each(readdirSync(FIXTURES))("the kept log %s", (name) => {
  test("opens, and under the same rules is verified and continued", async () => {
    const path = join(scratchFolder(), name);
    const bytes = readFileSync(join(FIXTURES, name));
    const { id, game, end, origin } = await openReplay(readLog(bytes).replay);
    const sameRules = origin !== "olderRules";
    const verdict = await verify(join(FIXTURES, name));
    expect([isRefuted(verdict), verdict.verified, verdict.ticks]).toEqual([false, sameRules, end.tick]);

    const session = Session.takeOver({ name, id, game, run: new Run(game, end), edited: false });
    const recorder = Recorder.resume(session, [{ number: 1, bytes }]);
    recorder.step();
    const { log } = recorder.snapshot();
    writeFileSync(path, log.bytes);
    expect(log.number).toBe(sameRules ? 1 : 2);
    const start = sameRules ? "fresh" : "midway";
    expect(await verify(path)).toMatchObject({ verified: true, start, ticks: verdict.ticks + 1 });
  });
});
