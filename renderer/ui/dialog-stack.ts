import { computed, signal } from "@preact/signals";

const stack = signal<HTMLDialogElement[]>([]);

/** Everything outside this element is inert, so whatever floats must be drawn inside it. */
export const topDialog = computed(() => stack.value.at(-1) ?? null);

export const openDialogs = computed(() => stack.value.length);

/** Returns a function that takes it off again. */
export function stackDialog(dialog: HTMLDialogElement): () => void {
  stack.value = [...stack.peek(), dialog];
  return () => void (stack.value = stack.peek().filter((other) => other !== dialog));
}
