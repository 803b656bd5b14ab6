import type { Currency } from "#games/realm/content/currencies";
import type { Colour } from "#stage/colour";

export const CURRENCY_COLOURS: Record<Currency, Colour> = {
  gold: "#ffd75e",
  knowledge: "#7fd6fb",
  torches: "#ffab57",
  influence: "#d2a6f5",
  cp: "#f08cff",
  emberstone: "#ff8a5c",
  amber: "#ffb84d",
  pearls: "#fdeef3",
  sunglass: "#fff2a6",
  obsidian: "#b4b0e6",
};
