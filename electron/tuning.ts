import { app } from "electron";

/** Adds to a list, and keeps what the command line gave. */
function extendSwitch(name: string, separator: string, value: string): void {
  const given = app.commandLine.getSwitchValue(name);
  app.commandLine.appendSwitch(name, given ? value + separator + given : value);
}

/** Must be called before the app is ready. docs/performance.md has what each is worth. */
export function tuneChromium(): void {
  // A process of its own for the sound costs 14 MB, and the page stands still while it starts.
  extendSwitch("disable-features", ",", "AudioServiceOutOfProcess");
  // Left to itself, V8 lets the page and its workers gather some 50 MB of garbage between collections.
  extendSwitch("js-flags", " ", "--optimize-for-size");
}
