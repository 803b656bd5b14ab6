// The banner over a city.
import type { ClanId } from "#games/clans/content/clans";
import type { Colour } from "#stage/colour";
import { type Art, art, extent } from "#stage/sprites/art";
import { PAINT } from "#stage/sprites/palette";
import { INK, type Pen } from "#stage/sprites/pen";
import { FACES, PLATE } from "#stage/sprites/signs";
import { box, oval } from "#stage/sprites/svg-paths";
import { cachedTextArt, textWidth, write } from "#stage/sprites/text";
import { CLAN_COLOURS } from "../../art/colours";
import { drawEmblem } from "../../art/emblems";

export interface Banner {
  clan: ClanId;
  name: string;
  size: string;
  isCapital: boolean;
  /** Of the plate's edge. */
  rim: Colour | null;
  /** Only for the seat's own: what it makes, and how far on that is, from 0 to 1. */
  work: { words: string; share: number; colour: Colour } | null;
}

const NAME_FACE = { ...FACES.heading, size: 13 };
const WORK_FACE = { ...FACES.label, size: 13 };
export const BANNER_HALF_HEIGHT = 10;
/** The room at each end, for the emblem and the size. */
const END = 21;
const WORK_HEIGHT = 16;
const CROWN = "M-6 3.4L-7 -3.6L-3.2 -0.6L0 -5.4L3.2 -0.6L7 -3.6L6 3.4Z";

function drawWork(pen: Pen, { words, share, colour }: NonNullable<Banner["work"]>): void {
  const half = textWidth(words, WORK_FACE) / 2 + 7;
  const plate = box(-half, -WORK_HEIGHT / 2 - 3, half * 2, WORK_HEIGHT + 3, 4);
  pen.dab(plate, PLATE, 0.92);
  pen.within(plate, () => pen.dab(box(-half, WORK_HEIGHT / 2 - 2.2, half * 2 * share, 3, 0), PAINT.flame));
  pen.line(plate, 1, INK);
  pen.at(0, -1, {}, () => write(pen, words, 0, WORK_FACE, colour, false));
}

export function bannerArt(banner: Banner): Art {
  return cachedTextArt(JSON.stringify(banner), () => {
    const { clan, name, size, isCapital, rim, work } = banner;
    const { main, dark, light } = CLAN_COLOURS[clan];
    const half = textWidth(name, NAME_FACE) / 2 + END;
    const side = Math.max(half + 8, work ? textWidth(work.words, WORK_FACE) / 2 + 9 : 0);
    const down = work ? BANNER_HALF_HEIGHT + WORK_HEIGHT + 2 : 15;
    return art(extent(side, 22, down), (pen) => {
      const plate = box(-half, -BANNER_HALF_HEIGHT, half * 2, BANNER_HALF_HEIGHT * 2, 7);
      if (work) pen.at(0, BANNER_HALF_HEIGHT + WORK_HEIGHT / 2, {}, () => drawWork(pen, work));
      pen.line(plate, rim ? 5.6 : 4, INK);
      pen.dab(plate, dark);
      pen.line(plate, rim ? 3 : 1.6, rim ?? main);
      write(pen, name, 0, NAME_FACE, PAINT.white, false);
      pen.at(6 - half, 0, { scale: 0.95 }, () => pen.outlined(() => drawEmblem(pen, clan)));
      if (isCapital) pen.at(6 - half, -14.6, {}, () => pen.outlined(() => pen.shape(CROWN, PAINT.gold, 1)));
      pen.outlined(() => pen.shape(oval(half - 7, 0, 10.4), light, 0));
      write(pen, size, half - 7, FACES.badge, INK, false);
    });
  });
}

/** From afar. */
export function nameplateArt(clan: ClanId, name: string, isCapital: boolean): Art {
  return cachedTextArt(`nameplate|${clan}|${name}|${isCapital}`, () => {
    const { main, dark } = CLAN_COLOURS[clan];
    const crown = isCapital ? 6 : 0;
    const half = textWidth(name, WORK_FACE) / 2 + 5 + crown;
    return art(extent(half + 2, 10), (pen) => {
      const plate = box(-half, -7.5, half * 2, 15, 5);
      pen.line(plate, 3.2, INK);
      pen.dab(plate, dark);
      pen.line(plate, 1.3, main);
      write(pen, name, crown, WORK_FACE, PAINT.white, false);
      if (isCapital) pen.at(9 - half, 0.4, { scale: 0.72 }, () => pen.dab(CROWN, PAINT.gold));
    });
  });
}
