import { type Gains, YIELD_IDS, type YieldId } from "#games/clans/content/yields";
import type { Colour } from "#stage/colour";
import { type Art, art, extent } from "#stage/sprites/art";
import { PAINT } from "#stage/sprites/palette";
import { FACES, PLATE } from "#stage/sprites/signs";
import { box } from "#stage/sprites/svg-paths";
import { cachedTextArt, textWidth, write } from "#stage/sprites/text";
import { formatNumber, formatSigned } from "#ui";
import { CLANS_ICONS } from "../../icons/icons";
import { drawGlyph } from "./glyphs";

/** The colours of the theme, in which the panels show them. A canvas cannot read those. */
export const YIELD_PAINTS: Record<YieldId, Colour> = {
  food: "#78cf7c",
  production: "#f59e42",
  gold: "#f2d27a",
  science: "#4fc3f7",
  culture: "#c79bf0",
};

const ICON = 13;
const LINE = 15;
/** As many as fit across a hex. */
const MOST_IN_A_LINE = 3;

interface Manner {
  signed?: boolean;
  rim?: Colour;
}

/** A dark slip with an icon and a figure for each yield. Null if there are none. */
export function gainsArt(gains: Gains, { signed, rim }: Manner = {}): Art | null {
  const ids = YIELD_IDS.filter((id) => gains[id]);
  if (ids.length === 0) return null;
  return cachedTextArt(`gains|${ids.map((id) => id + gains[id]).join()}|${signed}|${rim}`, () => {
    const figure = (id: YieldId): string => (signed ? formatSigned : formatNumber)(gains[id]!);
    const cell = ICON + 2 + Math.max(...ids.map((id) => textWidth(figure(id), FACES.badge)));
    const across = Math.ceil(ids.length / Math.ceil(ids.length / (MOST_IN_A_LINE - (signed ? 1 : 0))));
    const [half, up] = [(across * cell) / 2 + 3, (Math.ceil(ids.length / across) * LINE) / 2 + 1.5];
    return art(extent(half + 2, up + 2), (pen) => {
      const plate = box(-half, -up, half * 2, up * 2, 8);
      pen.dab(plate, PLATE, rim ? 0.95 : 0.72);
      if (rim) pen.line(plate, 1.4, rim);
      ids.forEach((id, at) => {
        const [x, y] = [3 - half + (at % across) * cell, 1.5 - up + (Math.floor(at / across) + 0.5) * LINE];
        drawGlyph(pen, CLANS_ICONS[id], x + ICON / 2, y, ICON, YIELD_PAINTS[id]);
        pen.at(x + (cell + ICON) / 2 - 0.5, y, {}, () =>
          write(pen, figure(id), 0, FACES.badge, PAINT.white, false),
        );
      });
    });
  });
}
