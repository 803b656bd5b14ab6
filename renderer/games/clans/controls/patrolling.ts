// Laying a patrol, one waypoint at a time.
import type { Hex } from "#core/hex";
import type { Order } from "#games/clans/commands/schema";
import { PATROL } from "#games/clans/content/patrols";
import type { Unit } from "#games/clans/state/entities";
import type { ClansView } from "#games/clans/view/types";
import type { ClansContext } from "../context";
import { type Aim, judged } from "./meaning";

/** The place where it stands is the loop's last waypoint, and is not chosen. */
export const MOST_CHOSEN = PATROL.mostWaypoints - 1;

function patrolOrder(unit: Unit, chosen: Hex[]): Order {
  return { type: "patrol", unit: unit.id, waypoints: [...chosen, unit.hex] };
}

/** The loop is closed by a press on its last waypoint, or on where it began. */
export function waypointAim(view: ClansView, unit: Unit, chosen: Hex[], hex: Hex): Aim | null {
  const closes = hex === unit.hex || hex === chosen.at(-1);
  if (closes && chosen.length === 0) return null;
  const waypoints = closes ? chosen : [...chosen, hex];
  const isLast = closes || waypoints.length === MOST_CHOSEN;
  return judged(view, hex, patrolOrder(unit, waypoints), () => ({ kind: "waypoint", waypoints, isLast }));
}

/** Begins to lay a patrol, or gives the one that has been laid. */
export function togglePatrol(context: ClansContext): void {
  const [mode, unit] = [context.mode.peek(), context.unit.peek()];
  context.toggleMode({ kind: "patrol", waypoints: [] });
  if (unit && mode.kind === "patrol" && mode.waypoints.length > 0)
    void context.give(context.commandFor(patrolOrder(unit, mode.waypoints)));
}
