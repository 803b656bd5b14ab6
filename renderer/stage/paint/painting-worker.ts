import { type Remote, wrap } from "comlink";

/** The page's end of a worker that paints. It is given one job at a time, so that none is stale when it starts. */
export class PaintingWorker<Painter> {
  private readonly painter: Remote<Painter>;
  private busy = false;

  /** After a fault it takes no more jobs. */
  constructor(
    private readonly worker: Worker,
    private readonly onFault: (fault: Error) => void,
  ) {
    this.painter = wrap<Painter>(worker);
    worker.addEventListener("error", ({ message }) =>
      onFault(new Error(message ?? "A painter would not start.")),
    );
  }

  get isFree(): boolean {
    return !this.busy;
  }

  give(job: (painter: Remote<Painter>) => Promise<unknown>): void {
    this.busy = true;
    job(this.painter).then(() => (this.busy = false), this.onFault);
  }

  stop(): void {
    this.worker.terminate();
  }
}
