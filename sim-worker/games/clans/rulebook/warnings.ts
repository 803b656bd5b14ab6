// Warnings of war, and what it takes to buy one off.
import { leastBy, sumBy } from "#core/maths";
import type { Seat } from "#engine/turns";
import { type CauseId, NOTICE, WARNING } from "../content/diplomacy";
import type { Warning } from "../state/diplomacy";
import type { ClansView } from "../view/types";
import { attitudeOf, isGrievance } from "./attitude";
import { holdsMoot, isAboutToWin, sideOf } from "./relations";

export function tributeFrom({ clans }: ClansView, seat: Seat): number {
  return WARNING.tribute + WARNING.tributePerCitizen * clans[seat]!.standing.population;
}

/** The seat's worst complaint against the other. With none worth the name, it says that it wants their land. */
function causeAgainst(view: ClansView, other: Seat): CauseId {
  if (holdsMoot(view, other)) return "moot";
  if (isAboutToWin(view, other, view.seat)) return "winning";
  const { reasons } = attitudeOf(view, view.seat, other);
  const weightOf = (cause: CauseId): number =>
    cause === "conquest"
      ? NOTICE.complaint
      : sumBy(reasons, ({ id, amount }) =>
          (cause === "grudge" ? isGrievance(id) : id === cause) ? amount : 0,
        );
  return leastBy(["grudge", "soldiers", "borders", "conquest"] as const, weightOf)!;
}

/** The one that the seat would give now. */
export function warningFor(view: ClansView, other: Seat): Warning {
  return {
    cause: causeAgainst(view, other),
    due: view.turn + WARNING.turns,
    tribute: tributeFrom(view, other),
  };
}

/** What would make the warner stand down. Null if nothing would, as the warned clan is about to win. */
export function tributeAsked(view: ClansView, warner: Seat, warned: Seat): number | null {
  return isAboutToWin(view, warned, warner) ? null : sideOf(view, warner, warned).warning!.tribute;
}

/** Whether a war that the seat declared now would be no surprise. Whoever has been threatened may strike first. */
export function isForewarned(view: ClansView, other: Seat): boolean {
  const due = sideOf(view, view.seat, other).warning?.due ?? Infinity;
  return view.turn >= due || sideOf(view, other, view.seat).warning !== null;
}
