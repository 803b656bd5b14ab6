// Formations coming into the world, changing their members, and leaving it.
import { leastBy } from "#core/maths";
import { FIRST_SHAPE, FORMATION } from "../../content/formations";
import { ownUnits } from "../../rulebook/board";
import { isWillingToJoin, linkRefusal, neighboursOf } from "../../rulebook/formations/linking";
import { fellowsOf, formationOf, pieceWith } from "../../rulebook/formations/members";
import { facingToward } from "../../rulebook/formations/places";
import type { Clan, Unit } from "../../state/entities";
import type { Formation } from "../../state/formations";
import type { World } from "../../state/world";
import type { Board } from "../../view/types";
import { glance } from "../../view/view";

export function membersIn(world: World, id: number): Unit[] {
  return world.units.filter((unit) => unit.formation === id);
}

function muster(
  world: World,
  members: Unit[],
  { shape, facing }: Pick<Formation, "shape" | "facing">,
): Formation {
  const [{ seat, hex: point }] = members as [Unit];
  const formation = { id: world.nextId++, seat, shape, point, facing, isForming: false, duty: null };
  world.formations.push(formation);
  for (const unit of members) unit.formation = formation.id;
  return formation;
}

function end(world: World, id: number): void {
  world.formations = world.formations.filter((formation) => formation.id !== id);
}

/** Of a formation that has been cut, the largest piece keeps its orders, and any other of two or more keeps its shape. */
export function regroup(world: World, id: number | null): void {
  const formation = world.formations.find((each) => each.id === id);
  if (!formation) return;
  const pieces: Unit[][] = [];
  for (
    let left = membersIn(world, formation.id);
    left[0];
    left = left.filter((unit) => !pieces.at(-1)!.includes(unit))
  )
    pieces.push(pieceWith(world, left[0], left));
  const largest = leastBy(pieces, ({ length }) => (length > 1 ? -length : Infinity));
  if (!largest) end(world, formation.id);
  for (const piece of pieces) {
    if (piece.length === 1) piece[0]!.formation = null;
    else if (piece !== largest) muster(world, piece, formation);
  }
}

export function leave(world: World, unit: Unit): void {
  const { formation } = unit;
  unit.formation = null;
  regroup(world, formation);
}

/** Those who are unlinked by order stop joining by themselves, or they would link again as the turn ends. */
export function unlink(world: World, unit: Unit): void {
  const [partner, ...others] = membersIn(world, unit.formation!).filter((each) => each !== unit);
  for (const each of others.length === 0 ? [unit, partner!] : [unit]) each.autoJoin = false;
  leave(world, unit);
}

export function dissolve(world: World, { id }: Formation): void {
  for (const unit of membersIn(world, id)) Object.assign(unit, { formation: null, autoJoin: false });
  end(world, id);
}

/** The unit, with all who are linked to it, takes the partner's shape and orders, and gives up any errand of its own. */
export function link(world: World, unit: Unit, partner: Unit): void {
  const former = unit.formation;
  const joiners = former === null ? [unit] : membersIn(world, former);
  const facing = facingToward(world, unit.hex, partner.hex, 0);
  const { id } =
    formationOf(world, partner) ??
    muster(world, [partner], formationOf(world, unit) ?? { shape: FIRST_SHAPE, facing });
  if (former !== null) end(world, former);
  for (const each of [...joiners, partner]) {
    const isBound = each.order === "explore" || each.waypoints.length > 0;
    Object.assign(each, { formation: id, goal: null, waypoints: [], order: isBound ? null : each.order });
  }
}

/** The largest of the willing neighbours that it could join, none of them smaller than its own formation. */
function hostFor(board: Board, unit: Unit): Unit | undefined {
  const { length: own } = fellowsOf(board, unit);
  if (2 * own > FORMATION.mostMembers || !isWillingToJoin(board, unit)) return undefined;
  return leastBy(neighboursOf(board, unit), (other) => {
    const { length } = fellowsOf(board, other);
    return length >= own && isWillingToJoin(board, other) && !linkRefusal(board, unit, other)
      ? -length
      : Infinity;
  });
}

export function autoJoin(world: World, { seat }: Clan): void {
  let view = glance(world, seat);
  for (const unit of ownUnits(view)) {
    const host = unit.autoJoin ? hostFor(view, unit) : undefined;
    if (!host) continue;
    link(world, unit, host);
    view = glance(world, seat);
  }
}
