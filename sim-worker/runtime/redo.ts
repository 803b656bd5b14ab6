// Plays again what a closed tab had no time to save.
import type { Log } from "#storage/log";
import type { Step } from "./journal";
import { Recorder, type Snapshot } from "./recorder";
import { Session } from "./session";
import { loadSave } from "./validate-save";

/** The rules are deterministic, so the same orders at the same ticks lead to the very moment that was lost. */
export async function redo(save: Uint8Array, logs: Log[], steps: Step[]): Promise<Snapshot> {
  const { kingdom } = await loadSave(save, "lastPlayed");
  const recorder = Recorder.resume(await Session.resume(kingdom), logs);
  const { run } = recorder;
  for (const { tick, command } of steps) {
    for (let due = tick - run.state.tick; due > 0; due--) run.step();
    if (command !== undefined) run.repeat(command);
  }
  return recorder.snapshot();
}
