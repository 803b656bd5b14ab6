import { expect, test } from "vitest";
import type { RealmView } from "#games/realm/view/types";
import { lineOf } from "#screens/realm/history/lines";
import { Scene } from "#tests/sim-worker/games/realm/scene";
import { english } from "#tests/support/english";

const { notes } = english.seeing;
const { view } = new Scene();

const told = (type: "defeated" | "beaconHeld", changes: Partial<RealmView> = {}) =>
  lineOf({ tick: 0, tile: null, times: 1, topic: "progress", note: { type } }, { ...view, ...changes });

test("turning back is not told as a defeat", () => {
  expect(told("defeated")).toMatchObject({ text: notes.defeated, tone: "danger" });
  expect(told("defeated", { turnedBack: true }).text).toBe(notes.turnedBack);
  expect(told("defeated", { turnedBack: true }).tone).toBeUndefined();
});

test("no surge is told of at Wren's Ford", () => {
  expect(told("beaconHeld").text).toBe(notes.beaconHeld);
  expect(told("beaconHeld", { errand: { ...view.errand, kind: "ford" } }).text).toBe(notes.nothingCame);
});

test.each(["fog", "shadow", "fire"] as const)("a cartographer's loss to %s needs no name", (cause) => {
  const note = { type: "lost", who: "cartographer", cause } as const;
  expect(lineOf({ tick: 0, tile: null, times: 1, topic: "perils", note }, view).text).toMatch(
    /^A cartographer /,
  );
});
