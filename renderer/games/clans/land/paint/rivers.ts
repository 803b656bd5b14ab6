// A river runs along the edges of hexes. Each corner that it passes gives one curved reach of it.
import { CORNERS, type Hex, NO_HEX, SIDES, hexBeside, hexCentre } from "#core/hex";
import { type Vector, moved } from "#core/vector";
import { isWater } from "#games/clans/content/ground";
import { between, inWorld } from "#stage/geometry";
import { lerp } from "#stage/maths";
import { noise } from "#stage/paint/noise";
import { type Landscape, knownGround } from "../landscape";
import { ACROSS, placed } from "./meander";

/** Points along the middle of the water, in world units. */
export type Reach = (Vector & { halfWidth: number })[];

const STEPS = 10;
const HALF_WIDTH = 2.1;
/** As shares of the usual width. */
const ENDS = { spring: 0.1, mouth: 2, onward: 1 };
/** How far a mouth goes from its corner toward the middle of the water's hex. */
const MOUTH_REACH = 0.55;

function curve(land: Landscape, [from, pull, to]: [Vector, Vector, Vector], endWidth: number): Reach {
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const share = step / STEPS;
    const point = between(between(from, pull, share), between(pull, to, share), share);
    const swell = 1 + 0.3 * noise(point.x * 1.5, point.y * 1.5, land.salt + 30);
    const halfWidth = HALF_WIDTH * swell * lerp(1, endWidth, share * share);
    return { ...inWorld(placed(point, land.salt)), halfWidth };
  });
}

/** The reaches at the corner where a hex's `side` ends, unless another of the hexes there draws them. */
function reachesAt(land: Landscape, hex: Hex, side: number): Reach[] {
  const next = (side + 1) % 6;
  // Clockwise round the corner. Each has the side on which the one after it lies.
  const meeting = [hex, hexBeside(land, hex, side), hexBeside(land, hex, next)];
  const sides = [side, (side + 2) % 6, (side + 4) % 6];
  const grounds = meeting.map((each) => knownGround(land, each));
  if (meeting.includes(NO_HEX) || meeting.some((each, at) => each < hex && grounds[at]?.rivers)) return [];

  const runsOn = (at: number, onSide: number): boolean => Boolean((grounds[at]?.rivers ?? 0) & (1 << onSide));
  const centres = meeting.map((each) => hexCentre(land, each));
  const corner = moved(centres[0]!, CORNERS[next]!);
  const edges = sides.flatMap((onSide, at) =>
    runsOn(at, onSide) || runsOn((at + 1) % 3, (onSide + 3) % 6)
      ? [moved(centres[at]!, ACROSS[onSide]!, 0.5)]
      : [],
  );
  const [first, ...others] = edges;
  if (!first) return [];
  if (others.length > 0) return others.map((other) => curve(land, [other, corner, first], ENDS.onward));

  const sea = centres.find((_, at) => grounds[at] && isWater(grounds[at]));
  if (sea) return [curve(land, [first, corner, between(corner, sea, MOUTH_REACH)], ENDS.mouth)];
  const ends = grounds.includes(null) ? ENDS.onward : ENDS.spring;
  return [curve(land, [first, between(first, corner, 0.5), corner], ends)];
}

export function riversRound(land: Landscape, hexes: readonly Hex[]): Reach[] {
  return hexes
    .filter((hex) => knownGround(land, hex)?.rivers)
    .flatMap((hex) => SIDES.flatMap((side) => reachesAt(land, hex, side)));
}
