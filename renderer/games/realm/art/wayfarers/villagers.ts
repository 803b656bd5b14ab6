// A family with all that it could carry: a woman with the lamp, an old man under the bedding, and a child.
import { extent, variants } from "#stage/sprites/art";
import { drawLantern } from "#stage/sprites/fire";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { box, oval } from "#stage/sprites/svg-paths";
import { type Costume, type Pose, drawBody, looksOf } from "../body";
import { WAYFARER_FRAMES, type WayfarerAct, wayfaringPose } from "./acts";
import { drawBrimmedHat, drawCoat, drawHeadscarf, drawSash } from "./clothes";

/** One for each band, so that the bands are told apart. */
const DYES = ["#c4506a", "#3f8f86", "#d9902f", "#7a62b8"] as const;
export const BAND_LOOKS = DYES.length;

function drawElder(pen: Pen, pose: Pose, look: number): void {
  const costume: Costume = {
    sleeves: "#8f8468",
    trousers: "#5d5448",
    back(pen) {
      pen.limb("M-17 -34V-47M-9 -34V-42M-17 -41H-9", PAINT.wood, 1.4);
      pen.shape(oval(-12, -25, 10, 11), DYES[look]!, 2.6);
      pen.line("M-21 -27Q-12 -23 -3 -28M-13 -36Q-16 -25 -12 -14", 1.1, PAINT.parchment);
    },
    trunk: (pen) => void drawCoat(pen, pose, "#8f8468"),
    hat: (pen) => drawBrimmedHat(pen, PAINT.leather, PAINT.straw, 11),
  };
  const looks = { ...looksOf(look), hair: "#e2ddd2", whiskers: "beard" } as const;
  drawBody(pen, { ...pose, lean: 0.2, nod: -0.1, nearHand: [1, -20], farHand: [6, -21] }, looks, costume);
}

function drawMother(pen: Pen, pose: Pose, look: number): void {
  const costume: Costume = {
    sleeves: "#f1e6cb",
    trousers: "#5d5448",
    trunk(pen) {
      drawCoat(pen, pose, DYES[look]!, 4, 9);
      pen.shape("M1 -15H6.6L8 -5.6L1 -4.6Z", PAINT.parchment, 0);
      drawSash(pen, PAINT.darkWood);
    },
    hat: (pen) => drawHeadscarf(pen, pose, PAINT.parchment),
  };
  drawBody(pen, { ...pose, farHand: [14, -27] }, looksOf(look), costume, { far: () => drawLantern(pen, 1) });
}

function drawChild(pen: Pen, pose: Pose, look: number): void {
  const costume: Costume = {
    sleeves: "#7fb0d8",
    trousers: "#6f5238",
    trunk: (pen) => void drawCoat(pen, pose, "#7fb0d8", 9),
    hat: (pen) => pen.shape(`M-8 -2Q-7 -11 2 -9Q8 -8 7.6 -4Z${box(-4, -12.6, 4, 4, 2)}`, DYES[look]!, 1),
  };
  drawBody(pen, { ...pose, farHand: [13, -25] }, { ...looksOf(look), locks: "tousled" }, costume);
}

/** From the back of the band to the front. */
const BAND = [
  { x: -13, y: -4, scale: 0.84, draw: drawElder },
  { x: 12, y: -1, scale: 0.88, draw: drawMother },
  { x: -4, y: 5, scale: 0.6, draw: drawChild },
];

export const villagersArt = variants(
  extent(40, 52, 11),
  (pen, look: number, act: WayfarerAct, frame: number) => {
    for (const { x, y, scale } of BAND) pen.groundShadow(x, y, 12 * scale);
    BAND.forEach(({ x, y, scale, draw }, place) => {
      const pose = wayfaringPose(act, frame / WAYFARER_FRAMES[act] + place * 0.3);
      pen.at(x, y, { scale }, () => draw(pen, pose, look));
    });
  },
);
