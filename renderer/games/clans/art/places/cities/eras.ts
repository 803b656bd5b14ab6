// How the dwarves build in each era.
import { ERA_IDS } from "#games/clans/content/techs";
import type { Colour } from "#stage/colour";
import { drawPennant } from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { oval } from "#stage/sprites/svg-paths";
import { drawTree } from "../parts/country";
import { MATERIAL } from "../parts/materials";
import {
  drawAncestor,
  drawAnvil,
  drawBrazier,
  drawCog,
  drawCrossedAxes,
  drawRamHead,
  drawRuneGem,
} from "../parts/ornaments";
import { put } from "../parts/placing";

export type Roof = "tent" | "turf" | "gable" | "hip" | "parapet" | "dome" | "glass" | "spire";

export interface Style {
  fabric: "hide" | "logs" | "stone" | "runeStone";
  wall: Colour;
  trim: Colour;
  light: Colour;
  paving: Colour;
  /** On the houses. */
  roof: Roof;
  /** On the hall and the towers. */
  cap: Roof;
  /** From the houses' chimneys, if they have any. */
  smoke?: Colour;
  /** Whether the towers give way to smokestacks. */
  stacks?: true;
  /** Stands on top of the hall. */
  crest(pen: Pen, clan: Colour): void;
}

const TIMBER = { trim: PAINT.darkWood, light: MATERIAL.candlelight, paving: PAINT.earth };
const MASONRY = {
  fabric: "stone",
  trim: PAINT.brass,
  light: MATERIAL.candlelight,
  paving: "#c4b9a2",
} as const;

const STYLES: Record<(typeof ERA_IDS)[number], Style> = {
  wandering: {
    ...TIMBER,
    fabric: "hide",
    wall: MATERIAL.hide,
    roof: "tent",
    cap: "tent",
    crest: (pen, clan) => put(pen, [0, 2, 1.5], () => drawPennant(pen, 0, 0, 11, clan)),
  },
  founding: {
    ...TIMBER,
    fabric: "logs",
    wall: MATERIAL.timber,
    roof: "turf",
    cap: "gable",
    crest: (pen) => put(pen, [0, -4, 1], drawRamHead),
  },
  exploration: {
    ...TIMBER,
    fabric: "stone",
    wall: "#bdb29c",
    trim: MATERIAL.timber,
    roof: "gable",
    cap: "gable",
    crest: (pen) => drawBrazier(pen, 0, 1, 1.2),
  },
  craft: {
    ...MASONRY,
    wall: MATERIAL.granite,
    roof: "gable",
    cap: "hip",
    smoke: MATERIAL.steam,
    crest: (pen) => drawAnvil(pen, PAINT.steel),
  },
  kingdoms: {
    ...MASONRY,
    wall: MATERIAL.sandstone,
    roof: "hip",
    cap: "hip",
    smoke: MATERIAL.steam,
    crest: (pen) => put(pen, [0, -7, 0.78], () => drawAncestor(pen, MATERIAL.marble, PAINT.gold)),
  },
  conquest: {
    ...MASONRY,
    wall: "#9a9aa8",
    trim: PAINT.steel,
    paving: "#aaa49c",
    roof: "hip",
    cap: "parapet",
    crest: (pen) => put(pen, [0, 4, 0.9], drawCrossedAxes),
  },
  industry: {
    ...MASONRY,
    wall: "#c47a56",
    paving: "#a39688",
    roof: "hip",
    cap: "dome",
    smoke: MATERIAL.steam,
    stacks: true,
    crest: (pen) => drawCog(pen, 0, -6, 9),
  },
  cataclysm: {
    ...MASONRY,
    wall: "#625c70",
    trim: MATERIAL.copper,
    light: "#ff9a3c",
    paving: "#726a70",
    roof: "dome",
    cap: "parapet",
    smoke: MATERIAL.soot,
    stacks: true,
    crest(pen) {
      pen.glow(0, -12, 15, PAINT.gloom, 0.8);
      pen.line("M0 -12l-6 -4l-1 4l-6 -5M0 -12l6 -1l0 -5l6 0", 1.4, "#f3e2ff");
      pen.limb("M0 2V-10M-4.6 -1h9.2M-3.4 -5h6.8", MATERIAL.copper, 1.6);
      pen.shape(oval(0, -12, 3.6), "#e2c4ff", 1);
    },
  },
  restoration: {
    ...MASONRY,
    wall: "#e6dcc4",
    trim: MATERIAL.verdigris,
    paving: "#cfd0a8",
    roof: "dome",
    cap: "glass",
    crest: (pen) => put(pen, [0, 2, 0.85], () => drawTree(pen, "#7cc552")),
  },
  ascension: {
    fabric: "runeStone",
    wall: "#eef0f8",
    trim: PAINT.gold,
    light: PAINT.magic,
    paving: "#cfdcea",
    roof: "dome",
    cap: "spire",
    crest: (pen) => drawRuneGem(pen, 0, -11, 19),
  },
};

/** Eras count from 1. */
export function styleOf(era: number): Style {
  return STYLES[ERA_IDS[era - 1]!];
}
