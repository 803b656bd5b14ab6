import { signal } from "@preact/signals";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { UnitId } from "#games/clans/content/units";
import { effectForNote, effectsForFight } from "#screens/clans/sound/effect-for";
import { Herald } from "#screens/clans/sound/herald";
import { PIECES } from "#screens/clans/sound/music";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function listening() {
  const isBusy = signal(false);
  const heard: string[] = [];
  return { isBusy, heard, herald: new Herald(isBusy, (id) => heard.push(id)) };
}

test("of the news that comes together, only the weightiest is heard", () => {
  const { herald, heard } = listening();
  for (const id of ["built", "technology", "warHorn", "built", "yourTurn"] as const) herald.tell(id);
  vi.runAllTimers();
  expect(heard).toEqual(["warHorn"]);
});

test("later news waits for the last to end", () => {
  const { herald, heard } = listening();
  herald.tell("warHorn");
  vi.advanceTimersByTime(200);
  herald.tell("yourTurn");
  vi.advanceTimersByTime(1000);
  expect(heard).toEqual(["warHorn"]);
  vi.runAllTimers();
  expect(heard).toEqual(["warHorn", "yourTurn"]);
});

test("news waits for the map to show what led to it, and is dropped if the game is left", () => {
  const { herald, heard, isBusy } = listening();
  isBusy.value = true;
  herald.tell("loss");
  vi.advanceTimersByTime(5000);
  expect(heard).toEqual([]);
  isBusy.value = false;
  vi.runAllTimers();
  herald.tell("peace");
  herald.hush();
  vi.runAllTimers();
  expect(heard).toEqual(["loss"]);
});

test("a city's fall is a conquest to one side, a loss to the other, and nothing to an onlooker", () => {
  const note = { type: "cityCaptured", seat: 0, other: 1 } as const;
  expect([0, 1, 2].map((listener) => effectForNote(note, listener))).toEqual(["conquest", "loss", null]);
});

test.each<[UnitId | null, boolean, boolean, string[]]>([
  ["warrior", false, true, ["melee", "fall"]],
  ["archer", true, false, ["shot"]],
  ["thunderer", true, false, ["gunshot"]],
  ["catapult", true, false, ["siege"]],
  [null, true, false, ["shot"]],
])("a blow from %s has its own sound", (kind, isShot, fell, effects) => {
  const attacker = { id: 1, seat: 0, kind, hex: 0, damage: 0, fell: false };
  expect(effectsForFight({ type: "fought", attacker, defender: { ...attacker, fell }, isShot })).toEqual(
    effects,
  );
});

test("each piece plays for minutes before it repeats", () => {
  expect(Math.min(PIECES.peace.seconds, PIECES.war.seconds)).toBeGreaterThan(110);
});
