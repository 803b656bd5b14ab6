// What the runtime does for a game of turns: seats, thinking, and replays by turn.
import { expect, test, vi } from "vitest";
import { thinkingLimitIn } from "#core/thinking-limit";
import { BOTS } from "#games/clans/bots/bots";
import { redo } from "#runtime/redo";
import { readSave } from "#storage/save-file";
import { runtimeOnScreen } from "./harness";

async function table(seats = "person,scripted") {
  const harness = runtimeOnScreen();
  const { runtime, screen, thinker } = harness;
  const setup = { seed: "table", size: "duel", seats };
  await runtime.create("Table", "clans", setup);
  const give = (order) => {
    const refusal = runtime.order({ ...order, seat: screen.view.seat });
    runtime.acknowledge();
    return refusal;
  };
  give({ type: "begin", setup });
  const endTurn = () => give({ type: "endTurn", turn: screen.view.turn });
  const round = async () => {
    endTurn();
    while (thinker.waiting.length > 0) await thinker.answer();
    runtime.acknowledge();
  };
  return { ...harness, give, endTurn, round };
}

test("the clock ticks once for each command that is taken, and never by itself", async () => {
  const { runtime, give, pass, clock } = await table();
  runtime.setSpeed(1);
  pass(10_000);
  expect(runtime.status().tick).toBe(1);
  expect(clock.timers).toEqual([]);
  expect(give({ type: "research", tech: "mining" })).toBeNull();
  expect(give({ type: "adopt", government: "republic" })).toMatchObject({ reason: "needsTech" });
  expect(runtime.status().tick).toBe(2);
});

test("while the computer thinks, the worker answers, and a save made then goes on to the same hash", async () => {
  const played = await table();
  played.endTurn();
  expect(played.thinker.waiting).toHaveLength(1);
  expect(played.give({ type: "research", tech: "mining" })).toEqual({ reason: "notYourTurn" });
  const { save, log } = played.runtime.snapshot();
  await played.thinker.answer();

  const reopened = runtimeOnScreen();
  await reopened.runtime.open(save, [log]);
  await reopened.thinker.answer();
  reopened.runtime.acknowledge();
  expect(reopened.screen.view).toMatchObject({ turn: 2, toMove: 0 });
  expect(reopened.runtime.status()).toEqual(played.runtime.status());
});

test("a bot is told when its time is up, afresh each turn, and has all that it wants until a limit is set", async () => {
  const rounds: number[] = [];
  vi.spyOn(BOTS.scripted, "takeTurn").mockImplementation((_senses, hasTime) => {
    let done = 0;
    while (done < 1000 && hasTime()) done++;
    rounds.push(done);
    return [];
  });
  const { runtime, round } = await table();
  await round();
  for (const limitMs of [21, 21, 0]) {
    runtime.limitThinking(limitMs);
    await round();
  }
  expect(rounds).toEqual([1000, 20, 20, 0]);
  expect(["250", " 0 ", "", "-5", "1.5", "soon", undefined].map(thinkingLimitIn)).toEqual([
    250,
    0,
    null,
    null,
    null,
    null,
    null,
  ]);
});

test("closing the game stops the thinker, and a late answer changes nothing", async () => {
  const { runtime, thinker, endTurn, frames } = await table();
  endTurn();
  runtime.close();
  expect(thinker.stopped).toBe(1);
  const count = frames.length;
  await thinker.answer();
  expect(frames).toHaveLength(count);
});

test("the screen hears only what its seat could see", async () => {
  const { screen, round } = await table();
  await round();
  expect(screen.events.filter(({ type }) => type === "turnBegan")).not.toEqual([]);
  expect(screen.events.filter(({ type }) => type === "stepped" || type === "noted")).toEqual([]);
});

test("when the screen passes to another person, it opens afresh on their view", async () => {
  const { frames, screen, endTurn, thinker } = await table("person,person");
  const first = screen.view;
  endTurn();
  expect(frames.at(-1)).toMatchObject({ kind: "opening", inTurns: true, view: { seat: 1 } });
  expect(screen.view.hexes.filter((code, hex) => code && first.hexes[hex])).toHaveLength(0);
  expect(thinker.waiting).toEqual([]);
});

test("the computer does not play on once the last person has resigned", async () => {
  const { runtime, give, thinker, screen } = await table();
  give({ type: "resign" });
  expect(thinker.waiting).toEqual([]);
  expect(runtime.startSequel()).toBe(true);
  expect(screen.view).toMatchObject({ begun: false, size: "duel" });
});

test("play time is the time between orders, but for a long absence", async () => {
  const { runtime, give, pass } = await table();
  pass(30_000);
  give({ type: "research", tech: "mining" });
  pass(3_600_000);
  give({ type: "research", tech: "archery" });
  expect(readSave(runtime.save()).playSeconds).toBe(30 + 120);
});

test("a journal plays the computer's turns again without thinking", async () => {
  const { runtime, frames, round } = await table();
  const { save, log } = runtime.snapshot();
  runtime.reportProgress();
  await round();
  await round();
  const steps = frames
    .filter(({ kind }) => kind === "progress")
    .map(({ at, command }) => ({ tick: at.tick, command }));
  const again = runtimeOnScreen();
  await again.runtime.open((await redo(save, [log], steps)).save);
  expect(again.runtime.status()).toEqual(runtime.status());
});

test("a replay is marked in turns, goes to any of them without thinking, and can be taken over there", async () => {
  const played = await table();
  const statuses = [];
  for (let turn = 1; turn <= 4; turn++) {
    statuses.push(played.runtime.status());
    await played.round();
  }
  const { runtime, screen, pass, thinker } = runtimeOnScreen();
  await runtime.watch(played.runtime.snapshot().log.bytes);
  const starts = screen.replay!.turns!;
  expect(starts.map(({ turn }) => turn)).toEqual([0, 1, 2, 3, 4, 5]);
  runtime.seek(starts[3]!.tick);
  pass(10);
  pass(10);
  expect(screen.replay).toMatchObject({ verdict: "verified", origin: "fresh" });
  expect(screen.view).toMatchObject({ turn: 3, toMove: 0 });
  expect(runtime.status()).toEqual(statuses[2]);
  expect(thinker.waiting).toEqual([]);

  const taken = runtime.takeOver("Mine");
  const heir = runtimeOnScreen();
  await heir.runtime.open(taken.save, [taken.log]);
  expect(heir.runtime.order({ type: "endTurn", seat: 0, turn: 3 })).toBeNull();
  await heir.thinker.answer();
  expect(heir.runtime.status()).toEqual(statuses[3]);
});
