import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { playTurns } from "#cli/turns";
import { letBotPlay } from "#engine/bot";
import { GAME_IDS } from "#games/catalogue";
import { Session } from "#runtime/session";
import { replayIn } from "#runtime/validate-replay";
import { Journal, readJournal } from "#shell/saves/journal";
import { readReplay } from "#storage/read-replay";
import { readSave } from "#storage/save-file";
import { checksumOf } from "#storage/slots/envelope";
import { runtimeOnScreen } from "#tests/sim-worker/runtime/harness";
import { AUTOPLAY } from "#tests/support/autoplay";

/** A game drops the options that it does not have. */
const SETUP = { seed: "journal", size: "duel", seats: "person,person" };
const SECONDS = 24;
const TURNS = 6;

beforeEach(() => {
  const items = new Map();
  vi.stubGlobal("localStorage", { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) });
});
afterEach(() => vi.unstubAllGlobals());

/** A tab in which the game's own bot gives the orders. Its screen never answers, as a hidden one's does not. */
async function tabPlaying(game) {
  const twin = await Session.create("Test", game, SETUP);
  const { ticksPerSecond, turns } = twin.game;
  const trial = AUTOPLAY[game];
  if (turns) playTurns(twin, trial, { standIn: "scripted", turns: TURNS });
  else
    letBotPlay(twin.run, trial.bots[trial.defaultBot], {
      until: (state) => state.tick >= SECONDS * ticksPerSecond || trial.hasEnded(state),
    });
  const orders = [...twin.run.recording.commands];

  const { runtime, clock, frames } = runtimeOnScreen();
  await runtime.create("Test", game, SETUP);
  runtime.reportProgress();
  runtime.setSpeed(1);
  const journal = new Journal("slot");
  const hear = () => frames.splice(0).forEach((frame) => frame.kind === "progress" && journal.note(frame));
  /** Plays until just after this many more of the bot's orders, which may be in the middle of a tick's. */
  const play = (count) => {
    for (const { tick, command } of orders.splice(0, count)) {
      while (!turns && runtime.status().tick < tick) clock.run(1000 / ticksPerSecond / 2);
      expect(runtime.order(command)).toBeNull();
    }
  };
  const beginSave = () => {
    const snapshot = runtime.snapshot();
    journal.expect(checksumOf(snapshot.save), snapshot.at);
    return { ...snapshot, confirm: () => journal.confirm() };
  };
  const reopen = ({ save, log }) => runtime.redo(save, [log], readJournal("slot")[checksumOf(save)]);
  return { runtime, clock, journal, hear, play, beginSave, reopen, third: Math.ceil(orders.length / 3) };
}

describe.each(GAME_IDS)("in the %s", (game) => {
  test("a tab that closes in the middle of a write reopens at its last moment, from either save", async () => {
    const { runtime, clock, journal, hear, play, beginSave, reopen, third } = await tabPlaying(game);
    play(third);
    const written = beginSave();
    // A reply can overtake the frames that came before it.
    written.confirm();
    play(third);
    const unconfirmed = beginSave();
    play(third);
    clock.run(1500);
    hear();
    journal.store();

    const lost = runtime.snapshot();
    for (const stored of [written, unconfirmed]) {
      const { save, log } = await reopen(stored);
      expect(readSave(stored.save).games).not.toEqual(readSave(lost.save).games);
      expect(readSave(save).games).toEqual(readSave(lost.save).games);
      expect(readSave(save).profile).toEqual(readSave(lost.save).profile);
      expect(readReplay(replayIn(log.bytes))).toEqual(readReplay(replayIn(lost.log.bytes)));
    }
  });
});

test("a journal is ahead only while something is unsaved", async () => {
  const { journal, hear, play, beginSave } = await tabPlaying("realm");
  play(1);
  hear();
  const save = beginSave();
  expect(journal.isAhead).toBe(true);
  save.confirm();
  expect(journal.isAhead).toBe(false);
});

test("the orders of a new run never follow the save of the last", () => {
  const journal = new Journal("slot");
  journal.expect("finished", { run: 1, orders: 0, tick: 900 });
  journal.confirm();
  journal.note({ kind: "progress", at: { run: 1, orders: 1, tick: 900 }, command: "buy" });
  journal.expect("next", { run: 2, orders: 1, tick: 0 });
  journal.note({ kind: "progress", at: { run: 2, orders: 2, tick: 3 }, command: "go" });
  journal.store();
  expect(readJournal("slot")).toEqual({
    finished: [{ tick: 900, command: "buy" }],
    next: [{ tick: 3, command: "go" }],
  });
});
