import type { NatureId } from "#games/realm/content/natures";
import type { SurfaceKind } from "#games/realm/content/surfaces";
import { type Glyph, flame, ring } from "#ui/icon";
import { CAMPAIGN_ICONS } from "./campaign";
import { MAP_ICONS } from "./map";

export const SURFACE_ICONS: Record<SurfaceKind, Glyph> = {
  bare: MAP_ICONS.grass,
  thicket: {
    line: "M2 21C3 8 17 4 17 12s-9 5-7-1 10-9 12-5M22 21q-2-6-7-4M4.5 14L2 12M8 9.5L7 6M15 5.5L14 2.5M18.5 17l1.5-2.5M2 21h20",
  },
  ash: { wash: "M2 21q10-12 20 0z", line: "M9 12c-3-3 3-4 0-8M15 12c-3-3 3-4 0-8" },
  flat: CAMPAIGN_ICONS.lowTide,
  shoal: { wash: "M3 21q9-11 18 0z", line: "M2 6q2.5-2 5 0t5 0 5 0 5 0M2 11q2.5-2 5 0t5 0 5 0 5 0" },
  swell: CAMPAIGN_ICONS.highTide,
  lane: { wash: "M3 15h18l-3 4H6zM12 2l7 10h-7z", line: "M12 2v13M2 22q2.5-2 5 0t5 0 5 0 5 0" },
  watered: {
    wash: "M12 2c3 5 6 7 6 11 0 7.5-12 7.5-12 0 0-4 3-6 6-11z",
    line: "M2 22h20M3.5 22l-1-4M20.5 22l1-4",
  },
  dune: { wash: "M1 20q6-2 11-11 4 9 11 11z", line: "M12 9q-3 7 2 11M14 5h5M18 9h4" },
  lava: {
    wash: "M2 21L9 10h6l7 11z",
    line: "M12 10q-2 4 0 6t-1 5",
    solid: flame(12, 8.5, 7) + ring(6, 5, 1.2) + ring(18, 4, 1.2),
  },
  basalt: { wash: "M3 21V11l3-2 3 2V5l3-2 3 2v9l3-2 3 2v7z", line: "M9 11v10M15 14v7M9 5l3 2 3-2" },
};

export const NATURE_ICONS: Record<NatureId, Glyph> = {
  ridges: MAP_ICONS.mountain,
  thicket: SURFACE_ICONS.thicket,
  tide: CAMPAIGN_ICONS.highTide,
  thirst: CAMPAIGN_ICONS.day,
  lava: SURFACE_ICONS.lava,
};
