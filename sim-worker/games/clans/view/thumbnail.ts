import { tileCount } from "#core/grid";
import { MAP_MARKS, rowsOf } from "#kingdom/thumbnail";
import { UNKNOWN, groundOf, isWater } from "../content/ground";
import type { ClansView } from "./types";

function markOf(code: number, { seat }: ClansView): string {
  const ground = groundOf(code);
  if (code === UNKNOWN) return MAP_MARKS.unknown;
  if (ground.works === "city") return ground.owner === seat ? MAP_MARKS.home : MAP_MARKS.light;
  if (isWater(ground)) return MAP_MARKS.water;
  if (ground.relief === "mountain") return MAP_MARKS.mountain;
  return ground.forest ? MAP_MARKS.forest : MAP_MARKS.open;
}

export function thumbnailOf(view: ClansView): string[] {
  const marks = Array.from({ length: tileCount(view) }, (_, hex) => markOf(view.hexes[hex]!, view));
  return rowsOf(marks, view.width);
}
