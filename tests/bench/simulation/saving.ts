// What a snapshot costs the simulation's thread, as the kingdom round the open game grows.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DiskFiles } from "#electron/saves/disk-files";
import { GAME_IDS } from "#games/catalogue";
import { packMap } from "#games/realm/archive/codec";
import { mapOf } from "#games/realm/archive/from-view";
import type { Realm } from "#games/realm/state/realm";
import { viewRealm } from "#games/realm/view/view";
import { Recorder } from "#runtime/recorder";
import { Session } from "#runtime/session";
import { readSave } from "#storage/save-file";
import { SaveStore } from "#storage/slots/save-store";
import { median } from "../row";
import { endgame, lateSave, lateSession } from "./late";

const ROUNDS = 41;
const LONG_LOG = 40_000;
const MAPS = 100;

/** The ratio is the second's time over the first's. They take turns, so that the machine's noise falls on both. */
function compare(sessions: [Session, Session]) {
  const recorders = sessions.map((session) => new Recorder(session));
  const times: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, recorder] of recorders.entries()) {
      recorder.step();
      const start = performance.now();
      recorder.snapshot();
      times[at]!.push(performance.now() - start);
    }
  }
  const [baselineMillis, millis] = times.map(median) as [number, number];
  return { ratio: millis / baselineMillis, millis, baselineMillis };
}

/** The realm is open. Every other game's section is a copy of the realm's, which is the largest there is. */
export async function saveSections() {
  const kingdom = readSave(await lateSave("first"));
  const games = Object.fromEntries(GAME_IDS.map((id) => [id, { ...kingdom.games.realm! }]));
  return compare([await Session.resume(kingdom), await Session.resume({ ...kingdom, games })]);
}

/** The long log is a bot's own commands, over and over. */
export async function saveLog() {
  const { commands } = await endgame("first");
  const long = await lateSession("first");
  for (let at = 0; at < LONG_LOG; at++)
    long.run.recording.commands.push({ ...commands[at % commands.length]!, tick: at });
  return compare([await lateSession("first"), long]);
}

/** The processor's time, which neither a busy machine nor a slow disk adds to. */
function cpuMillis() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** An autosave from the worker's snapshot to the disk, with its log and its backup. The first of each is not timed. */
async function timeAutosaves(session: Session) {
  const folder = mkdtempSync(join(tmpdir(), "fog-bench-"));
  const [recorder, store] = [new Recorder(session), new SaveStore(new DiskFiles(folder), Date.now)];
  const times: { worker: number; whole: number; bytes: number }[] = [];
  for (let round = 0; round <= ROUNDS; round++) {
    recorder.step();
    const start = cpuMillis();
    const { save, log } = recorder.snapshot();
    const worker = cpuMillis() - start;
    await store.write("bench", save, "routine", log);
    if (round > 0) times.push({ worker, whole: cpuMillis() - start, bytes: save.length });
  }
  rmSync(folder, { recursive: true });
  return times;
}

/** A kingdom with so many maps is in the largest region, and each map is a copy of that one. */
export async function archivesSave(late?: Uint8Array) {
  const { archives: _, ...bare } = readSave(late ?? (await lateSave("largest")));
  const realm = (await Session.resume(bare)).run.state as Realm;
  const map = mapOf(viewRealm(realm), realm.land.chartedAt);
  const archives = Array.from({ length: MAPS }, (_, at) => ({
    game: "realm",
    run: at + 1,
    packed: packMap({ ...map, run: at + 1 }),
  }));
  // Whichever went first would pay for the compiler's warming up.
  for (const kingdom of [bare, { ...bare, archives }]) await timeAutosaves(await Session.resume(kingdom));
  // The store remembers one kingdom's checksum, so the two cannot take turns. Each is timed twice instead.
  const times = [];
  for (const kingdom of [bare, { ...bare, archives }, { ...bare, archives }, bare])
    times.push(await timeAutosaves(await Session.resume(kingdom)));
  const [none, many] = [
    [...times[0]!, ...times[3]!],
    [...times[1]!, ...times[2]!],
  ];
  const both = (figure: "worker" | "whole" | "bytes") =>
    [none, many].map((each) => median(each.map((time) => time[figure]))) as [number, number];
  const [[baselineMillis, millis], [baselineWorker, worker]] = [both("whole"), both("worker")];
  return {
    ratio: millis / baselineMillis,
    millis,
    baselineMillis,
    workerRatio: worker / baselineWorker,
    bytes: both("bytes"),
  };
}
