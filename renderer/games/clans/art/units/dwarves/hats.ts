// Headgear, about the middle of the head. The eyes are just below -2.
import { type Colour, sunlit } from "#stage/colour";
import { drawFire } from "#stage/sprites/curios";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { box, oval, puff } from "#stage/sprites/svg-paths";
import { drawCharge, drawCloth } from "../../emblems";
import { STUFF, bothSides, drawDots, drawGem } from "../../motifs";
import { drawRune } from "../../runes";
import { ribbon } from "../../shapes";
import type { Figure, Part } from "../figure";

/** What berserkers dye their hair with. */
export const WAR_DYE = "#f0741f";
const DOME = "M-8.4 -3Q-8.8 -11.8 0 -11.8T8.4 -3Z";

function drawBrow(pen: Pen, colour: Colour): void {
  pen.shape("M-8.9 -4.8Q0 -6.6 8.9 -5V-2.6Q0 -4 -8.9 -2Z", colour, 0);
}

function drawCheekPlate(pen: Pen, metal: Colour): void {
  pen.shape("M-8.8 -3H-3Q-2.6 1.6 -4.4 4.4L-9.8 3Z", metal, 1);
}

function drawPlume(pen: Pen, { main, lift }: Figure, y: number): void {
  pen.at(0, y, { turn: lift * 0.1 }, () =>
    pen.shape("M1.6 1Q3 -6.6 -4 -6.6Q-11 -6 -13.4 2L-10 0.4L-9.4 3Q-6 -2.6 -1.6 1Z", main, 1.2),
  );
}

function drawGoggles(pen: Pen, y: number): void {
  pen.line(`M-8.2 ${y + 0.6}L2 ${y}`, 1.6, PAINT.iron);
  for (const x of [6, 1.2]) {
    pen.shape(oval(x, y, 2.7), PAINT.brass, 0);
    pen.dab(oval(x, y, 1.6), PAINT.magic);
  }
}

export const HATS = {
  furCap(pen, { main }) {
    pen.shape("M-7 -5L-8.4 -12Q0 -15.6 8.4 -12L7 -5Z", main, 1.6);
    pen.shape(puff(0, -5.6, 10, 3.2, 10), STUFF.fur, 0.8);
  },
  minersCap(pen, { main }) {
    pen.shape("M-8.4 -2.6Q-8.8 -11 0 -11Q7.6 -11 8.2 -5.4L12 -3.4Q2 -4.6 -8.4 -2.6Z", main, 1.6);
    pen.shape(box(2.6, -12.4, 3, 6), PAINT.parchment, 0);
    drawFire(pen, 4.1, -12.6, 5);
  },
  slouch(pen, { main, light, lift }) {
    pen.shape(`M-3 -7Q-7 -15 ${-14 - lift} -15Q-12 -8 -5 -6Z`, light, 0);
    pen.shape("M-6.4 -5Q-6 -12 -1 -13.4Q5.6 -12.4 6.4 -5Z", "#7a5c3c", 1.6);
    pen.line("M-5.2 -7.2Q0 -8.6 5.2 -7.4", 2, main);
    pen.shape("M-13.6 -1Q-9 -7 0 -6.6Q9 -7.4 13.6 -3.6Q0 -4.4 -13.6 -1Z", "#8f6c44", 0.8);
  },
  horned(pen) {
    bothSides(pen, () => pen.shape(ribbon("6 -6.6, 11 -7, 13 -10, 11.4 -15", 2.3, 0), STUFF.bone, 0.8));
    pen.shape(DOME, STUFF.mail, 2);
    pen.line("M1.6 -11.4Q3 -9 3 -6", 1.6, PAINT.leather);
    drawBrow(pen, PAINT.leather);
    drawDots(pen, "-6 -3.9, -2 -4.4, 2.4 -4.6, 6.4 -4.2", 0.55, PAINT.straw);
  },
  cone(pen, { main }) {
    drawCheekPlate(pen, STUFF.bronze);
    pen.shape("M-8.4 -3Q-8 -10 0 -16.4Q8 -10 8.4 -3Z", STUFF.bronze, 2.4);
    drawBrow(pen, main);
  },
  crest(pen, { main, lift }) {
    pen.at(0, 0, { turn: lift * 0.04 }, () =>
      pen.shape(
        "M5.4 -5L10 -12.6L5 -11.6L5.6 -18L1 -13.6L-2 -19L-4 -13L-9.6 -15.6L-8.4 -10L-13.6 -9.4L-7.6 -3.6Q-2 -8.4 5.4 -5Z",
        WAR_DYE,
        1.6,
      ),
    );
    pen.line("M-7.4 -2.6Q0 -6.4 6.6 -4", 1.7, main);
  },
  dreadHelm(pen) {
    bothSides(pen, () => pen.shape(ribbon("5 -7, 16 -7, 16 -16, 8 -20", 3, 0), STUFF.bone, 1));
    drawCheekPlate(pen, STUFF.blackIron);
    pen.shape(
      "M-8.6 -2.4Q-8.8 -10 -2.4 -11.4L0.6 -16.6L3 -11.2Q8.6 -9.6 8.6 -3.4L3.4 -1.6L-1 -3.4Z",
      STUFF.blackIron,
      1.6,
    );
    pen.dab(oval(2.6, -7.2, 2.5, 2.1) + box(1.2, -6, 2.8, 2.2), STUFF.bone);
    drawDots(pen, "1.6 -7.1, 3.7 -7.1", 0.7, STUFF.blackIron);
  },
  greatHelm(pen, { main }) {
    pen.shape("M-9.6 -7Q-10 -17.4 0 -17.4Q6.6 -17.4 8 -13L3 -9Z", main, 1.4);
    pen.line("M-5 -11L-7 -14M-1.6 -12L-2.4 -16M2 -12L3 -15.6", 0.5);
    pen.shape("M-8.6 4.4V-8L-4.6 -12H5L8.8 -8V-2.6H4.4V1.4H2.4V-2.6H-2V3Z", STUFF.mail, 1.8);
    pen.line("M-8.6 -5.4H8.8M3.4 -12V-5.4", 0.6);
    drawDots(pen, "-6 -3.2, -6 -0.4, -6 2.2", 0.6, PAINT.iron);
  },
  morion(pen, figure) {
    drawPlume(pen, figure, -11);
    pen.shape(oval(0.6, -10, 5.4, 5), STUFF.mail, 1);
    pen.shape(DOME, PAINT.steel, 2);
    pen.shape("M-13.4 -7.4Q0 -2.6 13.6 -8.4Q10 -2.6 0 -2.6Q-10 -2 -13.4 -7.4Z", PAINT.steel, 0.8);
  },
  bearskin(pen, { main, clan }) {
    pen.shape("M-8.4 -2.4Q-11.4 -20 0 -20.4Q11.4 -20 8.4 -3Z", "#3a3038", 2);
    pen.shape("M-2.6 -4Q-2.6 -12 2.6 -15Q7.6 -12 7.6 -4Z", main, 0);
    drawCharge(pen, clan, 2.6, -9.2, 0.46);
    drawBrow(pen, PAINT.brass);
  },
  winged(pen) {
    bothSides(pen, () =>
      pen.shape(
        "M6 -5Q14 -5 15 -11L13 -10.6Q16.4 -13.6 16 -17L13.6 -15.4Q15 -19 13.6 -22Q7.6 -17 6 -9Z",
        PAINT.white,
        1.2,
      ),
    );
    drawCheekPlate(pen, STUFF.mithril);
    pen.shape("M-8.4 -3Q-8.6 -11 0 -14Q8.6 -11 8.4 -3Z", STUFF.mithril, 2.2);
    drawBrow(pen, PAINT.gold);
    drawGem(pen, 2.6, -7.4, 2.6, PAINT.magic);
  },
  hood(pen, { main, lift }) {
    pen.shape(
      `M9 -2.4Q8 -11 -1 -11Q-8 -11.6 ${-16 - lift} -7.6Q-11 -6 -10 -2Q-11 3 -8.6 5.6L-5.6 2Q-5 -5.6 9 -2.4Z`,
      main,
      1.6,
    );
    pen.line("M7.6 -3.6Q-5.4 -6.4 -6.6 2", 0.9, sunlit(main, 0.6));
  },
  skullcap(pen, { main }) {
    pen.shape(DOME, main, 1.8);
    drawBrow(pen, PAINT.brass);
    drawGem(pen, 3, -4.8, 2.4, PAINT.magic);
  },
  mitre(pen, { dark }) {
    pen.shape("M-8.2 -3L-10 -15L-4.6 -12L0.6 -20L5.6 -12L10.4 -15L8.2 -3Z", dark, 1.6);
    drawBrow(pen, PAINT.gold);
    drawRune(pen, 0.8, -10.6, 0, 0.7);
  },
  kettle(pen, { main }) {
    pen.shape("M-7.4 -4Q-7.6 -12.4 0 -12.4T7.4 -4Z", PAINT.steel, 2);
    pen.line("M-6.2 -7Q0 -8.4 6.2 -7", 1.8, main);
    pen.shape("M-7.6 -6Q0 -7.4 7.6 -6L13 -2.4Q0 -4.4 -13 -1.4Z", STUFF.mail, 0.8);
  },
  tricorn(pen, figure) {
    drawPlume(pen, figure, -10);
    pen.shape("M-6.4 -6Q-6 -13 0 -13T6.6 -6Z", "#3a3038", 1.4);
    pen.shape("M-13 -9Q-4 -11.6 3 -5.6Q8 -11 13.4 -9.6Q11 -3.6 3.4 -2.8Q-9 -2 -13 -9Z", "#4a3c48", 1);
    pen.line("M-11.6 -8.4Q-4 -10.4 3 -4.6Q8 -9.8 12 -8.8", 1, PAINT.gold);
  },
  wrap(pen, { clan, main, lift }) {
    pen.shape(`M-7 -3.6l-6 ${lift - 1.6}l2 3l-1 3.6Z`, main, 0);
    drawCloth(pen, clan, "M-8.4 -1.6Q-9.4 -10.4 0 -10.4Q7.8 -10 8 -3.4Q-1 -5.2 -8.4 -1.6Z", -5, 1.6);
  },
  goggled(pen) {
    drawCheekPlate(pen, PAINT.leather);
    pen.shape(DOME, PAINT.leather, 1.8);
    drawGoggles(pen, -5.6);
  },
  plumed(pen, figure) {
    drawPlume(pen, figure, -12);
    drawCheekPlate(pen, PAINT.steel);
    pen.shape("M-8.4 -3Q-8.6 -11 0 -13Q8.6 -11 8.4 -3Z", PAINT.steel, 2);
    pen.shape("M-4 -5L2 -10.4L12 -6.6L8.6 -3Z", PAINT.brass, 0.8);
  },
} satisfies Record<string, Part>;
