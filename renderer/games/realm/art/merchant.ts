import { TURN } from "#stage/maths";
import { pointsOf } from "#stage/paint/paths";
import { extent, variants } from "#stage/sprites/art";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { drawCoin } from "#stage/sprites/props";
import { box, oval } from "#stage/sprites/svg-paths";
import { type Costume, type Pose, drawBody, looksOf, standing, walking } from "./body";

export const MERCHANT_FRAMES = { walk: 6, trade: 4, wait: 4 } as const;
export type MerchantAct = keyof typeof MERCHANT_FRAMES;

const SIZE = 0.86;

/** Each level of Merchant Packs piles one more on top. */
const BALES = ["#4f9c94", PAINT.sacking, "#8a5cc0"];
const BALE_HEIGHT = 6.4;

function drawPack(pen: Pen, { sway }: Pose, laden: boolean, bales: number): void {
  pen.at(-19, -19, { turn: sway * 0.3 }, () => pen.shape("M0 0V3" + oval(0, 5.4, 2.8), "#d9824a", 1));
  pen.shape(box(-19, -31, 15, 20, 4), PAINT.leather, 2.4);
  pen.line("M-14.6 -30.6V-11.4M-18.6 -22H-5", 1.2, PAINT.straw);
  BALES.slice(0, bales).forEach((colour, index) => {
    const top = -31 - (index + 1) * BALE_HEIGHT;
    pen.shape(box(-23 + (index % 2) * 2, top, 18, BALE_HEIGHT, 2), colour, 1.4);
    pen.line(`M-14.6 ${top}v${BALE_HEIGHT}`, 1.2, PAINT.straw);
  });
  pen.at(0, -Math.min(bales, BALES.length) * BALE_HEIGHT, {}, () => drawTopLoad(pen, laden));
}

function drawTopLoad(pen: Pen, laden: boolean): void {
  if (!laden) {
    pen.shape(box(-21, -37, 17, 6.6, 3.2), PAINT.red);
    return pen.line("M-16 -36.4v5.4M-11 -36.4v5.4", 1.1, PAINT.parchment);
  }
  for (const [x, y] of pointsOf("-17 -39, -9.6 -39.4, -13.4 -42.4")) drawCoin(pen, x, y, 3.3);
  pen.shape(box(-21, -38.4, 16.5, 8, 1), "#b5392e");
  pen.line("M-20.4 -37.2H-5M-17 -37v6M-9 -37v6", 1.3, PAINT.gold);
}

function costume(laden: boolean, bales: number): Costume {
  return {
    sleeves: "#4a78d0",
    trousers: "#2b3f78",
    back: (pen, pose) => drawPack(pen, pose, laden, bales),
    trunk(pen, { sway }) {
      const hem = `${8.6 + sway} -3.6Q0 -1.4 ${-9 + sway} -3.6`;
      const robe = `M-5.4 -25H5.4Q10.6 -16 ${hem}Q-8.6 -16 -5.4 -25Z`;
      pen.shape(robe, PAINT.blue, 2.4);
      pen.within(robe, () => pen.line(`M4 -25Q6.4 -14 ${4.6 + sway} -4M${hem}`, 2.4, PAINT.gold));
      pen.shape("M-7.6 -16.6Q1 -14.6 8.6 -16.8V-13.6Q1 -11.4 -8 -13.4Z", "#eab63c", 0.8);
    },
    hat(pen, { sway }) {
      pen.shape(`M3 -9Q${1 - sway} -17 ${-3 - sway} -18.6Q5.6 -19 5 -9Z`, PAINT.white, 0.8);
      pen.shape("M-8.6 -1.6Q-13 -12.6 -1 -13.4Q11.6 -13.4 8.4 -3.4Q0 -4.8 -8.6 -1.6Z", "#4a78d0", 2);
      pen.line("M-9 -5.4Q-2 -6 3.6 -11.6M-7.6 -10Q-4 -10 -1.6 -12.6", 0.6);
      pen.shape(oval(4.4, -7, 2.2), PAINT.gold, 0);
    },
  };
}

function poseFor(act: MerchantAct, phase: number): Pose {
  const wave = Math.sin(phase * TURN);
  if (act === "walk") return { ...walking(phase, 4.5), lean: 0.12, nearHand: [1, -19] };
  if (act === "trade") return { ...standing(phase), lean: 0.12 + wave * 0.1, nearHand: [8, -19 - wave * 2] };
  return { ...standing(phase), nearHand: [-6, -28], mood: "worried" };
}

export const merchantArt = variants(
  extent(25, 62, 6),
  (pen, look: number, act: MerchantAct, laden: boolean, frame: number, bales: number = 0) => {
    const pose = poseFor(act, frame / MERCHANT_FRAMES[act]);
    pen.groundShadow(-1.5, 0, 13);
    pen.at(0, 0, { scale: SIZE }, () =>
      drawBody(pen, pose, looksOf(look), costume(laden, bales), {
        far: () => pen.limb(`M${act === "walk" ? pose.nearFoot[0] * -0.5 : 0} 19L0.6 -9`, PAINT.wood, 1.3),
        near: () => act === "trade" && drawCoin(pen, 2, -3.4, 3),
      }),
    );
  },
);
