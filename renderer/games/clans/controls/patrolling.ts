// Laying a patrol, one waypoint at a time.
import type { Hex } from "#core/hex";
import type { Order } from "#games/clans/commands/schema";
import { PATROL } from "#games/clans/content/patrols";
import { leaderOf } from "#games/clans/rulebook/formations/members";
import type { Unit } from "#games/clans/state/entities";
import type { Formation } from "#games/clans/state/formations";
import type { ClansView } from "#games/clans/view/types";
import type { ClansContext } from "../context";
import { type Aim, judged } from "./meaning";

/** The place where it stands is the loop's last waypoint, and is not chosen. */
export const MOST_CHOSEN = PATROL.mostWaypoints - 1;

/** Who walks the loop, or leads those who do. */
export function pathfinderOf(view: ClansView, held: Unit | Formation): Unit {
  return "shape" in held ? leaderOf(view, held) : held;
}

function patrolOrder(view: ClansView, held: Unit | Formation, chosen: Hex[]): Order {
  const waypoints = [...chosen, pathfinderOf(view, held).hex];
  return "shape" in held
    ? { type: "setDuty", formation: held.id, duty: { kind: "patrol", waypoints } }
    : { type: "patrol", unit: held.id, waypoints };
}

/** The loop is closed by a press on its last waypoint, or on where it began. */
export function waypointAim(view: ClansView, held: Unit | Formation, chosen: Hex[], hex: Hex): Aim | null {
  const closes = hex === pathfinderOf(view, held).hex || hex === chosen.at(-1);
  if (closes && chosen.length === 0) return null;
  const waypoints = closes ? chosen : [...chosen, hex];
  const isLast = closes || waypoints.length === MOST_CHOSEN;
  return judged(view, hex, patrolOrder(view, held, waypoints), () => ({
    kind: "waypoint",
    waypoints,
    isLast,
  }));
}

/** Begins to lay a patrol, or gives the one that has been laid. */
export function togglePatrol(context: ClansContext): void {
  const [mode, held] = [context.mode.peek(), context.formation.peek() ?? context.unit.peek()];
  context.toggleMode({ kind: "patrol", waypoints: [] });
  if (held && mode.kind === "patrol" && mode.waypoints.length > 0)
    void context.give(context.commandFor(patrolOrder(context.view.peek(), held, mode.waypoints)));
}
