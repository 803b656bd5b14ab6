// The Crown's pennant, which stands on each mark of a commission.
import { TURN } from "#stage/maths";
import { art, extent, variants } from "#stage/sprites/art";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { oval } from "#stage/sprites/svg-paths";

export const PENNANT_FRAMES = 8;
const ROYAL_BLUE = "#2f6fe0";
const CROWN = "M-4.6 3L-5.4 -3L-2.4 -0.4L0 -4.2L2.4 -0.4L5.4 -3L4.6 3Z";

function drawStaff(pen: Pen, height: number): void {
  pen.limb(`M0 0V${-height}`, PAINT.parchment, 2);
  pen.shape(oval(0, -height - 2, 2.6), PAINT.gold, 0.8);
}

/** The ring of light at its foot shows it in the darkest fog. */
export const pennantArt = variants({ left: 22, right: 40, up: 58, down: 13 }, (pen, frame: number) => {
  const wave = (along: number): number => 3 * along * Math.sin((frame / PENNANT_FRAMES - 0.8 * along) * TURN);
  const [near, far, tip] = [wave(0.35), wave(0.7), wave(1)];
  const upper = `M1 -49C12 ${near - 49} 23 ${far - 47} 35 ${tip - 46}`;
  const cloth = `${upper}L27 ${far - 39}L35 ${tip - 33}C23 ${far - 31} 12 ${near - 29} 1 -29Z`;
  pen.glow(0, 0, 22, PAINT.gold, 0.6, 0.55);
  pen.line(oval(0, 0, 13, 7), 1.4, PAINT.gold);
  pen.outlined(() => {
    pen.shape(cloth, ROYAL_BLUE, 1.2);
    drawStaff(pen, 50);
  });
  pen.within(cloth, () => pen.line(cloth, 3, PAINT.gold));
  pen.at(13, near / 2 - 39, {}, () => pen.dab(CROWN, PAINT.gold));
});

/** A mark that has been reached: a short staff, with a tick on its shield. */
export const reachedPennantArt = art(extent(12, 34, 4), (pen) => {
  pen.groundShadow(0, 0, 8);
  pen.outlined(() => {
    drawStaff(pen, 27);
    pen.shape("M-8 -25H8V-16Q8 -10 0 -7Q-8 -10 -8 -16Z", PAINT.parchment, 1);
  });
  pen.line("M-4.4 -17L-1.2 -13.4L4.6 -21", 2.4, ROYAL_BLUE);
});

export const surveyDotArt = art(extent(4), (pen) => {
  pen.dab(oval(0, 0, 3.1), "#16101f", 0.55);
  pen.dab(oval(0, 0, 1.9), PAINT.gold);
});
