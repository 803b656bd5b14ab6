import { crack, reeds, stones, swell, tuft, wavelet } from "#stage/motifs/details";
import { scrub, spires } from "./plants/flowers";
import { flameTree, windPine } from "./plants/trees";
import type { Look } from "./types";

const ROCK = ["#45142c", "#b8463a", "#ec8a5e"] as const;
const bark = "#4d2f2a";

/** Red crags over rusty heath and scarlet maples, under a wine-dark smoke. */
export const CRIMSON_PEAKS: Look = {
  ink: "#33161a",
  lamplight: "#ffcc94",
  stain: "#606488",
  meadow: ["#dc8864", "#f6c094", "#ffe8c0"],
  forestFloor: "#7c3a34",
  scree: "#a95442",
  sand: "#ecd2b0",
  beach: 0.16,
  water: { shallows: "#93c6c0", middle: "#54949f", deep: "#2d5c78", foam: "#f4f4ea" },
  trees: [
    windPine(42, 46, ["#2b2631", "#484048", "#8a7868"], bark),
    flameTree(22, 48, ["#7a3420", "#c8682a", "#f4b050"]),
    flameTree(24, 42, ["#6e1428", "#b8262f", "#ee5c44"]),
    windPine(40, 40, ["#6e1428", "#c0302f", "#fa8050"], bark),
  ],
  peaks: {
    shape: "crag",
    steepness: 0.72,
    roughness: 1.2,
    rock: ROCK,
    strata: "#8a2630",
    cap: { colour: "#ffeee6", from: 72, depth: 0.24 },
  },
  onMeadow: [
    { motif: swell(54, "#8c4234", "#f3d8a2"), perTile: 0.05 },
    { motif: tuft("#8a3c30", "#f3d8a2"), perTile: 1.1, patchy: true },
    { motif: spires("#a8184c", "#74302c"), perTile: 0.35, patchy: true },
    { motif: scrub(9, ["#3a2830", "#584048", "#7c6058"]), perTile: 0.1, patchy: true },
    { motif: crack("#6e2e28"), perTile: 0.08 },
    { motif: stones(4.2, ROCK), perTile: 0.14 },
  ],
  onShore: [
    { motif: stones(3.6, ROCK), perTile: 1 },
    { motif: reeds("#7d3a2c", "#3f1c1c"), perTile: 0.5, patchy: true },
  ],
  onWater: [{ motif: wavelet("#e6f2ee"), perTile: 0.6 }],
  fog: {
    tones: ["#140a14", "#2e1828", "#523044", "#87647a", "#d2bcca"],
    deepTones: ["#060104", "#15030c", "#320818", "#621029", "#a83550"],
    hintedGround: "#704a60",
    rage: "#b0242c",
    stretch: 0.85,
    fineness: 1.15,
    wisps: 0.45,
    dusk: 0.2,
    mist: 0.73,
  },
};
