import type { YieldId } from "#games/clans/content/yields";
import { type Glyph, flame, glint, ring } from "#ui/icon";
import { ICONS } from "#ui/icons";

const SHIELD = "M12 2.5l8 2.5v6c0 5.5-3.5 8.5-8 10.5C7.5 19.5 4 16.5 4 11V5z";
const FACE = { wash: ring(12, 12, 9.5), solid: ring(8.7, 9.7, 1.3) + ring(15.3, 9.7, 1.3) };
const HEX = "M12 2l8.7 5v10L12 22l-8.7-5V7z";
const TOWERS = "M3 21V9h2v2h2V9h1.5V3h2v2h3V3h2v6H17v2h2V9h2v12z";
const COG =
  "M10.5 2.5h3l.5 3 2.5 1.4 2.9-1.1 1.5 2.6-2.4 2v3.2l2.4 2-1.5 2.6-2.9-1.1-2.5 1.4-.5 3h-3l-.5-3-2.5-1.4-2.9 1.1-1.5-2.6 2.4-2v-3.2l-2.4-2 1.5-2.6 2.9 1.1L10 5.5z";

export const CLANS_ICONS = {
  food: {
    wash: "M12 8c-4-3-8.5-1-8.5 4.5C3.5 17 6.5 22 9.5 21.5q2.5-1 5 0c3 .5 6-4.5 6-9C20.5 7 16 5 12 8z",
    line: "M12 8q0-2.5-1.5-4.5",
    solid: "M12.5 5.5q.5-4 5-4-.5 4-5 4z",
  },
  production: { wash: "M12.5 2l9.5 9.5-4.5 4.5L8 6.5z", solid: "M11.3 10.7l2 2-8.8 9.3L2 19.5z" },
  gold: { wash: ring(12, 12, 9.5), line: ring(12, 12, 6.6), solid: "M12 7.8l3.2 4.2-3.2 4.2L8.8 12z" },
  science: {
    wash: "M9.5 3v6L4 19q-1 2.5 2 2.5h12q3 0 2-2.5L14.5 9V3z",
    line: "M8 3h8",
    solid: "M6.5 14.5h11L20 19q1 2.5-2 2.5H6Q3 21.5 4 19z",
  },
  culture: {
    wash: "M3.5 3C9 4 2.5 11 5 16q2 4 7 4t7-4c2.5-5-4-12 1.5-13-8-1-2 9-4.5 12q-4 3.5-8 0C5.5 12 11.5 2 3.5 3z",
    line: "M7.5 7h9M10.5 7v9.3M13.5 7v9.3M8 22h8",
  },
  happy: { ...FACE, line: "M7.5 14q4.5 5.5 9 0" },
  unhappy: { ...FACE, line: "M8 17q4-4.5 8 0" },
  goldenAge: {
    wash: ring(12, 12, 5),
    line: "M12 1.5v3M12 19.5v3M1.5 12h3M19.5 12h3M4.5 4.5l2.2 2.2M17.3 17.3l2.2 2.2M4.5 19.5l2.2-2.2M17.3 6.7l2.2-2.2",
    solid: glint(12, 12, 3.6),
  },
  strength: {
    wash: "M12 6.5Q8 6.5 6 3 0 9 6 15q2-3.5 6-3.5t6 3.5q6-6 0-12-2 3.5-6 3.5z",
    solid: "M11 2.5h2V22.5h-2z",
  },
  shot: {
    wash: "M4 5c11-4 19 4 15 15C19 11 13 5 4 5z",
    line: "M4 5l15 15M4 20L20 4M4 17v3h3",
    solid: "M22 2l-1.5 6L16 3.5z",
  },
  range: {
    wash: ring(12, 12, 7.5),
    line: "M12 1.5v6M12 16.5v6M1.5 12h6M16.5 12h6",
    solid: ring(12, 12, 1.8),
  },
  moves: { wash: "M6 3h8v8q0 2 3 3t4 4v2.5H5.5Q4 16 6 12z", line: "M6 6.5h8M5 17.5h16" },
  health: {
    wash: "M12 21C5 16 2.5 12.5 2.5 8.5c0-5.5 7.5-7 9.5-1.5 2-5.5 9.5-4 9.5 1.5 0 4-2.5 7.5-9.5 12.5z",
  },
  experience: { wash: "M4 9l8-6 8 6v4.5l-8-6-8 6zM4 17l8-6 8 6v4.5l-8-6-8 6z" },
  citizen: {
    wash: "M5 9.5a7 7.5 0 0 1 14 0zM5 12.5q3.5 3 7 .5 3.5 2.5 7-.5c0 5-4 7-7 10-3-3-7-5-7-10z",
    line: "M3.5 9.5h17M5.5 9.5v3M18.5 9.5v3M12 2v10.5M10 16.8h4",
  },
  turns: ICONS.hourglass,
  score: ICONS.star,
  war: {
    wash: "M13.5 6.5l4 4q.5 2 0 4 5-1.5 5-6.5-3.5 0-6-4zM10.5 6.5l-4 4q-.5 2 0 4-5-1.5-5-6.5 3.5 0 6-4z",
    line: "M4 21.5L18.5 3M20 21.5L5.5 3",
  },
  peace: {
    wash: "M15 9q-.5-6 6.5-6.5Q21.5 9 15 9zM10.5 13.5Q5 10 9.5 4q4.5 5 1 9.5zM10.5 13.5q5-3.5 10 1-6 4.5-10-1zM6.5 17.5Q1 16 3 10q5 2.5 3.5 7.5z",
    line: "M3 21.5L17.5 6.5",
  },
  deal: {
    wash: "M2 14h8a4 4 0 01-8 0zM14 14h8a4 4 0 01-8 0z",
    line: "M12 4v17M8 21h8M5 7h14M6 7l-4 7M6 7l4 7M18 7l-4 7M18 7l4 7",
    solid: ring(12, 4, 1.6),
  },
  ally: { wash: ring(8.5, 12, 6.2), line: ring(15.5, 12, 6.2) },
  capital: {
    wash: "M4.5 19.5L2.5 7l5.5 5 4-7.5 4 7.5 5.5-5-2 12.5z",
    line: "M4 16.3h16",
    solid: ring(12, 4, 1.5) + ring(2.5, 6.5, 1.4) + ring(21.5, 6.5, 1.4),
  },
  city: { wash: TOWERS, solid: "M9.5 21v-4a2.5 2.5 0 0 1 5 0v4z" },
  wonder: {
    wash: "M2.5 9L12 3l9.5 6zM3 18.5h18v3H3z",
    line: "M5.5 11.5v4.5M9.8 11.5v4.5M14.2 11.5v4.5M18.5 11.5v4.5",
  },
  fallen: {
    wash: "M7.5 21v-3.5Q3.5 16 3.5 11c0-11 17-11 17 0q0 5-4 6.5V21z",
    line: "M10.5 18.5V21M13.5 18.5V21",
    solid: ring(8.5, 11.5, 2.2) + ring(15.5, 11.5, 2.2) + "M12 13.5l1.3 2.5h-2.6z",
  },

  move: { wash: "M13 4l8.5 6.5L13 17v-4c-5 0-7.5 2.5-10 7.5C3 13 6 8 13 8z" },
  attack: {
    wash: "M21.5 2.5l-1 5L11 17l-4-4 9.5-9.5z",
    line: "M4.5 11.5l8 8M8.5 15.5l-5 5M9.5 14.5l8-8",
    solid: ring(3.2, 20.8, 1.6),
  },
  fortify: { wash: SHIELD, line: "M12 2.5v19M4 10.5h16" },
  sleep: { wash: "M10 3a9.3 9.3 0 1 0 10.5 12A8.5 8.5 0 0 1 10 3z", line: "M15 4h5l-5 6h5" },
  heal: { wash: "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z" },
  wait: { wash: ring(12, 12, 9.5), line: "M12 6v6l4 2.5" },
  explore: { wash: ring(12, 12, 9.5), line: "M17 7l-3 7-7 3 3-7z", solid: "M17 7l-3 7-4-4z" },
  patrol: {
    line: "M4.5 11A7.5 7.5 0 0 1 17 6.3M19.5 13A7.5 7.5 0 0 1 7 17.7",
    solid: "M21 10l-6.8-1 4.6-5.2zM3 14l6.8 1-4.6 5.2z" + ring(12, 12, 2.2),
  },
  link: {
    wash: "M3.6 13.3l4.2-4.2a4.4 4.4 0 0 1 6.2 6.2l-4.2 4.2a4.4 4.4 0 0 1-6.2-6.2z",
    line: "M11.5 7.2l2.7-2.7a4.4 4.4 0 0 1 6.2 6.2L17 14.1M9.5 13.6l5-5",
  },
  unlink: {
    line: "M7 10.5l-3.4 3.4a4.4 4.4 0 0 0 6.2 6.2l3.4-3.4M10.8 7.3l3.4-3.4a4.4 4.4 0 0 1 6.2 6.2L17 13.5M3 7h3M7 3v3M18 17h3M17 18v3",
  },
  defend: { wash: SHIELD, solid: ring(8.3, 9, 1.5) + ring(15.7, 9, 1.5) + ring(12, 14.5, 1.5) },
  advance: { wash: "M3 4h5l7 8-7 8H3l7-8z", line: "M14.5 4l7 8-7 8" },
  volley: {
    line: "M2 15L11 6M4.5 19.5L17 7M9 22l9-9",
    solid: "M14 3l-1.3 5.3-4-4zM20.5 3.5l-1.3 5.3-4-4zM21 10l-1.3 5.3-4-4z",
  },
  formUp: {
    line: "M12 2v5.5M12 22v-5.5M2 12h5.5M22 12h-5.5M9.5 5l2.5 2.5L14.5 5M9.5 19l2.5-2.5 2.5 2.5M5 9.5L7.5 12 5 14.5M19 9.5L16.5 12l2.5 2.5",
    solid: ring(12, 12, 2),
  },
  luck: {
    wash: "M6 3.5h12q2.5 0 2.5 2.5v12q0 2.5-2.5 2.5H6Q3.5 20.5 3.5 18V6Q3.5 3.5 6 3.5z",
    solid: ring(8, 8, 1.5) + ring(12, 12, 1.5) + ring(16, 16, 1.5),
  },
  rally: { wash: "M11 2.5l11 4.2L11 11z", line: "M11 2v17M7 15.7C0 18 5 22 11 22s11-4 4-6.3" },
  automate: { wash: COG, line: ring(12, 12, 3) },
  found: { wash: "M9 3h11.5l-3 4 3 4H9zM2.5 21.5Q9 14 17 21.5z", line: "M9 2v16" },
  work: { wash: "M8 11l5 5c-3 4-6 5.5-10.5 5.5C2.5 17 4 14 8 11z", line: "M8 16L18 6M16 4l4 4 2-2-4-4z" },
  pillage: {
    wash: flame(15, 13, 12),
    line: "M10 12l7 3.5",
    solid: "M11.5 12.5l3.5 1.8L8.5 23l-2-1z" + flame(14.6, 12, 5),
  },
  promote: {
    wash: "M4 16l8-5 8 5v5l-8-5-8 5z",
    solid: "M12 1l1.4 3.1 3.4.4-2.5 2.3.7 3.3L12 8.4l-3 1.7.7-3.3-2.5-2.3 3.4-.4z",
  },
  upgrade: { wash: "M12 2.5l8 8.5h-4.5v6h-7v-6H4z", line: "M8.5 20.5h7" },
  disband: { wash: SHIELD, line: "M13 3l-3 6 4 3-3 4 1 5.5" },
  undo: { line: "M4 9h10.5a5.5 5.5 0 0 1 0 11H8", solid: "M2 9l7-5.5v11z" },
  endTurn: { wash: "M4 4l11.5 8L4 20zM17.5 4h3v16h-3z" },

  governor: {
    wash: ring(7.5, 7.5, 5),
    line: "M11 11l10 10M15.5 15.5L13 18M19 19l-2.5 2.5",
    solid: ring(7, 7, 1.6),
  },
  queue: {
    wash: "M3 3.5h18v5H3z",
    line: "M8 13.5h13M8 19h13",
    solid: ring(4.2, 13.5, 1.4) + ring(4.2, 19, 1.4),
  },
  buy: {
    wash: "M9.5 8C4 11 3 15 3.5 17.5 4 21 8 21.5 12 21.5s8-.5 8.5-4C21 15 20 11 14.5 8l2-5q-4.5 2-9 0z",
    line: "M8.5 8h7",
    solid: "M12 11.5l2.7 3.5-2.7 3.5L9.3 15z",
  },
  pin: { wash: "M12 22C8 16.5 5 13 5 9a7 7 0 0 1 14 0c0 4-3 7.5-7 13z", solid: ring(12, 9, 2.6) },
  raze: { wash: "M3 21.5V8h3v2.5h2l1 4.5 4 1.5 3-1 5 3v3z", solid: flame(15.5, 14, 12) },
  research: {
    wash: "M5 21.5l1-15Q8 2 13 2.5t5.5 5l.5 14z",
    line: "M3 21.5h18M10.5 6.5v11.5M10.5 11l4.5-3.5M10.5 14.5l4.5-3.5",
  },
  government: {
    wash: "M7 13V5l5-3 5 3v8zM4 13h16v4H4z",
    line: "M5.5 17v4.5M18.5 17v4.5M4 13V9.5M20 13V9.5",
    solid: glint(12, 8, 3),
  },
  treasure: ICONS.chest,
  clans: {
    wash: "M5.5 4h13v17.5L12 17l-6.5 4.5z",
    line: "M3 4h18M12 1.5V4",
    solid: "M12 7l3 3.5-3 3.5-3-3.5z",
  },
  victory: ICONS.trophy,
  chronicle: {
    wash: "M6.5 3H19q-2 0-2 3v12q0 3-3 3H5q2.5 0 2.5-3V7H4q0-4 2.5-4z",
    line: "M19 3q2.5 0 2.5 4H17M10.5 9H14M10.5 12.5H14M10.5 16H13",
  },
  grid: { wash: HEX, line: "M12 7.5l3.9 2.2v4.6L12 16.5l-3.9-2.2V9.7z" },
  post: { wash: "M2.5 5.5h19v13h-19z", line: "M2.5 6l9.5 7.5L21.5 6", solid: ring(12, 13.5, 2.4) },
  route: {
    wash: ring(5, 18.5, 2.8) + ring(19, 5.5, 2.8),
    line: "M8 18.5h7.5a3.2 3.2 0 0 0 0-6.5h-7a3.2 3.2 0 0 1 0-6.5H16",
  },
  supply: { wash: "M1.5 20l2-6.5h6l2 6.5zM12.5 20l2-6.5h6l2 6.5zM7 11.5L9 5h6l2 6.5z" },
  lair: {
    wash: "M1.5 21L5 9l5-5.5 6 1.5 4 6 2.5 10z",
    solid: "M6.5 21q0-6 2.5-8.5l1.2 3.5 1-4.5h1.6l1 4.5 1.2-3.5q2.5 2.5 2.5 8.5z",
  },
  village: {
    wash: "M2 13L12 3.5 22 13z",
    line: "M5 13v8h14v-8M10 1.5l2 2 2-2",
    solid: "M10 21v-3.5a2 2 0 0 1 4 0V21z",
  },
} as const satisfies Record<string, Glyph>;

/** The theme's own tokens, so that they read on ink and on parchment. A canvas cannot use them. */
export const YIELD_COLOURS: Record<YieldId, string> = {
  food: "var(--good)",
  production: "var(--torches)",
  gold: "var(--gold)",
  science: "var(--knowledge)",
  culture: "var(--influence)",
};
