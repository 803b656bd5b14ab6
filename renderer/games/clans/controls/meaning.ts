// What an order at a hex would come to.
import type { Hex } from "#core/hex";
import type { Order } from "#games/clans/commands/schema";
import type { StructureId } from "#games/clans/content/items";
import type { Assault } from "#games/clans/rulebook/formations/assault";
import type { March } from "#games/clans/rulebook/formations/march";
import { judge } from "#games/clans/rulebook/judge/judge";
import type { PathStep } from "#games/clans/rulebook/paths";
import type { SitePreview } from "#games/clans/rulebook/previews";
import type { Refusal } from "#games/clans/rulebook/refusals";
import type { Unit } from "#games/clans/state/entities";
import type { ClansView } from "#games/clans/view/types";
import type { Prospects } from "./verdict";

type Meaning =
  | { kind: "move"; path: PathStep[]; swapsWith: Unit | undefined }
  /** A civilian is seized, with no prospects. Unless `isNow`, the unit only draws near. */
  | { kind: "attack"; path: PathStep[]; prospects: Prospects | null; isNow: boolean }
  /** A formation's move, and its attack. */
  | { kind: "march"; march: March; purpose: "march" | "formUp" | "approach" | "advance" }
  | { kind: "assault"; assault: Assault; prospects: Prospects | null }
  /** All who would then be linked. */
  | { kind: "link"; members: Unit[] }
  /** The patrol's waypoints, with this one. Its order is held back until it `isLast`. */
  | { kind: "waypoint"; waypoints: Hex[]; isLast: boolean }
  | { kind: "place"; structure: StructureId; preview: SitePreview }
  | { kind: "pin"; pins: boolean }
  /** With no path, the rally point is cleared. */
  | { kind: "rally"; path: PathStep[] | null }
  /** A quiet one is not marked on the map, since the player may be pointing there for another reason. */
  | { kind: "refused"; refusal: Refusal; isQuiet: boolean };

export type Aim = Meaning & { hex: Hex; orders: Order[] };

export function refused(hex: Hex, refusal: Refusal, isQuiet = false): Aim {
  return { kind: "refused", hex, refusal, isQuiet, orders: [] };
}

/** The meaning is worked out only if the order would be taken. */
export function judged(view: ClansView, hex: Hex, order: Order, meaning: () => Meaning): Aim {
  const refusal = judge(view, order);
  return refusal ? refused(hex, refusal) : { ...meaning(), hex, orders: [order] };
}
