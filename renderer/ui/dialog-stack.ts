import { computed, signal } from "@preact/signals";

export interface OpenDialog {
  element: HTMLDialogElement;
  dismiss(): void;
}

const stack = signal<OpenDialog[]>([]);

/** Everything outside this element is inert, so whatever floats must be drawn inside it. */
export const topDialog = computed(() => stack.value.at(-1)?.element ?? null);

/** Returns a function that takes it off again. */
export function stackDialog(dialog: OpenDialog): () => void {
  stack.value = [...stack.peek(), dialog];
  return () => void (stack.value = stack.peek().filter((other) => other !== dialog));
}

/** What Esc does. A dialog that must be answered stays open. */
export function dismissTopDialog(): void {
  stack.peek().at(-1)?.dismiss();
}
