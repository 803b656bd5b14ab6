// How a run earns achievements, and hands them back to its kingdom. It knows no game.
import type { Achievement, Honours } from "../protocol/achievements";
import { keysOf, recordOf } from "../protocol/records";

/** Measures each achievement not yet earned. Returns the very same honours if none has come any nearer. */
export function advanceHonours<Id extends string>(
  honours: Honours,
  table: Record<Id, Achievement>,
  measure: (id: Id) => number,
): Honours {
  const done = new Set(honours.earned);
  let after = honours;
  for (const id in table) {
    if (done.has(id)) continue;
    const reached = Math.floor(measure(id));
    const { goal, cp } = table[id];
    if (reached >= goal) after = mergeHonours(after, { earned: [id], unpaid: { [id]: cp }, best: {} });
    else if (reached > (after.best[id] ?? 0)) after = { ...after, best: { ...after.best, [id]: reached } };
  }
  return after;
}

/** All that either has. What either has paid stays paid, so merging again can never pay twice. */
export function mergeHonours(older: Honours, newer: Honours): Honours {
  const both = [older, newer];
  const earned = new Set([...older.earned, ...newer.earned]);
  const paid = new Set(both.flatMap((one) => one.earned.filter((id) => !Object.hasOwn(one.unpaid, id))));
  const owed = [...earned].filter((id) => !paid.has(id));
  const begun = keysOf({ ...older.best, ...newer.best }).filter((id) => !earned.has(id));
  const most = (part: "unpaid" | "best", id: string): number =>
    Math.max(...both.map((honours) => (Object.hasOwn(honours[part], id) ? honours[part][id]! : 0)));
  return {
    earned: [...earned],
    unpaid: recordOf(owed, (id) => most("unpaid", id)),
    best: recordOf(begun, (id) => most("best", id)),
  };
}
