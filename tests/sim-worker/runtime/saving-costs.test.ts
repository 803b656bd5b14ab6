// Saving costs what changed. Work is counted, and never timed.
import { sha256 } from "@noble/hashes/sha2.js";
import { afterEach, expect, test, vi } from "vitest";
import { lengthOf } from "#core/bytes";
import { canonicalJson, digest } from "#core/digest";
import { MOST_NESTING, MOST_VALUES } from "#core/limits";
import { GAME_IDS, type GameId, loadGame } from "#games/catalogue";
import { Recorder } from "#runtime/recorder";
import { Session } from "#runtime/session";
import { loadSave, validateSave } from "#runtime/validate-save";
import { writeJson } from "#storage/json";
import { readLog } from "#storage/log-file";
import { readSave } from "#storage/save-file";
import { SaveWriter } from "#storage/save-writer";
import { refusalOf } from "#tests/support/problems";
import { everyGameKingdom, withBrokenSection } from "#tests/support/saves";
import { runtimeOnScreen } from "./harness";

afterEach(() => void vi.restoreAllMocks());

const kingdom = everyGameKingdom();
const save = new SaveWriter().write(kingdom);
const games = await Promise.all(GAME_IDS.map(loadGame));

function bytesHashedBy(work: () => unknown) {
  const update = vi.spyOn(Object.getPrototypeOf(sha256.create()), "update");
  work();
  const bytes = lengthOf(update.mock.calls.map(([data]) => data));
  update.mockRestore();
  return bytes;
}

async function gamesSteppedBy(work: () => Promise<unknown>) {
  const steps = games.map((game) => vi.spyOn(game, "step").mockClear());
  await work();
  return GAME_IDS.filter((_, at) => steps[at]!.mock.calls.length > 0);
}

test("a snapshot packs the open game once, and a kingdom that stands still not at all", async () => {
  const { runtime, pass } = runtimeOnScreen();
  await runtime.open(save);
  const packs = games.map((game) => vi.spyOn(game, "pack"));
  const first = runtime.snapshot();
  runtime.logStored();
  expect(bytesHashedBy(() => expect(runtime.snapshot()).toEqual(first))).toBe(0);
  expect(packs.map(({ mock }) => mock.calls.length)).toEqual([1, 0, 0, 0, 0]);

  runtime.rename("Renamed");
  expect(readSave(runtime.snapshot().save).name).toBe("Renamed");
  const unit = kingdom.games.realm.state.cartographers[0].id;
  const order = () => expect(runtime.order({ type: "order", unit, order: { kind: "home" } })).toBeNull();
  for (const change of [order, () => (runtime.setSpeed(1), pass(200))]) {
    const before = runtime.snapshot();
    change();
    expect(runtime.snapshot().save).not.toEqual(before.save);
    expect(readLog(runtime.snapshot().log.bytes).replay.end.hash).toBe(runtime.status().hash);
  }
});

test.each(GAME_IDS)("with the %s open, no other section is serialised again", async (id: GameId) => {
  let reads = 0;
  const watched = (state: object) => new Proxy(state, { ownKeys: () => (reads++, Reflect.ownKeys(state)) });
  const sections = Object.entries(kingdom.games).map(([game, section]) => [
    game,
    game === id ? section : { ...section, state: watched(section.state) },
  ]);
  const session = await Session.resume({ ...kingdom, lastPlayed: id, games: Object.fromEntries(sections) });
  session.save();
  expect(reads).toBeGreaterThan(0);
  reads = 0;
  session.run.step();
  session.rename('Zoë {} "games":{}');
  const bytes = session.save();
  expect(reads).toBe(0);

  const envelope = JSON.parse(Buffer.from(bytes).toString());
  expect(Buffer.from(bytes).equals(writeJson(envelope, 2))).toBe(true);
  expect(envelope.checksum).toBe(digest(envelope.data));
  expect(envelope.data).toEqual(session.toKingdom());
});

test("the checksum goes on from the sections that come before the open one", async () => {
  const session = await Session.resume(kingdom);
  session.save();
  session.run.step();
  const { realm } = session.toKingdom().games;
  const alone = canonicalJson({ ...session.toKingdom(), games: { realm } });
  expect(bytesHashedBy(() => session.save())).toBeLessThanOrEqual(alone.length);
});

test("a long log costs a snapshot no more than a short one", async () => {
  async function costAfter(commands: number) {
    const recorder = new Recorder(await Session.create("Avalon", "realm", { seed: "long" }));
    const give = (count: number) => {
      for (let cell = 0; cell < count; cell++)
        recorder.run.recording.commands.push({ tick: 0, command: { type: "strike", cell } });
    };
    give(commands);
    recorder.snapshot();
    give(20);
    const hashed = bytesHashedBy(() => recorder.snapshot());
    expect(readLog(recorder.snapshot().log.bytes).replay.commands).toHaveLength(commands + 20);
    return hashed;
  }
  expect(await costAfter(40_000)).toBe(await costAfter(1));
});

test("the limits hold for a save's sections together", async () => {
  const withStates = (delve: unknown, atlas: unknown) => () => {
    const section = (state: unknown) => ({ version: 1, rulesVersion: 1, state });
    const sections = { ...kingdom.games, delve: section(delve), atlas: section(atlas) };
    const bytes = new SaveWriter().write({ ...kingdom, games: sections });
    expect(() => readSave(bytes)).not.toThrow();
  };
  const half = Array(MOST_VALUES / 2).fill(0);
  const nested = (depth: number): unknown => (depth === 0 ? 0 : [nested(depth - 1)]);
  expect(await refusalOf(withStates(half, nested(MOST_NESTING - 4)))).toBeNull();
  expect(await refusalOf(withStates(half, half))).toMatchObject({ cause: "oversized" });
  expect(await refusalOf(withStates(0, nested(MOST_NESTING - 3)))).toMatchObject({ cause: "oversized" });
});

test("only the game that opens is trial-run, unless all are asked for", async () => {
  expect(await gamesSteppedBy(() => validateSave(save, { trial: "lastPlayed" }))).toEqual(["realm"]);
  expect(await gamesSteppedBy(() => validateSave(save, { trial: "delve" }))).toEqual(["delve"]);
  expect(await gamesSteppedBy(() => loadSave(save))).toEqual(GAME_IDS);
});

test("a broken section is carried along untouched, and refused with its cause when it is wanted", async () => {
  const broken = withBrokenSection(save, "delve");
  const { runtime } = runtimeOnScreen();
  await runtime.open((await validateSave(broken, { trial: "lastPlayed" })).bytes);
  await runtime.open(runtime.snapshot().save, [], { game: "atlas", setup: { seed: "" } });
  const later = runtime.snapshot().save;
  expect(readSave(later).games.delve).toEqual(readSave(broken).games.delve);

  const problem = { cause: "invalid", detail: expect.stringContaining("data.games.delve.state.tick") };
  expect(await runtime.trialRun(later, "delve")).toEqual({ ok: false, problem });
  expect(await runtime.validateImport(later, "save")).toMatchObject({ kind: "refused", problem });
});

test("a file that has been changed outside the game has every game checked", async () => {
  const envelope = JSON.parse(Buffer.from(save).toString());
  envelope.data.games.delve.state.tick = "soon";
  const edited = Buffer.from(JSON.stringify(envelope));
  await expect(validateSave(edited, { trial: "lastPlayed" })).rejects.toThrow("data.games.delve.state.tick");
});
