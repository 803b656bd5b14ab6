import type { AnimalKind } from "#games/realm/content/wilds";
import { type Glyph, ring } from "#ui/icon";
import { DEER_ICON } from "./wilds";

export const ANIMAL_ICONS: Record<AnimalKind, Glyph> = {
  deer: DEER_ICON,
  hare: {
    wash: "M9 12C5 7 6 2 7.5 2S11 7 11 11.5h2C13 7 15 2 16.5 2S19 7 15 12c6 4 3 10-3 10s-9-6-3-10z",
    solid: ring(9.5, 16, 1) + ring(14.5, 16, 1) + "M10.8 18.5h2.4L12 20z",
  },
  fox: {
    wash: "M3 3l6 4.5h6L21 3l1 11-10 8-10-8z",
    line: "M2 14q7-1 10 7 3-8 10-7",
    solid: ring(8, 11.5, 1) + ring(16, 11.5, 1),
  },
  boar: {
    wash: "M3 3l5 2.5q4-2.5 8 0L21 3l-1 7c2 8-3 11.5-8 11.5S2 18 4 10z",
    line: ring(12, 16, 3) + "M8 18q-3-1-2.5-5M16 18q3-1 2.5-5",
    solid: ring(8.5, 10, 1) + ring(15.5, 10, 1),
  },
  ibex: {
    wash: "M8 10h8l-2 10-2 2.5-2-2.5z",
    line: "M10 10C10 0 1 0 2 9M14 10c0-10 9-10 8-1M8 11l-3 2M16 11l3 2",
    solid: ring(10.3, 13, 0.8) + ring(13.7, 13, 0.8),
  },
  marmot: {
    wash: "M7 22C4 17 7 12 8 9 6 1 18 1 16 9c1 3 4 8 1 13z",
    line: "M8.5 4.5L7 3M15.5 4.5L17 3M8 12l2.5 2.5M16 12l-2.5 2.5M3 22h18",
    solid: ring(10.2, 6.5, 0.8) + ring(13.8, 6.5, 0.8) + ring(12, 9, 0.9),
  },
  lynx: {
    wash: "M5 4l5 4h4l5-4v8l3 6-5-.5-5 4-5-4-5 .5 3-6z",
    line: "M5 4V1M19 4V1M12 16v2.5",
    solid: ring(8.8, 12, 1) + ring(15.2, 12, 1) + "M10.5 15h3L12 17z",
  },
  tapir: {
    wash: "M22 13c0-8-9-8-14-5.5L7 5.5 5.5 8Q2 10 1.5 15L4 13l3.5 1v6h3v-4.5h7V20h3z",
    line: "M12 6.5v9M18 7.5v8",
    solid: ring(5.8, 10.3, 0.8),
  },
  peafowl: {
    wash: "M2 17C-1 -2 25 -2 22 17z",
    line: "M11 20v2.5M13 20v2.5",
    solid:
      "M10.5 11c0-3 3-3 3 0 0 3 2 4 2 6 0 4-7 4-7 0 0-2 2-3 2-6z" +
      ring(5.5, 12.5, 1.2) +
      ring(18.5, 12.5, 1.2) +
      ring(7.5, 7.5, 1.2) +
      ring(16.5, 7.5, 1.2) +
      ring(12, 5.3, 1.2),
  },
  monkey: {
    wash: ring(12, 12, 8),
    line: "M4.5 9c-4.5-1-4.5 7 0 6M19.5 9c4.5-1 4.5 7 0 6M12 9C8 5 5 11 8.5 14M12 9c4-4 7 2 3.5 5M9.5 16q2.5 2 5 0",
    solid: ring(9.5, 11, 1) + ring(14.5, 11, 1),
  },
  heron: {
    wash: "M9 11c4-3 9 0 12 5-6 0-11 0-12-5z",
    line: "M9.5 12C5 9 12 6 9.5 3.5Q8 2 6.5 4L2 5.5M13 15.5V22M10.5 22h5M16 16l1.5 3H13",
  },
  crab: {
    wash: "M5 15c0-6 14-6 14 0s-14 6-14 0zM4 9C0 7 2 2 5 2v3.5L8 4q0 5-4 5zM20 9c4-2 2-7-1-7v3.5L16 4q0 5 4 5z",
    line: "M4 9l2.5 3.5M20 9l-2.5 3.5M5 16l-3.5 2M19 16l3.5 2M7 18.5L4.5 22M17 18.5l2.5 3.5",
    solid: ring(10, 9, 1) + ring(14, 9, 1),
  },
  otter: {
    wash: "M6 19l-.5-7C2 1 22 1 18.5 12l-.5 7z",
    line: "M6 6.5C3 5 6 2 8 4.5M18 6.5c3-1.5 0-4.5-2-2M8.5 12l-7 1M15.5 12l7 1M2 20q2.5-2 5 0t5 0 5 0 5 0",
    solid: ring(9, 8.5, 1) + ring(15, 8.5, 1) + "M10.2 10.5h3.6L12 13z",
  },
  oryx: {
    wash: "M8.5 11h7L14 22h-4zM8.5 12L4 10l1.5 3.5H9M15.5 12l4.5-2-1.5 3.5H15",
    line: "M10.5 11L8 1M13.5 11L16 1",
    solid: "M12 13l1.3 5h-2.6z",
  },
  fennec: {
    wash: "M2 2q7 1 8.5 9h3Q15 3 22 2q1 9-4.5 13L12 22l-5.5-7Q1 11 2 2z",
    line: "M5 6l3 6M19 6l-3 6",
    solid: ring(9.7, 15, 0.9) + ring(14.3, 15, 0.9),
  },
  tortoise: {
    wash: "M2 16C2 3 18 3 18 16zM18 13c1-5 6-3 4.5 0L18 16",
    line: "M5 16v3.5h2.5V16M12.5 16v3.5H15V16M7.5 16L7 11l3-2 3 2-.5 5M7 11H3.5M13 11h3.5M10 9V6.5",
  },
  salamander: {
    wash: "M9 6C7 0 17 0 14.5 6c2 5-1 8-1 11q0 4 6 3c-5 5-11 1-9.5-5z",
    line: "M9 8L5.5 9 4 6.5M15 8l3 1 2-2.5M10 14.5l-4 .5-1 3M14 14.5l3.5-.5 1.5 2.5",
    solid: ring(12, 8.5, 0.9) + ring(12, 12, 0.9),
  },
  raven: {
    wash: "M1.5 7L6 5c2-3.5 6.5-2 6.5 2Q18 10 22 19l-7-3C8 17 5.5 13 6.5 8z",
    line: "M10 16v5.5M13 16.5v5M7.5 21.5h8",
    solid: ring(8.8, 5.8, 0.9) + "M10.5 9q5 1 7 6-7-1-7-6z",
  },
  pangolin: {
    wash: "M1.5 16L6 10C10 1 22 5 22.5 19q-3-4-6-3.5L16 19h-2.5l-.5-3.5H9V19H6.5v-4z",
    line: "M9.5 6.5q2.5 2.5-1 4.5 3 1 1.5 4M14 5.5q2 3-1 5 3 1 2 4.5M18 8q1 2-.5 3.5 2.5 1 2 4",
  },
};
