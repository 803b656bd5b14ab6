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
const FEET = { alone: { x: 0, y: 17 }, aside: { x: 11, y: 20 }, escorted: { x: -12, y: 19 } };
/** Those in a city stand further out, at its gates. */
const CITY_SPREAD = 1.5;

export function worldPoint(grid: Grid, hex: Hex): Vector {
  return inWorld(hexCentre(grid, hex));
}

/** A unit stands aside for a companion, and for anything that it would hide. */
export function footingOf(board: Board, { id, kind }: Pick<Unit, "id" | "kind">, hex: Hex): Vector {
  const { works, resource } = groundAt(board, hex);
  const isShared = unitsAt(board, hex).some(
    (other) => other.id !== id && isCivilian(other.kind) !== isCivilian(kind),
  );
  const isCrowded = isShared || resource !== null || (works !== null && !isImprovement(works));
  const feet = isShared && isCivilian(kind) ? FEET.escorted : isCrowded ? FEET.aside : FEET.alone;
  return moved(worldPoint(board, hex), works === "city" ? { x: feet.x * CITY_SPREAD, y: feet.y + 2 } : feet);
}

/** A depth in front of all places, and behind the units. */
export const OVER_PLACES = 5e4;
