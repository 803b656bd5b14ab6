// Nothing here opens a game: the title must know every game's keys by itself.
import fc from "fast-check";
import { afterEach, expect, test } from "vitest";
import { PAD_BUTTONS, allActions, everyAction, gameOnScreen } from "#input/action-table";
import { buttons, keys } from "#input/bindings";
import { changeSettings, readSettings, settings } from "#platform/settings";
import { GAMES } from "#screens/registry";
import "#shell/games";
import { english } from "#tests/support/english";

afterEach(() => {
  changeSettings({ keys: {}, buttons: {} });
  gameOnScreen.value = null;
});

const IDS = [...everyAction.value.keys()];
const CODES = [...new Set(IDS.flatMap((id) => keys.of(id)))];
const RUNS = { seed: 1, numRuns: 40 };

function inEveryGame(check: (actions: ReturnType<typeof allActions>) => void) {
  for (const game of Object.keys(GAMES)) {
    gameOnScreen.value = game;
    check(allActions());
  }
}

function expectUsableKeys() {
  expect(IDS.filter((id) => keys.of(id).length === 0)).toEqual([]);
  inEveryGame((actions) => {
    const codes = actions.flatMap(([id, { fixed }]) => (fixed ? [] : [...new Set(keys.of(id))]));
    expect(codes.filter((code, index) => codes.indexOf(code) !== index)).toEqual([]);
  });
}

test("the title lists every action of every game", () => {
  expect(
    allActions()
      .map(([id]) => id)
      .sort(),
  ).toEqual(Object.keys(english.input.actions).sort());
});

test("Pause on L takes the key from Homeward too", () => {
  expect(keys.rebind("pause", "KeyL").sort()).toEqual(["chooseLevel", "douse", "link"]);
  expect([keys.of("pause"), keys.of("chooseLevel")]).toEqual([["KeyL"], ["Space"]]);
});

test("a swap that hands a key to the shell goes on in the other games", () => {
  keys.rebind("toolRoute", "Space");
  expect([keys.of("pause"), keys.of("restart"), keys.of("useRemedy")]).toEqual([
    ["KeyR"],
    ["Space"],
    ["Space"],
  ]);
});

test("keys that version 0.1.0 stored with a collision keep the player's choices, and free the tale's action", () => {
  settings.value = readSettings({ keys: { pause: ["KeyL"], douse: ["Space"] } });
  expect([keys.of("pause"), keys.of("douse"), keys.of("chooseLevel")]).toEqual([
    ["KeyL"],
    ["Space"],
    ["Space"],
  ]);
  expect(buttons.of("pause")).toEqual(["view"]);
});

test("whatever is stored, every action has a key of its own", () => {
  const stored = fc.dictionary(
    fc.constantFrom(...IDS),
    fc.array(fc.constantFrom(...CODES), { maxLength: 2 }),
  );
  const usable = fc.property(stored, (chosen) => {
    changeSettings({ keys: chosen });
    expectUsableKeys();
  });
  fc.assert(usable, RUNS);
});

test("after any rebinding, the action has the key that was asked for, and no two share one", () => {
  const changes = fc.array(fc.tuple(fc.constantFrom(...IDS), fc.constantFrom(...CODES)), { maxLength: 6 });
  const usable = fc.property(changes, (wanted) => {
    keys.reset();
    for (const [id, code] of wanted.filter(([id, code]) => !keys.isFixed(id) && keys.allows(id, code))) {
      keys.rebind(id, code);
      expect(keys.of(id)).toEqual([code]);
    }
    expectUsableKeys();
  });
  fc.assert(usable, RUNS);
});

test("every action starts with the button in its table", () => {
  for (const [id, { pad, padHold, padInPanels }] of everyAction.value)
    expect(buttons.of(id)[0], id).toBe(pad ?? padHold ?? padInPanels);
});

test("buttons swap within a game, and leave what only borrows them", () => {
  expect(buttons.rebind("dropTail", "rb")).toEqual(["restart"]);
  expect((["dropTail", "restart", "nextTab", "nextThing"] as const).flatMap(buttons.of)).toEqual([
    "rb",
    "x",
    "rb",
    "rb",
  ]);
});

test("an action that had no button leaves the other without, until the usual ones are restored", () => {
  expect(buttons.rebind("toolTower", "x")).toEqual(["nextTool"]);
  expect([buttons.of("toolTower"), buttons.of("nextTool")]).toEqual([["x"], []]);
  buttons.reset();
  expect([buttons.of("toolTower"), buttons.of("nextTool")]).toEqual([[], ["x"]]);
});

test("a settings file cannot take away the buttons that lead to the settings", () => {
  changeSettings({
    buttons: { menu: ["x"], cancel: [], pause: ["menu"], nextTab: ["a"], act: ["nonsense"] },
  });
  expect((["menu", "cancel", "pause", "nextTab", "act"] as const).flatMap(buttons.of)).toEqual([
    "menu",
    "b",
    "view",
    "rb",
    "a",
  ]);
});

test("after any rebinding, a press on the playfield means one thing", () => {
  const changes = fc.array(fc.tuple(fc.constantFrom(...IDS), fc.constantFrom(...PAD_BUTTONS)), {
    maxLength: 8,
  });
  const usable = fc.property(changes, (wanted) => {
    buttons.reset();
    for (const [id, button] of wanted.filter(([id, to]) => !buttons.isFixed(id) && buttons.allows(id, to))) {
      buttons.rebind(id, button);
      expect(buttons.of(id)).toEqual([button]);
    }
    inEveryGame((actions) => {
      const plain = actions.filter(
        ([, spec]) => !spec.padHold && !spec.padInPanels && spec.group !== "replay",
      );
      const pressed = plain.flatMap(([id]) => buttons.of(id));
      expect(new Set(pressed).size).toBe(pressed.length);
    });
  });
  fc.assert(usable, RUNS);
});
