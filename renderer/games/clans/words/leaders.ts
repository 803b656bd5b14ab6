import type { ClanId } from "#games/clans/content/clans";
import { t } from "../text";
import type content from "../text/clans-content.json";

type Lines = (typeof content.leaders)[ClanId];

/** `peace` and `war` are said while that is how things stand. `victory` and `defeat` are the speaker's own. */
export type Occasion = Exclude<keyof Lines, "name" | "warns"> | `warns.${keyof Lines["warns"]}`;

export function leaderLine(clan: ClanId, occasion: Occasion): string {
  return t(`clansContent.leaders.${clan}.${occasion}`);
}
