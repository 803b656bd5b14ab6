import type { ShadowKind } from "#games/realm/content/shadow-kinds";
import { type Glyph, flame, glint, ring } from "#ui/icon";
import { MAP_ICONS } from "./map";

export const SHADOW_ICONS: Record<ShadowKind, Glyph> = {
  wraith: MAP_ICONS.shadow,
  snuffer: {
    wash: "M9 1l4.5 10H12l2 11-3-2-2 2.5L7 20l-3 2 2-11H4.5z",
    line: "M12.5 14L20 6v3",
    solid: "M20 8l3 6h-6z" + ring(9, 8.5, 1.2),
  },
  thief: {
    wash: "M22 9c-1-4-6-4-8-1-5 1-7 7-12 8l4 1-3 4 6-2 1 3c4-3 6-6 7-9 2 0 4-1 5-4z",
    solid: ring(8, 6, 3.6) + ring(18.5, 9, 1.1),
  },
  giant: {
    wash: "M9 5c0-4 6-4 6 0 6 0 8 4 8 14h-3l-1.5-7v10H14l-2-4-2 4H5.5V12L4 19H1C1 9 3 5 9 5z",
    solid:
      ring(10.6, 6, 0.9) + ring(13.4, 6, 0.9) + ring(9, 12, 0.9) + ring(15, 11, 0.9) + ring(12, 14.5, 0.9),
  },
  squall: {
    wash: "M22 9c0-8-11-8-13-3L3 7l5 3-6 3 7 1-3 5c8 0 16-2 16-10z",
    line: "M2 3h5M11 22h6q3 0 3-2.5",
    solid: "M12 7.5l3 1.8-2.5 1.4zM19.5 7.5l-3 1.8 2.5 1.4z",
  },
  creeper: {
    wash: "M12 6c-5 0-6 5-6 10l-4 5 6-1.5 1 3 3-3 3 3 1-3 6 1.5-4-5c0-5-1-10-6-10z",
    line: "M9 6.5L6 2M7.5 4.5L3 5M15 6.5L18 2M16.5 4.5L21 5",
    solid: "M8 10.5l3.2 2-2.7 1.5zM16 10.5l-3.2 2 2.7 1.5z",
  },
  drowned: {
    wash: "M6 16C5 8 7 3 12 3s7 5 6 13z",
    line: "M2 17q2.5-2 5 0t5 0 5 0 5 0M5 21.5q2.5-2 5 0t5 0 4 0M3 13V8M21 13V8",
    solid: "M8.5 8h2.5l-1.2 5zM13 8h2.5l-1.3 5z",
  },
  drinker: {
    wash: "M2 22l2-9C3 3 14 0 16 6l-1 4-4 2 1 10-3-2.5-2 2.5-2-2.5z",
    line: "M15.5 8.5Q19 9 19 15",
    solid: ring(11.5, 7, 1.2) + "M15 16h8c0 6-8 6-8 0z",
  },
  cinder: {
    wash: "M12 22c-9 0-9-8-6-14l2.5 2.5L12 2l3.5 8.5L18 8c3 6 3 14-6 14z",
    solid: "M7.5 13.5l3.5 2-2.8 1.7zM16.5 13.5l-3.5 2 2.8 1.7z" + glint(3.5, 4, 2.2) + glint(20.5, 3.5, 2.2),
  },
};

export const FRONT_ICONS = {
  wave: {
    wash: "M2 20c-1-5 1-7 3-7C3 7 8 5 10 6c2-5 9-4 9 1 4 1 4 6 2 7 2 2 2 4 1 6z",
    solid: "M8 11.5l3.2 2L8.5 15zM17 11.5l-3.2 2 2.7 1.5z",
  },
  flare: {
    line: "M2 22q3-8 8-9M15 1v1.5M22.5 9H24M9 3l1.5 1.5M21 3l-1.5 1.5M21 15l-1.5-1.5",
    wash: glint(15, 9, 6.5),
    solid: ring(15, 9, 1.8),
  },
  stand: {
    wash: "M12 2.5c3 2 5 2.5 8 2.5 0 8-1 13-8 17C5 18 4 13 4 5c3 0 5-.5 8-2.5z",
    solid: flame(12, 16.5, 10),
  },
  muster: {
    wash: "M12 5c2 1.5 3.5 2 5.5 2 0 7-1 11-5.5 14C7.5 18 6.5 14 6.5 7c2 0 3.5-.5 5.5-2z",
    line: "M7 3Q4 5 1 5c0 6 1 9 4 12M17 3q3 2 6 2c0 6-1 9-4 12",
    solid: flame(12, 16.5, 8),
  },
  smothered: {
    wash: "M9 13h6l1.5 9h-9zM7 10h10l-1 3H8z",
    line: "M5 22h14M3 7q2.5-2 4.5 0T12 7t4.5 0T21 7M6 3q2-2 4 0t4 0 4 0",
  },
} satisfies Record<string, Glyph>;
