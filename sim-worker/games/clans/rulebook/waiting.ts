// What still waits for the player this turn. None of it stops the turn from being ended.
import { leastBy } from "#core/maths";
import type { Seat } from "#engine/turns";
import { GOVERNMENTS, GOVERNMENT_IDS, type GovernmentId } from "../content/governments";
import { isStructure, isUnit } from "../content/items";
import { isCivilian } from "../content/units";
import type { City, Unit } from "../state/entities";
import type { Board, ClansView } from "../view/types";
import { ownUnits } from "./board";
import { isWall } from "./building-sites";
import { formationOf, leaderOf, membersOf, paceOf } from "./formations/members";
import { allows } from "./judge/judge";
import { isInvaded } from "./menace";
import { armyAtGates, sideOf, warnersOf } from "./relations";
import { openTechs } from "./research";
import { isOwedPromotion, mightOf } from "./traits";

export type Waiting =
  | { kind: "offer" | "warning"; from: Seat }
  | { kind: "research" }
  | { kind: "government"; government: GovernmentId }
  | { kind: "defence" | "queue"; city: number }
  | { kind: "promotion" | "treasure" | "orders"; unit: number };

function isIdle({ order, goal, job }: Unit): boolean {
  return order === null && goal === null && job === null;
}

/** A linked soldier waits when its formation does. Soldiers who have linked in their sleep sleep on. */
export function awaitsOrders(board: Board, unit: Unit): boolean {
  const formation = formationOf(board, unit);
  if (!formation) return unit.moves > 0 && isIdle(unit);
  return formation.duty === null && paceOf(board, formation) > 0 && membersOf(board, formation).some(isIdle);
}

/** A formation is one thing that waits, and its leader stands for it. */
export function awaitingOrders(board: Board): Unit[] {
  return ownUnits(board).filter((unit) => {
    const formation = formationOf(board, unit);
    return (!formation || leaderOf(board, formation) === unit) && awaitsOrders(board, unit);
  });
}

function isArming({ queue: [head] }: City): boolean {
  if (!head) return false;
  return isUnit(head.id) ? !isCivilian(head.id) : isStructure(head.id) && isWall(head.id);
}

/** Only in the turn after it is learnt, since a clan may well prefer the one that it has. */
function newGovernment(view: ClansView): GovernmentId | undefined {
  return GOVERNMENT_IDS.find(
    (government) =>
      view.news.some(({ note }) => note.subject === `techs.${GOVERNMENTS[government].tech}`) &&
      allows(view, { type: "adopt", government }),
  );
}

/** The mightiest of the soldiers with empty hands who could be given a treasure that lies idle. */
export function bearerIn(view: ClansView): Unit | undefined {
  const couldCarry = ({ id: unit, treasure: carried }: Unit): boolean =>
    !carried && view.clan.treasures.some((treasure) => allows(view, { type: "equip", unit, treasure }));
  return leastBy(ownUnits(view), (unit) => (couldCarry(unit) ? -mightOf(unit) : Infinity));
}

/** The most pressing first. */
export function waitingIn(view: ClansView): Waiting[] {
  const { clan, seat, relations, ownCities } = view;
  const cities = ownCities.filter(({ unrest }) => unrest === 0);
  const [government, bearer] = [newGovernment(view), bearerIn(view)];
  const waiting: Waiting[] = [];
  for (const { seats, offer } of relations)
    if (offer && offer.from !== seat && seats.includes(seat))
      waiting.push({ kind: "offer", from: offer.from });
  for (const from of warnersOf(view))
    if (view.turn <= sideOf(view, from, seat).warning!.due || armyAtGates(view, from, seat) > 0)
      waiting.push({ kind: "warning", from });
  for (const city of cities)
    if (isInvaded(view, city) && !isArming(city)) waiting.push({ kind: "defence", city: city.id });
  if (!clan.researchGoal && ownCities.length > 0 && openTechs(clan).length > 0)
    waiting.push({ kind: "research" });
  if (government) waiting.push({ kind: "government", government });
  for (const { id, queue, governed } of cities)
    if (queue.length === 0 && !governed) waiting.push({ kind: "queue", city: id });
  for (const unit of ownUnits(view))
    if (isOwedPromotion(unit)) waiting.push({ kind: "promotion", unit: unit.id });
  if (bearer) waiting.push({ kind: "treasure", unit: bearer.id });
  for (const unit of awaitingOrders(view)) waiting.push({ kind: "orders", unit: unit.id });
  return waiting;
}
