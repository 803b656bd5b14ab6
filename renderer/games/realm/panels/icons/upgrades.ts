import type { UpgradeGroup, UpgradeId } from "#games/realm/content/upgrades";
import { type Glyph, flame, glint, ring } from "#ui/icon";
import { MAP_ICONS } from "./map";
import { CALLING_ICONS, CURRENCY_ICONS, ORDER_ICONS } from "./things";
import { WARRANT_ICONS } from "./warrants";

export const UPGRADE_ICONS: Record<UpgradeId, Glyph> = {
  swiftBoots: { wash: "M8 3h7v10c3 2 7 2 7 7H8z", line: "M8 6.5h7M8 17.5h5M1.5 9H5M2.5 13H5M1 17h4" },
  torchCapacity: {
    wash: "M5 13h14l-2 9H7z",
    line: "M7.5 13l-1-4M12 13V8M16.5 13l1-4M6 17h12",
    solid: flame(6, 8, 5) + flame(12, 7, 6) + flame(18, 8, 5),
  },
  workerEfficiency: {
    wash: "M8 15C2 8 10-1 20 4 11 3 7 9 11 13z",
    line: "M9 14l-6 7",
    solid: glint(18, 14, 4.5),
  },
  workGangs: {
    wash: ring(12, 7, 3) + "M6.5 21c0-12 11-12 11 0z",
    line: ring(4.5, 10, 2) + ring(19.5, 10, 2) + "M1 20q0-6 5-5M23 20q0-6-5-5",
  },
  lodestone: {
    wash: "M4 7h5v7c0 4 6 4 6 0V7h5v7c0 10.5-16 10.5-16 0z",
    line: "M4 11h5M15 11h5",
    solid: glint(12, 4, 3.5),
  },
  towerDamage: {
    wash: "M4.5 13h5l1 9h-7zM3 10h8l-.5 3h-7z",
    line: "M13 8l5-2-2 5 6-2M14 15l7 2",
    solid: flame(7, 9, 7),
  },
  merchantPacks: {
    wash: "M5 9c0-5 14-5 14 0l1 12H4z",
    line: "M9 5.5c0-4 6-4 6 0M5 11q7 4 14 0M9 12v4M15 12v4M4.5 18h15",
  },
  fogHints: {
    wash: "M3 9c4.5-7 13.5-7 18 0-4.5 7-13.5 7-18 0z",
    line: "M2 18q2.5-2 5 0t5 0 5 0 5 0M6 22q2-2 4 0t4 0 4 0",
    solid: ring(12, 9, 2.6),
  },
  territoryLock: {
    wash: "M2 18l10-4 10 4-10 4.5z",
    line: "M9 8V6c0-4.5 6-4.5 6 0v2",
    solid: "M7.5 8h9v8h-9z",
  },
  rapidExploration: {
    wash: ring(15, 12, 7.5),
    line: "M1 8h5M2 12h3M1 16h5",
    solid: "M19 7l-2.4 6.3L11 17l2.4-6.3z",
  },
  shadowRepellent: {
    line: ring(12, 12, 10) + "M5 19L19 5",
    wash: "M12 6c-4 1-4 6-5 11l3-1.5 2 2 2-2 3 1.5c-1-5-1-10-5-11z",
  },
  vanguard: {
    wash: "M12 6c2 1.5 3.5 2 6 2 0 6-1 9.5-6 12.5C7 17.5 6 14 6 8c2.5 0 4-.5 6-2z",
    line: "M2 2l5.5 5.5M22 2l-5.5 5.5M2 22l5.5-5.5M22 22l-5.5-5.5M2.5 17.5l4 4M21.5 17.5l-4 4",
  },
  pathfinders: {
    wash: "M5 3h13l3.5 3L18 9H5zM19 11H7l-3.5 3L7 17h12z",
    line: "M12 1v2M12 9v2M12 17v5M8 22h8",
  },
  burningGlass: { wash: ring(8, 8, 6), line: "M13 5l6 14M5 13l14 6", solid: glint(19, 19, 4.5) },
  deepWicks: { wash: "M4 12h16l-2 10H6z", line: "M12 10v5q-4 2 0 4", solid: flame(12, 10, 9) },
  powderWorks: {
    wash: "M6 8q-3 7 0 14h10q3-7 0-14z",
    line: "M4.7 12.5h12.6M4.7 17.5h12.6M11 8q0-5 5-4",
    solid: glint(19.5, 4, 3.5),
  },
  levies: { line: "M5 22V9M12 22V7M19 22V9M2 16h20", wash: "M5 3l2 6H3zM12 1l2 6h-4zM19 3l2 6h-4z" },
  scout: CALLING_ICONS.scout,
  mapper: CALLING_ICONS.mapper,
  explorer: CALLING_ICONS.explorer,
  combatTraining: ORDER_ICONS.attack,
  royalFavour: {
    wash: "M4 18L2.5 7l5.5 5 4-8 4 8 5.5-5L20 18z",
    line: "M4 21h16",
    solid: ring(12, 14.5, 1.4),
  },
  fogWards: {
    wash: "M7 21L6 7l5-5 6 4 1 15z",
    line: "M12 7v10M12 10l2.5-2M12 14l-2.5-2M2 21h20M1 13q1.5-1.5 3 0M20 13q1.5-1.5 3 0",
  },
  renown: {
    wash: "M2 10v4h6q7 0 11 5V5q-4 5-11 5z",
    line: "M7 14v7l2.5-2 2.5 2v-6.5M21.5 9l1-1M21.5 15l1 1",
  },
  extraTorches: {
    wash: "M5 13h8l-2.5 3-1 6h-1l-1-6z",
    line: "M19 10v7M15.5 13.5h7",
    solid: flame(9, 12, 10),
  },
  fogDelay: {
    wash: "M8 2h8c0 4-3 5-3 7s3 3 3 7H8c0-4 3-5 3-7S8 6 8 2z",
    line: "M6 2h12M2 20.5q2.5-2 5 0t5 0 5 0 5 0",
  },
  greaterLight: {
    wash: ring(12, 12, 6),
    line: "M12 1v2.5M12 20.5V23M1 12h2.5M20.5 12H23M4 4l2 2M20 4l-2 2M4 20l2-2M20 20l-2-2",
    solid: flame(12, 15.5, 7),
  },
  swiftMovement: {
    wash: "M3 19C3 10 10 6 22 3c0 3-2 5-5 6l3 .5c-1 3-4 4-7 4l3 1.5c-3 3-7 2-9 2z",
    line: "M3 19c3-6 6-8 10-10",
  },
  royalFunding: {
    wash: "M3 14c0-3 12-3 12 0v6c0 3-12 3-12 0z",
    line: "M3 14c0 3 12 3 12 0M3 17c0 3 12 3 12 0M9 9V5c0-3 12-3 12 0v11q0 1.5-3 2M9 5c0 3 12 3 12 0M21 9q0 1.5-5 2",
  },
  masterCraftsmen: { wash: "M2 8l6-6 4 3-7 7zM22 8l-6-6-4 3 7 7z", line: "M9 8l11 13M15 8L4 21" },
  endowment: {
    wash: "M12 15C2 16 2 7 7 6c1-5.5 9-5.5 10 0 5 1 5 10-5 9z",
    line: "M12 12v10M7 22h10",
    solid: ring(8, 10, 1.4) + ring(12, 6.5, 1.4) + ring(16, 10, 1.4),
  },
  ...WARRANT_ICONS,
};

export const GROUP_ICONS: Record<UpgradeGroup, Glyph> = {
  basic: { line: "M12 5v14M8.5 5h7M8.5 19h7" },
  advanced: { line: "M9.5 5v14M14.5 5v14M6 5h12M6 19h12" },
  master: { line: "M7 5v14M12 5v14M17 5v14M4 5h16M4 19h16" },
  training: MAP_ICONS.cartographer,
  influence: CURRENCY_ICONS.influence,
  legacy: CURRENCY_ICONS.cp,
  warrant: {
    wash: "M4 2h15v17H4z",
    line: "M7.5 6h8M7.5 9.5h8M7.5 13H11M15 19l-1 4M18 19l1 4",
    solid: ring(16.5, 16.5, 3.5),
  },
};
