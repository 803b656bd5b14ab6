// Those who carry the post, and those who send it.
import { PAINT } from "#stage/sprites/palette";
import { box, oval } from "#stage/sprites/svg-paths";
import { put } from "../../places/parts/placing";
import { drawLetter, drawPostHorn, drawWaves } from "../../places/parts/post";
import type { Outfit } from "../dwarves/dwarf";
import { BACKS, GARB } from "../dwarves/garb";
import { HATS } from "../dwarves/hats";
import { OUTFITS } from "../dwarves/outfits";
import type { Part } from "../figure";

const letter: Part = (pen) => put(pen, [2, -5, 0.85], () => drawLetter(pen, PAINT.red));
const horn: Part = (pen) => put(pen, [3, -2, 0.9], () => drawPostHorn(pen));

const mapCase: Part = (pen, { lift }) =>
  pen.at(-12, -16, { turn: -0.45 + lift * 0.08 }, () => {
    for (const x of [-2, 2]) pen.shape(box(x - 2, -15 - x, 4, 12, 1.6), PAINT.parchment, 0.8);
    pen.shape(box(-4.6, -7, 9.2, 16, 2), PAINT.leather, 1.4);
    pen.line("M-4.6 -3.4h9.2", 1.4, PAINT.brass);
  });

function flag(flip: boolean): Part {
  return (pen) =>
    pen.at(0, 0, { flip }, () => {
      pen.limb("M0 3V-17", PAINT.wood, 1.4);
      pen.shape(box(0, -17, 10, 10), PAINT.gold, 0);
      pen.shape("M0 -17H10L0 -7Z", PAINT.red, 0);
    });
}

const headphones: Part = (pen, figure) => {
  HATS.skullcap(pen, figure);
  pen.limb("M-6 -1Q-7 -13 2 -12.4", PAINT.iron, 1.8);
  pen.shape(oval(-6, 0, 3.4, 4.2), PAINT.brass, 1);
};

const morseKey: Part = (pen) => {
  pen.limb("M-1 4V13M9 4V13", PAINT.darkWood, 1.8);
  pen.shape(box(-4, 2, 16, 3), PAINT.wood, 0.8);
  pen.limb("M8 -5Q15 -6 14 2Q13 8 16 11", PAINT.parchment, 1.4);
  pen.shape(oval(7, -3, 4.4), PAINT.brass, 1);
  pen.dab(oval(7, -3, 1.3), PAINT.iron);
};

const radioSet: Part = (pen) => {
  pen.limb("M-15 -26V-42", PAINT.steel, 1);
  pen.shape(oval(-15, -43, 1.8), PAINT.red, 0);
  put(pen, [-15, -43, 0.7], drawWaves);
  pen.shape(box(-21, -27, 13, 18, 1.6), PAINT.darkWood, 1.4);
  pen.shape(oval(-16, -21, 2.8), PAINT.lamplight, 0);
};

const microphone: Part = (pen) => {
  pen.limb("M0 3V-5", PAINT.iron, 1.6);
  pen.shape(oval(0, -8, 3.6), PAINT.steel, 1);
};

const cableReel: Part = (pen) => {
  pen.shape(oval(-14, -19, 9), PAINT.wood, 1.4);
  pen.shape(oval(-14, -19, 6.6), "#d07f42", 0);
  pen.line(oval(-14, -19, 4.4) + oval(-14, -19, 2), 0.7);
};

const plug: Part = (pen) => {
  pen.limb("M0 0Q8 10 0 14", "#d07f42", 1.2);
  pen.shape(box(-2, -8, 4, 8, 1), PAINT.iron, 0.8);
  pen.limb("M0 -8V-12", PAINT.gold, 1.2);
  pen.glow(0, -13, 7, PAINT.magic, 0.9);
};

const AT_SIDE = OUTFITS.kin.near;

// prettier-ignore
export const POST_OUTFITS = {
  runner: {
    looks: OUTFITS.lookout.looks, hat: HATS.hood, garb: GARB.tunic, back: mapCase,
    near: { at: [-8, -12] }, far: { at: [15, -18], holds: letter, turn: 0.2 },
  },
  mounted: {
    looks: OUTFITS.archer.looks, hat: HATS.slouch, garb: GARB.tunic, back: mapCase,
    near: { at: [3, -12] }, far: { at: [15, -23], holds: letter, turn: 0.2 },
  },
  rider: {
    looks: OUTFITS.pikeman.looks, hat: HATS.tricorn, garb: GARB.greatcoat, back: BACKS.cloak,
    near: { at: [3, -12] }, far: { at: [16, -24], holds: horn, turn: -0.4 },
  },
  semaphore: {
    looks: OUTFITS.warrior.looks, hat: HATS.kettle, garb: GARB.tunic,
    near: { at: [-15, -17], holds: flag(true), turn: -0.5 }, far: { at: [14, -22], holds: flag(false), turn: 0.2 },
  },
  telegraph: {
    looks: OUTFITS.wanderer.looks, hat: HATS.minersCap, garb: GARB.apron,
    near: AT_SIDE, far: { at: [13, -13], holds: morseKey },
  },
  wireless: {
    looks: OUTFITS.founder.looks, hat: headphones, garb: GARB.greatcoat, back: radioSet,
    near: AT_SIDE, far: { at: [15, -15], holds: microphone },
  },
  exchange: {
    looks: OUTFITS.runesmith.looks, hat: HATS.goggled, garb: GARB.apron, back: cableReel,
    near: { at: [-7, -11] }, far: { at: [15, -17], holds: plug, turn: 0.2 },
  },
} satisfies Record<string, Outfit>;
