import { computed, signal } from "@preact/signals";
import { changeSettings, settings } from "./settings";

/** The player's own pause. The map stays in view, and orders can still be given. */
export const paused = signal(false);

const holds = signal(0);

/** Stops the game for a dialog or a hidden window, until the returned function is called. */
export function holdGame(): () => void {
  let held = true;
  holds.value = holds.peek() + 1;
  return () => {
    if (held) holds.value = holds.peek() - 1;
    held = false;
  };
}

export const isStopped = computed(() => paused.value || holds.value > 0);

/** How fast a run that the player wants at this speed should be going now, as a multiple of its own rate. */
export function unlessStopped(wanted: number): number {
  return isStopped.value ? 0 : wanted;
}

/** Null in the main game, and at the title. */
export const taleOnScreen = signal<string | null>(null);

/** Each game has a speed of its own: haste that suits one would spoil another that is played against a clock. */
export const chosenSpeed = computed(() => {
  const { gameSpeed, taleSpeeds } = settings.value;
  return taleOnScreen.value === null ? gameSpeed : (taleSpeeds[taleOnScreen.value] ?? 1);
});

export function chooseSpeed(wanted: number): void {
  const tale = taleOnScreen.peek();
  if (tale === null) changeSettings({ gameSpeed: wanted });
  else changeSettings({ taleSpeeds: { ...settings.peek().taleSpeeds, [tale]: wanted } });
}

/** Hurries the main game through a lull, as a multiple of its chosen speed. It is not stored. */
export const haste = signal(1);

/** The speed of a kingdom in play. */
export const speed = computed(() =>
  unlessStopped(chosenSpeed.value * (taleOnScreen.value === null ? haste.value : 1)),
);
