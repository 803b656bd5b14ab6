import { flowers, lilies, reeds, stones, swell, tuft, wavelet } from "#stage/motifs/details";
import { broadleaf } from "#stage/motifs/trees";
import { bells, starFlowers } from "./plants/flowers";
import { willow } from "./plants/trees";
import type { Look } from "./types";

const ROCK = ["#8482b4", "#c4bcd0", "#f6e6e0"] as const;
const bark = "#8a6e60";
const stems = "#6a9c64";

/** Blossom, willows and snowdrops at sunrise. Here alone the fog is pale: it is only the morning's mist. */
export const WRENS_FORD: Look = {
  ink: "#4a4452",
  meadow: ["#8cc07c", "#bcdc94", "#f0f2bc"],
  forestFloor: "#7cae84",
  scree: "#c4c8b0",
  sand: "#f6e8c4",
  beach: 0.24,
  water: { shallows: "#c8ecec", middle: "#94cce4", deep: "#7ca4dc", foam: "#fffaf0" },
  trees: [
    broadleaf("round", 36, 38, ["#d888a4", "#f4b4c8", "#ffe4ec"], { bark, flecks: "#ffffff" }),
    broadleaf("tall", 22, 44, ["#80b064", "#b0d67c", "#e4f4a8"], { bark: "#fbf6ea" }),
    willow(42, 46, ["#74a860", "#a8d078", "#dcf0a0"], bark),
    broadleaf("round", 33, 35, ["#bcb8c8", "#ece6ea", "#ffffff"], { bark, flecks: "#f4a4bc" }),
  ],
  peaks: {
    shape: "alpine",
    steepness: 0.52,
    roughness: 0.8,
    rock: ROCK,
    cap: { colour: "#fff2ec", from: 36, depth: 0.4 },
  },
  onMeadow: [
    { motif: swell(58, "#78a868", "#fbfad0"), perTile: 0.05 },
    { motif: tuft(stems, "#fbfad0", 6), perTile: 1.2, patchy: true },
    { motif: bells("#ffffff", stems), perTile: 0.25, patchy: true },
    { motif: starFlowers("#ffd84a", stems), perTile: 0.2, patchy: true },
    { motif: flowers("#b49cec", stems), perTile: 0.14, patchy: true },
  ],
  onShore: [
    { motif: reeds(stems, "#f0e8d4"), perTile: 1.2, patchy: true },
    { motif: stones(3, ROCK), perTile: 0.5 },
  ],
  onWater: [
    { motif: wavelet("#ffffff"), perTile: 0.6 },
    { motif: lilies(["#74a860", "#94c478", "#b8dc90"], "#ffd0e0"), perTile: 0.14, patchy: true },
  ],
  fog: {
    tones: ["#7078a8", "#a4a4cc", "#d8c8d8", "#fbe2d4", "#fffaec"],
    deepTones: ["#585c8c", "#8080b0", "#b0a4c4", "#dcc0c8", "#f8e4d8"],
    hintedGround: "#b8c4c0",
    rage: "#e8a8a0",
    stretch: 2.6,
    fineness: 0.8,
    wisps: 0.9,
    dusk: 0.08,
    mist: 1,
  },
};
