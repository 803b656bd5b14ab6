import { signal } from "@preact/signals";

export type ShellDialog =
  "menu" | "settings" | "howToPlay" | "keys" | "about" | "slots" | "achievements" | "picture";

/** In the order they were opened, so that closing one shows the one it came from. */
export const openDialogs = signal<ShellDialog[]>([]);

export function openDialog(dialog: ShellDialog): void {
  if (!openDialogs.peek().includes(dialog)) openDialogs.value = [...openDialogs.peek(), dialog];
}

export function closeDialog(dialog: ShellDialog): void {
  openDialogs.value = openDialogs.peek().filter((other) => other !== dialog);
}

export interface ShellDialogProps {
  onClose: () => void;
}
