import type { GameTypes } from "../engine/rules";
import type { Run } from "../engine/run";
import type { Frame } from "../protocol/frames";
import { diff } from "../protocol/patch";

/** A screen that has stopped answering is owed no more than this many of the latest events. */
const MOST_HELD_EVENTS = 2000;

/** Posts one run's frames, with at most one unacknowledged, so that a slow screen never builds a queue. */
export class Publisher {
  private shown: unknown;
  private events: unknown[] = [];
  private unacknowledged = true;
  private stale = false;

  constructor(
    private readonly run: Run<GameTypes>,
    private readonly post: (frame: Frame) => void,
  ) {
    const { rules, state } = run;
    this.shown = rules.view(state);
    const { id: game, ticksPerSecond } = rules;
    post({
      kind: "opening",
      game,
      ticksPerSecond,
      tick: state.tick,
      scenery: rules.scenery(state),
      view: this.shown,
    });
  }

  stateChanged(): void {
    this.events = this.events.concat(this.run.rules.takeEvents(this.run.state)).slice(-MOST_HELD_EVENTS);
    this.stale = true;
    this.flush();
  }

  acknowledge(): void {
    this.unacknowledged = false;
    this.flush();
  }

  private flush(): void {
    if (this.unacknowledged || !this.stale) return;
    const { rules, state } = this.run;
    const view = rules.view(state);
    const frame: Frame = {
      kind: "update",
      tick: state.tick,
      patch: diff(this.shown, view),
      events: this.events,
    };
    this.shown = view;
    this.events = [];
    this.stale = false;
    this.unacknowledged = true;
    this.post(frame);
  }
}
