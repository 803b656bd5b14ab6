import { type ActionTable, GRID_ACTIONS } from "#input/action-table";
import type { Pointing } from "#input/key-list";

const turn = { group: "turn" } as const;
const orders = { group: "orders" } as const;
const formations = { group: "formations" } as const;
const pages = { group: "pages", reach: "everywhere" } as const;
const view = { group: "view" } as const;

export const ACTIONS = {
  ...GRID_ACTIONS,
  lookAtCapital: { ...view, keys: ["Digit0", "Home"], pad: "r3" },
  toggleYields: { ...view, keys: ["KeyY"], padHold: "r3" },
  toggleGrid: { ...view, keys: ["Slash"] },

  endTurn: { ...turn, keys: ["KeyT"], padHold: "rb" },
  nextWaiting: { ...turn, keys: ["KeyN", "Period"], pad: "rb" },
  openFight: { ...turn, keys: ["Digit8"], padHold: "x" },
  undo: { ...turn, keys: ["KeyZ"], pad: "lb" },

  move: { ...orders, keys: ["KeyM"], pad: "x" },
  wait: { ...orders, keys: ["KeyQ"], pad: "l3" },
  fortify: { ...orders, keys: ["KeyH"], padHold: "l3" },
  sleep: { ...orders, keys: ["KeyK"] },
  explore: { ...orders, keys: ["KeyX"] },
  patrol: { ...orders, keys: ["KeyU"] },
  rally: { ...orders, keys: ["Digit9"] },
  found: { ...orders, keys: ["KeyP"] },
  automate: { ...orders, keys: ["KeyO"] },

  link: { ...formations, keys: ["KeyL"] },
  unlink: { ...formations, keys: ["Semicolon"] },
  autoJoin: { ...formations, keys: ["Quote"] },
  singleOut: { ...formations, keys: ["Comma"] },
  shapeLine: { ...formations, keys: ["Digit1"] },
  shapeColumn: { ...formations, keys: ["Digit2"] },
  shapeWedge: { ...formations, keys: ["Digit3"] },
  shapeDiamond: { ...formations, keys: ["Digit4"] },
  formUp: { ...formations, keys: ["Digit5"] },
  volley: { ...formations, keys: ["Digit6"] },
  advance: { ...formations, keys: ["Digit7"] },

  openResearch: { ...pages, keys: ["KeyR"] },
  openGovernment: { ...pages, keys: ["KeyG"] },
  openTreasury: { ...pages, keys: ["KeyI"] },
  openClans: { ...pages, keys: ["KeyC"] },
  openVictory: { ...pages, keys: ["KeyV"] },
  openClanChronicle: { ...pages, keys: ["KeyJ"] },
} satisfies ActionTable;

declare module "#input/action-table" {
  interface ActionTables {
    clans: typeof ACTIONS;
  }
}

export const POINTING: Pointing = [
  ["selectOnHex", ["click", "tap"]],
  ["singleOut", ["click", "click"]],
  ["moveOrAttack", ["rightClick", "longPress"]],
  ["rallyOnHex", ["rightClick", "longPress"]],
  ["panLand", ["drag", "swipe"]],
  ["twoFingers", ["swipe"]],
  ["zoom", ["wheel", "pinch"]],
];
