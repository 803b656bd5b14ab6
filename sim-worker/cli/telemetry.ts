// A time series and every event of the play, kept and then written as JSON lines.
import { join } from "node:path";
import { writeOutput } from "./files";
import type { Listener } from "./runs";
import type { TurnListener } from "./turns";

const SAMPLE_SECONDS = 5;

export class Telemetry {
  private readonly stats: string[] = [];
  private readonly events: string[] = [];

  constructor(
    private readonly statsFile: string,
    private readonly meta: object = {},
  ) {}

  async write(folder: string, meta: object): Promise<void> {
    const files = {
      "meta.json": [JSON.stringify({ ...meta, ...this.meta }, null, 2)],
      [this.statsFile]: this.stats,
      "events.jsonl": this.events,
    };
    for (const [name, lines] of Object.entries(files)) {
      await writeOutput(join(folder, name), Buffer.from(lines.map((line) => `${line}\n`).join("")));
    }
  }

  protected keep(when: object, events: unknown[], sample: object | null): void {
    for (const event of events) this.events.push(JSON.stringify({ ...when, ...(event as object) }));
    if (sample) this.stats.push(JSON.stringify({ ...when, ...sample }));
  }
}

export class TickTelemetry extends Telemetry implements Listener {
  run = 1;

  constructor(private readonly ticksPerSecond: number) {
    super("stats.jsonl", { ticksPerSecond });
  }

  onTick(tick: number, events: unknown[], sample: () => Record<string, number>): void {
    const when = { run: this.run, tick, seconds: tick / this.ticksPerSecond };
    this.keep(when, events, when.seconds % SAMPLE_SECONDS === 0 ? sample() : null);
  }
}

export class TurnTelemetry extends Telemetry implements TurnListener {
  constructor() {
    super("turn_stats.jsonl");
  }

  onTurn(turn: number, events: unknown[], sample: () => object): void {
    this.keep({ turn }, events, turn > 0 ? sample() : null);
  }
}
