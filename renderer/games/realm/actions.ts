import { type ActionTable, GRID_ACTIONS, LENS_ACTIONS } from "#input/action-table";
import type { Pointing } from "#input/key-list";

const cursor = { group: "cursor", reach: "playfield" } as const;
const step = { ...cursor, repeats: true } as const;
const view = { group: "view" } as const;
const party = { group: "party" } as const;
const tools = { group: "tools" } as const;

export const ACTIONS = {
  ...GRID_ACTIONS,
  inspect: { ...cursor, keys: ["Period"], padHold: "a" },
  previousThing: { ...step, keys: ["KeyQ"], pad: "lb" },
  nextThing: { ...step, keys: ["KeyE"], pad: "rb" },

  lookAtCamp: { ...view, keys: ["Digit0", "Home"] },
  jumpToTrouble: { ...view, keys: ["KeyJ"], pad: "r3" },
  ...LENS_ACTIONS,
  lensFog: { ...view, keys: ["Digit6"] },
  lensLight: { ...view, keys: ["Digit7"] },
  lensDanger: { ...view, keys: ["Digit8"] },
  lensYields: { ...view, keys: ["Digit9"] },
  lensRoutes: { ...view, keys: ["Slash"] },

  slower: { group: "view", keys: ["F3"] },
  faster: { group: "view", keys: ["F4"], padHold: "l3" },

  openChronicle: { group: "panels", keys: ["Semicolon"] },
  openGraphs: { group: "panels", keys: ["Quote"] },

  unit1: { ...party, keys: ["Digit1", "Numpad1"] },
  unit2: { ...party, keys: ["Digit2", "Numpad2"] },
  unit3: { ...party, keys: ["Digit3", "Numpad3"] },
  unit4: { ...party, keys: ["Digit4", "Numpad4"] },
  unit5: { ...party, keys: ["Digit5", "Numpad5"] },
  // The sixth also borrows the fog lens's key: see controls/looking.ts.
  unit6: { ...party, keys: ["Numpad6"] },
  nextUnit: { ...party, keys: ["Backquote"], pad: "l3" },
  cycleCalling: { ...party, keys: ["KeyC"] },
  orderExplore: { ...party, keys: ["KeyX"] },
  orderHome: { ...party, keys: ["KeyH"] },
  orderErrand: { ...party, keys: ["End"] },
  orderHalt: { ...party, keys: ["KeyZ"] },
  hireCartographer: { ...party, keys: ["KeyN"] },

  toolTower: { ...tools, keys: ["KeyT"] },
  toolWorker: { ...tools, keys: ["KeyV"] },
  toolRoute: { ...tools, keys: ["KeyR"] },
  toolHint: { ...tools, keys: ["KeyI"] },
  toolGuard: { ...tools, keys: ["KeyG"] },
  toolPatrol: { ...tools, keys: ["KeyP"] },
  toolRally: { ...tools, keys: ["KeyY"] },
  toolMoveWorker: { ...tools, keys: ["KeyM"] },
  toolFlare: { ...tools, keys: ["F6"] },
  toolCraft: { ...tools, keys: ["F7"] },
  toolWarrant: { ...tools, keys: ["F8"] },
  nextTool: { ...tools, keys: ["Comma"], pad: "x" },
  improve: { ...tools, keys: ["KeyU"] },
  douse: { ...tools, keys: ["KeyL"] },
  buyTorches: { ...tools, keys: ["KeyK"] },
} satisfies ActionTable;

declare module "#input/action-table" {
  interface ActionTables {
    realm: typeof ACTIONS;
  }
}

export const POINTING: Pointing = [
  ["act", ["click", "tap"]],
  ["queue", ["shift", "click", "longPress"]],
  ["inspect", ["rightClick", "longPress"]],
  ["drag", ["drag", "swipe"]],
  ["twoFingers", ["swipe"]],
  ["zoom", ["wheel", "pinch"]],
];
