// Where each shape of map has its land, and where its clans begin. A point runs from -1 to 1 each way.
import { type Vector, lengthOf } from "#core/vector";
import type { ShapeId } from "../content/setup";

interface Outline {
  /** Higher where land is likelier. */
  lie(point: Vector): number;
  landShare: number;
  /** How much noise is let into the coasts. */
  roughness: number;
  /** By how many clans there are, the points that they begin near, in the order of their seats. */
  starts(clans: number): Vector[];
  /** Whether every clan must be able to walk to every other. */
  isJoined: boolean;
}

const points = (...pairs: [number, number][]): Vector[] => pairs.map(([x, y]) => ({ x, y }));

const RINGS: Record<number, Vector[]> = {
  2: points([-0.5, 0], [0.5, 0]),
  3: points([-0.5, 0.3], [0, -0.5], [0.5, 0.3]),
  4: points([-0.45, -0.4], [0.45, -0.4], [0.45, 0.4], [-0.45, 0.4]),
  5: points([-0.55, -0.2], [0, -0.52], [0.55, -0.2], [0.34, 0.45], [-0.34, 0.45]),
};

/** Even seats are in the west, and odd ones in the east, as the teams are. */
const SHORES: Record<number, Vector[]> = {
  2: points([-0.5, 0], [0.5, 0]),
  3: points([-0.45, -0.45], [0.55, 0], [-0.45, 0.45]),
  4: points([-0.5, -0.4], [0.5, -0.4], [-0.5, 0.4], [0.5, 0.4]),
  5: points([-0.3, -0.55], [0.58, -0.42], [-0.66, 0], [0.58, 0.42], [-0.3, 0.55]),
};

/** Two lands, with a sea of this width between them. With an odd number of clans, the west is the larger. */
function twoLands(clans: number, sea: number): Outline["lie"] {
  const divide = clans % 2 === 0 ? 0 : 0.16;
  return ({ x, y }) => {
    const [near, far] = x < divide ? [divide - sea, -1] : [divide + sea, 1];
    const across = (2 * x - near - far) / (far - near);
    return 1 - lengthOf({ x: across, y }) - (Math.abs(x - divide) < sea ? 1 : 0);
  };
}

/** Four arms round a hub. A fifth clan begins in the hub. */
function arms(offArm: (point: Vector) => number, tips: Vector[]): Outline {
  return {
    lie(point) {
      const pastTip = Math.max(0, Math.abs(point.x) - 0.75, Math.abs(point.y) - 0.75);
      return Math.max(0.6 - 2.2 * offArm(point) - 3 * pastTip, 0.9 - 1.9 * lengthOf(point));
    },
    landShare: 0.44,
    roughness: 0.12,
    starts: (clans) => [...tips, { x: 0, y: 0 }].slice(0, clans),
    isJoined: true,
  };
}

function continents(clans: number, sea: number, roughness: number): Outline {
  return {
    lie: twoLands(clans, sea),
    landShare: 0.45,
    roughness,
    starts: () => SHORES[clans]!,
    isJoined: false,
  };
}

export const OUTLINES: Record<ShapeId, (clans: number) => Outline> = {
  pangaea: () => ({
    lie: (point) => 1 - lengthOf(point),
    landShare: 0.47,
    roughness: 0.28,
    starts: (clans) => RINGS[clans]!,
    isJoined: true,
  }),
  continents: (clans) => continents(clans, 0.05, 0.34),
  teamContinents: (clans) => continents(clans, 0.04, 0.14),
  ffaCross: () =>
    arms(
      ({ x, y }) => Math.abs(Math.abs(x) - Math.abs(y)) * Math.SQRT1_2,
      points([-0.62, -0.62], [0.62, 0.62], [0.62, -0.62], [-0.62, 0.62]),
    ),
  ffaPlus: () =>
    arms(
      ({ x, y }) => 0.8 * Math.min(Math.abs(x), Math.abs(y)),
      points([-0.68, 0], [0.68, 0], [0, -0.72], [0, 0.72]),
    ),
};
