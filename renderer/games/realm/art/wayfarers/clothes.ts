// Plain clothes, for those who wear no uniform.
import type { Colour } from "#stage/colour";
import type { Pen } from "#stage/sprites/pen";
import type { SvgPath } from "#stage/sprites/svg-paths";
import type { Pose } from "../body";

/** From the shoulders to a hem that is `hem` off the ground, and `flare` to each side. Returns its path, for patterns. */
export function drawCoat(pen: Pen, { sway }: Pose, colour: Colour, hem = 8, flare = 7.6): SvgPath {
  const [front, back] = [flare + sway * 0.6, -flare - 0.6 + sway * 0.6];
  const coat = `M-5.2 -25H5.2Q7 -17 ${front} ${-hem}Q0 ${2.2 - hem} ${back} ${-hem}Q-6.8 -17 -5.2 -25Z`;
  pen.shape(coat, colour, 2);
  return coat;
}

export function drawSash(pen: Pen, colour: Colour): void {
  pen.shape("M-6.6 -16.6H6.6V-14H-6.8Z", colour, 0);
}

/** Drawn about the middle of the head, as the next is. */
export function drawHeadscarf(pen: Pen, { sway }: Pose, colour: Colour): void {
  pen.shape(`M-7 3l-5.6 ${3 + sway}l5 2Z`, colour, 0);
  pen.shape("M-3 8Q-11 6 -9.4 -3Q-8 -10 1 -9.4Q8 -8.6 7.8 -3.4Q0 -6 -2.6 -2Q-4.6 3 -3 8Z", colour, 1.6);
}

export function drawBrimmedHat(pen: Pen, colour: Colour, band: Colour, brim = 13): void {
  pen.at(-0.4, -5, { turn: -0.08 }, () => {
    pen.shape(`M${-brim} 1.6Q0 -6 ${brim} 0.6Q0 2.6 ${-brim} 1.6Z`, colour, 1);
    pen.shape("M-6.6 -1.4Q-6.6 -8.6 0 -8.6T6.6 -1.6Q0 0 -6.6 -1.4Z", colour, 1.6);
    pen.line("M-6 -2.4Q0 -1 6 -2.6", 1.4, band);
  });
}
