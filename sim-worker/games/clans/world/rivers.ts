// Rivers run along the edges of hexes, from high wet ground down to the water.
import { tilesWhere } from "#core/grid";
import { type Hex, hexDistance, hexNeighbours, hexSpread, sideFacing } from "#core/hex";
import { leastBy, sumBy } from "#core/maths";
import { type Stream, randomFraction } from "#core/random";
import { isWater } from "../content/ground";
import { TERRAIN } from "../content/worlds";
import { groundAt } from "../rulebook/ground";
import type { Climate } from "./climate";
import { type Draft, redraw } from "./draft";
import { fieldOf } from "./fields";

const SPRING_SPACING = 4;
const LONGEST_RIVER = 40;

/** The three hexes that meet there. */
type Corner = [Hex, Hex, Hex];
type Edge = [Hex, Hex];

function hasRiver(draft: Draft, [one, other]: Edge): boolean {
  return (groundAt(draft, one).rivers & (1 << sideFacing(draft, one, other))) !== 0;
}

/** The corners next to this one. Each begins with the two hexes whose edge leads there. */
function cornersBeside(draft: Draft, [a, b, c]: Corner): Corner[] {
  const turns: Corner[] = [
    [a, b, c],
    [b, c, a],
    [c, a, b],
  ];
  return turns.map(([one, other, behind]) => [
    one,
    other,
    hexNeighbours(draft, one).find((hex) => hex !== behind && hexDistance(draft, hex, other) === 1)!,
  ]);
}

/** Null if it reaches neither water nor another river. */
function flow(draft: Draft, spring: Corner, levelOf: (hex: Hex) => number): Edge[] | null {
  const course: Edge[] = [];
  const keyOf = (corner: Corner): string => corner.toSorted().join();
  const passed = new Set([keyOf(spring)]);
  for (let at: Corner | undefined = spring; at && course.length < LONGEST_RIVER;) {
    if (at.some((hex) => isWater(groundAt(draft, hex)))) return course;
    const onward = cornersBeside(draft, at);
    if (onward.some(([one, other]) => hasRiver(draft, [one, other]))) return course;
    at = leastBy(onward, (corner) => (passed.has(keyOf(corner)) ? Infinity : sumBy(corner, levelOf)));
    if (!at) break;
    passed.add(keyOf(at));
    course.push([at[0], at[1]]);
  }
  return null;
}

export function runRivers(draft: Draft, land: Hex[], climateAt: (hex: Hex) => Climate, stream: Stream): void {
  const water = tilesWhere(draft, (hex) => isWater(groundAt(draft, hex)));
  const inland = hexSpread(draft, water, () => true);
  const level = fieldOf(
    draft,
    (hex) => inland.get(hex)! + 2 * climateAt(hex).height + randomFraction(stream),
  );
  const promise = fieldOf(
    draft,
    (hex) => climateAt(hex).height + climateAt(hex).moisture + randomFraction(stream),
  );
  const springs: Hex[] = [];
  for (const hex of land.toSorted((a, b) => promise[b]! - promise[a]!)) {
    if (springs.length >= land.length / TERRAIN.hexesOfLandPerRiver) return;
    if (springs.some((other) => hexDistance(draft, hex, other) < SPRING_SPACING)) continue;
    const [east, southEast] = hexNeighbours(draft, hex);
    const course = flow(draft, [hex, east!, southEast!], (at) => level[at]!);
    if (!course || course.length < TERRAIN.shortestRiver) continue;
    springs.push(hex);
    for (const [one, other] of course.flatMap((edge) => [edge, edge.toReversed() as Edge]))
      redraw(draft, one, { rivers: groundAt(draft, one).rivers | (1 << sideFacing(draft, one, other)) });
  }
}
