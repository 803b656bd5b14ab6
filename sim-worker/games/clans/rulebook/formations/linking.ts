// Who may link with whom, and when a shape may be changed.
import { hexDistance } from "#core/hex";
import { FORMATION } from "../../content/formations";
import { UNITS, type UnitId, isCivilian } from "../../content/units";
import type { Unit } from "../../state/entities";
import type { Board } from "../../view/types";
import { cityAt, isSoldier, soldiersBeside } from "../board";
import { type Refusal, firstRefusal } from "../refusals";
import { fellowsOf, formationOf } from "./members";

/** Scouts and fliers range on their own, so they link only by order. */
export function canAutoJoin(kind: UnitId): boolean {
  const { role, keywords } = UNITS[kind];
  return !isCivilian(kind) && role !== "scout" && role !== "beast" && !keywords?.includes("flying");
}

/** Soldiers who have had the good of one order of battle this turn cannot have that of another too. */
export function regroupingRefusal(units: readonly Unit[]): Refusal | null {
  return firstRefusal(
    units.some(({ attacks }) => attacks > 0) && "foughtAlready",
    units.some(({ hurried }) => hurried > 0) && "hurriedAlready",
  );
}

/** For the unit, with all who are linked to it, to join the partner's formation or to make one with it. */
export function linkRefusal(board: Board, unit: Unit, partner: Unit): Refusal | null {
  const [joiners, hosts] = [fellowsOf(board, unit), fellowsOf(board, partner)];
  const touches = ({ hex }: Unit): boolean => hosts.some((host) => hexDistance(board, hex, host.hex) === 1);
  return firstRefusal(
    !(isSoldier(unit) && isSoldier(partner)) && "notForUnit",
    hosts.some(({ id }) => id === unit.id) && "alreadyLinked",
    !joiners.some(touches) && "notBeside",
    joiners.length + hosts.length > FORMATION.mostMembers && "formationFull",
    regroupingRefusal(partner.formation === null ? [...joiners, partner] : joiners),
  );
}

/** The seat's soldiers who stand beside the unit or its formation, and are not in it. */
export function neighboursOf(board: Board, unit: Unit): Unit[] {
  const fellows = fellowsOf(board, unit);
  const beside = new Set(fellows.flatMap(({ hex }) => soldiersBeside(board, hex)));
  return [...beside].filter(({ id, seat }) => seat === unit.seat && !fellows.some((each) => each.id === id));
}

/** Whether it, with all who are linked to it, would link with a neighbour as the turn ends. */
export function isWillingToJoin(board: Board, unit: Unit): boolean {
  const duty = formationOf(board, unit)?.duty?.kind;
  if (duty !== undefined && duty !== "wait" && duty !== "defend") return false;
  return fellowsOf(board, unit).every(
    ({ autoJoin, goal, order, waypoints, hex, formation }) =>
      autoJoin &&
      goal === null &&
      order !== "explore" &&
      waypoints.length === 0 &&
      (formation !== null || !cityAt(board, hex)),
  );
}
