import type { NodeKind } from "#games/realm/content/places";
import { TURN } from "#stage/maths";
import { extent, variants } from "#stage/sprites/art";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { box, oval } from "#stage/sprites/svg-paths";
import { type Costume, type Joint, type Pose, drawBody, looksOf, standing, walking } from "./body";
import { drawLoad } from "./goods";

export const WORKER_FRAMES = { walk: 6, harvest: 5, deposit: 2, wait: 4 } as const;
export type WorkerAct = keyof typeof WORKER_FRAMES;

const SIZE = 0.84;
const KERCHIEFS = ["#d9553f", "#4f8fc9", "#e8b63e", "#f1ead6", "#cf6f9b"] as const;

const TOOLS: Record<NodeKind, "pick" | "axe" | "sickle"> = {
  iron: "pick",
  gold: "pick",
  herbs: "sickle",
  wood: "axe",
  hives: "sickle",
  emberstone: "pick",
  amber: "axe",
  pearls: "sickle",
  sunglass: "pick",
  obsidian: "pick",
};

const TOOL_HEADS = {
  pick: "M-7.5 -11.5Q0 -18.5 8.5 -11Q0 -14 -7.5 -11.5Z",
  axe: "M-1.5 -15H2L6.6 -17Q8.4 -13 6.6 -9L2 -11.4H-1.5Z",
  sickle: "M-0.8 -12Q-1 -20 5 -19.4Q9.4 -18.4 9 -13Q6.6 -17.6 3.4 -16.6Q1 -15.6 1 -12Z",
} as const;

/** A slow lift and a quick blow. */
const STROKE: readonly { hand: Joint; tool: number; lean: number }[] = [
  { hand: [7, -19], tool: 0.7, lean: 0.1 },
  { hand: [11, -25], tool: 0.3, lean: -0.04 },
  { hand: [11, -31], tool: -0.2, lean: -0.16 },
  { hand: [9, -18], tool: 1.5, lean: 0.4 },
  { hand: [8, -16], tool: 1.6, lean: 0.34 },
];

function costume(look: number, load: NodeKind | null, tier: number): Costume {
  const kerchief = KERCHIEFS[look % KERCHIEFS.length] ?? PAINT.red;
  return {
    sleeves: "#f1e6cb",
    trousers: "#6f5238",
    back(pen, { sway }) {
      if (!load) return pen.shape(`M-4 -25Q-13 -23 ${-12 - sway} -12Q-7 -9.6 -4 -13Z`, PAINT.sacking);
      pen.at(-13, -29.5, { turn: -0.3, scale: 1.2 }, () => drawLoad(pen, load));
      pen.shape("M-18.6 -26.4Q-23 -11 -12 -10Q-2 -10 -5 -29Q-11 -25.4 -18.6 -26.4Z", PAINT.sacking, 2.4);
      pen.line("M-17 -18l3.6 0.4l-0.3 3.6l-3.4 -0.5Z", 0.6);
    },
    trunk(pen) {
      pen.shape("M-5.4 -25H5.4Q8 -17 7 -9.4Q0 -7.4 -7 -9.4Q-7.6 -17 -5.4 -25Z", "#f1e6cb", 2);
      pen.shape(
        "M-0.6 -22H5.6Q8 -15 7.2 -7.6Q2 -6 -3.6 -7.6L-3 -15.6Z",
        tier > 0 ? "#3f7f8c" : PAINT.leather,
        1.2,
      );
      if (tier > 0) pen.limb("M-6.6 -13H7.2", PAINT.brass, 1.1);
    },
    hat(pen, { sway }) {
      pen.shape(`M-7 -2.6l-5.6 ${sway - 1.6}l1.8 3l-1 3.4Z`, kerchief, 0);
      pen.shape("M-8.4 -1Q-9.4 -9.6 0 -9.6Q7.6 -9.4 7.8 -3.4Q-1 -5.4 -8.4 -1Z", kerchief, 1.6);
      if (tier < 2) return;
      pen.shape("M-8.6 -4Q-8.6 -12.4 0 -12.4Q8 -12.4 8.4 -5.4L11.4 -3.6Z", PAINT.brass, 1.6);
      pen.shape(oval(6.4, -8.4, 2.2), PAINT.flameHeart, 0);
    },
  };
}

function poseFor(act: WorkerAct, frame: number, laden: boolean): Pose {
  const phase = frame / WORKER_FRAMES[act];
  switch (act) {
    case "walk": {
      const pose = walking(phase);
      if (laden) return { ...pose, lean: 0.22, nod: -0.14, nearHand: [1, -21], farHand: [6, -22] };
      return { ...pose, farHand: [4 + Math.cos(phase * TURN) * 5, -15] };
    }
    case "harvest": {
      const { hand, lean } = STROKE[frame]!;
      const stance: Pose = { ...standing(0), nearFoot: [-5, 0], farFoot: [4, -0.4], mood: "keen" };
      return { ...stance, sink: 1 + lean * 4, lean, nearHand: hand, farHand: hand };
    }
    case "deposit":
      return {
        ...standing(0),
        sink: 2 + frame,
        lean: 0.4 + frame * 0.2,
        nearHand: [7, -18],
        farHand: [10, -20],
      };
    case "wait":
      return { ...standing(phase), nod: -0.1, nearHand: [-6, -29], farHand: [8, -14], mood: "worried" };
  }
}

function drawTool(pen: Pen, kind: NodeKind, turn: number, tier: number): void {
  pen.at(0, 0, { turn, scale: 1 + tier * 0.1 }, () => {
    pen.shape(box(-0.9, -14, 1.8, 18), PAINT.wood, 0);
    pen.shape(TOOL_HEADS[TOOLS[kind]], tier > 1 ? PAINT.gold : PAINT.steel, 0.8);
  });
}

/** `kind` is what is being harvested, or else what is carried. `tier` is that of Worker Efficiency, up to 2. */
export const workerArt = variants(
  extent(33, 49, 6),
  (pen, look: number, act: WorkerAct, kind: NodeKind | null, frame: number, tier: number = 0) => {
    const load = act === "harvest" ? null : kind;
    const near = (): void => {
      if (act === "harvest" && kind) drawTool(pen, kind, STROKE[frame]?.tool ?? 0, tier);
    };
    pen.groundShadow(0, 0, 10);
    pen.at(0, 0, { scale: SIZE }, () =>
      drawBody(pen, poseFor(act, frame, load !== null), looksOf(look), costume(look, load, tier), { near }),
    );
  },
);
