import { signal } from "@preact/signals";

export const ANNOUNCE_EVERY_MS = 2000;
const MOST_AT_ONCE = 4;

/** What the live region says now. */
export const announcement = signal("");

let waiting: string[] = [];
let resting = false;

function speak(): void {
  resting = waiting.length > 0;
  // Emptied between messages, so that the same words are read again when they come again.
  announcement.value = waiting.join(" ");
  waiting = [];
  if (resting) setTimeout(speak, ANNOUNCE_EVERY_MS);
}

/** Tells a screen reader. A burst of news is joined into one message, and only its latest few are kept. */
export function announce(text: string): void {
  waiting = [...waiting.filter((other) => other !== text), text].slice(-MOST_AT_ONCE);
  if (!resting) speak();
}

/** Drops all that has not been said yet, when it was for someone who has left the screen. */
export function hush(): void {
  waiting = [];
  announcement.value = "";
}
