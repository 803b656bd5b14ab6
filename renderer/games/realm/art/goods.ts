// What each kind of node yields.
import type { NodeKind } from "#games/realm/content/places";
import type { Colour } from "#stage/colour";
import { pointsOf } from "#stage/paint/paths";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { CUT_WOOD, drawCrystal, drawLeaf, drawLogEnd, drawNugget } from "#stage/sprites/props";
import { box, oval } from "#stage/sprites/svg-paths";

export const GOODS_COLOURS: Record<NodeKind, Colour> = {
  iron: "#b4c4d6",
  gold: PAINT.gold,
  herbs: "#8ed15a",
  wood: CUT_WOOD,
  hives: "#f5b83d",
  emberstone: "#ff6a2b",
  amber: "#ffa526",
  pearls: "#fdf3f6",
  sunglass: "#ffec8a",
  obsidian: "#4d3d73",
};

const HEAP = pointsOf("-3.6 0, 3.4 0.2, 0 -3.6");
const FAN = [-0.6, 0.55, 0] as const;

/** A heap of what a node yields, about the origin, to top a basket. */
export function drawLoad(pen: Pen, kind: NodeKind): void {
  const colour = GOODS_COLOURS[kind];
  switch (kind) {
    case "iron":
    case "gold":
    case "emberstone":
      return HEAP.forEach(([x, y]) => drawNugget(pen, x, y, 1.1, colour));
    case "wood":
      return HEAP.forEach(([x, y]) => drawLogEnd(pen, x, y - 1, 3.7));
    case "pearls":
    case "amber":
      return HEAP.forEach(([x, y]) => pen.shape(oval(x, y, 3.1, kind === "amber" ? 4 : 3.1), colour, 1));
    case "herbs":
      FAN.forEach((turn) => drawLeaf(pen, turn * 3, 3, 13, turn, colour));
      return pen.shape(oval(0, -9, 2), "#ff9440", 0);
    case "hives":
      pen.shape(oval(0, -2, 6, 5.4), colour);
      return pen.shape(box(-3.6, -9, 7.2, 3, 1), PAINT.parchment, 0);
    case "sunglass":
    case "obsidian":
      return FAN.forEach((turn) => drawCrystal(pen, turn * 3, 3, 12, turn, colour));
  }
}
