import { expect, test } from "vitest";
import { Run } from "#engine/run";
import { newRealmProfile } from "#games/realm/content/profile";
import { RUNS_BEFORE_THE_FORD } from "#games/realm/content/regions";
import { realmGame } from "#games/realm/definition";
import { nextStep, passagesSoFar, wordsOf } from "#screens/realm/ford/progress";
import { english } from "#tests/support/english";

const MOST_TICKS = 20_000;

/** Does only what the line says, and notes each thing that it says. */
function followTheLine() {
  const profile = { ...newRealmProfile(), ascensions: RUNS_BEFORE_THE_FORD };
  const run = new Run(realmGame, realmGame.start({ seed: "ford", errand: "ford" }, profile));
  const said: string[] = [];
  let last = "";
  while (run.state.tick < MOST_TICKS && said.at(-1) !== "rest") {
    const view = realmGame.view(run.state);
    const step = nextStep(view);
    if (step.kind !== said.at(-1)) said.push(step.kind);
    if ("tile" in step && JSON.stringify(step) !== last)
      run.order({ type: "order", unit: view.cartographers[0]!.id, order: { kind: "go", tile: step.tile } });
    if (step.kind === "write") run.order({ type: "writeName" });
    if (step.kind === "beacon") run.order({ type: "lightBeacon" });
    last = JSON.stringify(step);
    for (let tick = 0; tick < realmGame.ticksPerSecond; tick++) run.step();
  }
  return { run, said };
}

test("the line leads through the whole of Wren's Ford, and every passage is come to", () => {
  const { run, said } = followTheLine();
  expect(said).toEqual(["spring", "trace", "write", "see", "wren", "beacon", "rest"]);

  const { opening, marks, named, forgotten, beacon } = english.ford.story;
  const reloaded = realmGame.view(realmGame.unpack(realmGame.pack(run.state)));
  expect(passagesSoFar(reloaded).map(wordsOf)).toEqual([
    opening,
    ...Object.values(marks),
    named,
    ...Object.values(forgotten),
    beacon,
  ]);
  expect(run.order({ type: "ascend" })).toBeNull();
});
