// The conventional signs, as SVG paths in a square ten across with its middle at the origin.
import type { Colour } from "#stage/colour";
import { BARE, INK, PIGMENTS } from "#stage/print/nib";
import type { Sign } from "../subject";

const { red, gold, green, blue } = PIGMENTS;
const VIOLET = "#5a3c78";

interface Drawing {
  /** The sign's width, in units. */
  size: number;
  /** Outlined and coloured, from the back to the front. */
  shapes: [path: string, colour: Colour][];
  lines?: string;
}

const GROUND = "M-5 4.2H5M-3.4 4.9H4.2";

/** What the land yields is marked by a token with an emblem on it. */
function token(colour: Colour, emblem: string, lines = ""): Drawing {
  return {
    size: 1.02,
    shapes: [
      ["M5 0A5 5 0 1 1-5 0A5 5 0 1 1 5 0Z", BARE],
      [emblem, colour],
    ],
    lines,
  };
}

export const SIGNS: Record<Sign, Drawing> = {
  camp: {
    size: 4,
    shapes: [
      ["M-5 3.4L-3.3-.2L-1 3.4ZM1 3.4L3.3-.2L5 3.4Z", gold],
      ["M-2.3 0H2.3L2.8 4H-2.8Z", BARE],
      ["M-1.5 0H-.8L-1 4H-1.9ZM1.5 0H.8L1 4H1.9Z", red],
      ["M0 .8Q-.1 3-.8 4H.8Q.1 3 0 .8ZM-3.6 1.6L-4 3.4H-3.2ZM3.6 1.6L4 3.4H3.2Z", INK],
      ["M0-3Q-.8-1-2.7-.2Q-2.2.9-1.6.1Q-1.1 1-.5.2Q0 1 .5.2Q1.1 1 1.6.1Q2.2.9 2.7-.2Q.8-1 0-3Z", red],
      ["M0-5Q1-5.3 1.6-4.8T3.2-4.6Q2.4-3.9 1.5-4T0-3.9Z", gold],
    ],
    lines: `M0-3V-5.2M0-3L-.6 0M0-3L.6 0${GROUND}`,
  },
  tower: {
    size: 1.75,
    shapes: [
      ["M-1.1-.8H1.1L1.7 4.2H-1.7Z", BARE],
      ["M.5-.8H1.1L1.7 4.2H.9ZM-.6 4.2V3Q-.2 2.2.2 3V4.2Z", INK],
      ["M-.9-3H.9V-1.4H-.9Z", gold],
      ["M-1.7-1.4H1.7L1.3-.6H-1.3Z", BARE],
      ["M0-5L1.5-3H-1.5Z", red],
    ],
    lines: "M-2-2.2H-3.6M2-2.2H3.6M-2.1-3.2L-3.3-3.9M2.1-3.2L3.3-3.9M-3 4.2H3.4",
  },
  village: {
    size: 2.7,
    shapes: [
      ["M-.9-1.8H.9V4H-.9Z", BARE],
      ["M0-5L1.2-1.8H-1.2Z", red],
      ["M-4.5 2H-.7V4.2H-4.5ZM1 1.5H4.4V4.2H1Z", BARE],
      ["M-4.9 2L-4 .3H-1.2L-.4 2ZM.6 1.6L2.7-.6L4.8 1.6Z", red],
      ["M-.25-1H.25V0H-.25ZM2.3 2.8H3.1V4.2H2.3ZM-3.7 2.7H-3.2V3.3H-3.7ZM-2.2 2.7H-1.7V3.3H-2.2Z", INK],
    ],
    lines: GROUND,
  },
  lair: {
    size: 2.5,
    shapes: [
      ["M-5 4.2L-4.2.4L-3.2 1.2L-2.6-3.2L-1.3-1.4L0-5L1.4-1.6L2.8-3.6L3.3 1L4.3 0L5 4.2Z", VIOLET],
      ["M-2.3 4.2Q-2.4-.2 0-.4Q2.4-.2 2.3 4.2Z", INK],
      ["M-1.6 1.2L-.2 1.9Q-1.4 2.8-1.6 1.2ZM1.6 1.2L.2 1.9Q1.4 2.8 1.6 1.2Z", gold],
    ],
    lines: GROUND,
  },
  razed: {
    size: 2.1,
    shapes: [
      ["M-4.6 4.2L-3.8 .6L-2.8 1.8L-2.2-.8L-1 2.2L.4 1.4L1.6 2.4L2.8-.2L3.4 2L4.6 4.2Z", VIOLET],
      ["M0-5L3.4-3.9L0-2.6Z", gold],
    ],
    lines: `M0 1.6V-5${GROUND}`,
  },
  ruin: {
    size: 2.4,
    shapes: [
      ["M-1.4 4.2V-1H.8L1.3-.1H2.2L2.6 1.3L3.6 1.6L4.3 4.2Z", BARE],
      ["M-4 4.2L-3.7-4.2H-3V-3.4H-2.4V-4.2H-1.8L-1.5-2.8L-.9-2.4L-.8 4.2Z", BARE],
      ["M.2 4.2V2Q1.1.2 2 2V4.2ZM-2.7-.6V-1.7Q-2.4-2.3-2.1-1.7V-.6Z", INK],
    ],
    lines: `M-1.5-1H-.9M-1.6-.3H-.9M-1.5.4H-.9M-1.7 1.1H-.9M-1.5 1.8H-.9M-1.8 2.5H-.9M-1.6 3.2H-.9M-3.8 1.4H-2.9M-3.3 2.6H-2.5M2.7 2.8H3.5${GROUND}`,
  },
  cache: {
    size: 1.3,
    shapes: [
      ["M-3.5-1H3.5V4.2H-3.5Z", BARE],
      ["M0-5Q2.5-2 0-1Q-2.5-2 0-5Z", red],
    ],
    lines: "M-3.5-1L3.5 4.2M3.5-1L-3.5 4.2",
  },
  hoard: {
    size: 1.3,
    shapes: [
      ["M-4 3.8V-.5Q-4-3-2-3H2Q4-3 4-.5V3.8Z", gold],
      ["M-.6-.6H.6V1.4H-.6Z", INK],
    ],
    lines: "M-4 0H4M-2.4-3V3.8M2.4-3V3.8",
  },
  library: {
    size: 1.7,
    shapes: [
      ["M-3.6-1H3.6V4.2H-3.6Z", BARE],
      ["M-4.4-1L0-4L4.4-1Z", blue],
      ["M-2.5 0H-1.7V3.3H-2.5ZM-.4 0H.4V3.3H-.4ZM1.7 0H2.5V3.3H1.7Z", INK],
    ],
    lines: GROUND,
  },
  shrine: {
    size: 1.7,
    shapes: [
      ["M-2.4-1H2.4V4.2H-2.4Z", BARE],
      ["M-3.4-1Q-.6-2 0-4.8Q.6-2 3.4-1Z", gold],
      ["M0 0Q2.2 3 0 3.5Q-2.2 3 0 0Z", red],
    ],
    lines: GROUND,
  },
  lookout: {
    size: 1.7,
    shapes: [
      ["M-2-2.4H2V-.6H-2Z", BARE],
      ["M-2.7-2.4L0-4.8L2.7-2.4Z", green],
    ],
    lines: `M-1.4-.6L-2.5 4.2L1.9 1.6L-1.4-.6M1.4-.6L2.5 4.2L-1.9 1.6L1.4-.6${GROUND}`,
  },
  lighthouse: {
    size: 3,
    shapes: [
      ["M-.8-3L-5-4.4V-1.8ZM.8-3L5-4.4V-1.8Z", gold],
      ["M-.9-1.9H.9L1.6 3.4H-1.6Z", BARE],
      ["M-1-.9H1L1.15.2H-1.15ZM-1.3 1.3H1.3L1.45 2.4H-1.45Z", red],
      ["M-.7-3.6H.7V-2.3H-.7Z", gold],
      ["M-1.4-2.3H1.4L1.1-1.7H-1.1ZM0-5L1.1-3.6H-1.1Z", INK],
      ["M-3 4.2L-2 3.2H1.8L3.2 4.2Z", BARE],
    ],
    lines: GROUND,
  },
  oasis: {
    size: 2.6,
    shapes: [
      ["M-4.8 3.2Q-3 1.8 0 2T4.8 3Q3 4.8 0 4.6T-4.8 3.2Z", blue],
      ["M-1.6 2.2Q-2-.6-.7-2.6L-.3-2.5Q-1.2-.4-.8 2.2Z", gold],
      ["M-.5-2.6Q-3-4.4-4.4-1.6Q-2.6-2.9-.5-2.6Q2-4.6 3.6-1.8Q1.6-2.9-.5-2.6Z", green],
      ["M-.5-2.6Q-3-2.4-2.9.1Q-2.2-1.8-.5-2.6Q2-2.4 2 .1Q1.2-1.8-.5-2.6Q-1-4.6 1-5Q-.1-4-.5-2.6Z", green],
    ],
    lines: "M0 3.3H2.4M-2.6 3.5H-1.2M3 2.2V.8M3.6 2.4L4 1.2",
  },
  vent: {
    size: 2.6,
    shapes: [
      ["M-.6-1.4Q-2.4-2.6-1-3.6Q-.4-5.4 1.2-4.6Q3.4-4.8 2.6-3Q2-2 .6-1.4Z", BARE],
      ["M-4.8 4.2Q-2 2-1.4-1H1.4Q2 2 4.8 4.2Z", VIOLET],
      ["M-1.4-1H1.4L1.7.8L.8.2L.5 2.6L-.4.3L-1.7 1Z", red],
    ],
    lines: GROUND,
  },
  waystation: {
    size: 2.3,
    shapes: [
      ["M-3.4 1Q-4.4-3.6-1.6-3.4H1.6Q4.4-3.6 3.4 1Z", BARE],
      ["M-3.8.6H3.8V2.2H-3.8Z", red],
      [
        "M-.8 2.9A1.3 1.3 0 1 1-3.4 2.9A1.3 1.3 0 1 1-.8 2.9ZM3.4 2.9A1.3 1.3 0 1 1 .8 2.9A1.3 1.3 0 1 1 3.4 2.9Z",
        gold,
      ],
    ],
    lines: `M-1.3-3.4V.6M1.3-3.4V.6M3.8 1.6L5 2.2${GROUND}`,
  },
  refuge: {
    size: 2,
    shapes: [
      ["M-4.2 4.2L0-2.6L4.2 4.2Z", green],
      ["M-1.3 4.2L0 .6L1.3 4.2Z", gold],
    ],
    lines: `M0-2.6L-1-4.2M0-2.6L1-4.2${GROUND}`,
  },
  ford: {
    size: 2.8,
    shapes: [-3.6, -1.2, 1.2, 3.6].map((y, step) => [
      `M${(step % 2) * 1.1 + 1} ${y}a1.5 .95 0 1 1-3 0a1.5 .95 0 1 1 3 0Z`,
      gold,
    ]),
  },
  summitFire: {
    size: 1.9,
    shapes: [
      ["M-3.6 4.2L-2 1H2L3.6 4.2Z", BARE],
      ["M0-5Q.6-2.8 2.2-1.6Q3 1 0 1T-2.3-2L-1.1-1.4Q-1.4-3.4 0-5Z", red],
      ["M0-2Q2 .8 0 .8T0-2Z", gold],
    ],
    lines: `M-2.8 2.6H2.8M-.6 1V2.6M.9 2.6V4.2${GROUND}`,
  },
  buoy: {
    size: 1.6,
    shapes: [
      ["M-2.4 3L-.8-1.8H.8L2.4 3Z", red],
      ["M1.3-3A1.3 1.3 0 1 1-1.3-3A1.3 1.3 0 1 1 1.3-3Z", gold],
    ],
    lines: "M-4.6 3.6Q-3.4 2.4-2.3 3.4T0 3.4T2.3 3.4T4.6 3.4M-2.2-3H-3.4M2.2-3H3.4",
  },
  cistern: {
    size: 1.6,
    shapes: [
      ["M-3.6-.6H3.6V3Q0 5.2-3.6 3Z", BARE],
      ["M3.6-.6A3.6 1.6 0 1 1-3.6-.6A3.6 1.6 0 1 1 3.6-.6Z", blue],
    ],
    lines: "M-3.6 1.4Q0 3.6 3.6 1.4M-3.2-1.2V-4.4H3.2V-1.2M0-4.4V-1",
  },
  sluice: {
    size: 1.6,
    shapes: [
      ["M-4-3H-2.2V4.2H-4ZM2.2-3H4V4.2H2.2Z", BARE],
      ["M-2.2-2H2.2V1.6H-2.2Z", VIOLET],
      ["M-2.2 2.8Q0 1.8 2.2 2.8V4.2H-2.2Z", red],
    ],
    lines: `M-4-3H4M0-2V-4.6${GROUND}`,
  },
  forwardCamp: {
    size: 2.3,
    shapes: [
      ["M-4.2 4.2L0-2L4.2 4.2Z", gold],
      ["M-1.1 4.2L0 .8L1.1 4.2Z", INK],
      ["M0-5L3-4.2L0-3.2Z", red],
    ],
    lines: `M0-2V-5${GROUND}`,
  },
  wardstone: {
    size: 1.6,
    shapes: [["M-2.2 4.2L-1.8-3L.4-4.6L1.9-2.4L2.3 4.2Z", blue]],
    lines: `M0-2V2.4M0-1L1 0L0 1L-1 0Z${GROUND}`,
  },
  iron: token(blue, "M1 .9A1.9 1.9 0 1 1-2.8.9A1.9 1.9 0 1 1 1 .9Z", "M.5-.5L2.5-2.5M.6-2.5H2.5V-.6"),
  gold: token(gold, "M3 0A3 3 0 1 1-3 0A3 3 0 1 1 3 0Z", "M.4 0A.4.4 0 1 1-.4 0A.4.4 0 1 1 .4 0"),
  herbs: token(
    green,
    "M0 0Q-2-2 0-3.7Q2-2 0 0ZM0 2Q-3.2 2-3.2-1Q-.5-.8 0 2ZM0 2Q3.2 2 3.2-1Q.5-.8 0 2Z",
    "M0 0V3.5",
  ),
  wood: token(green, "M0-3.6L2.8 2H-2.8Z", "M0 2V3.6"),
  hives: token(gold, "M-2.8 2.6Q-3-3 0-3T2.8 2.6Z", "M-2.2-1.2H2.2M-2.7.7H2.7M0 2.6V1.8"),
  emberstone: token(red, "M0-3.6Q.5-1.4 2.2 0Q3 3.2 0 3.2T-2.2-.4L-1 .2Q-1.4-2 0-3.6Z"),
  amber: token(gold, "M0-3.5Q5 3.2 0 3.2T0-3.5Z"),
  pearls: token(blue, "M0 3L-3.4-.4Q0-5.4 3.4-.4Z", "M0 3V-2.8M0 3L-1.8-2.2M0 3L1.8-2.2"),
  sunglass: token(gold, "M0-4L1.1-1.1L4 0L1.1 1.1L0 4L-1.1 1.1L-4 0L-1.1-1.1Z"),
  obsidian: token(VIOLET, "M.4-3.8L2.4.4L0 3.6L-2.3 0Z", "M.4-3.8L0 3.6"),
};
