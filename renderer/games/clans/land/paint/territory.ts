// Each clan's land: a faint wash, and a border whose inner edge has a pattern of the clan's own.
import { CORNERS, type Hex, NO_HEX, SIDES, hexBeside, hexCentre } from "#core/hex";
import { type Vector, minus, moved, unit } from "#core/vector";
import type { Seat } from "#engine/turns";
import type { ClanId } from "#games/clans/content/clans";
import { between, inWorld } from "#stage/geometry";
import type { Brush } from "#stage/motifs/brush";
import { type Xy, pointsOf, polygon, rounded, roundedPieces } from "#stage/paint/paths";
import { coloursOf } from "../colours";
import { type Landscape, knownGround } from "../landscape";
import { placed } from "./meander";

/** A corner of a border, in world units. Where the land goes on into the unknown, no line is drawn. */
interface Bend extends Vector {
  isKnown: boolean;
}

/** How far inside its hexes a border runs, as a share of their radius, which leaves room for a river or another border. */
const INSET = 0.16;
const LINE = { ink: 2.9, colour: 1.7 };

/** As on each clan's banners. In world units, along the border and then inward from it. */
const PATTERNS: Record<ClanId, Xy[]> = {
  ironhold: pointsOf("-1.9 0, 1.9 0, 1.9 3.3, -1.9 3.3"),
  goldvein: pointsOf("0 1.2, 2.5 3.2, 0 5.2, -2.5 3.2"),
  blackhammer: pointsOf("-2.8 0, 2.8 0, 0 4.8"),
  deepforge: pointsOf("-2.6 0, -0.6 0, 2.8 4.4, 0.8 4.4"),
  runesmith: pointsOf("0 2.5, 1 2.9, 1.4 3.9, 1 4.9, 0 5.3, -1 4.9, -1.4 3.9, -1 2.9"),
};

/** Clockwise round the hexes, so that they lie to the right. */
export function outlinesOf(land: Landscape, hexes: ReadonlySet<Hex>): Bend[][] {
  const passed = new Set<number>();
  const loops: Bend[][] = [];
  for (const start of hexes) {
    for (const firstSide of SIDES.filter((side) => !hexes.has(hexBeside(land, start, side)))) {
      const loop: Bend[] = [];
      for (let hex = start, side: number = firstSide; !passed.has(hex * 6 + side);) {
        passed.add(hex * 6 + side);
        const [outside, ahead] = [hexBeside(land, hex, side), hexBeside(land, hex, side + 1)];
        const corner = CORNERS[(side + 1) % 6]!;
        const inward = hexes.has(ahead) ? minus(CORNERS[(side + 2) % 6]!, corner) : CORNERS[(side + 4) % 6]!;
        const isKnown = [outside, ahead].some((each) => !hexes.has(each) && isCharted(land, each));
        const bend = moved(moved(hexCentre(land, hex), corner), inward, INSET);
        loop.push({ ...inWorld(placed(bend, land.salt)), isKnown });
        [hex, side] = hexes.has(ahead) ? [ahead, (side + 5) % 6] : [hex, (side + 1) % 6];
      }
      if (loop.length > 0) loops.push(loop);
    }
  }
  return loops;
}

function isCharted(land: Landscape, hex: Hex): boolean {
  return hex === NO_HEX || knownGround(land, hex) !== null;
}

function lineAlong(loops: readonly Bend[][]): Path2D {
  const known = new Set<Vector>(loops.flat().filter(({ isKnown }) => isKnown));
  return roundedPieces(loops, 1, (bend) => known.has(bend));
}

/** Two marks on the curve round each bend. */
function patternAlong(loops: readonly Bend[][], shape: readonly Xy[]): Path2D {
  const path = new Path2D();
  for (const loop of loops) {
    loop.forEach((bend, at) => {
      if (!bend.isKnown) return;
      const [from, to] = [loop.at(at - 1)!, loop[(at + 1) % loop.length]!].map((end) =>
        between(bend, end, 0.5),
      );
      for (const share of [0.25, 0.75]) {
        const [back, fore] = [between(from!, bend, share), between(bend, to!, share)];
        const [{ x, y }, way] = [between(back, fore, share), unit(minus(fore, back))];
        const place = ([along, inward]: Xy): Xy => [
          x + way.x * along - way.y * inward,
          y + way.y * along + way.x * inward,
        ];
        polygon(shape.map(place), path);
      }
    });
  }
  return path;
}

export class Territories {
  private readonly outlines: { clan: ClanId | null; loops: Bend[][] }[];

  /** A border is closed round the outermost of `hexes`, so those must lie outside the picture. */
  constructor(land: Landscape, hexes: readonly Hex[]) {
    const ownerOf = (hex: Hex): Seat | null => knownGround(land, hex)!.owner;
    const seats = [...new Set(hexes.flatMap((hex) => ownerOf(hex) ?? []))].sort();
    this.outlines = seats.map((seat) => ({
      clan: land.clans[seat] ?? null,
      loops: outlinesOf(land, new Set(hexes.filter((hex) => ownerOf(hex) === seat))),
    }));
  }

  /** From far away the wash is stronger, and is what tells whose land it is. */
  paintWash(brush: Brush, strength: number): void {
    for (const { clan, loops } of this.outlines) {
      const [shape, { main }] = [rounded(loops), coloursOf(clan)];
      brush.tint(shape, main, strength);
      brush.within(shape, () => {
        for (const width of [18, 9]) brush.gleam(lineAlong(loops), main, width, 0.13);
      });
    }
  }

  /** `weight` thickens the line, for a distant view, and leaves out its pattern. */
  paintBorders(brush: Brush, weight: number): void {
    for (const { clan, loops } of this.outlines) {
      const [line, { main, dark, light }] = [lineAlong(loops), coloursOf(clan)];
      const pattern = clan && weight === 1 ? patternAlong(loops, PATTERNS[clan]) : new Path2D();
      brush.gleam(pattern, dark, LINE.ink - LINE.colour);
      brush.gleam(line, dark, LINE.ink * weight);
      brush.tint(pattern, main);
      brush.gleam(line, main, LINE.colour * weight);
      brush.shifted(-0.2, -0.3, () => brush.gleam(line, light, 0.45 * weight, 0.7));
    }
  }
}
