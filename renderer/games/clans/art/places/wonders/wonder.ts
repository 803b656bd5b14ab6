import type { WonderId } from "#games/clans/content/wonders";
import { extent, variants } from "#stage/sprites/art";
import { PAINT } from "#stage/sprites/palette";
import { type Drawing, stand } from "../parts/placing";
import { ANCIENT } from "./ancient";
import { CLASSICAL } from "./classical";
import { MODERN } from "./modern";

/** Each stands on the origin, within some 37 units of it on each side and 100 above. */
const DRAWINGS: Record<WonderId, Drawing> = { ...ANCIENT, ...CLASSICAL, ...MODERN };

export const wonderArt = variants(extent(32, 64, 27), (pen, id: WonderId) => {
  pen.glow(0, 8, 32, PAINT.lamplight, 0.8, 0.58);
  pen.groundShadow(2, 14, 29, 10);
  stand(pen, [0, 16, 0.72], DRAWINGS[id]);
});
