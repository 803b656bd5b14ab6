import type { WarrantId } from "#games/realm/content/upgrades";
import { type Glyph, flame, glint, ring } from "#ui/icon";
import { OUTWORK_ICONS } from "./campaign";
import { CALLING_ICONS } from "./things";

export const WARRANT_ICONS: Record<WarrantId, Glyph> = {
  forwardCamp: OUTWORK_ICONS.forwardCamp,
  heirloom: { wash: ring(12, 16, 6), line: "M4 2q1 6 8 8 7-2 8-8", solid: glint(12, 16, 3.8) },
  warden: CALLING_ICONS.warden,
  foremen: {
    wash: "M5 4h14v18H5z",
    line: "M8 10l1.5 1.5L12 8.5M14 10.5h2.5M8 16l1.5 1.5 2.5-3M14 16.5h2.5",
    solid: "M9 2h6v4H9z",
  },
  veteran: {
    wash: "M7 2h10v5l-5 4-5-4z" + ring(12, 16.5, 5.5),
    line: "M12 2v8",
    solid: glint(12, 16.5, 3.5),
  },
  surveyFlare: {
    wash: "M5 8C6 0 18 0 19 8q-7-2-14 0z",
    line: "M5 8l7 6 7-6M2 22h4M10 22h4M18 22h4M7 17l-3 2M17 17l3 2",
    solid: glint(12, 16, 3.8),
  },
  sixthSlot: { wash: "M2 5h20v14H2z", line: "M8.7 5v14M15.3 5v14M2 12h20", solid: glint(18.7, 15.5, 3.3) },
  antiquaries: { wash: "M3 20V7h5v13z" + ring(16, 10, 4.5), line: "M1.5 7V4h8v3zM1.5 20.5H12M18.5 14l4 6.5" },
  challenge: {
    wash: "M6 17L3 10l1.5-1.5L7 11V4h11v10l-2 3zM6 17h10l2 5H4z",
    line: "M10.7 4v6M14.3 4v6M7 11h11",
  },
  wagons: {
    wash: "M9.5 9h5l1 6h-7z",
    line: "M2 15h18l3-3" + ring(6.5, 19.5, 2.5) + ring(16.5, 19.5, 2.5) + "M8 9h8",
    solid: flame(12, 8, 7),
  },
  lanternRoad: {
    wash: "M3 16h4l1 6H2zM17 16h4l1 6h-6z",
    line: "M5 6l1.5-1.7M9 2.7l2-.4M14 2.5q3.5 1 5 4M19.5 3.5l-.5 3-3-.5",
    solid: flame(5, 15, 6.5) + flame(19, 15, 6.5),
  },
  secondLook: {
    wash: "M6.5 12q5.5-7 11 0-5.5 7-11 0z",
    line: "M2.5 10C5 0 18 0 21 8M22 4l-1 4-4-1M21.5 14C19 24 6 24 3 16M2 20l1-4 4 1",
    solid: ring(12, 12, 1.6),
  },
  lamplighters: {
    wash: "M14 4h7l-1 7h-5z",
    line: "M17.5 11v11M14.5 22h6M14 4l3.5-2.5L21 4M2 22l7-13M7 22l6-11M4 18.5h5M6 14.5h5",
    solid: flame(17.5, 10, 5),
  },
  wardstone: OUTWORK_ICONS.wardstone,
  sixthCartographer: {
    wash: "M4 8h9l1 11H3z",
    line: "M4 8l2.5-3h4L13 8M6.5 5c-1-4.5 5-4.5 4 0M2.5 21.5h12M19.5 9v7M16 12.5h7",
    solid: flame(8.5, 17.5, 8),
  },
  weatherBell: {
    wash: "M2 18c2.5-2 2.5-4 2.5-6 0-8 10-8 10 0 0 2 0 4 2.5 6z",
    line: "M9.5 6V3",
    solid: ring(9.5, 20.5, 1.8) + "M20 1l-4 7h3l-1 6 5-8h-3z",
  },
  polymath: {
    wash: "M2 9q5-1.5 10 1.5 5-3 10-1.5v11q-5-1.5-10 1.5-5-3-10-1.5z",
    line: "M12 10.5v11",
    solid: glint(7, 4.5, 3.2) + glint(17, 4.5, 3.2),
  },
};
