// The view has already changed when its events come. This plays them out, and says how things stood meanwhile.
import { Emitter } from "#core/emitter";
import type { Hex } from "#core/hex";
import type { ClansEvent, Fighter } from "#games/clans/events";
import { unitsAt } from "#games/clans/rulebook/board";
import type { Unit } from "#games/clans/state/entities";
import type { Board } from "#games/clans/view/types";

type Step = Extract<ClansEvent, { type: "stepped" }>;
export type Fight = Extract<ClansEvent, { type: "fought" }>;
export type Notice = Extract<ClansEvent, { type: "noted" }>;

const SECONDS = { stepped: 0.2, fought: 0.9, noted: 0 };
/** However much is queued, it is hurried to take no longer than this. */
export const LONGEST_SECONDS = 3.5;

/** How far through an act each of its moments comes. */
export const MOMENTS = { began: 0, loosed: 0.08, landed: 0.42 } as const;
type Moment = keyof typeof MOMENTS;
const IN_ORDER: Moment[] = ["began", "loosed", "landed"];

export interface Act {
  event: Step | Fight | Notice;
  /** Below 0 while it waits. */
  progress: number;
  /** Those on the hex that a step ends on, who are taken or slain as it does. */
  overrun: readonly Unit[];
}

interface QueuedAct extends Act {
  start: number;
  end: number;
  moments: Moment[];
}

export function fightersOf({ attackers, defenders }: Fight): Fighter[] {
  return [...attackers, ...defenders];
}

function isAct(event: ClansEvent): event is Act["event"] {
  return event.type in SECONDS;
}

/** The units and cities that take part. */
function castOf(event: Act["event"]): number[] {
  if (event.type === "noted") return [];
  return event.type === "stepped" ? [event.unit] : fightersOf(event).map(({ id }) => id);
}

function hexOf(event: Act["event"]): Hex | null {
  if (event.type === "noted") return event.hex;
  return event.type === "stepped" ? event.to : event.defender.hex;
}

/** Units walk side by side, but fights are seen one at a time, and nobody arrives before the way is clear. */
function startAfter({ event: earlier, start, end }: QueuedAct, event: Act["event"]): number {
  const hex = hexOf(event);
  if (castOf(earlier).some((id) => castOf(event).includes(id))) return end;
  if (earlier.type === "fought") {
    const isInTheWay = event.type === "fought" || fightersOf(earlier).some((side) => side.hex === hex);
    return isInTheWay ? end : 0;
  }
  if (earlier.type !== "stepped") return 0;
  if (event.type === "stepped") return earlier.from === hex ? start : 0;
  return earlier.to === hex ? end : 0;
}

export class Playback {
  readonly moments = new Emitter<{ moment: Moment; event: Act["event"] }>();
  private queue: QueuedAct[] = [];
  private clock = 0;
  private pace = 1;
  private heldFor = 0;

  /** When `isStill`, a unit is at once where it walked to. */
  constructor(private readonly isStill: () => boolean) {}

  /** Those that have not ended, in the order in which they happened. */
  get acts(): readonly Act[] {
    return this.queue;
  }

  /** `before` is the board as it was before the event's frame came. */
  add(event: ClansEvent, before: Board): void {
    if (!isAct(event) || hexOf(event) === null) return;
    const start = this.queue.reduce((latest, act) => Math.max(latest, startAfter(act, event)), this.clock);
    const end = start + (event.type === "stepped" && this.isStill() ? 0 : SECONDS[event.type]);
    const hasActed = ({ id }: Unit): boolean => this.queue.some((act) => castOf(act.event).includes(id));
    const overrun =
      event.type === "stepped"
        ? unitsAt(before, event.to).filter((unit) => unit.seat !== event.seat && !hasActed(unit))
        : [];
    const moments = event.type === "fought" ? [...IN_ORDER] : IN_ORDER.slice(0, 1);
    this.queue.push({ event, progress: -1, overrun, start, end, moments });
    this.pace = Math.max(this.pace, (end - this.clock) / LONGEST_SECONDS);
  }

  advance(seconds: number): void {
    this.heldFor -= seconds;
    if (this.heldFor > 0 || this.queue.length === 0) return;
    this.clock += seconds * this.pace;
    for (const act of this.queue) {
      const { event, start, end, moments } = act;
      if (this.clock < start) continue;
      act.progress = this.clock >= end ? 1 : (this.clock - start) / (end - start);
      while (moments[0] && act.progress >= MOMENTS[moments[0]])
        this.moments.emit({ moment: moments.shift()!, event });
    }
    this.queue = this.queue.filter(({ progress }) => progress < 1);
    if (this.queue.length === 0) this.pace = 1;
  }

  /** Waits, as for the camera to arrive. */
  hold(seconds: number): void {
    this.heldFor = seconds / this.pace;
  }

  skip(): void {
    this.queue = [];
    this.pace = 1;
    this.heldFor = 0;
  }
}
