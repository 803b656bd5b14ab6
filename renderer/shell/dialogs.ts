import { signal } from "@preact/signals";

export type ShellDialog =
  | "menu"
  | "settings"
  | "howToPlay"
  | "keys"
  | "about"
  | "slots"
  | "replays"
  | "achievements"
  | "codex"
  | "picture";

/** In the order they were opened, so that closing one shows the one it came from. */
export const openDialogs = signal<ShellDialog[]>([]);

export function openDialog(dialog: ShellDialog): void {
  if (!openDialogs.peek().includes(dialog)) openDialogs.value = [...openDialogs.peek(), dialog];
}

export function closeDialog(dialog: ShellDialog): void {
  openDialogs.value = openDialogs.peek().filter((other) => other !== dialog);
}

let reopening: ShellDialog[] | undefined;

/** A change of screen closes every dialog, unless this has been called. */
export function reopenOnNextScreen(dialogs: ShellDialog[]): void {
  reopening = dialogs;
}

export function openDialogsOfNewScreen(usual: ShellDialog[]): void {
  openDialogs.value = reopening ?? usual;
  reopening = undefined;
}

export interface ShellDialogProps {
  onClose: () => void;
}
