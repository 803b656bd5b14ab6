// The picture of each means of sending a map. As with a unit, the origin is on the ground, and it faces right.
import type { ClanId } from "#games/clans/content/clans";
import type { CourierId } from "#games/clans/content/couriers";
import { shaded } from "#stage/colour";
import { art, sizedVariants } from "#stage/sprites/art";
import { PAINT } from "#stage/sprites/palette";
import { box, oval, twinkle } from "#stage/sprites/svg-paths";
import { drawCloth } from "../../emblems";
import { drawRuneGem } from "../../places/parts/ornaments";
import { put } from "../../places/parts/placing";
import { RAVEN, drawLetter } from "../../places/parts/post";
import { onFoot } from "../dwarves/dwarf";
import { type Part, figureOf } from "../figure";
import { drawRam, drawRider } from "../riders";
import { type Drawing, UNIT_FRAMES } from "../units";
import { POST_OUTFITS } from "./outfits";

const WING = "M4 0Q6 -12 -3 -21L-4 -16L-9 -20L-8 -14L-14 -16L-11 -10L-16 -10Q-11 -2 -6 1Z";

const drawBird: Part = (pen, { main, lift }) => {
  pen.groundShadow(0, 0, 10);
  pen.at(0, -24 + lift, {}, () =>
    pen.outlined(() => {
      pen.at(7, -1, { turn: 0.5 - lift * 0.4, scale: 0.85 }, () => pen.shape(WING, shaded(RAVEN, 0.3), 0));
      pen.line("M2 4V9", 1);
      put(pen, [2, 12, 0.8], () => drawLetter(pen, main));
      pen.shape("M15 -5L23 -2L15 0Z", PAINT.gold, 0.6);
      pen.shape("M-21 1L-9 -1Q0 -5 7 -4Q12 -9 16 -5Q17 0 11 2Q4 9 -9 4L-19 7L-17 4Z", RAVEN, 1.6);
      pen.limb("M7.4 -3.6Q10 -1 9.6 2.4", main, 2.4);
      pen.dab(oval(13, -4, 1.1), PAINT.white);
      pen.at(1, 0, { turn: -lift * 0.6 }, () => pen.shape(WING, "#565a86", 1.4));
    }),
  );
};

function mountedOn(fleece: string, face: string, kind: "mounted" | "rider"): Part {
  return (pen, figure) => {
    pen.groundShadow(0, 0, 20);
    drawRam(pen, figure, fleece, face, () => {
      drawCloth(pen, figure.clan, "M-9 -23H5V-12Q-2 -10.4 -9 -12Z", -12);
      pen.shape(box(-18, -22, 9, 11, 2), kind === "rider" ? PAINT.red : PAINT.leather, 1.2);
      pen.line("M-18 -18h9M-13.5 -18v3", 1, PAINT.brass);
      drawRider(pen, POST_OUTFITS[kind], figure);
    });
  };
}

const drawConduit: Part = (pen, { main }) => {
  pen.groundShadow(0, 0, 14);
  pen.glow(0, -26, 20, PAINT.magic, 0.7);
  pen.outlined(() => {
    pen.shape("M-12 0L-8 -6H8L12 0Z", PAINT.stone, 1.2);
    pen.limb("M-5 -6Q-19 -20 -9 -38M5 -6Q19 -20 9 -38", PAINT.gold, 2.2);
    pen.shape(box(-7, -9, 14, 4), main, 0.8);
    drawRuneGem(pen, 0, -26, 24);
  });
  pen.at(0, -25, { turn: -0.3 }, () => pen.line("M-6 -4Q-19 -3 -19 0Q0 9 19 0Q19 -3 6 -4", 1.4, PAINT.white));
  pen.dab(twinkle(14, -40, 4) + twinkle(-16, -12, 3), PAINT.white);
};

const DRAWINGS: Record<CourierId, Drawing> = {
  runner: [onFoot(POST_OUTFITS.runner), 26, 28, 41, 6],
  mounted: [mountedOn("#d8b88a", "#8a6648", "mounted"), 27, 30, 54, 8],
  bird: [drawBird, 24, 26, 51, 6],
  rider: [mountedOn("#4f4656", "#d9cbb4", "rider"), 24, 31, 55, 8],
  semaphore: [onFoot(POST_OUTFITS.semaphore), 35, 30, 43, 6],
  telegraph: [onFoot(POST_OUTFITS.telegraph), 19, 33, 46, 6],
  wireless: [onFoot(POST_OUTFITS.wireless), 26, 23, 51, 6],
  exchange: [onFoot(POST_OUTFITS.exchange), 26, 26, 41, 6],
  aether: [drawConduit, 23, 23, 48, 6],
};

export const courierArt = sizedVariants((kind: CourierId, clan: ClanId | null, frame: number) => {
  const [draw, left, right, up, down] = DRAWINGS[kind];
  const phase = frame === 0 ? null : (frame - 1) / (UNIT_FRAMES - 1);
  const isWoman = kind === "mounted" || kind === "wireless" || kind === "exchange";
  return art({ left, right, up, down }, (pen) => draw(pen, figureOf(clan, isWoman, phase)));
});
