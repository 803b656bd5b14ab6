// What a dwarf wears and carries on the back, about the feet. Each shows the clan's colour and pattern.
import type { Colour } from "#stage/colour";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { box, oval, puff } from "#stage/sprites/svg-paths";
import { drawCharge, drawCloth } from "../../emblems";
import { STUFF, drawDots, drawMarked } from "../../motifs";
import { scales, shaggy } from "../../shapes";
import type { Figure, Part } from "../figure";

const TRUNK = "M-7 -22H7Q11.4 -15 10.6 -4.8Q0 -3.2 -10.6 -4.8Q-11.4 -15 -7 -22Z";
const CHEST = "M-7 -22H7Q10.8 -17 10.4 -10.4H-10.4Q-10.8 -17 -7 -22Z";
const ROBE = "M-7 -22H7Q11 -14 12 -1.8Q0 0 -12 -1.8Q-11 -14 -7 -22Z";

function drawBelt(pen: Pen, colour: Colour = PAINT.darkWood): void {
  pen.shape("M-10.6 -12Q0 -10.6 10.6 -12V-9.6Q0 -8.2 -10.6 -9.6Z", colour, 0);
  pen.shape(box(1, -11.8, 4.4, 3.6), PAINT.brass, 0);
}

function drawTunic(pen: Pen, { clan }: Figure): void {
  drawCloth(pen, clan, TRUNK, -4.6);
}

export function cuirass(metal: Colour, belt?: Colour): Part {
  return (pen, figure) => {
    drawTunic(pen, figure);
    pen.shape(CHEST, metal, 2.4);
    drawBelt(pen, belt);
  };
}

export function bareChest(skin: Colour): Part {
  return (pen, figure) => {
    drawTunic(pen, figure);
    drawMarked(pen, CHEST, skin, 1.6, () =>
      pen.line("M-9 -15l2.4 2l2.4 -2l2.4 2M5 -14l2 1.4l2.4 -2", 1.2, figure.main),
    );
    if (figure.isWoman) pen.shape("M-9 -19.4H9L10.2 -14.4Q0 -13 -10.2 -14.4Z", figure.main, 1);
    drawBelt(pen);
  };
}

export const GARB = {
  tunic(pen, figure) {
    drawTunic(pen, figure);
    drawBelt(pen);
  },
  apron(pen, figure) {
    drawTunic(pen, figure);
    pen.shape("M-2 -20H7Q10.6 -13 10 -4Q3 -2.6 -3.6 -4Z", PAINT.sacking, 1.4);
    pen.line("M-10.4 -11.4L-3 -11M1 -9h5.4v3h-5.4Z", 0.7);
  },
  mail(pen, figure) {
    drawTunic(pen, figure);
    drawMarked(pen, CHEST, STUFF.mail, 2, () => pen.line(scales(-11, -21, 22, 11, 3), 0.45));
    drawBelt(pen);
  },
  furs(pen, figure) {
    cuirass(STUFF.blackIron)(pen, figure);
    pen.shape(shaggy(-0.6, -20, 13.6, 5.4, 14), STUFF.fur, 1.2);
  },
  greatcoat(pen, { clan, dark }) {
    drawCloth(
      pen,
      clan,
      "M-7 -22H7Q11 -15 11.6 -3.8L3.6 -3.4L2.6 -7L1 -3.4L-12.6 -3.4Q-11.4 -15 -7 -22Z",
      -3.8,
    );
    pen.limb("M-6 -20L8 -11M7 -20L-7 -11", PAINT.parchment, 1.5);
    drawBelt(pen, dark);
  },
  robe(pen, { clan, dark }) {
    drawCloth(pen, clan, ROBE, -2);
    pen.shape("M0 -20H6L7.4 -1.2L0.6 -0.8Z", dark, 0);
    drawBelt(pen, PAINT.brass);
  },
} satisfies Record<string, Part>;

export const BACKS = {
  household(pen, { lift, light }) {
    pen.shape(box(-20, -29, 14, 21, 3.6), PAINT.leather, 2);
    pen.shape(box(-20.6, -29, 14, 8, 2.6), PAINT.wood, 1);
    pen.shape(box(-21, -35.4, 17, 7, 3.4), light, 1.4);
    pen.line("M-15.6 -35V-18M-18.6 -33.6q-1.4 1.6 0.4 3", 0.8);
    pen.at(-20, -20, { turn: 0.2 + lift * 0.25 }, () => {
      pen.limb("M0 0V4", PAINT.iron, 1);
      pen.shape(oval(0, 7, 3.4), PAINT.iron, 1);
    });
  },
  cloak(pen, { main, lift }) {
    pen.shape(`M-4 -23Q-13 -22 ${-17 - lift} -5L-13 -6.4L-11.6 -3L-4 -6Z`, main, 2);
    pen.shape(box(-17, -26, 9, 7, 3.4), PAINT.sacking, 1);
  },
  cape(pen, { clan, lift }) {
    drawCloth(pen, clan, `M-4 -24Q-15 -23 ${-19.6 - lift} -2.6Q-8 -0.6 6 -3Z`, -2.4, 2.6);
  },
  quiver(pen, { light }) {
    pen.at(-10, -17, { turn: -0.5 }, () => {
      for (const x of [-2, 2, 0]) pen.shape(`M${x} -6l-1.7 -3v-4l1.7 1.4l1.7 -1.4v4Z`, light, 0);
      pen.shape(box(-3.2, -7, 6.4, 15, 1.6), PAINT.leather, 1.2);
    });
  },
  pavise(pen, { clan }) {
    pen.at(-13, -17, { turn: 0.12 }, () => {
      drawCloth(pen, clan, "M-6.6 13V-11Q0 -18 6.6 -11V13Z", 12.4);
      drawCharge(pen, clan, -1, -7, 0.55);
    });
  },
  kegs(pen) {
    pen.shape("M-18 -27Q-21 -19 -18 -11H-8V-27Z", PAINT.wood, 1.6);
    pen.line("M-19 -23.4H-8M-19 -14.6H-8", 1.3, PAINT.iron);
  },
  plunder(pen) {
    pen.shape(puff(-15, -23, 4.4, 3, 6), PAINT.gold, 0);
    pen.shape("M-19.6 -22Q-24 -8 -14 -7.6Q-6 -8 -9 -23Z", PAINT.sacking, 1.8);
    drawDots(pen, "-16.6 -24, -13.6 -23.4", 0.6, PAINT.white);
  },
} satisfies Record<string, Part>;
