// Dwarven outlines lean inwards, and cut their corners where others would round them.
import { onCircle } from "#stage/geometry";
import { TURN } from "#stage/maths";
import { type SvgPath, polyline } from "#stage/sprites/svg-paths";

export const SIDES = [-1, 1] as const;

/** So many places, evenly spaced over a `span` that is centred on `middle`. */
export function spread(count: number, span: number, middle = 0): number[] {
  if (count === 1) return [middle];
  return Array.from({ length: count }, (_, index) => middle + span * (index / (count - 1) - 0.5));
}

/** A block that stands on `bottom`, with each side leaning in by `lean`. */
export function taper(x: number, bottom: number, width: number, height: number, lean = height / 12): SvgPath {
  return `M${x - width / 2} ${bottom}l${lean} ${-height}h${width - lean * 2}l${lean} ${height}Z`;
}

/** A doorway or window with cut corners. */
export function portal(x: number, bottom: number, width: number, height: number): SvgPath {
  const cut = width * 0.3;
  return `M${x - width / 2} ${bottom}v${cut - height}l${cut} ${-cut}h${width - cut * 2}l${cut} ${cut}V${bottom}Z`;
}

/** The side of an upright cylinder. */
export function drum(x: number, bottom: number, width: number, height: number): SvgPath {
  return `M${x - width / 2} ${bottom - height}V${bottom}a${width / 2} ${width / 6} 0 0 0 ${width} 0v${-height}Z`;
}

export function dome(x: number, bottom: number, width: number, rise: number): SvgPath {
  return `M${x - width / 2} ${bottom}a${width / 2} ${rise} 0 0 1 ${width} 0q${-width / 2} ${width / 8} ${-width} 0Z`;
}

export function lozenge(x: number, y: number, across: number, down = across): SvgPath {
  return `M${x} ${y - down}l${across} ${down}l${-across} ${down}l${-across} ${-down}Z`;
}

const TOOTH = [
  { along: 0, reach: 0.78 },
  { along: 0.12, reach: 1 },
  { along: 0.48, reach: 1 },
  { along: 0.6, reach: 0.78 },
];

export function cog(x: number, y: number, radius: number, teeth: number): SvgPath {
  const corners = Array.from({ length: teeth }, (_, tooth) =>
    TOOTH.map(({ along, reach }) => onCircle(((tooth + along) / teeth) * TURN, radius * reach, { x, y })),
  );
  return `${polyline(corners.flat())}Z`;
}

/** Lines from a hub to its rim. */
export function spokes(x: number, y: number, radius: number, count: number): SvgPath {
  const spoke = (index: number): SvgPath =>
    polyline([{ x, y }, onCircle(((index + 0.3) / count) * TURN, radius, { x, y })]);
  return Array.from({ length: count }, (_, index) => spoke(index)).join("");
}

/** Level lines that cover any picture, to be kept within a shape. */
export function rules(gap: number): SvgPath {
  const count = Math.ceil(160 / gap);
  return spread(count, gap * (count - 1), -30)
    .map((y) => `M-60 ${y}H60`)
    .join("");
}
