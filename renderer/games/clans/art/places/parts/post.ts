// The signs and gear of the post.
import type { Colour } from "#stage/colour";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { box, oval } from "#stage/sprites/svg-paths";
import { MATERIAL } from "./materials";
import { mirrored } from "./placing";

export const RAVEN = "#3f4266";

/** About the origin. */
export function drawLetter(pen: Pen, seal: Colour): void {
  pen.shape(box(-7, -5, 14, 10, 0.8), PAINT.parchment, 0.8);
  pen.line("M-7 -4.6L0 1L7 -4.6", 0.8);
  pen.shape(oval(0, 1, 2.2), seal, 0);
}

/** About the origin. */
export function drawPostHorn(pen: Pen): void {
  pen.limb(`M-10 -2.6Q-7 4.6 0 4.6Q5 4.6 7 0${oval(-1, 0.6, 4)}`, PAINT.gold, 1.4);
  pen.shape("M5 1L5.4 -5.4L12.6 -1.6L7.4 2.6Z", PAINT.gold, 0.8);
}

export function drawPerchedRaven(pen: Pen): void {
  pen.shape("M3.6 -10.4L8.4 -8.8L3.6 -7.6Z", PAINT.gold, 0);
  pen.shape("M-8 1L-2 -7Q-1.6 -12 2 -11.6Q5 -11 4 -7Q5 -1 -1 0Z", RAVEN, 1);
  pen.dab(oval(2, -9.4, 0.8), PAINT.white);
}

/** A telegraph pole, 30 high. */
export function drawPole(pen: Pen): void {
  pen.limb("M0 0V-30M-5.6 -27H5.6M-4.4 -22H4.4", PAINT.wood, 1.3);
  mirrored(pen, () => pen.shape(oval(5, -28.8, 1, 1.4) + oval(4, -23.8, 1, 1.4), MATERIAL.glass, 0));
}

/** They spread to each side of the origin. */
export function drawWaves(pen: Pen): void {
  pen.light(() =>
    mirrored(pen, () => {
      const arcs = "M5.4 -4Q8 0 5.4 4M9.4 -7Q14 0 9.4 7";
      pen.line(arcs, 2.8, PAINT.blue, 0.8);
      pen.line(arcs, 1.4, PAINT.magic);
    }),
  );
}
