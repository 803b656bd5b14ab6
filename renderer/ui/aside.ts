import { signal } from "@preact/signals";
import { announce } from "./announcer";

const SHOWN_MS = 2200;

export const currentAside = signal<{ text: string; anchor: DOMRect } | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

/** A quiet word beside where the player acted, on why nothing happened. It shows even with toasts off. */
export function aside(text: string, anchor: DOMRect): void {
  announce(text);
  currentAside.value = { text, anchor };
  clearTimeout(timer);
  timer = setTimeout(() => (currentAside.value = null), SHOWN_MS);
}
