// Each clan's arms: the cut of its shield, its charge and its pattern. Any one of them tells it without its colour.
import type { ClanId } from "#games/clans/content/clans";
import type { Colour } from "#stage/colour";
import { extent, variants } from "#stage/sprites/art";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { pictureUrl } from "#stage/sprites/picture-url";
import { type SvgPath, box } from "#stage/sprites/svg-paths";
import { CLAN_COLOURS, WILD_COLOURS } from "./colours";
import { drawMarked } from "./motifs";

interface Arms {
  shield: SvgPath;
  charge: SvgPath;
  /** Lines cut into the charge. */
  detail?: SvgPath;
  /** One repeat of the pattern, from its bottom left corner. */
  tile: SvgPath;
  /** Of the charge and the pattern: whichever stands out from the main colour. */
  tone: "dark" | "light";
}

const TILE = 5;
const REPEATS = 13;

const ARMS: Record<ClanId, Arms> = {
  ironhold: {
    shield: "M-10.4 -11.4H10.4V3Q10.4 9.6 0 12.2Q-10.4 9.6 -10.4 3Z",
    charge:
      "M-5.4 -6H-2.9V-4H-1.2V-6H1.2V-4H2.9V-6H5.4V-1.8L3.8 -0.6L4.8 6H1.6V3.2a1.6 1.6 0 0 0 -3.2 0V6H-4.8L-3.8 -0.6L-5.4 -1.8Z",
    tile: "v-1.4h1.2v-2h2.6v2h1.2v1.4z",
    tone: "light",
  },
  goldvein: {
    shield:
      "M0 -12.2Q5 -9 9.6 -11Q8.6 -6 11.2 -1Q12.4 9.6 0 12.2Q-12.4 9.6 -11.2 -1Q-8.6 -6 -9.6 -11Q-5 -9 0 -12.2Z",
    charge: "M-3.8 -5H3.8L6.8 -1.2L0 6.4L-6.8 -1.2Z",
    detail: "M-6.8 -1.2H6.8M0 6.4L-2.6 -1.2L0 -5L2.6 -1.2Z",
    tile: "m0 -1.8l2.5 -1.8l2.5 1.8l-2.5 1.8z",
    tone: "dark",
  },
  blackhammer: {
    shield: "M-11.4 -12L-5 -9.8L0 -12L5 -9.8L11.4 -12L9.4 5L0 12.6L-9.4 5Z",
    charge: "M-1.6 -7.6L7.2 -0.4L3.8 3.6L0.6 1L-4.4 7L-6.4 5.4L-1.4 -0.8L-5 -3.6Z",
    detail: "M0.4 -6L-3 -2M5.2 -2L1.8 2",
    tile: "l2.5 -3.6l2.5 3.6z",
    tone: "light",
  },
  deepforge: {
    shield: "M-6 -11.6H6L11.2 -6V6L6 11.6H-6L-11.2 6V-6Z",
    charge:
      "M-7.6 -3.6H-3.4V-4.6H7V-2Q2.6 -1.6 2.6 1.2L5.4 3.4V5.2H-4V3.4L-1.2 1.2Q-1.2 -0.8 -3.4 -0.8Q-6.4 -1 -7.6 -3.6Z",
    tile: "l1.6 -3.4h2.4l-1.6 3.4z",
    tone: "light",
  },
  runesmith: {
    shield: "M0 -12.4Q10.8 -11.6 10.8 -3Q10.4 6 0 12.8Q-10.4 6 -10.8 -3Q-10.8 -11.6 0 -12.4Z",
    charge: "M0 -7.4L7 0L0 7.4L-7 0Z",
    detail: "M-4.6 0Q0 -4.4 4.6 0Q0 4.4 -4.6 0ZM0 -1.2V1.2M0 -5V-3.8M0 5V3.8",
    tile: "m1 -1.7a1.5 1.5 0 0 0 3 0a1.5 1.5 0 0 0 -3 0z",
    tone: "dark",
  },
};

/** What stands out on the clan's main colour. */
export function toneOf(clan: ClanId): Colour {
  return CLAN_COLOURS[clan][ARMS[clan].tone];
}

function drawPattern(pen: Pen, clan: ClanId, bottom: number): void {
  const tiles = Array.from(
    { length: REPEATS },
    (_, at) => `M${(at - REPEATS / 2) * TILE} ${bottom}${ARMS[clan].tile}`,
  );
  pen.dab(tiles.join(""), toneOf(clan));
}

/** The charge alone, about 13 across at a scale of 1, for a field of the clan's main colour. */
export function drawCharge(pen: Pen, clan: ClanId | null, x: number, y: number, scale = 1): void {
  if (!clan) return;
  const { charge, detail } = ARMS[clan];
  pen.at(x, y, { scale }, () => {
    pen.dab(charge, toneOf(clan));
    if (detail) pen.line(detail, 0.85, CLAN_COLOURS[clan].main);
  });
}

/** A shape in the clan's colour, with a row of its pattern standing on `hem`. */
export function drawCloth(pen: Pen, clan: ClanId | null, shape: SvgPath, hem: number, depth = 2): void {
  if (!clan) return pen.shape(shape, WILD_COLOURS.main, depth);
  drawMarked(pen, shape, CLAN_COLOURS[clan].main, depth, () => drawPattern(pen, clan, hem));
}

/** About 22 across and 24 tall, round the origin, with room for a charge. */
export function drawShield(pen: Pen, clan: ClanId): void {
  const { shield, tone } = ARMS[clan];
  const { main, dark, light } = CLAN_COLOURS[clan];
  drawMarked(pen, shield, main, 2.4, () => {
    pen.dab(box(-13, -13, 26, 7.4), tone === "light" ? dark : light);
    pen.at(0, -5.6, { scale: 0.9 }, () => drawPattern(pen, clan, 0));
    pen.line(shield, 2.2, tone === "light" ? PAINT.steel : dark);
  });
}

export function drawEmblem(pen: Pen, clan: ClanId): void {
  drawShield(pen, clan);
  drawCharge(pen, clan, 0, 2, 0.92);
}

/** Drawn about its middle. */
export const emblemArt = variants(extent(14), (pen, clan: ClanId) =>
  pen.outlined(() => drawEmblem(pen, clan)),
);

/** A square picture with a clear ground, as the `src` of an `<img>`. */
export function emblemPicture(clan: ClanId): string {
  return pictureUrl(emblemArt(clan));
}
