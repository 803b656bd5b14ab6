// Each relic is drawn about the origin, within 20 units of it.
import type { RelicId } from "#games/realm/content/relics";
import { extent, variants } from "#stage/sprites/art";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { pictureUrl } from "#stage/sprites/picture-url";
import { ARMS } from "./arms";
import { LIGHTS } from "./lights";
import { TRADE } from "./trade";
import { WAYFARING } from "./wayfaring";

const DRAWINGS: Record<RelicId, (pen: Pen) => void> = { ...WAYFARING, ...LIGHTS, ...ARMS, ...TRADE };

/** The glow behind it keeps its ink in sight on a dark panel. */
export const relicArt = variants(extent(24), (pen, id: RelicId) => {
  pen.glow(0, 0, 24, PAINT.parchment, 0.4);
  pen.outlined(() => DRAWINGS[id](pen));
});

/** A square picture with a clear ground, as the `src` of an `<img>`. */
export function relicPicture(id: RelicId): string {
  return pictureUrl(relicArt(id));
}
