// The seat's fights since it last ended a turn, put together from their events.
import { signal } from "@preact/signals";
import type { Hex } from "#core/hex";
import type { Seat } from "#engine/turns";
import type { ClansEvent } from "#games/clans/events";
import type { Note } from "#games/clans/state/notes";

export type Fought = Extract<ClansEvent, { type: "fought" }>;

export interface FightReport {
  /** One, or a volley and then its charge. */
  blows: Fought[];
  /** What each of the seat's soldiers learnt, by id. */
  experience: Record<number, number>;
  plunder: number;
  /** What came of it, as the chronicle has it. */
  sequels: Note[];
}

const SEQUELS: Note["type"][] = [
  "cityCaptured",
  "unitCaptured",
  "lairCleared",
  "treasureFound",
  "promotionEarned",
];
/** A replay ends no turn, and so never clears the log. */
const MOST_REPORTS = 60;

export function isFoughtOn({ blows }: FightReport, hex: Hex | null): boolean {
  return blows.some(({ attackers, defenders }) =>
    [...attackers, ...defenders].some((each) => each.hex === hex),
  );
}

function isChargeAfter({ blows }: FightReport, { attacker, defender, isShot }: Fought): boolean {
  const volley = blows.at(-1)!;
  return (
    volley.isShot &&
    !isShot &&
    volley.defender.id === defender.id &&
    volley.attackers.some(({ id }) => id === attacker.id)
  );
}

export class FightLog {
  /** Latest last. */
  readonly reports = signal<FightReport[]>([]);
  /** The place of the one whose card is on show, and of the one that is open in full. */
  readonly fresh = signal<number | null>(null);
  readonly opened = signal<number | null>(null);
  /** Whether what happens next may still be part of the last report. */
  private isUnderWay = false;

  hear(event: ClansEvent, seat: Seat): void {
    if (event.type === "fought") return this.hearBlow(event, seat);
    if (event.type === "turnBegan") this.isUnderWay = false;
    if (event.type === "learnt")
      this.amend(({ experience }) => ({ experience: { ...experience, [event.unit]: event.experience } }));
    if (event.type === "plundered") this.amend(({ plunder }) => ({ plunder: plunder + event.gold }));
    if (event.type === "noted" && SEQUELS.includes(event.note.type))
      this.amend((report) =>
        isFoughtOn(report, event.hex) ? { sequels: [...report.sequels, event.note] } : {},
      );
  }

  /** The player has gone on to something else. */
  moveOn(): void {
    this.isUnderWay = false;
    this.fresh.value = null;
  }

  clear(): void {
    this.moveOn();
    this.opened.value = null;
    this.reports.value = [];
  }

  private hearBlow(blow: Fought, seat: Seat): void {
    const [reports, { attacker, defender }] = [this.reports.peek(), blow];
    if (this.isUnderWay && isChargeAfter(reports.at(-1)!, blow))
      return this.amend(({ blows }) => ({ blows: [...blows, blow] }));
    if (reports.length >= MOST_REPORTS) this.clear();
    this.isUnderWay = attacker.seat === seat || defender.seat === seat;
    if (!this.isUnderWay) return;
    this.reports.value = [...this.reports.peek(), { blows: [blow], experience: {}, plunder: 0, sequels: [] }];
    // A city's shots are too many, and too much alike, to be worth a card each.
    if (attacker.seat === seat && attacker.kind) this.fresh.value = this.reports.peek().length - 1;
  }

  private amend(change: (report: FightReport) => Partial<FightReport>): void {
    const reports = this.reports.peek();
    const last = reports.at(-1);
    if (last && this.isUnderWay) this.reports.value = reports.with(-1, { ...last, ...change(last) });
  }
}
