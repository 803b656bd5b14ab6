import { shaded } from "#stage/colour";
import { drawFlame } from "#stage/sprites/fire";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { arch, box, oval } from "#stage/sprites/svg-paths";
import { drawCharge, drawCloth } from "../../emblems";
import { STUFF, drawDots, drawMarked } from "../../motifs";
import { drawRune } from "../../runes";
import { drawSeated } from "../dwarves/dwarf";
import { HATS } from "../dwarves/hats";
import { type Looks, drawHead } from "../dwarves/head";
import { OUTFITS } from "../dwarves/outfits";
import { type Figure, type Part, bobOf } from "../figure";
import { drawRamHead } from "../riders";
import { drawChimney, drawWheel } from "./fittings";

const PLATE = "#6d7288";
/** A titan is cast in the likeness of its maker. */
const CAST: Looks = { skin: PLATE, hair: PAINT.brass, beard: "spade", locks: "braids", fierce: true };

function drawFurnace(pen: Pen, x: number, bottom: number, size: number, { phase }: Figure): void {
  const door = arch(x, bottom, size, size);
  drawMarked(pen, door, "#7a1f12", 0, () => {
    pen.at(x, bottom, {}, () => drawFlame(pen, size * 1.1, phase));
    for (const bar of [-0.2, 0.2]) pen.line(`M${x + bar * size} ${bottom}v${-size}`, 1);
  });
  pen.glow(x, bottom - size / 2, size, PAINT.flame, 0.45);
}

function drawTitanLeg(pen: Pen, hip: number, side: number, { swing, lift }: Figure): void {
  const [x, y] = [hip + swing * side * 4.6, Math.min(0, lift * side) * 3];
  const plate = side > 0 ? PLATE : shaded(PLATE, 0.2);
  pen.limb(`M${hip * 0.7} -21L${x} ${y - 8}`, STUFF.blackIron, 6.4);
  pen.shape(`M${x - 5} ${y - 12}h10l-0.6 7q4.4 0.6 4.4 5h-14.4Z`, plate, 1.8);
  pen.shape(oval(x + 0.6, y - 12.4, 4.2, 3), PAINT.brass, 1);
}

function drawTitanTrunk(pen: Pen, figure: Figure): void {
  const { clan, swing } = figure;
  for (const x of [-15, -9]) drawChimney(pen, x, -44, 16 + x / 3, figure);
  pen.limb("M13 -41L20 -32L24 -29", STUFF.blackIron, 6);
  drawCloth(pen, clan, "M-10 -23H11L8.6 -11H-7.6Z", -11.4);
  pen.shape("M-13 -47H14Q18 -34 11 -22H-10Q-17 -34 -13 -47Z", PLATE, 3);
  pen.shape(box(-12, -24.6, 25, 4, 1), PAINT.brass, 1);
  drawFurnace(pen, 2, -25.4, 11, figure);
  pen.at(24, -29, { turn: 0.1 + swing * 0.05 }, () => {
    pen.limb("M0 12V-18", PAINT.darkWood, 2.6);
    pen.shape("M-8 -27L-4 -26H4L8 -27V-14L4 -15H-4L-8 -14Z", STUFF.blackIron, 1.6);
    drawRune(pen, 0, -20.4, 4, 0.9, PAINT.flame);
    pen.shape(box(-4.4, -4, 8.8, 8.4, 2.6), PAINT.brass, 1.2);
  });
  pen.shape("M9 -47Q20 -50 20.6 -39L12 -38Z", figure.main, 1.6);
  pen.at(-16, -40, { turn: 0.2 + swing * 0.16 }, () => {
    pen.limb("M0 0V12", STUFF.blackIron, 6);
    pen.shape("M-4.6 9H4.6L5.6 18H-5.6Z", PLATE, 1.6);
    pen.shape(box(-5, 17, 10, 7.4, 2.8), PAINT.brass, 1.2);
    pen.line("M-1.6 21v3M1.6 21v3", 0.6);
  });
  drawMarked(pen, "M-24.6 -36Q-26 -50 -14 -49.6Q-6 -49 -7 -38Z", figure.main, 2, () =>
    pen.line("M-25 -36L-7 -38", 3.4, PAINT.brass),
  );
  drawCharge(pen, clan, -15.6, -43.6, 0.62);
  pen.at(2, -50, { scale: 0.95 }, () => {
    drawHead(pen, CAST, figure);
    HATS.horned(pen);
    pen.glow(3.4, 0, 7, PAINT.flame, 0.7);
    drawDots(pen, "1.1 0.3, 5.6 0.3", 1.2, PAINT.flameHeart);
  });
}

export const STEAM_ENGINES = {
  steamRam(pen, figure) {
    pen.groundShadow(0, 0, 26, 6);
    pen.outlined(() => {
      pen.at(0, bobOf(figure) * 0.4, {}, () => {
        drawChimney(pen, 4, -24, 11, figure);
        pen.at(-13, -16, { scale: 0.7 }, () => drawSeated(pen, OUTFITS.engineer, figure));
        pen.shape(box(10, -20, 10, 7), PAINT.steel, 1);
        pen.shape(box(-8, -26, 22, 18, 5), PLATE, 2.4);
        pen.line("M-1 -25.4V-9M8.6 -25.4V-9", 1.5, PAINT.brass);
        drawCloth(pen, figure.clan, "M-24 -8V-24H-7L-3 -16H14L21 -4H-20Z", -19.8);
        drawFurnace(pen, -1, -6, 7, figure);
        pen.at(19.6 + figure.swing * 1.4, -19, { scale: 1.1, turn: 0.15 }, () =>
          drawRamHead(pen, STUFF.mail, PAINT.gold, STUFF.ember),
        );
      });
      drawWheel(pen, -14, -8, 8.4, figure, PAINT.slate);
      drawWheel(pen, 10, -5, 5.4, figure, PAINT.slate);
    });
  },
  forgeTitan(pen, figure) {
    pen.groundShadow(0, 0, 23);
    pen.outlined(() => {
      drawTitanLeg(pen, 7, -1, figure);
      drawTitanLeg(pen, -7, 1, figure);
      pen.at(0, bobOf(figure), { turn: figure.swing * 0.02 }, () => drawTitanTrunk(pen, figure));
    });
  },
} satisfies Record<string, Part>;
