// Where things stand, in world units.
import type { Grid } from "#core/grid";
import { type Hex, hexCentre } from "#core/hex";
import { type Vector, moved } from "#core/vector";
import { isImprovement } from "#games/clans/content/ground";
import { isCivilian } from "#games/clans/content/units";
import { unitsAt } from "#games/clans/rulebook/board";
import { groundAt } from "#games/clans/rulebook/ground";
import type { Unit } from "#games/clans/state/entities";
import type { Board } from "#games/clans/view/types";
import { inWorld } from "#stage/geometry";

/** From the middle of a hex. */
const FEET = { alone: { x: 3, y: 15 }, aside: { x: 11, y: 20 }, escorted: { x: -12, y: 19 } };

export function worldPoint(grid: Grid, hex: Hex): Vector {
  return inWorld(hexCentre(grid, hex));
}

type Stander = Pick<Unit, "id" | "kind">;

/** A civilian with a soldier on its hex. */
export function isEscorted(board: Board, { id, kind }: Stander, hex: Hex): boolean {
  return isCivilian(kind) && unitsAt(board, hex).some((other) => other.id !== id && !isCivilian(other.kind));
}

/** A unit stands aside for a companion, and for any works that it would hide. */
export function footingOf(board: Board, unit: Stander, hex: Hex): Vector {
  const { works, resource } = groundAt(board, hex);
  const isShared = unitsAt(board, hex).some(({ kind }) => isCivilian(kind) !== isCivilian(unit.kind));
  const isCrowded = isShared || resource !== null || (works !== null && !isImprovement(works));
  const feet = isEscorted(board, unit, hex) ? FEET.escorted : isCrowded ? FEET.aside : FEET.alone;
  return moved(worldPoint(board, hex), feet);
}
