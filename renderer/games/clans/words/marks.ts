// A sentence is translated whole, so a subject in one of its blanks is marked there, to be found again afterwards.
import type { Subject } from "#games/clans/content/subjects";
import { listFormat } from "#locales/formats";
import { nameOf } from "./names";

/** Text in which subjects may be marked. */
export type Marked = string;

const MARK = /⟦(.+?)⟧/;

export function mark(subject: Subject): Marked {
  return `⟦${subject}⟧`;
}

export function allOf(parts: Marked[]): Marked {
  return listFormat({ type: "unit", style: "short" }).format(parts);
}

export function anyOf(parts: Marked[]): Marked {
  return listFormat({ type: "disjunction" }).format(parts);
}

/** The text in pieces, with what `replace` makes of each subject. */
export function unmark<Piece>(text: Marked, replace: (subject: Subject) => Piece): (string | Piece)[] {
  return text.split(MARK).map((part, index) => (index % 2 === 1 ? replace(part as Subject) : part));
}

export function plainText(text: Marked): string {
  return unmark(text, nameOf).join("");
}

export function subjectsMarkedIn(text: Marked): Subject[] {
  return text.split(MARK).filter((_, index) => index % 2 === 1) as Subject[];
}
