import { effect, signal } from "@preact/signals";
import { proxy } from "comlink";
import type { Frame } from "../../sim-worker/protocol/frames";
import { LiveRun } from "./live-run";
import { holdGame, paused, speed } from "./pace";
import type { SimWorker } from "./sim-worker";

/** The run on screen, or null at the title. */
export const currentRun = signal<LiveRun | null>(null);

/** From now until it ends, this worker's runs are shown on screen, and go at the player's pace. */
export async function showRunsOf(worker: SimWorker): Promise<void> {
  const { host } = worker;

  function receive(frame: Frame): void {
    if (worker.stopped) return;
    if (frame.kind === "fault") return worker.fail(frame.message);
    requestAnimationFrame(() => void host.acknowledge());
    if (frame.kind === "update") return currentRun.peek()?.receive(frame);
    // A new run waits for the next frame, by when the screen has put up whatever else holds it.
    requestAnimationFrame(holdGame());
    paused.value = false;
    currentRun.value = new LiveRun(frame, host, speed);
  }

  await worker.ask(() => host.connect(proxy(receive)));
  worker.ended.listen(
    effect(() => {
      if (currentRun.value) void host.setSpeed(speed.value);
    }),
  );
}
