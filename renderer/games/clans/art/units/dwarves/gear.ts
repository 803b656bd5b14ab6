// What a dwarf holds, about the hand that holds it.
import type { Colour } from "#stage/colour";
import { drawFire } from "#stage/sprites/curios";
import { drawLantern } from "#stage/sprites/fire";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { type SvgPath, box, oval, twinkle } from "#stage/sprites/svg-paths";
import { drawCharge, drawCloth, drawEmblem } from "../../emblems";
import { STUFF, bothSides, drawMarked } from "../../motifs";
import { drawRune } from "../../runes";
import type { Figure, Part } from "../figure";

const AXE_HEAD = "M-2 -2H2Q5 -2 7 -5Q10.6 1 7 7Q5.4 2.6 2 2.2H-2Z";

function drawHaft(pen: Pen, up: number, down: number, colour: Colour = PAINT.wood): void {
  pen.limb(`M0 ${down}V${-up}`, colour, 1.6);
}

function drawShield(
  pen: Pen,
  { clan, main }: Figure,
  shape: SvgPath,
  rim: Colour,
  chargeScale: number,
): void {
  drawMarked(pen, shape, main, 2, () => pen.line(shape, 2.8, rim));
  drawCharge(pen, clan, 0, 0, chargeScale);
}

function drawStreamer(pen: Pen, { main, lift }: Figure, y: number): void {
  pen.shape(`M0 ${y}q-5 ${lift - 1.6} -10.6 ${0.6 - lift}l3 2l-2.6 2.8q5 -2 10.2 -0.4Z`, main, 0);
}

export const GEAR = {
  banner(pen, { clan, lift }) {
    drawHaft(pen, 32, 13);
    drawCloth(pen, clan, `M0 -31H13L${13 + lift} -13.6L${6.6 + lift} -16L0 -13.6Z`, -27.4);
    drawCharge(pen, clan, 6.6, -21.6, 0.66);
    pen.shape(oval(0, -33, 1.8), PAINT.gold, 0);
  },
  pick(pen) {
    drawHaft(pen, 17, 6);
    pen.shape("M-8.6 -12.6Q0 -21.6 10 -12Q0 -15.6 -8.6 -12.6Z", PAINT.steel, 0.8);
  },
  pail(pen) {
    pen.line("M-3.4 4Q0 -3 3.4 4", 0.9);
    pen.shape("M-3.4 4L-2 1.6L0.4 3L2.4 2L3.4 4Z", PAINT.gold, 0);
    pen.shape("M-4 3.6H4L3 9.4H-3Z", PAINT.slate, 1);
  },
  crook(pen) {
    pen.limb("M0 13V-19Q0 -24 4 -24Q7.6 -23.6 7 -20", PAINT.wood, 1.6);
    pen.at(7, -20.6, { scale: 0.8 }, () => drawLantern(pen, 1));
  },
  axe(pen) {
    drawHaft(pen, 16, 5);
    pen.at(0, -12, {}, () => pen.shape(AXE_HEAD, PAINT.steel, 1));
  },
  backhandAxe(pen) {
    drawHaft(pen, 15, 4);
    pen.at(0, -11, { flip: true }, () => pen.shape(AXE_HEAD, PAINT.steel, 1));
  },
  greatAxe(pen) {
    drawHaft(pen, 22, 12, PAINT.darkWood);
    pen.at(0, -15, {}, () =>
      bothSides(pen, () => {
        pen.shape("M0 -2.4Q3.6 -3 4.6 -8Q13 0 4.6 8.4Q3.6 3 0 2.4Z", STUFF.blackIron, 0);
        pen.line("M5.2 -6Q10.6 0 5.2 6.4", 1.2, PAINT.steel);
      }),
    );
  },
  pike(pen, figure) {
    drawStreamer(pen, figure, -28);
    drawHaft(pen, 30, 13);
    pen.shape("M0 -39Q4.4 -32 0 -29Q-4.4 -32 0 -39Z", STUFF.bronze, 0.8);
  },
  halberd(pen, { main }) {
    drawHaft(pen, 28, 13, PAINT.darkWood);
    pen.shape("M0 -17l-2.4 5h4.8Z", main, 0);
    pen.shape(
      "M0 -36L1.8 -26.4Q5 -26 7.4 -29.6Q11.6 -23 7.4 -16.6Q5 -21 1.4 -20.6H-1.4L-6.4 -21.4L-1.8 -25.6Z",
      PAINT.steel,
      1,
    );
  },
  lance(pen, figure) {
    drawStreamer(pen, figure, -25);
    pen.shape("M-1.2 8V-2H-4.6L-2.6 -7L-1 -31L0 -36L1 -31L2.6 -7L4.6 -2H1.2V8Z", PAINT.steel, 0.8);
  },
  hammer(pen) {
    drawHaft(pen, 16, 6, PAINT.darkWood);
    pen.shape("M-6 -19.4L-3 -18.4H3L6 -19.4V-10.6L3 -11.6H-3L-6 -10.6Z", STUFF.mail, 1.4);
    pen.shape(box(-1.6, -19, 3.2, 8), PAINT.brass, 0);
  },
  brightSword(pen) {
    pen.glow(0, -14, 11, PAINT.magic, 0.75);
    pen.shape("M-2 -3L-2.8 -20L0 -25.4L2.8 -20L2 -3Z", STUFF.mithril, 0);
    pen.line("M0 -5V-20", 1, "#3fb4ea");
    pen.shape("M-5.4 -5L0 -3.8L5.4 -5L4.4 -2H-4.4Z", PAINT.gold, 0);
    pen.dab(twinkle(2, -21, 3.6), PAINT.white);
  },
  bomb(pen, { lift }) {
    pen.limb("M1 -9Q1.6 -12 4 -12", PAINT.sacking, 0.8);
    pen.shape(oval(0.4, -5, 4.8), STUFF.blackIron, 1.4);
    pen.dab(oval(-1.4, -6.8, 1.2), PAINT.steel);
    pen.glow(4.4, -12.4, 6, PAINT.lamplight, 0.9);
    pen.dab(twinkle(4.4, -12.4, 3.6 + lift, 0.3), PAINT.flameHeart);
  },
  bow(pen) {
    pen.line("M-5 -14L-11 0L-5 13", 0.6, PAINT.parchment);
    pen.limb("M-4.4 -15.6Q-6 -13 -2.6 -10Q4 0 -2.6 9Q-6 12 -4.4 14.4", PAINT.wood, 1.7);
    pen.limb("M-12 0H6", PAINT.straw, 0.6);
    pen.shape("M5 -2L9.6 0L5 2Z", PAINT.steel, 0);
  },
  crossbow(pen) {
    pen.shape("M-16 -1L-8 -3.4H11V-0.4H-6L-15 3Z", PAINT.wood, 0.8);
    pen.line("M4 -11.4L-4 -2.6L4 7.4", 0.7);
    pen.limb("M4 -11.4Q13.6 -2 4 7.4", STUFF.mail, 1.8);
    pen.shape("M10.6 -4.6L15.4 -2.4L10.6 -0.2Z", PAINT.steel, 0);
  },
  blunderbuss(pen) {
    pen.shape("M-18 -1L-9 -4H5V0H-7L-16 4.4Z", PAINT.darkWood, 0.8);
    pen.shape("M-8 -5H8Q12 -5 15 -8V1.4Q12 -1.6 8 -1.6H-8Z", PAINT.brass, 1);
    pen.shape(oval(15, -3.3, 1.6, 4.7), PAINT.hollow, 0);
    pen.line("M-2 -5V-1.6M5 -5V-1.6", 0.7);
  },
  runeHammer(pen) {
    drawHaft(pen, 15, 7);
    pen.shape(box(-5.4, -21, 10.8, 9.6, 1.6), "#5f6880", 1.4);
    drawRune(pen, 0, -16.2, 1, 0.72);
  },
  runeStaff(pen, { lift }) {
    drawHaft(pen, 20, 13, PAINT.brass);
    pen.limb("M-5.4 -28Q-7 -20 0 -19.4Q7 -20 5.4 -28", PAINT.gold, 1.4);
    drawRune(pen, 0, -27 + lift, 3, 0.85);
  },
  runeStone(pen, { lift }) {
    pen.at(-2, -9 - lift, { turn: -0.15 }, () => {
      pen.shape("M-3.6 4.6L-4.4 -2.6L0 -6L4 -3L3.6 4.6Z", "#5f6880", 1);
      drawRune(pen, 0, -0.2, 2, 0.66);
    });
  },
  tome(pen, { dark }) {
    pen.shape(box(-4.6, -7, 8.4, 10, 1), dark, 1);
    pen.line("M2.6 -6V2", 1, PAINT.parchment);
  },
  linstock(pen) {
    drawHaft(pen, 14, 6);
    drawFire(pen, 0, -14, 7);
  },
  spyglass(pen) {
    pen.shape("M-6 -3.2L8 -4.8V0L-6 -1.2Z", PAINT.brass, 0.6);
    pen.shape(box(7, -5.4, 2.4, 6), PAINT.gold, 0);
  },
  roundShield: (pen, figure) => drawShield(pen, figure, oval(0, 0, 7.6, 8), PAINT.wood, 0.7),
  buckler: (pen, figure) => drawShield(pen, figure, oval(0, 0, 6, 6.4), STUFF.bronze, 0.52),
  towerShield: (pen, figure) =>
    drawShield(pen, figure, "M-7.4 -8L-4 -11H4L7.4 -8V9L4 11.4H-4L-7.4 9Z", STUFF.mail, 0.8),
  arms(pen, { clan }) {
    if (clan) pen.at(0, 0, { scale: 0.74 }, () => drawEmblem(pen, clan));
  },
} satisfies Record<string, Part>;
