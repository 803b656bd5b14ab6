// Units coming into the world and leaving it.
import type { Hex } from "#core/hex";
import type { Seat } from "#engine/turns";
import { WILD } from "../content/seats";
import { UNIT, type UnitId } from "../content/units";
import { ESCORT_RADIUS } from "../content/war";
import { stanceBetween } from "../rulebook/board";
import { isGranted } from "../rulebook/deals";
import { canAutoJoin } from "../rulebook/formations/linking";
import { groundAt } from "../rulebook/ground";
import { Gait, type Walker } from "../rulebook/steps";
import type { Unit } from "../state/entities";
import type { World } from "../state/world";
import { wildBoard } from "../view/view";
import { regroup } from "./formations/links";
import { tell } from "./news";
import { lookFrom } from "./sight";

/** It can first move in its seat's next turn. */
export function raiseUnit(world: World, seat: Seat, kind: UnitId, hex: Hex): Unit {
  const unit: Unit = {
    id: world.nextId++,
    seat,
    kind,
    hex,
    health: UNIT.health,
    moves: 0,
    attacks: 0,
    fortified: 0,
    experience: 0,
    promotions: [],
    treasure: null,
    order: null,
    waypoints: [],
    goal: null,
    job: null,
    lair: null,
    formation: null,
    autoJoin: canAutoJoin(kind),
    hurried: 0,
  };
  world.units.push(unit);
  lookFrom(world, unit);
  return unit;
}

/** Any treasure that it carried is still its clan's. */
export function removeUnit(world: World, unit: Unit): void {
  world.units = world.units.filter((other) => other !== unit);
  regroup(world, unit.formation);
}

export function cancelOrders(unit: Unit): void {
  Object.assign(unit, { order: null, waypoints: [], goal: null, job: null });
}

/** The nearest place for one of the seat's units as things really are, which may be out of its sight. */
function roomFor(world: World, seat: Seat, unit: Walker, near: Hex, radius: number): Hex | undefined {
  return new Gait({ ...wildBoard(world), seat, clan: world.clans[seat] ?? null }, unit).roomNear(
    near,
    radius,
  );
}

export function raiseUnitNear(world: World, seat: Seat, kind: UnitId, near: Hex): Unit | undefined {
  const hex = roomFor(world, seat, { id: -1, kind, promotions: [], treasure: null }, near, ESCORT_RADIUS);
  return hex === undefined ? undefined : raiseUnit(world, seat, kind, hex);
}

export function isTrespassing(
  world: Pick<World, "relations" | "deals" | "hexes" | "width" | "height">,
  unit: Unit,
): boolean {
  const { owner, works } = groundAt(world, unit.hex);
  if (owner === null || owner === unit.seat) return false;
  if (works === "city") return true;
  return stanceBetween(world, unit.seat, owner) === "peace" && !isGranted(world, owner, unit.seat, "borders");
}

/** After a peace or a change of borders, each unit that may no longer stand where it is goes to the nearest place where it may. */
export function escortTrespassers(world: World): void {
  const trespassers = world.units.filter((each) => each.seat !== WILD && isTrespassing(world, each));
  for (const unit of trespassers) {
    const hex = roomFor(world, unit.seat, unit, unit.hex, ESCORT_RADIUS);
    const subject = `units.${unit.kind}` as const;
    tell(
      world,
      unit.seat,
      { type: hex === undefined ? "unitDisbanded" : "unitEscorted", subject },
      hex ?? unit.hex,
    );
    if (hex === undefined) {
      removeUnit(world, unit);
      continue;
    }
    Object.assign(unit, { hex, fortified: 0, goal: null, job: null });
    lookFrom(world, unit);
  }
  for (const { formation } of trespassers) regroup(world, formation);
}
