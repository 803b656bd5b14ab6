// How to do what the guide asks, on each device.
import type { Device } from "#input/device";
import type { Trigger } from "#input/prompt";
import type { English } from "../text";

type Step = [words: keyof English["guide"]["how"], triggers: Trigger[]];
type Steps = Partial<Record<Device, Step[]>>;

const BY_CURSOR: Step[] = [
  ["cursor", ["arrows"]],
  ["jump", ["nextThing"]],
  ["act", ["act"]],
];
const BY_PANELS: Step[] = [["panels", ["switchFocus"]]];
const BY_DRAG: Step[] = [["drag", ["drag"]]];

function byTool(tool: Trigger): Steps {
  return { mouse: [["tool", [tool]]], keyboard: [["tool", [tool]]], gamepad: [["tool", ["nextTool"]]] };
}

/** Where a device is left out, the pointer on the screen says all that is needed. */
const STEPS = {
  map: { mouse: [["click", ["click"]]], touch: [["tap", ["tap"]]], keyboard: BY_CURSOR, gamepad: BY_CURSOR },
  panels: { keyboard: BY_PANELS, gamepad: BY_PANELS },
  drag: {
    mouse: BY_DRAG,
    touch: [["drag", ["swipe"]]],
    keyboard: [["tool", ["toolRoute"]]],
    gamepad: [["tool", ["nextTool"]]],
  },
  toolTower: byTool("toolTower"),
  // A flare is only ever taught against a front, when it has the route's key.
  toolFlare: byTool("toolRoute"),
  toolCraft: byTool("toolCraft"),
  orderErrand: {
    mouse: [["order", ["orderErrand"]]],
    keyboard: [["order", ["orderErrand"]]],
    gamepad: BY_PANELS,
  },
  orderExplore: {
    mouse: [["order", ["orderExplore"]]],
    keyboard: [["order", ["orderExplore"]]],
    gamepad: BY_PANELS,
  },
  buyTorches: { mouse: [["buy", ["buyTorches"]]], keyboard: [["buy", ["buyTorches"]]], gamepad: BY_PANELS },
  cycleCalling: {
    mouse: [["calling", ["rightClick"]]],
    touch: [["calling", ["longPress"]]],
    keyboard: [["calling", ["cycleCalling"]]],
    gamepad: [["calling", ["inspect"]]],
  },
} satisfies Record<string, Steps>;

/** On the map, in the panels, by dragging, or with an action's key. */
export type Way = keyof typeof STEPS;

export function stepsFor(way: Way, device: Device): Step[] {
  const steps: Steps = STEPS[way];
  return steps[device] ?? [];
}
