import type { TreasureId } from "#games/clans/content/treasures";
import { extent, variants } from "#stage/sprites/art";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { pictureUrl } from "#stage/sprites/picture-url";
import { ARMS } from "./arms";
import { CRAFT } from "./craft";
import { HALL } from "./hall";
import { TOKENS } from "./tokens";

const DRAWINGS: Record<TreasureId, (pen: Pen) => void> = { ...ARMS, ...TOKENS, ...CRAFT, ...HALL };

/** The glow behind it keeps its ink in sight on a dark panel. */
export const treasureArt = variants(extent(24), (pen, id: TreasureId) => {
  pen.glow(0, 0, 24, PAINT.parchment, 0.4);
  pen.outlined(() => DRAWINGS[id](pen));
});

/** A square picture with a clear ground, as the `src` of an `<img>`. */
export function treasurePicture(id: TreasureId): string {
  return pictureUrl(treasureArt(id));
}
