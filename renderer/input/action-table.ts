// Which actions there are. The shell's are here, and each game adds a table of its own.
import { computed, signal } from "@preact/signals";

/** @public Each game adds the type of its table here. */
export interface ActionTables {
  shell: typeof SHELL_ACTIONS;
  replay: typeof REPLAY_ACTIONS;
  grid: typeof GRID_ACTIONS;
  lenses: typeof LENS_ACTIONS;
  tips: typeof TIP_ACTIONS;
}

/** Players' bindings are stored under these, so an id never changes. Each has a name in `input.actions`. */
export type ActionId = { [Table in keyof ActionTables]: keyof ActionTables[Table] }[keyof ActionTables];

/** In the order of the standard gamepad mapping. */
export const PAD_BUTTONS = [
  ...["a", "b", "x", "y", "lb", "rb", "lt", "rt"],
  ...["view", "menu", "l3", "r3", "up", "down", "left", "right"],
] as const;
export type PadButton = (typeof PAD_BUTTONS)[number];

export interface ActionSpec {
  /** The action's heading in the list of controls, from `input.groups`. */
  group: string;
  /** `KeyboardEvent.code`s. They name a place on the keyboard, so they work on every layout. */
  keys: readonly string[];
  pad?: PadButton;
  /** A long press of this button. */
  padHold?: PadButton;
  /** The button does this while the panels have the focus, and something else on the playfield. */
  padInPanels?: PadButton;
  /** The action's game is played in the panels, so it cannot borrow a button that they use. */
  alsoInPanels?: true;
  /** The action's keys cannot be changed, so that no rebinding can lock the player in. */
  fixed?: true;
  repeats?: true;
  /** Unless it says otherwise, an action works anywhere but in a dialog. */
  reach?: "playfield" | "everywhere";
}

export type ActionTable = Record<string, ActionSpec>;

/** Of two actions on one key, the earlier has the first refusal. */
const SHELL_ACTIONS = {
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
} satisfies ActionTable;

/** Only a replay listens for these actions. They come before a game's own, whose gamepad buttons they borrow. */
const REPLAY_ACTIONS = {
  replayBack: { group: "replay", keys: ["Backspace"], pad: "lb", repeats: true },
  replayOn: { group: "replay", keys: ["Backslash"], pad: "rb", repeats: true },
  replaySlower: { group: "replay", keys: ["PageDown"] },
  replayFaster: { group: "replay", keys: ["PageUp"], pad: "x" },
} satisfies ActionTable;

const cursor = { group: "cursor", reach: "playfield" } as const;
const step = { ...cursor, repeats: true } as const;

/** Actions for any game that is played on a grid to take into its own table. */
export const GRID_ACTIONS = {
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
} satisfies ActionTable;

/** For any game that has the kit's lenses to take into its own table. */
export const LENS_ACTIONS = {
  nextLens: { group: "view", keys: ["KeyO"], padHold: "r3" },
} satisfies ActionTable;

/** For any game whose tooltips nest to take into its own table. */
export const TIP_ACTIONS = {
  enterTip: { group: "panels", keys: ["KeyE"], padInPanels: "r3", reach: "everywhere" },
} satisfies ActionTable;

/** Each game's table, by its id. The shell fills this from the manifests. */
export const gameActions = signal<Record<string, ActionTable>>({});

/** While a game is on screen, no other game's actions are heard or listed. */
export const gameOnScreen = signal<string | null>(null);

/** In the order of their games' ids, so that reordering the registry moves no binding. */
function tablesById(): ActionTable[] {
  return Object.keys(gameActions.value)
    .sort()
    .map((id) => gameActions.value[id]!);
}

function merge(...merged: (ActionTable | undefined)[]): [ActionId, ActionSpec][] {
  return Object.entries(Object.assign({}, ...merged) as ActionTable) as [ActionId, ActionSpec][];
}

/** Of every game, whichever is on screen. */
export const everyAction = computed(() => new Map(merge(SHELL_ACTIONS, REPLAY_ACTIONS, ...tablesById())));

/** The actions in force, in the order in which they are offered a press. */
export function allActions(): [ActionId, ActionSpec][] {
  const game = gameOnScreen.value;
  const inForce = game === null ? tablesById() : [gameActions.value[game]];
  return merge(REPLAY_ACTIONS, ...inForce, SHELL_ACTIONS);
}

export function specOf(id: ActionId): ActionSpec {
  return everyAction.value.get(id)!;
}

/** Whether some game has both. Two games never run at once, so their own actions may share keys. */
export function canMeet(a: ActionId, b: ActionId): boolean {
  const isCommon = (id: ActionId): boolean => id in SHELL_ACTIONS || id in REPLAY_ACTIONS;
  return isCommon(a) || isCommon(b) || tablesById().some((table) => a in table && b in table);
}
