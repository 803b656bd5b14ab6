import { expect, test } from "vitest";
import { Playback } from "#engine/playback";
import type { Realm } from "#games/realm/state/realm";
import { Recorder, type Snapshot } from "#runtime/recorder";
import { Session } from "#runtime/session";
import { validateSave } from "#runtime/validate-save";
import type { Log } from "#storage/log";
import { LogWriter, readLog } from "#storage/log-file";
import { readSave } from "#storage/save-file";
import { playOn, playedByBot } from "#tests/support/replays";

async function reopen(save: Uint8Array, ...logs: Log[]) {
  return Recorder.resume(await Session.resume(readSave((await validateSave(save)).bytes)), logs);
}

function after(recorder: Recorder, ticks: number) {
  playOn(recorder.session, ticks);
  return recorder.snapshot();
}

/** Plays the log through, and checks that it leads to the save. */
async function told({ save, log }: Snapshot) {
  const { game, run } = await Session.resume(readSave(save));
  const { replay, card } = readLog(log.bytes);
  const playback = new Playback(game, replay);
  const from = playback.run.state.tick;
  while (!playback.done) playback.step();
  expect([playback.divergence, playback.run.hash()]).toEqual([null, run.hash()]);
  expect(card).toMatchObject({ from: from / 20, to: run.state.tick / 20 });
  return { number: log.number, from, to: run.state.tick };
}

const recorder = new Recorder(await playedByBot(0));
const [early, late] = [after(recorder, 300), after(recorder, 400)];

test("a run goes on in its log after it has been saved and opened", async () => {
  expect(await told(after(await reopen(late.save, late.log), 100))).toEqual({ number: 1, from: 0, to: 800 });
});

test("an earlier save cuts the log back, and the future that was left is forgotten", async () => {
  const rewound = await reopen(early.save, late.log);
  // A change that lasts, so that the two futures cannot meet again.
  expect(rewound.run.order({ type: "setRally", tile: (rewound.run.state as Realm).camp })).toBeNull();
  const other = after(rewound, 400);
  expect(await told(other)).toEqual({ number: 1, from: 0, to: 700 });
  expect(await told(after(await reopen(late.save, other.log), 10))).toEqual({
    number: 2,
    from: 700,
    to: 710,
  });
});

test("two saves in one pause are told apart by the orders between them", async () => {
  const paused = await reopen(early.save, early.log);
  const unit = (paused.run.state as Realm).cartographers[0]!.id;
  expect(paused.run.order({ type: "order", unit, order: { kind: "home" } })).toBeNull();
  const ordered = paused.snapshot();
  for (const { save } of [early, ordered]) {
    expect(await told((await reopen(save, ordered.log)).snapshot())).toEqual({ number: 1, from: 0, to: 300 });
  }
});

const flipped = late.log.bytes.map((byte, at, all) => (at === all.length - 100 ? byte ^ 1 : byte));
const whole = readLog(late.log.bytes);

test.each([
  ["behind the save", early.log.bytes],
  ["empty", new Uint8Array()],
  ["zeros", new Uint8Array(5000)],
  ["cut short", late.log.bytes.slice(0, -10)],
  ["wrong by one bit", flipped],
  ["from older rules", new LogWriter().write({ ...whole, replay: { ...whole.replay, rulesVersion: 1 } })],
])("with a log that is %s, the save opens whole and a new log begins beside it", async (_, bytes) => {
  const opened = await reopen(late.save, { number: 1, bytes });
  expect(opened.run.hash()).toBe(recorder.run.hash());
  expect(await told(after(opened, 10))).toEqual({ number: 2, from: 700, to: 710 });
});

test("going back into a run that has since ended leaves its replay alone", async () => {
  const doomed = await reopen(late.save, late.log);
  (doomed.run.state as Realm).phase = "defeated";
  const ended = doomed.snapshot();
  expect(readLog(ended.log.bytes).card.outcome).toBe("lost");
  expect(await told((await reopen(early.save, ended.log)).snapshot())).toEqual({
    number: 2,
    from: 0,
    to: 300,
  });

  doomed.session.startSequel();
  const sequel = after(doomed.next(), 20);
  expect(await told(sequel)).toEqual({ number: 2, from: 0, to: 20 });
  expect(await told((await reopen(late.save, ended.log, sequel.log)).snapshot())).toEqual({
    number: 3,
    from: 0,
    to: 700,
  });
});
