// The keys and gamepad buttons that each action has now.
import { computed } from "@preact/signals";
import { changeSettings, settings } from "#platform/settings";
import { type ActionId, type ActionSpec, PAD_BUTTONS, type PadButton, specOf } from "./action-table";
import { type Scheme, choicesFor, exchange, layOut } from "./scheme";

/** Keys that move the focus, queue orders or belong to the system. */
const RESERVED_KEYS =
  /^(Escape|Tab|CapsLock|NumLock|ContextMenu|(Shift|Control|Alt|Meta)(Left|Right)|Unidentified|)$/;
/** Buttons that lead through every menu. The left stick stands in for the D-pad. */
const RESERVED_BUTTONS = /^(b|menu|up|down|left|right)$/;

const KEYBOARD: Scheme<string> = {
  usual: ({ keys }) => keys,
  isFixed: ({ fixed }) => fixed === true,
  allows: (_spec, code): code is string => !RESERVED_KEYS.test(code),
  compete: () => true,
  spares: [
    ...[..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`),
    ...["F3", "F4", "F6", "F7", "F8", "Insert", "Delete", "End"],
    ...["Numpad7", "Numpad8", "Numpad9", "Numpad0"],
  ],
};

/** The contexts in which one button can mean different things. */
type Use = "press" | "hold" | "panels" | "replay";

function usesOf({ group, padHold, padInPanels, alsoInPanels }: ActionSpec): Use[] {
  if (padHold) return ["hold"];
  if (padInPanels) return ["panels"];
  if (group === "replay") return ["replay"];
  if (group === "game" || group === "panels") return ["press", "panels", "replay"];
  return alsoInPanels ? ["press", "panels"] : ["press"];
}

function usualButtons({ pad, padHold, padInPanels }: ActionSpec): PadButton[] {
  return [pad, padHold, padInPanels].filter((button) => button !== undefined);
}

const GAMEPAD: Scheme<PadButton> = {
  usual: usualButtons,
  isFixed: (spec) => usualButtons(spec).some((button) => RESERVED_BUTTONS.test(button)),
  allows: (spec, button): button is PadButton =>
    PAD_BUTTONS.includes(button as PadButton) &&
    !RESERVED_BUTTONS.test(button) &&
    // In the panels, A presses whatever has the focus.
    !(button === "a" && usesOf(spec).includes("panels")),
  compete: (a, b) => usesOf(a).some((use) => usesOf(b).includes(use)),
  spares: [],
};

export interface Bindings<Input extends string> {
  of(id: ActionId): readonly Input[];
  isFixed(id: ActionId): boolean;
  allows(id: ActionId, input: Input): boolean;
  /** Returns the other actions that had to change. */
  rebind(id: ActionId, input: Input): ActionId[];
  reset(): void;
}

function bindings<Input extends string>(setting: "keys" | "buttons", scheme: Scheme<Input>): Bindings<Input> {
  const choices = computed(() => settings.value[setting]);
  const layout = computed(() => layOut(scheme, choices.value));
  return {
    of: (id) => layout.value.get(id) ?? [],
    isFixed: (id) => scheme.isFixed(specOf(id)),
    allows: (id, input) => scheme.usual(specOf(id)).includes(input) || scheme.allows(specOf(id), input),
    rebind(id, input) {
      const changes = exchange(scheme, layout.peek(), id, input);
      changeSettings({ [setting]: choicesFor(scheme, new Map([...layout.peek(), ...changes])) });
      return [...changes.keys()].filter((other) => other !== id);
    },
    reset: () => changeSettings({ [setting]: {} }),
  };
}

export const keys = bindings("keys", KEYBOARD);
export const buttons = bindings("buttons", GAMEPAD);
