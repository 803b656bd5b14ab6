import { diff } from "#core/patch";
import type { GameTypes } from "#engine/rules";
import type { Run } from "#engine/run";
import type { Seat } from "#engine/turns";
import type { Profile } from "#kingdom/profile";
import type { Frame, ReplayStatus } from "./frames";

/** A screen that has stopped answering is owed no more than this many of the latest events. */
const MOST_HELD_EVENTS = 2000;

/** A kingdom in play, or a replay. */
export interface Showing {
  readonly run: Run<GameTypes>;
  readonly replay?: ReplayStatus;
  readonly profile?: Profile;
}

/** Posts one run's frames, with at most one unacknowledged, so that a slow screen never builds a queue. */
export class Publisher {
  private shown: unknown;
  private shownState: GameTypes["state"] | undefined;
  private shownSeat: Seat | undefined;
  private events: unknown[] = [];
  private unacknowledged = true;
  private stale = false;

  constructor(
    private readonly showing: Showing,
    private readonly post: (frame: Frame) => void,
  ) {
    this.open();
  }

  stateChanged(): void {
    const { rules, state } = this.showing.run;
    const { seat } = this;
    const seen = rules.takeEvents(state).filter((event) => rules.turns?.isSeenFrom(event, seat!) ?? true);
    this.events = this.events.concat(seen).slice(-MOST_HELD_EVENTS);
    this.stale = true;
    this.flush();
  }

  acknowledge(): void {
    this.unacknowledged = false;
    this.flush();
  }

  private get seat(): Seat | undefined {
    const { rules, state } = this.showing.run;
    return rules.turns?.seatOnScreen(state);
  }

  private open(): void {
    const { run, replay, profile } = this.showing;
    const { rules, state } = run;
    const { id: game, ticksPerSecond } = rules;
    const view = rules.view(state);
    const scenery = rules.scenery?.(state) ?? null;
    this.send(
      {
        kind: "opening",
        game,
        ticksPerSecond,
        inTurns: rules.turns !== undefined,
        tick: state.tick,
        scenery,
        view,
        replay,
        profile,
      },
      view,
    );
  }

  private flush(): void {
    if (this.unacknowledged || !this.stale) return;
    const { run, replay } = this.showing;
    const { rules, state } = run;
    const isNewSeat = this.seat !== this.shownSeat;
    // Nothing of one person's screen may be left for the next to see.
    if (isNewSeat && !replay) return this.open();
    const leapt = isNewSeat || state !== this.shownState;
    const view = rules.view(state);
    const frame: Frame = {
      kind: "update",
      tick: state.tick,
      patch: diff(this.shown, view),
      events: leapt ? [] : this.events,
      ...(replay && { replay }),
      ...(leapt && { leapt }),
    };
    this.send(frame, view);
  }

  private send(frame: Frame, view: unknown): void {
    this.shown = view;
    this.shownState = this.showing.run.state;
    this.shownSeat = this.seat;
    this.events = [];
    this.stale = false;
    this.unacknowledged = true;
    this.post(frame);
  }
}
