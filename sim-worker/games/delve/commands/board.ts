// The Ruin Board, in Calla's office.
import { COSMETICS, type ContestId, type Cosmetic, editionOn } from "../content/board";
import type { Delve } from "../state/delve";
import { contestLayer, twistsOf } from "../world/layers";
import { type DelvePlan, need, needPlace, unlessAny } from "./plans";
import type { Refusal } from "./refusals";
import type { CommandOf } from "./schema";

/** A contest that is under way goes on, and counts for the day on which it was entered. */
export function planSetDay(delve: Delve, { day }: CommandOf<"setDay">): DelvePlan {
  return unlessAny([need(day !== delve.day, "sameDay")], () => (delve.day = day));
}

export function contestObjection(delve: Delve): Refusal | null {
  return (
    needPlace(delve, "office") ??
    need(delve.day !== null, "noDay") ??
    need(!delve.contest, "inContest") ??
    need(delve.layer.vents.length === 0, "ventOpen")
  );
}

export function planEnterContest(delve: Delve, { contest: id }: CommandOf<"enterContest">): DelvePlan {
  return unlessAny([contestObjection(delve)], () => {
    const edition = editionOn(id, delve.day!);
    delve.contest = { id, edition, twists: twistsOf(id, edition), dig: contestLayer(id, edition) };
    delve.outbox.push({ type: "contestBegun", contest: id });
  });
}

export function planLeaveContest(delve: Delve): DelvePlan {
  return unlessAny([need(delve.contest !== null, "noContest")], () => {
    delve.outbox.push({ type: "contestLeft", contest: delve.contest!.id });
    delve.contest = null;
  });
}

export function cosmeticsWon({ wins }: Delve, contest: ContestId): Cosmetic[] {
  return COSMETICS[contest].slice(0, wins[contest].length);
}

export function planWear(delve: Delve, { contest, cosmetic }: CommandOf<"wear">): DelvePlan {
  const isWon = cosmetic === null || cosmeticsWon(delve, contest).includes(cosmetic);
  return unlessAny([need(isWon, "notWon")], () => Object.assign(delve.worn, { [contest]: cosmetic }));
}
