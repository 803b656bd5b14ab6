import { effect, signal } from "@preact/signals";
import { proxy } from "comlink";
import type { Frame } from "../../sim-worker/protocol/frames";
import { LiveRun } from "./live-run";
import { paused, speed } from "./pace";
import { SimWorker } from "./sim-worker";

/** The run on screen, or null at the title. */
export const currentRun = signal<LiveRun | null>(null);

/** Starts a worker whose runs are shown on screen, at the player's pace. */
export async function startShownWorker(): Promise<SimWorker> {
  const worker = new SimWorker();
  const { host } = worker;

  function receive(frame: Frame): void {
    if (worker.stopped) return;
    if (frame.kind === "fault") return worker.fail(frame.message);
    requestAnimationFrame(() => void host.acknowledge());
    if (frame.kind === "update") return currentRun.peek()?.receive(frame);
    paused.value = false;
    currentRun.value = new LiveRun(frame, host, speed);
  }

  await worker.ask(() => host.connect(proxy(receive)));
  worker.ended.listen(
    effect(() => {
      if (currentRun.value) void host.setSpeed(speed.value);
    }),
  );
  return worker;
}
