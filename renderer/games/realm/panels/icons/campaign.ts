import type { ErrandId, WayfarerKind } from "#games/realm/content/errands";
import type { CraftId, OutworkKind } from "#games/realm/content/natures";
import type { RewardId } from "#games/realm/content/rewards";
import { type Glyph, flame, glint, ring } from "#ui/icon";
import { MAP_ICONS } from "./map";
import { CURRENCY_ICONS } from "./things";

const ripple = (y: number): string => `M2 ${y}q2.5-2 5 0t5 0 5 0 5 0`;

export const OUTWORK_ICONS: Record<OutworkKind, Glyph> = {
  summitFire: {
    wash: "M2 22l7.5-10h5L22 22z",
    line: "M7 15.5l3 2 2-2 2 2 3-2M1 6h4M19 6h4",
    solid: flame(12, 10.5, 10),
  },
  buoy: {
    wash: "M5 14.5h14L17 18H7z",
    line: "M8.5 14.5L11 8h2l2.5 6.5M5 4.5h2M17 4.5h2" + ripple(21),
    solid: ring(12, 4.8, 2.8),
  },
  cistern: {
    wash: "M4 14h16v8H4z",
    line: "M5.5 14V5M18.5 14V5M2.5 6L12 1.5 21.5 6M4 18h16M9 14v4M15 14v4M12 18v4",
    solid: "M12 5c4 5 2 7 0 7s-4-2 0-7z",
  },
  sluice: {
    wash: "M6 7h12v7H6z",
    line: "M6 2v20M18 2v20M3 3.5h18M12 3.5V7",
    solid: "M8 16h8v3q-1 4-2.5.5Q12 25 10.5 20 9 22 8 19z",
  },
  forwardCamp: {
    wash: "M11 9L2 21h18z",
    line: "M11 9V1.5M1 21h22",
    solid: "M11 15l2.5 6h-5zM11 1.5l9 2.7-9 2.8z",
  },
  wardstone: {
    wash: "M7 21L6 7l6-5 6 5-1 14z",
    line: "M3 21h18M12 6.5l3 5-3 5-3-5zM2.5 8q-2 4 0 8M21.5 8q2 4 0 8",
  },
};

export const CRAFT_ICONS: Record<CraftId, Glyph> = {
  summitFire: OUTWORK_ICONS.summitFire,
  blaze: {
    wash: flame(12, 17, 16),
    line: "M2 22q4-5 10-2t10-2M6 19l-2-3M11 19.5L9 23M17 21l2 2M19.5 20l-.5-4",
    solid: flame(12, 16, 7),
  },
  buoy: OUTWORK_ICONS.buoy,
  cistern: OUTWORK_ICONS.cistern,
  sluice: OUTWORK_ICONS.sluice,
};

export const WAYFARER_ICONS: Record<WayfarerKind, Glyph> = {
  caravan: {
    wash: "M3 14L2 5q9-3 18 0l-1 9z",
    line: "M8 4v10M14 4v10M19 14l4 2" + ring(6.5, 18.5, 3) + ring(15.5, 18.5, 3),
  },
  villagers: {
    wash: ring(7, 6, 2.8) + "M2 21c0-14 10-14 10 0z" + ring(16, 11, 2.2) + "M12.5 21c0-8.5 7-8.5 7 0z",
    line: "M22 21V5q0-3-3-2",
  },
  carrier: {
    wash: ring(12, 4, 2.3) + "M1.5 14h6l-1 6h-4zM16.5 14h6l-1 6h-4z",
    line: "M3 9q9-3 18 0M4.5 8.5V14M19.5 8.5V14M12 7.5V15l-2 7M12 15l2 7",
  },
  forgotten: {
    wash: ring(12, 6.5, 4),
    line: "M5 18c0-8 14-8 14 0M5 21v1M9.7 20v2M14.3 20v2M19 21v1",
    solid: glint(12, 16, 2.5),
  },
};

export const ERRAND_ICONS: Record<ErrandId, Glyph> = {
  beacon: MAP_ICONS.beacon,
  lighthouses: MAP_ICONS.lighthouse,
  caravan: WAYFARER_ICONS.caravan,
  lairs: MAP_ICONS.lair,
  villagers: WAYFARER_ICONS.villagers,
  ford: {
    wash: "M3 8l2.5-1C7 3 11 4 12 8h3l3-6 2.5 1.5L18 10c0 7-12 7-12.5-.5z",
    line: "M11 15v3.5M14 15v3" + ripple(21),
    solid: ring(8.3, 7.3, 0.9),
  },
};

export const REWARD_ICONS: Record<RewardId, Glyph> = {
  bounty: CURRENCY_ICONS.cp,
  stores: MAP_ICONS.cache,
  library: MAP_ICONS.library,
  trove: MAP_ICONS.hoard,
  recruits: { wash: ring(9, 7, 3.5) + "M2 21c0-11 14-11 14 0z", line: "M19 5v8M15 9h8" },
};

export const CAMPAIGN_ICONS = {
  twist: {
    wash: "M1.5 14h7c0 4.5-7 4.5-7 0zM15.5 11h7c0 4.5-7 4.5-7 0z",
    line: "M12 2v19M8 21h8M1.5 14L5 7l14-3 3.5 7M5 7l3.5 7M19 4l-3.5 7",
  },
  depth: {
    line: ripple(4) + "M2 9q2.5-2 5 0M17 9q2.5 2 5 0M2 14q1.5-1.5 3 0M19 14q1.5 1.5 3 0",
    wash: "M10 8h4v8h3.5L12 22l-5.5-6H10z",
  },
  greatMap: {
    wash: "M4 5h16v14H4z",
    line: "M4 2.5v19M20 2.5v19M7.5 15.5q1-4 4-3t3-2",
    solid: glint(15.5, 9, 2.6) + ring(7.5, 15.5, 1.2),
  },
  archives: { wash: "M3 8h18v13H3z", line: "M7 8l5-5.5L17 8M6 18l4-6 3 4 2-2 3 4z" },
  mapHouse: { wash: "M2 10l10-8 10 8z", line: "M4.5 10v11M19.5 10v11M2 21h20", solid: glint(12, 15.5, 4) },
  escort: {
    wash: "M8 4c2 1.5 3.5 2 6 2 0 7-1 11-6 14-5-3-6-7-6-14 2.5 0 4-.5 6-2z",
    line: "M16.5 12H23M20 8.5l3 3.5-3 3.5",
    solid: flame(8, 15.5, 8),
  },
  highTide: { wash: ripple(13) + "v8H2z", line: "M12 9V2M8.5 5.5L12 2l3.5 3.5M6 17.5h4M14 17.5h4" },
  lowTide: { wash: "M4 19q8-8 16 0z", line: "M12 2v8M8.5 6.5L12 10l3.5-3.5" + ripple(21.5) },
  day: {
    wash: ring(12, 12, 5),
    line: "M12 1.5v3M12 19.5v3M1.5 12h3M19.5 12h3M4.5 4.5l2 2M17.5 17.5l2 2M4.5 19.5l2-2M17.5 6.5l2-2",
  },
  night: { wash: "M13 2.5a9.5 9.5 0 1 0 8.5 12.5A8 8 0 0 1 13 2.5z", solid: glint(18, 7, 3) },
  turnBack: { wash: "M2 8l7-5.5v11z", line: "M9 8h5c9 0 9 12 0 12h-2M9 20H7.5M4.5 20H3" },
} satisfies Record<string, Glyph>;
