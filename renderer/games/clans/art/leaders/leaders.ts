import type { ClanId } from "#games/clans/content/clans";
import { mix, sunlit } from "#stage/colour";
import { extent, variants } from "#stage/sprites/art";
import { pictureUrl } from "#stage/sprites/picture-url";
import { box } from "#stage/sprites/svg-paths";
import { CLAN_COLOURS } from "../colours";
import { BORGHILD } from "./borghild";
import { DURGAN } from "./durgan";
import { GRIMMA } from "./grimma";
import { ORRIN } from "./orrin";
import { HALF, type Mood, type Portrait } from "./portrait";
import { YLVA } from "./ylva";

const PORTRAITS: Record<ClanId, Portrait> = {
  ironhold: BORGHILD,
  goldvein: ORRIN,
  blackhammer: GRIMMA,
  deepforge: DURGAN,
  runesmith: YLVA,
};

const SQUARE = box(-HALF, -HALF, HALF * 2, HALF * 2, 0);

export const leaderArt = variants(extent(HALF), (pen, clan: ClanId, mood: Mood) => {
  const { expressions, backdrop, shoulders, head, token } = PORTRAITS[clan];
  const { main, dark } = CLAN_COLOURS[clan];
  const expression = expressions[mood];
  pen.dab(SQUARE, mix(dark, main, 0.25));
  pen.glow(0, -6, 50, sunlit(main, 0.3), 0.7);
  backdrop(pen);
  if (mood === "angry") pen.dab(SQUARE, "#4a0810", 0.55);
  if (mood === "pleased") pen.glow(0, -8, 60, sunlit(main, 0.45), 0.8);
  pen.outlined(() => shoulders(pen));
  pen.at(0, 0, { turn: expression.tilt }, () => pen.outlined(() => head(pen, expression), undefined, 1.7));
  pen.outlined(() => token(pen, mood), undefined, 1.7);
});

/** A square portrait, as the `src` of an `<img>`. It can be cropped to a circle. */
export function leaderPicture(clan: ClanId, mood: Mood): string {
  return pictureUrl(leaderArt(clan, mood));
}
