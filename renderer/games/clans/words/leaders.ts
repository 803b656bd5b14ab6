import type { ClanId } from "#games/clans/content/clans";
import { t } from "../text";

/** `peace` and `war` are said while that is how things stand. `victory` and `defeat` are the speaker's own. */
export type Occasion =
  "greeting" | "peace" | "war" | "declares" | "offersPeace" | "refuses" | "yields" | "victory" | "defeat";

export function leaderLine(clan: ClanId, occasion: Occasion): string {
  return t(`clansContent.leaders.${clan}.${occasion}`);
}
