// What turns up wherever there are dwarves: gems, rivets and plaits.
import { type Colour, shaded, sunlit } from "#stage/colour";
import { lerp } from "#stage/maths";
import { pointsOf } from "#stage/paint/paths";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { type SvgPath, box, oval } from "#stage/sprites/svg-paths";
import { type Curve, beside } from "./shapes";

export const STUFF = {
  bone: "#f3e7cb",
  bronze: "#cf8a3e",
  mail: "#a3adbf",
  blackIron: "#3d3946",
  mithril: "#d6f5ff",
  fur: "#8f7660",
  ember: "#ff6a1f",
  smoke: "#e9e6ee",
} as const satisfies Record<string, Colour>;

export function drawGem(pen: Pen, x: number, y: number, size: number, colour: Colour): void {
  const facet = (corners: string): SvgPath =>
    `M${pointsOf(corners)
      .map(([across, down]) => `${x + across * size} ${y + down * size}`)
      .join("L")}Z`;
  pen.shape(facet("-0.55 -0.8, 0.55 -0.8, 1 -0.2, 0 1, -1 -0.2"), colour, 0);
  pen.dab(facet("-0.48 -0.68, 0.1 -0.68, -0.3 -0.2, -0.84 -0.2"), sunlit(colour, 0.75));
  pen.dab(facet("0.1 -0.68, 0.48 -0.68, 0.84 -0.2, -0.3 -0.2"), sunlit(colour, 0.35));
  pen.dab(facet("0.35 -0.2, 0.84 -0.2, 0 0.84"), shaded(colour, 0.35));
}

/** `points` is "x y, x y". */
export function drawDots(pen: Pen, points: string, radius: number, colour: Colour): void {
  pen.dab(
    pointsOf(points)
      .map(([x, y]) => oval(x, y, radius))
      .join(""),
    colour,
  );
}

/** Draws the right half as given, and the left as its mirror image. */
export function bothSides(pen: Pen, draw: () => void): void {
  for (const flip of [true, false]) pen.at(0, 0, { flip }, draw);
}

/** A shape with markings on it, which stay inside its ink. */
export function drawMarked(pen: Pen, shape: SvgPath, colour: Colour, depth: number, mark: () => void): void {
  pen.shape(shape, colour, depth);
  pen.within(shape, mark);
  pen.line(shape);
}

/** A braid that ends in a clasp and a tuft. */
export function drawPlait(
  pen: Pen,
  curve: Curve,
  hair: Colour,
  radius: number,
  links: number,
  clasp: Colour = PAINT.gold,
): void {
  const atLink = (link: number, draw: (size: number) => void): void => {
    const share = link / links;
    const [[x, y], [sideX, sideY]] = [beside(curve, share), beside(curve, share, 1)];
    pen.at(x, y, { turn: Math.atan2(sideY - y, sideX - x), flip: link % 2 > 0 }, () =>
      draw(radius * lerp(1, 0.75, share)),
    );
  };
  atLink(links, (size) =>
    pen.shape(
      `M${-size * 0.6} 0Q${-size * 1.6} ${size * 1.4} 0 ${size * 2.6}Q${size * 1.6} ${size * 1.4} ${size * 0.6} 0Z`,
      hair,
      0,
    ),
  );
  for (let link = links - 1; link >= 0; link--) {
    atLink(link, (size) =>
      pen.at(size * 0.12, 0, { turn: 0.5 }, () =>
        pen.shape(oval(0, 0, size * 0.95, size * 1.15), hair, size * 0.3),
      ),
    );
  }
  atLink(links, (size) => pen.shape(box(-size * 0.9, -size * 0.6, size * 1.8, size * 1.1, 0.4), clasp, 0));
}
