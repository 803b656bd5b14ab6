import { app } from "electron";

/** Adds to a list, and keeps what the command line gave. */
function extendSwitch(name: string, separator: string, value: string): void {
  const given = app.commandLine.getSwitchValue(name);
  app.commandLine.appendSwitch(name, given ? value + separator + given : value);
}

/** Must be called before the app is ready. docs/performance.md has what each is worth. */
export function tuneChromium(): void {
  // Otherwise the page stands still while the sound's process starts.
  extendSwitch("enable-features", ",", "AudioServiceLaunchOnStartup");
  // Left to itself, V8 lets the page and its workers gather some 50 MB of garbage between collections.
  extendSwitch("js-flags", " ", "--optimize-for-size");
}
