// What the enemies in sight could do to a unit where an order would leave it tonight.
import type { Hex } from "#core/hex";
import { exposureAt, isUnsafe } from "#games/clans/advisers/safety";
import { isSoldier } from "#games/clans/rulebook/board";
import type { Unit } from "#games/clans/state/entities";
import type { ClansView } from "#games/clans/view/types";
import type { Aim } from "./meaning";

export interface Danger {
  hex: Hex;
  fate: "struck" | "slain" | "seized";
  damage: number;
}

export function dangerAt(view: ClansView, unit: Unit, hex: Hex): Danger | undefined {
  if (!isSoldier(unit)) return isUnsafe(view, hex) ? { hex, fate: "seized", damage: 0 } : undefined;
  const damage = Math.round(exposureAt(view, unit, hex));
  return damage > 0 ? { hex, fate: damage >= unit.health ? "slain" : "struck", damage } : undefined;
}

export function dangerOf(view: ClansView, unit: Unit | undefined, aim: Aim | null): Danger | undefined {
  const tonight = aim?.kind === "move" && aim.path.findLast(({ turn }) => turn === 0);
  return unit && tonight ? dangerAt(view, unit, tonight.hex) : undefined;
}
