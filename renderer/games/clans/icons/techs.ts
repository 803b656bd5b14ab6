import type { TechId } from "#games/clans/content/techs";
import { type Glyph, flame, glint, ring } from "#ui/icon";
import { ICONS } from "#ui/icons";
import { CLANS_ICONS as ICON } from "./icons";

const ANVIL = "M2 9h5V8h14v3q-5 .5-5 4l3 3v2.5H7V18l3-3q0-2.5-3-2.5Q3 12.5 2 9z";
const HULL = "M2 16h20l-4 5.5H6z";

export const TECH_ICONS: Record<TechId, Glyph> = {
  husbandry: {
    wash: "M8 8h8l-1.5 9L12 22l-2.5-5z",
    line: "M10 8C9 1 1 3 2 9q1 4 4 2.5M14 8c1-7 9-5 8 1q-1 4-4 2.5",
    solid: ring(10.3, 12, 0.9) + ring(13.7, 12, 0.9),
  },
  stonecutting: {
    wash: "M3 12l6-3 9 2.5V18l-6 3.5L3 19z",
    line: "M3 12l9 2.5 6-3M12 14.5v7",
    solid: "M13.5 9l1-3 5-5 2.5 2.5-5 4.5z",
  },
  mining: {
    wash: "M5 4.5Q17 1 21.5 15 15 7 5 4.5z",
    line: "M15.5 7L3.5 20.5",
    solid: "M13 21.5l1.5-4 4-.5 2 4.5z",
  },
  archery: ICON.shot,
  brewing: {
    wash: "M5 8h11v13.5H5z",
    line: "M16 10.5h3q2 0 2 2v3q0 2.5-5 3M8.7 11.5v7M12.3 11.5v7M5 8C1.5 6 5 2 7.5 4 9 1 13 1.5 13.5 4 17 2 19 6.5 16 8",
  },
  sailing: { wash: HULL + "M11 2.5q8 4 8 11h-8z", line: "M11 2v14M11 5l-6 8.5h6" },
  runes: ICON.research,
  bronzeWorking: {
    wash: "M3 6l10-3.5 3.5 6.5c-1 6-10 8-11.5 2z",
    line: "M16 8.5q3 1.5 3 7",
    solid: "M12 21.5l1.5-4h8l1.5 4z",
  },
  coinage: {
    wash: ring(15.5, 14.5, 6.5),
    line: "M3 5.5c0-3.5 11-3.5 11 0S3 9 3 5.5V17q1 2 5 2.3M3 9.5q1 2 6 2.3M3 13.3q1 2 4.5 2.2",
    solid: glint(15.5, 14.5, 4),
  },
  ancestorRites: { wash: "M4 13h16q-1 5-6 5.5l2 3H8l2-3Q5 18 4 13z", solid: flame(12, 11.5, 10.5) },
  ironWorking: { wash: ANVIL, solid: glint(10, 4, 2.6) + glint(16, 3.5, 2) },
  riding: {
    wash: "M5 3h4c-3 6-2 14 3 14s6-8 3-14h4c4 8 2 18.5-7 18.5S1 11 5 3z",
    solid: ring(5.3, 11, 0.9) + ring(18.7, 11, 0.9) + ring(7.6, 17, 0.9) + ring(16.4, 17, 0.9),
  },
  waterworks: {
    wash: "M2 8h20v13h-3v-5a2.5 2.5 0 0 0-5 0v5h-4v-5a2.5 2.5 0 0 0-5 0v5H2z",
    line: "M2 4.5q2.5-2.5 5 0t5 0 5 0 5 0",
  },
  navigation: ICONS.compass,
  geomancy: { wash: "M2 21L9 6l4 7 3-4 6 12z", line: "M6 18h3l1.5-4 2 5.5L14 17h3", solid: glint(17, 4, 3) },
  engineering: { wash: ring(12, 5, 2.5), line: "M11 7.5L5 22M13 7.5L19 22M4 13q8 6 16 0M12 1v1.5" },
  law: {
    wash: "M1.5 14h8q-4 6-8 0zM14.5 14h8q-4 6-8 0z",
    line: "M12 3v18M7.5 21h9M5.5 6h13M1.5 14l4-8 4 8M14.5 14l4-8 4 8",
  },
  colleges: ICONS.book,
  steel: { ...ICON.attack, solid: ICON.attack.solid + glint(6, 5, 3.5) + glint(19, 17, 2.8) },
  machinery: ICON.automate,
  blackPowder: {
    wash: "M5.5 8h10q3 7 0 13.5h-10q-3-6.5 0-13.5z",
    line: "M4.5 12h12M4.5 17.5h12M10.5 8q0-5 6-3.5",
    solid: glint(19.5, 4.5, 3.8),
  },
  ballooning: {
    wash: "M9.5 16C1 10 5 2 12 2s11 8 2.5 14zM9.5 19h5v3h-5z",
    line: "M11 16Q7 7 12 2q5 5 1 14M9.5 16v3M14.5 16v3",
  },
  vaulting: {
    wash: "M3 21.5V12q0-7 9-10 9 3 9 10v9.5h-4.5V12q0-3.5-4.5-5.5Q7.5 8.5 7.5 12v9.5z",
    line: "M12 2v4.5M3 13h4.5M16.5 13H21M5.5 6l3.5 3M18.5 6L15 9",
  },
  drill: {
    wash: "M4 11c0-4 16-4 16 0v8c0 4-16 4-16 0z",
    line: "M4 11c0 4 16 4 16 0M4 13l4 8 4-7 4 7 4-8M4 2l7 8M20 2l-7 8",
  },
  steamships: { wash: HULL + "M6 16v-4h11v4zM9 12V7h3.5v5z", line: "M11 4.5q2-3.5 5-1.5t5-.5" },
  printing: {
    wash: "M7 11h10v3H7zM3 18.5h18v3H3z",
    line: "M4.5 18.5V6h15v12.5M12 2.5V11M8 2.5h8M10.5 8.5h3",
  },
  steamPower: {
    wash: "M3 21.5C1.5 8 17.5 8 16 21.5zM15.5 17q2.5-.5 3.5-5.5h3q-1.5 8-6 8.5z",
    line: "M4.5 13.5C2 3 17 3 14.5 13.5M8 10.5h3M20.5 8.5q-2-1.8 0-3.3t0-3.3",
  },
  rifling: {
    wash: ring(12, 12, 9.5),
    line: "M12 7.5q5-2 8 1M16.5 12q2 5-1 8M12 16.5q-5 2-8-1M7.5 12q-2-5 1-8",
    solid: ring(12, 12, 3.6),
  },
  hothouses: {
    wash: "M3 21.5V11l9-8 9 8v10.5z",
    line: "M3 11h18M12 3v8M12 21.5V17",
    solid: "M12 18q-5 0-5-4.5 5 0 5 4.5 0-4.5 5-4.5Q17 18 12 18z",
  },
  federation: { wash: ring(12, 8, 5.2), line: ring(7.7, 15.3, 5.2) + ring(16.3, 15.3, 5.2) },
  rotors: {
    wash: "M12 12Q6 5 12 1.5 16 6 12 12q9-2 9.2 5.2Q15 18.5 12 12q-3 9-9.2 5.2Q5 11.5 12 12z",
    solid: ring(12, 12, 2.2),
  },
  mithrilcraft: {
    wash: "M8 3.5q4 3.5 8 0l6 4-2.5 4.5-2.5-1v10H7V11l-2.5 1L2 7.5z",
    solid: glint(12, 13, 4.5),
  },
  deepLore: ICONS.tome,
  aetherics: {
    wash: ring(12, 12, 5),
    line: "M3 18C0 14 17 3 21 6S6 22 3 18z",
    solid: glint(5, 5, 3) + glint(19.5, 19, 2.6),
  },
  airships: {
    wash: "M4 9c4-7.5 18.5-6.5 18.5 0S8 16.5 4 9l-2.5 4V5zM9.5 17.5h8L16 21h-5z",
    line: "M4 9h18.5M10.5 14v3.5M16.5 14v3.5",
  },
  titanForging: {
    wash: "M9 2.5h6v5H9zM6.5 7.5h11l-1.5 9 1.5 5h-4L12 17l-1.5 4.5h-4l1.5-5zM2 8.5h3.5V16H2zM18.5 8.5H22V16h-3.5z",
    solid: flame(12, 14.5, 5.5),
  },
};
