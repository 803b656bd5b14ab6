// Which actions there are. The shell's are here, and each game adds a table of its own.
import { signal } from "@preact/signals";
import type { english } from "../locales/english";

/** An action exists once it has a name in the locale. */
export type ActionId = keyof typeof english.input.actions;
export type ActionGroup = keyof typeof english.input.groups;

/** In the order of the standard gamepad mapping. */
export const PAD_BUTTONS = [
  ...["a", "b", "x", "y", "lb", "rb", "lt", "rt"],
  ...["view", "menu", "l3", "r3", "up", "down", "left", "right"],
] as const;
export type PadButton = (typeof PAD_BUTTONS)[number];

export interface ActionSpec {
  group: ActionGroup;
  /** `KeyboardEvent.code`s. They name a place on the keyboard, so they work on every layout. */
  keys: readonly string[];
  pad?: PadButton;
  /** A long press of this button. */
  padHold?: PadButton;
  /** The button does this while the panels have the focus, and something else on the playfield. */
  padInPanels?: PadButton;
  /** Its keys cannot be changed, so that no rebinding can lock the player in. */
  fixed?: true;
  repeats?: true;
  /** Unless it says otherwise, an action works anywhere but in a dialog. */
  reach?: "playfield" | "everywhere";
}

export type ActionTable = Partial<Record<ActionId, ActionSpec>>;

/** Of two actions on one key, the earlier has the first refusal. */
const SHELL_ACTIONS: ActionTable = {
  cancel: { group: "game", keys: ["Escape"], pad: "b", fixed: true },
  menu: { group: "game", keys: ["Escape"], pad: "menu", fixed: true },
  pause: { group: "game", keys: ["Space"], pad: "view" },
  help: { group: "game", keys: ["F1"] },
  codex: { group: "game", keys: ["F2"] },
  quicksave: { group: "game", keys: ["F5"] },
  quickload: { group: "game", keys: ["F9"] },
  fullscreen: { group: "game", keys: ["F11"], reach: "everywhere" },
  switchFocus: { group: "panels", keys: ["KeyF"], pad: "y" },
  togglePanel: { group: "panels", keys: ["KeyB"], padInPanels: "x" },
  previousTab: { group: "panels", keys: ["BracketLeft"], padInPanels: "lb" },
  nextTab: { group: "panels", keys: ["BracketRight"], padInPanels: "rb" },
};

/** Only a replay listens for these. They come before a game's own, whose gamepad buttons they borrow. */
const REPLAY_ACTIONS: ActionTable = {
  replayBack: { group: "replay", keys: ["Backspace"], pad: "lb", repeats: true },
  replayOn: { group: "replay", keys: ["Backslash"], pad: "rb", repeats: true },
  replaySlower: { group: "replay", keys: ["PageDown"] },
  replayFaster: { group: "replay", keys: ["PageUp"], pad: "x" },
};

const cursor = { group: "cursor", reach: "playfield" } as const;
const step = { ...cursor, repeats: true } as const;

/** For any game that is played on a grid to take into its own table. */
export const GRID_ACTIONS: ActionTable = {
  cursorUp: { ...step, keys: ["ArrowUp"], pad: "up" },
  cursorDown: { ...step, keys: ["ArrowDown"], pad: "down" },
  cursorLeft: { ...step, keys: ["ArrowLeft"], pad: "left" },
  cursorRight: { ...step, keys: ["ArrowRight"], pad: "right" },
  act: { ...cursor, keys: ["Enter", "NumpadEnter"], pad: "a" },
  panUp: { group: "view", keys: ["KeyW"] },
  panLeft: { group: "view", keys: ["KeyA"] },
  panDown: { group: "view", keys: ["KeyS"] },
  panRight: { group: "view", keys: ["KeyD"] },
  zoomIn: { group: "view", keys: ["Equal", "NumpadAdd"], pad: "rt" },
  zoomOut: { group: "view", keys: ["Minus", "NumpadSubtract"], pad: "lt" },
};

const tables = new Map<string, ActionTable>();

/** While a game is on screen, no other game's actions are heard or listed. */
export const gameOnScreen = signal<string | null>(null);

/** Adds to a game's table. */
export function defineActions(game: string, table: ActionTable): void {
  tables.set(game, { ...tables.get(game), ...table });
}

export function allActions(): [ActionId, ActionSpec][] {
  const game = gameOnScreen.value;
  const inForce = game === null ? [...tables.values()] : [tables.get(game)];
  const merged: ActionTable = Object.assign({}, REPLAY_ACTIONS, ...inForce, SHELL_ACTIONS);
  return Object.entries(merged) as [ActionId, ActionSpec][];
}

function tablesWith(id: ActionId): ActionTable[] {
  return [...tables.values()].filter((table) => id in table);
}

export function specOf(id: ActionId): ActionSpec | undefined {
  return tablesWith(id)[0]?.[id] ?? SHELL_ACTIONS[id] ?? REPLAY_ACTIONS[id];
}

/** Those of each table that the action is in, and the shell's. Two games never run at once, so they may share keys. */
export function rivalsOf(id: ActionId): ActionId[] {
  const own = tablesWith(id);
  const ids = [...(own.length > 0 ? own : tables.values()), SHELL_ACTIONS, REPLAY_ACTIONS].flatMap(
    (table) => Object.keys(table) as ActionId[],
  );
  return [...new Set(ids)].filter((other) => other !== id);
}
