import { effect, signal } from "@preact/signals";
import { type Remote, proxy } from "comlink";
import type { SimHost } from "../../sim-worker/host/sim-host";
import type { Frame } from "../../sim-worker/protocol/frames";
import { Emitter } from "./emitter";
import { LiveRun } from "./live-run";
import { paused, speed } from "./pace";
import { spawnSimWorker, whenReady } from "./spawn";

/** The run on screen, or null at the title. */
export const currentRun = signal<LiveRun | null>(null);

/** One simulation worker, and the stream of frames from it. */
export class SimClient {
  readonly faults = new Emitter<string>();
  private readonly stopPacing: () => void;

  private constructor(
    private readonly worker: Worker,
    readonly host: Remote<SimHost>,
  ) {
    worker.addEventListener("error", (event) => this.faults.emit(event.message));
    this.stopPacing = effect(() => {
      if (currentRun.value) void host.setSpeed(speed.value);
    });
  }

  static async start(): Promise<SimClient> {
    const worker = spawnSimWorker();
    const client = new SimClient(worker, await whenReady<SimHost>(worker));
    await client.host.connect(proxy((frame: Frame) => client.receive(frame)));
    return client;
  }

  stop(): void {
    this.stopPacing();
    this.worker.terminate();
  }

  private receive(frame: Frame): void {
    if (frame.kind === "fault") return this.faults.emit(frame.message);
    requestAnimationFrame(() => void this.host.acknowledge());
    if (frame.kind === "update") return currentRun.peek()?.receive(frame);
    paused.value = false;
    currentRun.value = new LiveRun(frame, this.host, speed);
  }
}
