// Soldiers who follow waypoints as the turn ends: round a patrol, or to a rally point.
import type { Hex } from "#core/hex";
import { onward, sightsEnemy } from "../rulebook/patrols";
import { placeAtRally } from "../rulebook/rally";
import type { Unit } from "../state/entities";
import type { World } from "../state/world";
import { glance } from "../view/view";
import { journey } from "./movement";

/** The note that calls the duty off, if anything does. */
type Trouble = "unitHalted" | "unitAlarmed" | null;

/** The goal is dropped again, since a duty picks its own afresh each turn. */
function makeFor(world: World, unit: Unit, goal: Hex): ReturnType<typeof journey> {
  if (unit.hex === goal) return "arrived";
  unit.goal = goal;
  const end = journey(world, unit);
  unit.goal = null;
  return end;
}

/** A waypoint that is taken or cut off is passed over. The patrol ends when they all are. */
export function walkPatrol(world: World, unit: Unit): Trouble {
  for (let passedOver = 0; passedOver < unit.waypoints.length;) {
    const { hex } = unit;
    const end = makeFor(world, unit, unit.waypoints[0]!);
    if (end === "arrived" || end === "barred") unit.waypoints = onward(unit.waypoints);
    if (sightsEnemy(glance(world, unit.seat), unit)) return "unitAlarmed";
    if (end === "resting" || unit.moves === 0) return null;
    passedOver = unit.hex === hex ? passedOver + 1 : 0;
  }
  return "unitHalted";
}

/** Once there it sleeps, so that a gathering army asks for no orders. */
export function marchToRally(world: World, unit: Unit): Trouble {
  const place = placeAtRally(glance(world, unit.seat), unit, unit.waypoints[0]!);
  const end = place === undefined ? "barred" : makeFor(world, unit, place);
  if (end === "arrived") Object.assign(unit, { order: "sleep", waypoints: [] });
  return end === "barred" ? "unitHalted" : end === "alarmed" ? "unitAlarmed" : null;
}
