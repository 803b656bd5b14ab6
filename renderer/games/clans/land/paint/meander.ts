// The hexes are pushed about a little, which hides their grid. Coasts, rivers and trees are all pushed alike.
import { CORNERS, SIDES } from "#core/hex";
import { type Vector, minus, moved } from "#core/vector";
import { noise } from "#stage/paint/noise";

/** In hexes. Much more, and a hex's middle might not be its own ground. */
const PUSH = { broad: 0.13, fine: 0.06 };

/** The step from a hex's centre to its neighbour's, for each side. */
export const ACROSS: readonly Vector[] = SIDES.map((side) => moved(CORNERS[side]!, CORNERS[(side + 1) % 6]!));

/** From a point of the picture to the point of the grid that is shown there. */
export function pushAt({ x, y }: Vector, salt: number): Vector {
  const along = (axis: number): number =>
    PUSH.broad * noise(x * 0.8, y * 0.8, salt + axis) + PUSH.fine * noise(x * 2.3, y * 2.3, salt + axis + 2);
  return { x: along(0), y: along(1) };
}

/** Where a point of the grid is shown. */
export function placed(point: Vector, salt: number): Vector {
  return minus(point, pushAt(minus(point, pushAt(point, salt)), salt));
}
