import type { ClanId } from "#games/clans/content/clans";
import { CLAN_COLOURS } from "../art/colours";

export const INK = "#242a22";
/** What lies over land that is remembered, and not in sight. */
export const DUSK = { colour: "#283c80", alpha: 0.37 };

const STRANGER = { main: "#9a9ca4", dark: "#3c3e48", light: "#e4e4e8" };

/** A border can be seen before its clan has been met. */
export function coloursOf(clan: ClanId | null | undefined): typeof STRANGER {
  return clan ? CLAN_COLOURS[clan] : STRANGER;
}
