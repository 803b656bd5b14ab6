// Where each shape would have its members stand, if the ground allowed.
import type { Grid } from "#core/grid";
import { type Hex, NO_HEX, SIDES, hexBeside, hexCentre, hexDistance } from "#core/hex";
import { leastBy } from "#core/maths";
import type { FormationShape } from "../../content/formations";
import type { Unit } from "../../state/entities";
import type { Facing } from "../../state/formations";
import { shoots } from "../traits";
import { heartOf } from "./members";

/** Steps from the point, each as sixths of a turn clockwise from the way that it faces. */
type Offset = readonly number[];

const BEHIND: Offset = [3];

/** In the order in which they are filled. The two ranks never need the same hex. */
const LAYOUTS: Record<FormationShape, { front: Offset[]; rear: Offset[] }> = {
  line: { front: [[], [2], [5], [2, 2], [5, 5]], rear: [BEHIND, [4], [3, 2], [4, 5]] },
  column: { front: [[], BEHIND, [3, 3], [3, 3, 3], [3, 3, 3, 3]], rear: [] },
  wedge: { front: [[], [2], [4], [2, 2], [4, 4]], rear: [BEHIND, [3, 2], [3, 4], [3, 3]] },
  diamond: { front: [[], [2], [4], [3, 3]], rear: [BEHIND] },
};

/** A Diamond has only its heart in the rear. Any other shape has its marksmen there, if anyone can stand before them. */
function rearOf(members: readonly Unit[], shape: FormationShape): Unit[] {
  const heart = heartOf(members, shape);
  if (heart) return [heart];
  return members.every(shoots) ? [] : members.filter(shoots);
}

interface Places {
  front: Hex[];
  rear: Hex[];
}

export interface Bearing {
  point: Hex;
  facing: Facing;
  /** The way that it has come, from the point back. A Column on the march keeps to it. */
  trail?: Hex[];
}

function placesFor(grid: Grid, members: readonly Unit[], shape: FormationShape, bearing: Bearing): Places {
  const { point, facing, trail } = bearing;
  const hexAt = (offset: Offset): Hex =>
    offset.reduce((hex, turn) => (hex === NO_HEX ? hex : hexBeside(grid, hex, facing + turn)), point);
  const onMap = (hexes: Hex[]): Hex[] => hexes.filter((hex) => hex !== NO_HEX);
  const behind = rearOf(members, shape).length;
  const before = members.length - behind;
  const { front, rear } = LAYOUTS[shape];
  if (shape !== "column")
    return { front: onMap(front.slice(0, before).map(hexAt)), rear: onMap(rear.slice(0, behind).map(hexAt)) };
  const file = trail ?? onMap(front.map(hexAt));
  return { front: file.slice(0, before), rear: file.slice(before, members.length) };
}

/** In hexes, for standing in the other rank, and more for one who should be sheltered and stands in front. */
const MISFIT = { wrongRank: 0.6, exposed: 1.5 };

/** How many hexes out of place each member would be on a hex. */
export function misfitIn(
  grid: Grid,
  members: readonly Unit[],
  shape: FormationShape,
  bearing: Bearing,
): (unit: Unit, hex: Hex) => number {
  const { front, rear } = placesFor(grid, members, shape, bearing);
  const behind = rearOf(members, shape);
  const nearest = (places: Hex[], hex: Hex): number =>
    places.reduce((least, place) => Math.min(least, hexDistance(grid, hex, place)), Infinity);
  return (unit, hex) => {
    const [toFront, toRear] = [nearest(front, hex), nearest(rear, hex)];
    if (!behind.includes(unit)) return Math.min(toFront, toRear + MISFIT.wrongRank);
    return Math.min(toRear, toFront + MISFIT.wrongRank) + (toFront === 0 ? MISFIT.exposed : 0);
  };
}

/** Two hexes in the midst of the smallest grid that has all their neighbours, to measure the sides by. */
const ROSE = { width: 3, height: 3 };
const HUB = 4;

/** It wheels only when the cosine of its error falls below this, or a zigzag way would wheel it at each step. */
const NEAR_ENOUGH = 0.8;

export function facingToward(grid: Grid, from: Hex, to: Hex, facing: Facing): Facing {
  const [here, there, hub] = [hexCentre(grid, from), hexCentre(grid, to), hexCentre(ROSE, HUB)];
  const [x, y] = [there.x - here.x, there.y - here.y];
  const along = (side: Facing): number => {
    const tip = hexCentre(ROSE, hexBeside(ROSE, HUB, side));
    return x * (tip.x - hub.x) + y * (tip.y - hub.y);
  };
  return along(facing) >= NEAR_ENOUGH * Math.sqrt(x * x + y * y)
    ? facing
    : leastBy(SIDES, (side) => -along(side))!;
}
