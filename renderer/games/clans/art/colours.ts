import type { ClanId } from "#games/clans/content/clans";
import type { Colour } from "#stage/colour";

interface Colours {
  main: Colour;
  dark: Colour;
  light: Colour;
}

/** The main colours step in lightness from Blackhammer's to Goldvein's, so that no two differ by hue alone. */
export const CLAN_COLOURS: Record<ClanId, Colours> = {
  ironhold: { main: "#2f62d9", dark: "#1a2f78", light: "#cfe0ff" },
  goldvein: { main: "#ffc629", dark: "#8a5210", light: "#fff3bf" },
  blackhammer: { main: "#a8141f", dark: "#2e151b", light: "#ffb8a3" },
  deepforge: { main: "#0a9a80", dark: "#0b4a45", light: "#b8f2dc" },
  runesmith: { main: "#cf8cf7", dark: "#562a8c", light: "#f6e6ff" },
};

/** For beasts and their lairs: darker than any clan. */
export const WILD_COLOURS: Colours = { main: "#38323c", dark: "#1b171f", light: "#ded5c2" };
