// Each calling has its own hat, back and lamp, so that it is known by its outline alone.
import type { Calling } from "#games/realm/content/folk";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { box, oval, puff, twinkle } from "#stage/sprites/svg-paths";
import type { Costume } from "./body";

function drawBelt(pen: Pen): void {
  pen.shape(box(-6.4, -15.8, 12.8, 2.4), PAINT.darkWood, 0);
  pen.dab(box(1.6, -16, 2.8, 2.8), PAINT.gold);
}

function drawRolledMap(pen: Pen, x: number, y: number, turn: number, length: number): void {
  pen.at(x, y, { turn }, () => {
    pen.shape(box(-1.9, -length, 3.8, length, 1), PAINT.parchment, 1);
    pen.dab(box(-1.7, -length + 3.5, 3.4, 1.3), PAINT.red);
  });
}

const novice: Costume = {
  sleeves: "#d9a45c",
  trousers: "#5d6480",
  back(pen) {
    drawRolledMap(pen, -7, -14, -0.38, 18);
    pen.shape(box(-12, -23.5, 8, 10.5, 2.6), PAINT.leather);
  },
  trunk(pen, { sway }) {
    pen.shape(`M-5 -25H5Q7 -17 7.4 -8.5Q0 -6.5 ${-8.4 - sway} -8.6Q-6.6 -16 -5 -25Z`, "#d9a45c", 2);
    pen.line("M3 -22V-8", 0.6);
    drawBelt(pen);
    pen.shape("M-5.4 -25.5H6L3.4 -19.6Q-2 -21 -5.4 -25.5Z", PAINT.red, 1);
  },
  hat(pen) {
    pen.at(-0.4, -4.8, { turn: -0.1 }, () => {
      pen.shape("M-14 1.4Q-10 -3.6 0 -3.4Q10 -3.8 14.4 -0.8Q9 2.6 0 1.8Q-8 1.6 -14 1.4Z", "#8f5c32", 1);
      pen.shape("M-6.8 -1.8Q-7 -10.6 -3 -11Q0 -9.4 3 -11Q6.8 -10.6 6.8 -1.8Q0 0 -6.8 -1.8Z", "#a86f3c", 2);
      pen.shape("M-6.9 -4.6Q0 -3 6.8 -4.6V-1.8Q0 0 -6.8 -1.8Z", PAINT.parchment, 0);
    });
  },
};

const scout: Costume = {
  sleeves: "#efe3bd",
  trousers: "#6a4a33",
  back(pen, { sway }) {
    const flutter = sway * 2.4;
    pen.shape(
      `M-2 -26Q-10 ${-29 + flutter} -21 ${-26 - flutter}l3.4 2.4l-2.6 3Q-10 ${-24 + flutter} -2 -22Z`,
      "#f2b632",
      1,
    );
    pen.shape(`M-3 -25Q-10 -20 ${-12 - sway} -11.5l3.6 0.6l1.6 -1.6l3 1.6Z`, "#1f6b57");
  },
  trunk(pen) {
    pen.shape("M-4.4 -25H4.4Q6 -18 6.2 -10.4l-3 -1.4l-3 2l-3.2 -2l-3.4 1.4Q-5.6 -18 -4.4 -25Z", "#2f9470", 2);
    pen.line("M4 -23.5L-5 -15.5", 1.5, PAINT.darkWood);
    pen.shape(box(-5.6, -26, 11.4, 3.6, 1.8), "#f2b632", 1);
  },
  hat(pen, { sway }) {
    pen.at(-2.5, -7, { turn: sway * 0.08 }, () => {
      pen.shape("M0 0Q-9 -3 -12.5 -14Q-2 -11.5 1.6 -1.4Z", "#e8483a", 1.2);
      pen.line("M0 -1Q-5 -6 -10 -11.6", 0.5);
    });
    pen.shape("M-8.4 -2.5Q-7 -11 -2.6 -14Q4 -10.6 10 -4.4Z", "#2f9470", 2);
    pen.shape("M-9.6 -1.2L-9.4 -7.6Q0 -7 13.4 -3.4Q2 -2.4 -9.6 -1.2Z", "#1f6b57", 1);
  },
};

const mapper: Costume = {
  sleeves: "#8256a8",
  trousers: "#e0d4b4",
  back(pen, { sway }) {
    pen.limb("M-13 -18L-15.5 -48", PAINT.wood, 1);
    pen.shape(`M-15.5 -48L-23.5 ${-44.6 + sway}L-15 -41.6Z`, PAINT.magic, 0);
    drawRolledMap(pen, -13.5, -22, -0.5, 15);
    drawRolledMap(pen, -10, -22, -0.08, 17);
    pen.shape(box(-17, -27, 13, 16.5, 2.4), PAINT.wood, 2);
    pen.shape(box(-17.6, -27.6, 13.6, 6, 2), PAINT.leather, 1);
    pen.dab(box(-13.4, -23.4, 2.6, 3.6), PAINT.gold);
  },
  trunk(pen, { sway }) {
    pen.shape(`M-5.2 -25H5.2Q8 -16 7.6 -6.6Q0 -5 ${-9 - sway} -5.6Q-7 -16 -5.2 -25Z`, "#8256a8", 2);
    pen.shape("M1 -25H5.2Q7 -19 7.2 -12.5L2.4 -12Z", PAINT.parchment, 0);
    for (const y of [-20, -16.5]) pen.dab(oval(4.2, y, 0.8), PAINT.darkWood);
  },
  hat(pen) {
    for (const x of [1.3, 5.9]) {
      pen.dab(oval(x, 0.5, 2.3), PAINT.white, 0.4);
      pen.line(oval(x, 0.5, 2.3), 0.7);
    }
    const tricorn = "M-12.5 -4Q-11 -11 -6 -10Q0 -16 6 -10Q11 -11.4 13 -4.6Q7 -5.4 3 -2.6Q-3 -5.4 -12.5 -4Z";
    pen.shape(tricorn, "#43356b", 2);
    pen.line("M-11 -5.6Q-8.6 -10 -5 -8.6Q0 -8 3 -4.4Q5.6 -9.6 9 -9Q11 -8 11.6 -6", 1, PAINT.gold);
  },
};

const explorer: Costume = {
  sleeves: "#b5392e",
  trousers: "#4c4048",
  back(pen, { sway }) {
    pen.shape(`M-3 -26Q-12 -22 ${-15 - sway * 2} -4.4Q-9 -2.4 -5 -4.6L4 -6Z`, "#8c2a2a", 2.4);
  },
  trunk(pen) {
    pen.shape("M-6 -25H6Q8.6 -17 8 -8Q0 -6 -8 -8Q-8 -17 -6 -25Z", "#b5392e", 2);
    drawBelt(pen);
    pen.limb(oval(-7, -11.4, 3, 3.4), PAINT.straw, 1.3);
    pen.shape(puff(-0.6, -24, 9.4, 4, 9), "#f3ecdc", 1.2);
  },
  hat(pen) {
    pen.shape("M-12 -0.6Q-9 -5 -8 -5.4H8Q10 -5 12 -2.6Q0 -4 -12 -0.6Z", "#dccfa6", 0.8);
    pen.shape(oval(0, -14.4, 1.8, 1.4), PAINT.brass, 0);
    pen.shape("M-8.2 -4.4Q-8.6 -14 0 -14Q8.6 -14 8.2 -4.8Q0 -5.6 -8.2 -4.4Z", "#f3e8c4", 2.2);
    pen.line("M-7.8 -6.2Q0 -7.8 7.8 -6.6", 1.7, PAINT.leather);
    for (const x of [1.4, 5.8]) pen.shape(oval(x, -7.6, 2.1), PAINT.magic, 0);
  },
};

const warden: Costume = {
  sleeves: "#9aa6b8",
  trousers: "#4a4654",
  back(pen) {
    pen.at(-12, -21, { turn: 0.14 }, () => {
      const shield = "M0 -17Q5 -14 9 -14Q10 6 0 18Q-10 6 -9 -14Q-5 -14 0 -17Z";
      pen.shape(shield, "#2f56a4", 2.4);
      pen.within(shield, () => pen.line(shield, 3, PAINT.brass));
      pen.dab(twinkle(-1.6, -3, 6, 0.22), PAINT.gold);
    });
  },
  trunk(pen, { sway }) {
    pen.shape("M-7 -25H7Q9 -17 8.4 -9H-8.4Q-9 -17 -7 -25Z", "#9aa6b8", 2);
    pen.shape(`M-3 -25H5.6L${6.4 + sway} -5L${1.6 + sway} -7L${-3.4 + sway} -5Z`, "#2f56a4", 1.4);
    drawBelt(pen);
    for (const x of [7, -6])
      pen.shape(`M${x - 4.6} -21Q${x - 4.6} -27 ${x} -27T${x + 4.6} -21Z`, PAINT.steel, 1);
  },
  hat(pen) {
    pen.shape("M-8.6 -4L-10.6 6.4H-4L-3.4 -4Z", "#9aa6b8", 1);
    pen.shape("M-8.6 -3Q-8.6 -12 0 -17.6Q8.6 -12 8.6 -3Z", PAINT.steel, 2.4);
    pen.shape(`${box(-9.2, -5, 18.4, 2.6, 1)}M2.6 -3h1.8v4.4h-1.8Z`, PAINT.brass, 0);
  },
};

export const COSTUMES: Record<Calling, Costume> = { novice, scout, mapper, explorer, warden };
