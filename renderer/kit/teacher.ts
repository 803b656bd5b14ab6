// Chooses which of a guide's lessons to show. Each is taught when the game first calls for it.

/** `Situation` is what a lesson may look at: the view, say, and the tool in hand. `Subject` is what it points at. */
export interface GuideLesson<Situation, Subject> {
  id: string;
  /** What to point at, if the lesson can be taught now. */
  subject(now: Situation): Subject | undefined | false;
  learnt?(now: Situation): boolean;
  /** The lesson is dropped once it has been up for this many seconds of play. */
  patience: number;
  /** The lesson fills the time between others, and steps aside for any of them. */
  givesWay?: true;
  /** The lesson cannot wait, so any that can is put off for it. */
  urgent?: true;
}

/** A lesson that is up stays up while it applies, so that its words can be read. */
export class Teacher<
  Situation extends { tick: number },
  Subject,
  Lesson extends GuideLesson<Situation, Subject>,
> {
  private readonly passed: Set<string>;
  private readonly ticksShown = new Map<string, number>();
  private showing: { lesson: Lesson; subject: Subject; at: number } | null = null;

  /** `remember` is told of each lesson as it ends, since the act that ended it may not show in a later view. */
  constructor(
    private readonly lessons: Lesson[],
    private readonly ticksPerSecond: number,
    passedBefore: readonly string[] = [],
    private readonly remember: (id: string) => void = () => {},
  ) {
    this.passed = new Set(passedBefore);
  }

  get hasTaughtAll(): boolean {
    return this.lessons.every(({ id }) => this.passed.has(id));
  }

  pass(id: string): void {
    if (!this.passed.has(id)) this.remember(id);
    this.passed.add(id);
  }

  /** A lesson that would be out of place now is put off, even if it is up. */
  protected isTimely(_lesson: Lesson, _now: Situation): boolean {
    return true;
  }

  /** Where several lessons could be taught, the earliest is. */
  teach(now: Situation): { lesson: Lesson; subject: Subject } | null {
    const { lessons, showing: last } = this;
    if (last) {
      const shown = (this.ticksShown.get(last.lesson.id) ?? 0) + now.tick - last.at;
      this.ticksShown.set(last.lesson.id, shown);
      if (shown >= last.lesson.patience * this.ticksPerSecond) this.pass(last.lesson.id);
    }
    for (const lesson of lessons) if (lesson.learnt?.(now)) this.pass(lesson.id);

    this.showing = null;
    const inTurn = last && !last.lesson.givesWay ? [last.lesson, ...lessons] : lessons;
    for (const lesson of inTurn.toSorted((a, b) => Number(!a.urgent) - Number(!b.urgent))) {
      if (this.passed.has(lesson.id) || !this.isTimely(lesson, now)) continue;
      // A lesson with nothing to do is only read, so it stays even when its cause has gone.
      const kept = lesson === last?.lesson && !lesson.learnt && !lesson.givesWay && last.subject;
      const subject = kept || lesson.subject(now);
      if (!subject) continue;
      this.showing = { lesson, subject, at: now.tick };
      return { lesson, subject };
    }
    return null;
  }
}
