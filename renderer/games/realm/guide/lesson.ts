import type { RealmView } from "#games/realm/view/types";
import type { GuideLesson } from "#kit/teacher";
import type { Tool } from "../selection";
import type { English } from "../text";
import type { Way } from "./steps";
import type { Subject } from "./subjects";

export type Situation = RealmView & { tool: Tool };

export interface Lesson extends GuideLesson<Situation, Subject> {
  id: keyof English["guide"]["lessons"];
  by?: Way;
  /** The game is paused while it is read. */
  stops?: true;
}
