import { TICKS_PER_SECOND } from "#games/realm/content/time";
import type { RealmView } from "#games/realm/view/types";
import { Teacher } from "#kit/teacher";
import { BASICS } from "./basics";
import { CAMPAIGN } from "./campaign";
import { CHOICES } from "./choices";
import { DEFENCE } from "./defence";
import type { Lesson, Situation } from "./lesson";
import type { Subject } from "./subjects";

export const LESSONS = [...DEFENCE, ...CAMPAIGN, ...CHOICES, ...BASICS];
const AFTER_THE_FIGHT: Lesson["id"][] = ["groundLost", "spoils", "winBack"];

/** By the time the fog turns aggressive, the player has found their own way. */
export function hasOutgrownBasics(view: RealmView): boolean {
  return view.ascensions > 0 || view.unlocked.includes("aggressiveFog");
}

export class RealmTeacher extends Teacher<Situation, Subject, Lesson> {
  constructor(passedBefore?: readonly string[], remember?: (id: string) => void) {
    super(LESSONS, TICKS_PER_SECOND, passedBefore, remember);
  }

  /** While a front is on the map, nothing else is taught. */
  protected override isTimely({ id, urgent }: Lesson, { fronts }: Situation): boolean {
    return fronts.length === 0 || (urgent === true && !AFTER_THE_FIGHT.includes(id));
  }

  override teach(now: Situation): { lesson: Lesson; subject: Subject } | null {
    if (hasOutgrownBasics(now)) for (const { id } of BASICS) this.pass(id);
    return super.teach(now);
  }
}
