import { effect } from "@preact/signals";
import { enterTip } from "#ui/tip-chain";
import { onAction } from "./actions";
import { watchClicks } from "./clicks";
import { device, watchForStirring, watchPointerDevices } from "./device";
import { currentZone, focusPlayfield, watchFocus } from "./focus";
import { watchGamepads } from "./gamepad";
import { watchKeyboard } from "./keyboard";
import { enterPanels } from "./navigation";

/** In the order in which they hear an event. */
const WATCHERS = [
  watchForStirring,
  watchPointerDevices,
  watchClicks,
  watchFocus,
  watchKeyboard,
  watchGamepads,
];

function switchFocus(): void {
  if (device.peek() !== "gamepad") device.value = "keyboard";
  if (currentZone() === "playfield") enterPanels();
  else focusPlayfield();
}

/** Listens to every device, until the returned function is called. */
export function startInput(): () => void {
  const life = new AbortController();
  for (const watch of WATCHERS) watch(life.signal);
  const stops = [
    onAction("switchFocus", switchFocus),
    onAction("enterTip", enterTip),
    effect(() => void (document.documentElement.dataset.device = device.value)),
  ];
  return () => {
    life.abort();
    for (const stop of stops) stop();
  };
}
