// What makes linked soldiers one body: the band that they stand on, and their standard.
import type { ClanId } from "#games/clans/content/clans";
import type { FormationShape } from "#games/clans/content/formations";
import type { Colour } from "#stage/colour";
import { extent, variants } from "#stage/sprites/art";
import { PAINT } from "#stage/sprites/palette";
import { INK } from "#stage/sprites/pen";
import { box, oval } from "#stage/sprites/svg-paths";
import { CLAN_COLOURS } from "../../art/colours";
import { SHAPE_ICONS } from "../../icons/shapes";
import { drawGlyph } from "./glyphs";

export const STRAP_LENGTH = 48;
const BASE = { across: 16, down: 8.5 };
const STRAP_WIDTH = 9;
const MOST_MARGIN = 5;

/** Under one member. A `margin` makes it larger all round, to be the rim of another. */
export const baseArt = variants(
  extent(BASE.across + MOST_MARGIN, BASE.down + MOST_MARGIN),
  (pen, colour: Colour, margin: number) =>
    pen.dab(oval(0, 0, BASE.across + margin, BASE.down + margin), colour),
);

/** Between two members. It is upright, so that it can be stretched to fit. */
export const strapArt = variants(
  extent(STRAP_WIDTH / 2 + MOST_MARGIN, STRAP_LENGTH / 2),
  (pen, colour: Colour, margin: number) => {
    const half = STRAP_WIDTH / 2 + margin;
    pen.dab(box(-half, -STRAP_LENGTH / 2, 2 * half, STRAP_LENGTH, 0), colour);
  },
);

const CLOTH = "M-13 -14H13V17L0 12.5L-13 17Z";

/** A gonfalon, about the middle of its cloth. An enemy's, and the one that is selected, has a rim of the given colour. */
export const standardArt = variants(
  { left: 20, right: 20, up: 28, down: 22 },
  (pen, clan: ClanId, shape: FormationShape, rim: Colour | null) => {
    const { main, dark, light } = CLAN_COLOURS[clan];
    const draw = (): void => {
      pen.shape("M0 -23.5L2.8 -18L0 -14L-2.8 -18Z", PAINT.gold, 0.8);
      pen.shape(CLOTH, main, 1.2);
      pen.limb("M-15 -14H15", PAINT.gold, 1.8);
    };
    if (rim) pen.outlined(draw, INK, 6.6);
    pen.outlined(draw, rim ?? INK, rim ? 4.4 : 2.3);
    pen.dab(box(-10.8, -11.4, 21.6, 21.6, 2), dark);
    drawGlyph(pen, SHAPE_ICONS[shape], 0, -0.6, 18, light);
  },
);
