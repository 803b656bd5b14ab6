import { afterEach, beforeEach, expect, test, vi } from "vitest";
import "#shell/games";
import { type ActionId, allActions, gameOnScreen } from "#input/action-table";
import { keyLabel, onAction, perform } from "#input/actions";
import { keys } from "#input/bindings";
import { learnKey, readLayout } from "#input/key-names";
import { changeSettings } from "#platform/settings";
import { english } from "#tests/support/english";

beforeEach(() => void (gameOnScreen.value = "realm"));
afterEach(keys.reset);

const labels = (...ids: ActionId[]) => ids.map(keyLabel).join(" ");
const everyKey = () => allActions().flatMap(([id, { fixed }]) => (fixed ? [] : keys.of(id)));

test.each(["atlas", "delve", "homeward", "realm"])(
  "every named action has a key, and in the %s no two share one",
  (game) => {
    gameOnScreen.value = game;
    for (const id of Object.keys(english.input.actions)) expect(keyLabel(id as ActionId), id).not.toBe("");
    expect(new Set(everyKey()).size).toBe(everyKey().length);
  },
);

test("a game lists the actions that it shares and its own, and no other game's", () => {
  gameOnScreen.value = "delve";
  const ids = allActions().map(([id]) => id);
  expect(ids).toEqual(expect.arrayContaining(["act", "descend", "pause"]));
  expect(ids).not.toContain("toolTower");
});

test.each([
  ["AZERTY", { KeyW: "z", KeyA: "q", KeyS: "s", KeyD: "d", Digit1: "&", Minus: ")" }, "Z Q S D 1 )"],
  ["Dvorak", { KeyW: ",", KeyA: "a", KeyS: "o", KeyD: "e", Digit1: "1", Minus: "[" }, ", A O E 1 ["],
  ["Russian", { KeyW: "ц", KeyA: "ф", KeyS: "ы", KeyD: "в", Digit1: "1", Minus: "-" }, "Ц Ф Ы В 1 -"],
  ["German", { KeyW: "w", KeyA: "a", KeyS: "s", KeyD: "d", Digit1: "1", Minus: "ß" }, "W A S D 1 ß"],
])("keys are labelled as printed on a %s keyboard", async (_, layout, printed) => {
  vi.stubGlobal("navigator", { keyboard: { getLayoutMap: async () => Object.entries(layout) } });
  await readLayout();
  expect(labels("panUp", "panLeft", "panDown", "panRight", "unit1", "zoomOut")).toBe(printed);
});

test("where the layout is withheld, unshifted key presses teach it", async () => {
  vi.stubGlobal("navigator", { keyboard: { getLayoutMap: () => Promise.reject(new Error("Denied")) } });
  await readLayout();
  learnKey({ code: "KeyT", key: "е", shiftKey: false });
  learnKey({ code: "Equal", key: "+", shiftKey: true });
  learnKey({ code: "Space", key: " ", shiftKey: false });
  expect(labels("toolTower", "zoomIn", "pause")).toBe("Е = Space");
});

test("taking another action's only key swaps the two, and taking its spare does not", () => {
  expect(keys.rebind("toolTower", "Space")).toEqual(["pause", "endTurn"]);
  expect([keys.of("toolTower"), keys.of("pause")]).toEqual([["Space"], ["KeyT"]]);
  keys.rebind("douse", "Numpad1");
  expect(keys.of("unit1")).toEqual(["Digit1"]);
  expect(new Set(everyKey()).size).toBe(everyKey().length);
});

test("a settings file cannot leave an action without a key, or take Esc away", () => {
  changeSettings({ keys: { pause: [], toolTower: ["Tab"], menu: ["KeyO"] } });
  expect([keys.of("pause"), keys.of("toolTower"), keys.of("menu")]).toEqual([
    ["Space"],
    ["KeyT"],
    ["Escape"],
  ]);
});

test("the latest willing listener takes an action", () => {
  const heard: string[] = [];
  const stops = [
    onAction("help", () => heard.push("first")),
    onAction("help", () => heard.push("second")),
    onAction(
      "help",
      () => heard.push("unwilling"),
      () => false,
    ),
  ];
  perform("help");
  for (const stop of stops) stop();
  expect([perform("help"), heard]).toEqual([false, ["second"]]);
});
