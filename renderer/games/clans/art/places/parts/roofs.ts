import { type Colour, shaded, sunlit } from "#stage/colour";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { box } from "#stage/sprites/svg-paths";
import { dome, rules, spread, taper } from "./shapes";

export function drawHipRoof(
  pen: Pen,
  x: number,
  eaves: number,
  width: number,
  rise: number,
  colour: Colour,
): void {
  const lean = Math.min(rise * 0.62, width / 2 - 2);
  const slope = taper(x, eaves, width, rise, lean);
  pen.shape(slope, colour, Math.min(4, width / 7));
  pen.within(slope, () => pen.line(rules(3.8), 0.6, shaded(colour, 0.5), 0.8));
  pen.shape(box(x - width / 2 + lean - 1, eaves - rise - 1.2, width - lean * 2 + 2, 2.2), PAINT.brass, 0);
}

interface GableColours {
  roof: Colour;
  wall: Colour;
  boards: Colour;
}

/** A roof seen end on and from above, with crossed bargeboards. */
export function drawGable(
  pen: Pen,
  x: number,
  eaves: number,
  width: number,
  rise: number,
  { roof, wall, boards }: GableColours,
): void {
  const half = width / 2;
  const peak = rise * 0.72;
  const depth = 6 + rise * 0.26;
  pen.at(x, eaves, {}, () => {
    pen.shape(`M${2 - half} 0L0 ${-peak}L${half - 2} 0Z`, wall, 0);
    pen.shape(`M${-half} 2L0 ${-peak}v${-depth}L${1 - half} ${2 - depth}Z`, sunlit(roof, 0.08), 0);
    pen.shape(`M${half} 2L0 ${-peak}v${-depth}L${half - 1} ${2 - depth}Z`, shaded(roof, 0.2), 0);
    pen.limb(`M${-half} 2L3 ${-peak - 2.4}M${half} 2L-3 ${-peak - 2.4}`, boards, 0.7 + width / 30);
  });
}

export function drawDome(
  pen: Pen,
  x: number,
  bottom: number,
  width: number,
  rise: number,
  colour: Colour,
  ribs: Colour = PAINT.brass,
): void {
  const shell = dome(x, bottom, width, rise);
  const meridians = spread(4, width * 0.72).map(
    (out) => `M${x} ${bottom - rise}q${out * 1.05} ${rise * 0.2} ${out} ${rise * 1.2}`,
  );
  pen.shape(shell, colour, width / 7);
  pen.within(shell, () => pen.line(meridians.join(""), 0.9, ribs));
  pen.limb(`M${x - width / 2} ${bottom}q${width / 2} ${width / 8} ${width} 0`, ribs, 1.4);
}

/** A round roof of cloth or thatch, in gores of two colours. */
export function drawCone(
  pen: Pen,
  x: number,
  eaves: number,
  width: number,
  rise: number,
  colour: Colour,
  stripe: Colour,
): void {
  const half = width / 2;
  const cone = `M${-half} 0Q${-half / 3} ${-rise * 0.45} 0 ${-rise}Q${half / 3} ${-rise * 0.45} ${half} 0Q0 ${width / 6} ${-half} 0Z`;
  const gores = spread(2, width * 0.5).map((out) => `M0 ${-rise}L${out * 0.55} 6H${out * 1.6}Z`);
  pen.at(x, eaves, {}, () => {
    pen.shape(cone, colour, width / 7);
    pen.within(cone, () => pen.dab(gores.join(""), stripe, 0.9));
    pen.line(cone);
  });
}

const AWNING_STRIPES = 5;

export function drawAwning(
  pen: Pen,
  x: number,
  eaves: number,
  width: number,
  colour: Colour,
  stripe: Colour,
): void {
  const step = width / AWNING_STRIPES;
  const cloth = `M${x + width / 2} ${eaves}l-3 -9h${6 - width}l-3 9${`q${step / 2} 4 ${step} 0`.repeat(AWNING_STRIPES)}Z`;
  const stripes = spread(2, step * 2, x).map((middle) => taper(middle, eaves + 3, step, 13, 0.5));
  pen.shape(cloth, colour, 1.6);
  pen.within(cloth, () => pen.dab(stripes.join(""), stripe));
  pen.line(cloth);
}
