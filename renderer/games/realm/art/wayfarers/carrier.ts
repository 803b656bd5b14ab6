// A water carrier, with two jars on a yoke. Full, they bend it and show their water.
import { extent, variants } from "#stage/sprites/art";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { oval } from "#stage/sprites/svg-paths";
import { type Costume, type Pose, drawBody, looksOf } from "../body";
import { WAYFARER_FRAMES, type WayfarerAct, wayfaringPose } from "./acts";
import { drawCoat, drawHeadscarf, drawSash } from "./clothes";

const [LINEN, INDIGO, CLAY, WATER] = ["#faf3e0", "#2f7f9c", "#c8683a", "#4fc4f4"];

function drawYoke(pen: Pen, { sway }: Pose, laden: boolean): void {
  const ends = laden ? -23 : -28;
  pen.limb(`M-19 ${ends}Q0 ${-52 - ends} 19 ${ends}`, PAINT.wood, 1.6);
  for (const x of [-17, 17]) {
    pen.at(x, ends, { turn: sway * (laden ? 0.08 : 0.3) }, () => {
      pen.line("M-4 7L0 0L4 7", 0.8);
      pen.shape("M-5 7H5Q8 12 4 17H-4Q-8 12 -5 7Z", CLAY, 1.6);
      pen.shape(oval(0, 7, 5.2, laden ? 2.6 : 1.8), laden ? WATER : PAINT.hollow, 0);
      if (!laden) return;
      pen.dab(`M2 8h2.4v${5 + sway}a1.2 1.2 0 0 1 -2.4 0Z`, WATER);
      pen.line("M-2.6 6.4h2.4", 0.9, PAINT.white);
    });
  }
}

function costume(laden: boolean): Costume {
  return {
    sleeves: LINEN,
    trousers: INDIGO,
    back: (pen, pose) => drawYoke(pen, pose, laden),
    trunk(pen, pose) {
      drawCoat(pen, pose, LINEN, 6);
      drawSash(pen, PAINT.red);
    },
    hat: (pen, pose) => drawHeadscarf(pen, pose, INDIGO),
  };
}

export const carrierArt = variants(
  extent(28, 42, 6),
  (pen, laden: boolean, act: WayfarerAct, frame: number) => {
    const pose = wayfaringPose(act, frame / WAYFARER_FRAMES[act]);
    const burden = {
      sink: pose.sink + (laden ? 1.4 : 0),
      lean: 0,
      nearHand: [-11, -25],
      farHand: [12, -25],
    } as const;
    pen.groundShadow(0, 0, 16, 4);
    pen.at(0, 0, { scale: 0.88 }, () => drawBody(pen, { ...pose, ...burden }, looksOf(3), costume(laden)));
  },
);
