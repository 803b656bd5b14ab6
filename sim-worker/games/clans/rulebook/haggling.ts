// The best terms that a leader would agree to, found by changing only the Gold in them.
import type { Seat } from "#engine/turns";
import type { Terms } from "../state/diplomacy";
import type { ClansView } from "../view/types";
import { appraiser } from "./appraisal";
import { stanceBetween } from "./board";
import { NO_PLEDGE, isEmpty } from "./deals";
import { marketOf, pledgeRefusal, termsRefusal } from "./market";

export type Sum = "gold" | "goldEachTurn";
export const SUMS: readonly Sum[] = ["gold", "goldEachTurn"];

function withSum(terms: Terms, way: keyof Terms, sum: Sum, amount: number): Terms {
  return { ...terms, [way]: { ...terms[way], [sum]: amount } };
}

/** The most of it that `from` could give to `to`. */
export function mostOf(view: ClansView, from: Seat, to: Seat, sum: Sum): number {
  const { gold, income } = marketOf(view, from);
  if (pledgeRefusal(view, from, to, { ...NO_PLEDGE, [sum]: 1 })) return 0;
  return sum === "gold" ? gold : income;
}

/** The furthest whole number from `good` towards `goal` that still passes. */
function furthest(good: number, goal: number, passes: (amount: number) => boolean): number {
  if (passes(goal)) return goal;
  for (let bad = goal; Math.abs(bad - good) > 1;) {
    const middle = Math.floor((good + bad) / 2);
    if (passes(middle)) good = middle;
    else bad = middle;
  }
  return good;
}

/** The terms are from the other's side, and are as good for them as can be. Null if no Gold of theirs would do. */
export function balanced(
  view: ClansView,
  leader: Seat,
  other: Seat,
  proposed: Terms,
  sums = SUMS,
): Terms | null {
  const appraise = appraiser(view, leader, other);
  const passes = (terms: Terms): boolean =>
    appraise(terms).agrees && !termsRefusal(view, other, leader, terms);
  let terms = proposed;
  const concede = (way: keyof Terms, sum: Sum, amount: number): void => {
    if (!passes(terms)) terms = withSum(terms, way, sum, amount);
  };
  const press = (way: keyof Terms, sum: Sum, goal: number): void => {
    const at = (amount: number): Terms => withSum(terms, way, sum, amount);
    terms = at(furthest(terms[way][sum], goal, (amount) => passes(at(amount))));
  };

  // Gold that is asked for with nothing in return is a loan, to be paid for and not struck out.
  const isLoan = isEmpty(proposed.gives) && stanceBetween(view, leader, other) !== "war";
  if (!isLoan) for (const sum of sums) concede("takes", sum, 0);
  for (const sum of sums) if (terms.takes[sum] === 0) concede("gives", sum, mostOf(view, other, leader, sum));
  if (!passes(terms)) return null;

  for (const sum of sums.toReversed()) press("gives", sum, 0);
  const pays = SUMS.some((sum) => terms.gives[sum] > 0);
  for (const sum of sums)
    if (terms.gives[sum] === 0 && (!pays || proposed.takes[sum] > 0))
      press("takes", sum, mostOf(view, leader, other, sum));
  return terms;
}
