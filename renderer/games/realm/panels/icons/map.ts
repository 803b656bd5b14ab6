import { type Glyph, flame, glint, ring } from "#ui/icon";

const FACE = "M8 11c0 6.5 8 6.5 8 0";
const SHOULDERS = "M4 22c1-4 4-4.5 6-5.5l2 2 2-2c2 1 5 1.5 6 5.5";

/** What stands or walks on the map. */
export const MAP_ICONS = {
  cartographer: {
    wash: "M2 11c3-2 4-2 5.5-2.5C8 2 16 2 16.5 8.5 18 9 19 9 22 11z",
    line: FACE + SHOULDERS + "M7.5 8.5h9",
  },
  worker: { wash: "M3 7c6-5 13-3 18 6-5-4-10-7-18-6z", line: "M14 3.5L6 21", solid: "M14 21l1.5-4 3-1 3 5z" },
  merchant: {
    wash: "M9 8C3 12 2 21 8 21h8c6 0 5-9-1-13zM9 8L7 3l3.5 1L12 2.5 13.5 4 17 3l-2 5z",
    line: ring(12, 15, 2.8),
  },
  shadow: {
    wash: "M12 2C6 3 6 9 5 14l-2 7 4-2.5L9 22l3-3.5 3 3.5 2-3.5 4 2.5-2-7c-1-5-1-11-7-12z",
    solid: "M8 8.5l3.2 2L8.5 12zM16 8.5l-3.2 2 2.7 1.5z",
  },
  tower: {
    wash: "M9 12.5h6L16.5 22h-9zM7 9.5h10l-1 3H8z",
    line: "M5 22h14M11 22v-3h2v3M4 4l2 1M20 4l-2 1",
    solid: flame(12, 8.5, 8),
  },
  camp: {
    wash: "M10 5L1.5 20h17z",
    line: "M8 2l2 3 2-3M1 20h22",
    solid: "M10 13l3 7H7z" + flame(20.5, 18.5, 7),
  },
  route: {
    line: "M8 18.5h2.5M13.5 18.5q3.5 0 3.5-2.5M15 13l-2-.6M10 11.5Q7 11 7 8.5M9 6l1.5-.4M13.5 5.5H16",
    wash: ring(4.5, 18.5, 2.8) + ring(19.5, 5.5, 2.8),
  },
  beacon: {
    wash: "M5 13h14l-3 4H8z",
    line: "M10 17l-3 5M14 17l3 5M12 17v5M2 7l3 1.5M22 7l-3 1.5M5 2l2 2.5M19 2l-2 2.5",
    solid: flame(12, 12, 11),
  },
  fog: {
    wash: "M6 13a3.5 3.5 0 0 1 0-7c1-4.5 8-4.5 9 0 6-2 8 7 2 7z",
    line: "M2 17q2.5-2 5 0t5 0 5 0 5 0M5 21q2.5-2 5 0t5 0 4 0",
  },

  ruin: {
    wash: "M5 20V8h4v12zM15 20v-9l2 1.5 2-3V20z",
    line: "M2 20.5h20M3 8V4.5h11L12 6.5 13 8zM11 20v-2h2",
  },
  cache: {
    wash: "M4 12h16v9H4z",
    line: "M4 12l16 9M20 12L4 21M9 12V9M15 12V9",
    solid: flame(9, 8, 6) + flame(15, 8, 6),
  },
  hoard: {
    wash: "M3 13h18v8H3z",
    line: "M4 13l1-9h14l1 9M7 13a2.5 2.5 0 0 1 5 0 2.5 2.5 0 0 1 5 0",
    solid: "M11 14h2v4h-2z" + glint(12, 7.5, 2.5),
  },
  library: {
    wash: "M3 5h4v15H3zM7 8h4.5v12H7zM13 7l4-1 4.5 13-4 1z",
    line: "M2 20.5h20M3 8h4M7 17h4.5M14 10l4-1",
  },
  shrine: { wash: "M3 9l9-6.5L21 9zM4 19h16v2.5H4z", line: "M6 9v10M18 9v10", solid: flame(12, 18, 7.5) },
  lookout: {
    wash: "M6 6l6-4 6 4zM7 9h10v3H7z",
    line: "M8 6v3M16 6v3M9 12L6 22M15 12l3 10M9 12l8 8M15 12l-8 8",
  },
  lighthouse: {
    wash: "M9.5 9h5L16.5 22h-9zM9 4l3-2.5L15 4z",
    line: "M5 22h14M8 9h8M9 14.5l6-2M8.3 19l7.4-2.5M1.5 3.5L6.5 5.5M1.5 9l5-1.5M22.5 3.5l-5 2M22.5 9l-5-1.5",
    solid: ring(12, 6.5, 1.9),
  },
  lair: {
    wash: "M2 21l2-7 3-5 5-3 5 3 3 5 2 7h-6c0-8-8-8-8 0z",
    line: "M7 9Q3 6 5 2q.5 4 4.5 5.5M17 9q4-3 2-7-.5 4-4.5 5.5M2 21h20",
    solid: "M7.5 10.5L11 12l-2.5 1.3zM16.5 10.5L13 12l2.5 1.3z",
  },
  chandlers: { wash: "M9 11h6v9H9z", line: "M4 20h16l-2 2H6zM12 11v4", solid: flame(12, 9.5, 8.5) },
  scribes: {
    wash: "M9 14C9 7 14 2 22 2c-1 7-6 12-13 12zM3 22v-4l2-1.5h5l2 1.5v4z",
    line: "M7.5 16.5L17 6.5",
  },
  smiths: {
    wash: "M2 12h19c-1 3-4 3.5-6 3.5V18l3 3.5H6L9 18v-2.5C5 15.5 3 14.5 2 12zM7 4l3-2.5L14 7l-3 2.5z",
    line: "M12 4.5L20 1",
  },
  bellringers: {
    wash: "M3 18c3-2 3-5 3-7 0-9 12-9 12 0 0 2 0 5 3 7z",
    line: "M12 4.3V2M6 14.5h12",
    solid: ring(12, 20.5, 2),
  },

  iron: { wash: "M2 7h20c-1 3-4 4-7 4v4l3 4H6l3-4v-4C5 11 3 10 2 7z", line: "M7 7v3.5M9 15h6" },
  gold: { wash: "M2 20l2-5.5h6l2 5.5zM12 20l2-5.5h6l2 5.5zM7 14.5L9 9h6l2 5.5z", solid: glint(19, 5, 3.5) },
  herbs: {
    wash: "M12 12C8 9 9 4 12 2c3 2 4 7 0 10zM12 18c-5 1-9-3-9-7 5-1 8 3 9 7zM12 18c5 1 9-3 9-7-5-1-8 3-9 7z",
    line: "M12 8v14",
  },
  wood: {
    wash: ring(7, 16.5, 4.6) + ring(17, 16.5, 4.6) + ring(12, 8, 4.6),
    line: ring(7, 16.5, 1.4) + ring(17, 16.5, 1.4) + ring(12, 8, 1.4),
  },
  hives: {
    wash: "M4 20C3 10 7 4 12 4s9 6 8 16z",
    line: "M7 8h10M5 12h14M4 16h16M2 20h20",
    solid: "M10 20c0-4 4-4 4 0z",
  },
  emberstone: {
    wash: "M3 21l1-6 5-3h6l5 3 1 6z",
    line: "M9 12l2 4-2 5M11 16l5 1 1 4",
    solid: flame(12, 10.5, 9),
  },
  amber: {
    wash: "M12 2c3 5 7 8 7 13 0 9-14 9-14 0 0-5 4-8 7-13z",
    line: "M9 13l6 4M15 13l-6 4",
    solid: "M12 11.5c2 2 2 5 0 7-2-2-2-5 0-7z",
  },
  pearls: {
    wash: "M3 16h18c-2 7-16 7-18 0z",
    line: "M5 15C-1 1 25 1 19 15M12 4.5V8M7.5 6L9 9M16.5 6L15 9",
    solid: ring(12, 13, 2.8),
  },
  sunglass: {
    wash: "M12 5l5 7-5 9-5-9z",
    line: "M7 12h10M12 5v16M12 1v1.5M4 4l2.5 2.5M20 4l-2.5 2.5M1.5 12H4M20 12h2.5",
  },
  obsidian: {
    wash: "M8 21L7 9l6-7 4 8-1 11zM16 21l1-7 4-3v10zM8 21H4l-2-7 5.5 2z",
    solid: "M13 2l4 8-1 11h-4z",
  },

  grass: { line: "M2 20h20M7 20q0-5-3-8M8 20q0-8 2-12M10 20q1-3 3-5M17 20q0-3-1-5M18 20q1-5 3-7" },
  forest: { wash: "M9 2l5 8h-2l4 7H2l4-7H4z", line: "M9 17v5M14 7c5-5 11 6 5 9h-3M18 16v5" },
  water: {
    line: "M2 8q3 3 5-1 2.5 4 5 0 2.5 4 5 0 2 4 5 1M2 13.5q3 3 5-1 2.5 4 5 0 2.5 4 5 0 2 4 5 1M2 19q3 3 5-1 2.5 4 5 0 2.5 4 5 0 2 4 5 1",
  },
  mountain: { wash: "M1 20L9 4l5 9 3-4 6 11z", line: "M6 10l2 2 1.5-2 2.5 1M14 13l3 7" },
} as const satisfies Record<string, Glyph>;
