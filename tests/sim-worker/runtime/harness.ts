// The worker's runtime, with a clock and a screen that a test can work by hand.
import { applyPatch } from "#core/patch";
import type { RealmEvent } from "#games/realm/events";
import type { RealmView } from "#games/realm/view/types";
import type { Frame, ReplayStatus } from "#runtime/frames";
import { Runtime } from "#runtime/runtime";
import { think } from "#runtime/thinking";

class FakeClock {
  time = 0;
  /** Soonest first. */
  timers: { at: number; call: () => void }[] = [];

  now = () => this.time;

  after = (ms: number, call: () => void) => {
    const timer = { at: this.time + ms, call };
    this.timers = [...this.timers, timer].sort((a, b) => a.at - b.at);
    return () => void (this.timers = this.timers.filter((other) => other !== timer));
  };

  run(ms: number) {
    const end = this.time + ms;
    while (this.timers[0] && this.timers[0].at <= end) this.jump(this.timers[0].at - this.time);
    this.time = end;
  }

  /** The next timer fires only at the end, as after a sleep. */
  jump(ms: number) {
    this.time += ms;
    this.timers.shift()?.call();
  }
}

/** Thinks only when the test lets it. */
class FakeThinker {
  readonly waiting: (() => Promise<void>)[] = [];
  stopped = 0;
  /** Its clock moves a millisecond each time that it is read. */
  private time = 0;
  private now = () => this.time++;

  start = () => ({
    think: (id, state, limitMs) => {
      const copy = structuredClone(state);
      return new Promise((resolve, reject) =>
        this.waiting.push(() => think(id, copy, limitMs, this.now).then(resolve, reject)),
      );
    },
    stop: () => void this.stopped++,
  });

  /** Answers the oldest question, and lets the runtime act on it. */
  async answer() {
    await this.waiting.shift()!();
    await Promise.resolve();
  }
}

export function runtimeOnScreen() {
  const clock = new FakeClock();
  const thinker = new FakeThinker();
  const runtime = new Runtime(clock, thinker.start);
  const frames: Frame[] = [];
  const screen = {
    view: {} as RealmView,
    events: [] as RealmEvent[],
    replay: undefined as ReplayStatus | undefined,
  };
  runtime.connect((posted) => {
    const frame = structuredClone(posted);
    frames.push(frame);
    if (frame.kind === "fault" || frame.kind === "progress") return;
    screen.replay = frame.replay;
    if (frame.kind === "opening") return void (screen.view = frame.view as RealmView);
    screen.view = applyPatch(screen.view, frame.patch);
    screen.events.push(...(frame.events as RealmEvent[]));
  });
  /** Lets the time pass, and brings the screen up to date. */
  const pass = (ms: number) => {
    clock.run(ms);
    runtime.acknowledge();
  };
  return { clock, thinker, runtime, frames, screen, pass };
}
