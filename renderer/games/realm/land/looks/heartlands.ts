import { flowers, lilies, reeds, stones, swell, tuft, wavelet } from "#stage/motifs/details";
import { broadleaf, conifer } from "#stage/motifs/trees";
import { SLATE_FOG } from "#stage/paint/clouds";
import type { Look } from "./types";

const ROCK = ["#434a6b", "#a39d92", "#d8d0bc"] as const;
const bark = "#7a5636";

/** Oak woods, flowering meadows and snowy peaks, under a slate-blue fog. */
export const HEARTLANDS: Look = {
  ink: "#242a22",
  meadow: ["#5f9650", "#9cbb5e", "#d8d684"],
  forestFloor: "#3f6f42",
  scree: "#a09f7e",
  sand: "#e6d6a0",
  beach: 0.2,
  water: { shallows: "#86c8c4", middle: "#4e9fb8", deep: "#2c6a9a", foam: "#eefaf4" },
  trees: [
    conifer(27, 48, ["#1f4a40", "#34704f", "#62995f"]),
    conifer(22, 37, ["#27553f", "#417e4d", "#79a95e"]),
    broadleaf("round", 37, 41, ["#2e6140", "#4f8d44", "#8dbb55"], { bark }),
    broadleaf("round", 31, 35, ["#3d713c", "#6ba344", "#b0cf62"], { bark }),
    broadleaf("tall", 21, 43, ["#5c8036", "#93b247", "#d3dc76"], { bark: "#e8e2d0" }),
    broadleaf("round", 32, 36, ["#93642c", "#cf9c3a", "#f0cf68"], { bark }),
  ],
  peaks: {
    shape: "alpine",
    steepness: 0.66,
    roughness: 1.3,
    rock: ROCK,
    cap: { colour: "#fbfbf4", from: 48, depth: 0.42 },
  },
  onMeadow: [
    { motif: swell(58, "#4f7d3e", "#dfe394"), perTile: 0.05 },
    { motif: tuft("#3d6e38", "#dde48e"), perTile: 1.1, patchy: true },
    { motif: tuft("#4f803c", "#dde48e", 5.5), perTile: 0.7 },
    { motif: flowers("#fffaf0", "#4f7d3e"), perTile: 0.22, patchy: true },
    { motif: flowers("#e2553f", "#4f7d3e"), perTile: 0.12, patchy: true },
    { motif: flowers("#8f8be6", "#4f7d3e"), perTile: 0.1, patchy: true },
    { motif: stones(3.6, ROCK), perTile: 0.06 },
  ],
  onShore: [
    { motif: reeds("#456f38", "#6b4528"), perTile: 1.3, patchy: true },
    { motif: stones(3, ROCK), perTile: 0.4 },
  ],
  onWater: [
    { motif: wavelet("#e2f5f3"), perTile: 0.6 },
    { motif: lilies(["#2e6140", "#5a9a4c", "#86b958"], "#fbd9e4"), perTile: 0.14, patchy: true },
  ],
  fog: {
    tones: SLATE_FOG,
    deepTones: ["#030309", "#0b0919", "#1b1436", "#3b2a66", "#7a62b4"],
    hintedGround: "#525d8a",
    rage: "#8e2c4c",
    stretch: 1.25,
    fineness: 1,
    wisps: 0.6,
    dusk: 0.2,
    mist: 1,
  },
};
