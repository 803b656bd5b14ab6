// Each shape of formation as a diagram, facing up. A dot is a soldier, and a ring the one whom the rest guard.
import type { FormationShape } from "#games/clans/content/formations";
import { type Glyph, ring } from "#ui/icon";

const RADIUS = 2.35;

function dots(...places: [x: number, y: number][]): string {
  return places.map(([x, y]) => ring(x, y, RADIUS)).join("");
}

export const SHAPE_ICONS: Record<FormationShape, Glyph> = {
  line: { solid: dots([3, 14], [9, 14], [15, 14], [21, 14]), line: "M1.5 8.5h21" },
  column: { solid: dots([12, 9], [12, 15], [12, 21]), line: "M8 5l4-3.5L16 5" },
  wedge: { solid: dots([12, 5], [7.5, 11.5], [16.5, 11.5], [3, 18], [21, 18]) },
  diamond: { solid: dots([12, 3], [3, 12], [21, 12], [12, 21]), wash: ring(12, 12, 2.8) },
};
