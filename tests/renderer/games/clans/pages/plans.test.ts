// @vitest-environment happy-dom
// The plans' panel, over the worker's own replay of a short game.
import { signal } from "@preact/signals";
import { h } from "preact";
import { expect, test } from "vitest";
import { LiveRun } from "#client/live-run";
import { ClansContext } from "#screens/clans/context";
import { PlansPanel } from "#screens/clans/plans/plans-panel";
import { settled, show, textOf } from "#tests/renderer/games/cards";
import { runtimeOnScreen } from "#tests/sim-worker/runtime/harness";

const WEIGHTS = { other: null, city: null, formation: null, leaning: 20, attention: 61, prospects: 55 };
const STRIKE = {
  ...WEIGHTS,
  aim: "strike",
  other: 0,
  city: { hex: 100, name: { clan: "ironhold", index: 0 } },
};
const GROUNDS = { might: 120, score: 80, sites: 2, rival: { seat: 0, might: 45, score: 90 } };

/** Blackhammer means to expand in the first turn, and to strike in the second. */
async function replayOf({ isFinished }) {
  const played = runtimeOnScreen().runtime;
  const setup = { seed: "plans", size: "duel", seats: "person,search", clans: "ironhold,blackhammer" };
  await played.create("Plans", "clans", setup);
  const give = (seat: number, order: object) => expect(played.order({ ...order, seat })).toBeNull();
  give(0, { type: "begin", setup });
  [[{ ...WEIGHTS, aim: "expand" }], [STRIKE, { ...WEIGHTS, aim: "arm", leaning: 70 }]].forEach(
    (options, index) => {
      const turn = index + 1;
      give(0, { type: "endTurn", turn });
      give(1, { type: "intend", plan: { turn, options, grounds: GROUNDS } });
      give(1, { type: "endTurn", turn });
    },
  );
  if (isFinished) give(0, { type: "resign" });
  expect([played.report("plans"), played.report("aims")]).toEqual([undefined, undefined]);

  const { runtime, frames, pass } = runtimeOnScreen();
  await runtime.watch(played.snapshot().log.bytes);
  const remote = { report: async (topic) => runtime.report(topic), seek: (tick) => runtime.seek(tick) };
  const live = new LiveRun(frames.shift() as never, remote as never, signal(0));
  const context = new ClansContext(live as never);
  const page = await show(h(PlansPanel, null), context);
  const press = (name: string) =>
    settled(() => {
      page.querySelector<HTMLElement>(`[aria-label="${name}"]`)!.click();
      pass(10);
      for (const frame of frames.splice(0)) live.receive(frame as never);
      pass(10);
      for (const frame of frames.splice(0)) live.receive(frame as never);
    });
  return { page, context, runtime, press };
}

test("a finished game's replay goes from plan to plan, gives the reasons, and shows a target", async () => {
  const { page, context, press } = await replayOf({ isFinished: true });
  const text = () => textOf(page);
  expect(text()).toContain("No plan has been made yet.");
  await press("Go to the next plan");
  await expect.poll(text).toContain("We will send out founders");
  await press("Go to the next plan");
  await expect.poll(text).toMatch(/Decided on turn 2.*march on Ironhold Gate, and take it from Ironhold/);
  expect(text()).toContain("Temper favoured “Arm”");
  expect(textOf(page.querySelector("tbody tr")!)).toMatch(/20%.*61%.*55%/);
  expect(page.querySelector('[aria-label="Might: 120, against 45 for Ironhold"]')).not.toBeNull();

  const looks: number[] = [];
  context.looks.listen((hex) => looks.push(hex));
  await settled(() => page.querySelector<HTMLElement>("tbody button")!.click());
  expect(looks).toEqual([100]);
  await press("Hide their plans");
  expect([text(), context.schemer.value]).toEqual(["Their plans", null]);
});

test("an unfinished game's replay tells of no plan", async () => {
  const { page, runtime } = await replayOf({ isFinished: false });
  expect([runtime.report("plans"), runtime.report("aims"), textOf(page)]).toEqual([undefined, undefined, ""]);
});
