import type { Currency } from "#games/realm/content/currencies";
import type { Calling } from "#games/realm/content/folk";
import { type Glyph, flame, glint, ring } from "#ui/icon";
import { ICONS } from "#ui/icons";
import { MAP_ICONS } from "./map";

export const CURRENCY_ICONS: Record<Currency, Glyph> = {
  gold: { wash: ring(12, 12, 9.5), solid: "M7 15.5l-.8-6.5 3.3 2.5L12 7l2.5 4.5L17.8 9l-.8 6.5z" },
  knowledge: {
    wash: "M7 4h12c-2 0-2 2-2 4v9c0 2-1 3-3 3H5c2 0 2-2 2-4z",
    line: "M19 4c3 0 3 4 0 4h-2M5 20c-3 0-3-4 0-4h2M10 9h4M10 12h4M10 15h2.5",
  },
  torches: { wash: "M6.5 15h11L16 18H8zM10 18h4l-1 5h-2z", solid: flame(12, 14, 14) },
  influence: { wash: glint(11, 13, 9.5), solid: glint(19, 5, 4) + glint(11, 13, 3.5) },
  cp: {
    wash: "M2 6l6.5-2 7 2L22 4v14l-6.5 2-7-2L2 20z",
    line: "M8.5 4v3M15.5 17v3",
    solid: glint(12, 12, 5.5),
  },
  emberstone: MAP_ICONS.emberstone,
  amber: MAP_ICONS.amber,
  pearls: MAP_ICONS.pearls,
  sunglass: MAP_ICONS.sunglass,
  obsidian: MAP_ICONS.obsidian,
};

export const CALLING_ICONS: Record<Calling, Glyph> = {
  novice: MAP_ICONS.cartographer,
  scout: {
    wash: "M2 15l14-9 3.5 6L4 18z",
    line: "M7 12l2 4M12 8.7l2.7 5M16 6l2.5-1.5 3.5 6.5-2.5 1M12 15l-3 7M12 15l4 7",
  },
  mapper: { wash: ring(12, 5.5, 2.5), line: "M12 1.5V3M11 8L5 22M13 8l6 14M4.5 14q7.5 5 15 0M12 14.5v4" },
  explorer: {
    wash: "M7 8h10l1 11H6z",
    line: "M7 8l3-3h4l3 3M10 5c-1-4.5 5-4.5 4 0M5 21.5h14M7 19v2.5M17 19v2.5M1.5 13h2M20.5 13h2",
    solid: flame(12, 17.5, 8),
  },
  warden: {
    wash: "M5 21V11c0-9 14-9 14 0v10l-4.5-2.5V14h-5v4.5z",
    line: "M12 4.3V1.5",
    solid: "M7 10h10v2h-4v5h-2v-5H7z",
  },
};

export const ORDER_ICONS = {
  explore: ICONS.compass,
  patrol: {
    line: "M8 5h8M19 8l-5 9M10 17L5 8M11 3l2 2-2 2",
    wash: ring(4.5, 5, 2.5) + ring(19.5, 5, 2.5) + ring(12, 19.5, 2.5),
  },
  guard: {
    wash: "M12 2.5c3 2 5 2.5 8 2.5 0 8-1 13-8 17C5 18 4 13 4 5c3 0 5-.5 8-2.5z",
    line: "M12 6v12M7.5 10.5h9",
  },
  home: MAP_ICONS.camp,
  halt: {
    wash: "M7 14V6c0-2 2.8-2 2.8 0V4c0-2 2.8-2 2.8 0v1c0-2 2.8-2 2.8 0v2c0-2 2.8-2 2.8 0v8c0 9-9 8-11.5 4L3 13.5c0-2 2.5-2 4 .5z",
    line: "M9.8 6v5M12.6 5v6M15.4 7v4",
  },
  rally: { wash: "M6 3c5-2 8 3 15 1l-4 4.5 3 4c-6 2-9-3-14-1z", line: "M6 2v20M3 22h6" },
  attack: {
    wash: "M21 3l-1 5-9.5 8.5-3-3L16 4z",
    line: "M5 11.5l7.5 7.5M8.5 15.5L4 20",
    solid: ring(3.5, 20.5, 1.6),
  },
  investigate: { wash: ring(10, 10, 7), line: "M15 15l7 7M6.5 10q0-3.5 3.5-3.5" },
  improve: { wash: "M12 2l8 8h-5v6H9v-6H4z", line: "M9 19h6M9 22h6" },
  douse: { wash: "M5 19l5-13 5 13z", line: "M11 8l11-5M3 22h14" },
  hint: ICONS.eye,
} as const satisfies Record<string, Glyph>;

export const TAB_ICONS = {
  upgrades: { wash: "M8 6l5-4 9 9-4 4zM12 10l2 2L4.5 22 2 19.5z" },
  specialise: CALLING_ICONS.mapper,
  routes: MAP_ICONS.route,
  stats: { wash: "M5 3h15v18H5c-2 0-2-3 0-3z", line: "M5 18h15M9 14v-3M12.5 14V7M16 14V9" },
  chronicle: ICONS.quill,
  graphs: { wash: "M6 18v-4l4-5 4 3 6-7v13z", line: "M3 3v18h19" },
  settings: ICONS.settings,
} as const satisfies Record<string, Glyph>;
