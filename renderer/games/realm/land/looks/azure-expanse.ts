import { coral, stones, swell, tuft, wavelet } from "#stage/motifs/details";
import { palm } from "#stage/motifs/trees";
import { thrift } from "./plants/flowers";
import { mangrove, willow } from "./plants/trees";
import type { Look } from "./types";

const ROCK = ["#3a5c96", "#c2cfd8", "#fbfaf0"] as const;
const bark = "#a89c8c";

/** White sands, chalk headlands and blue willows among lagoons, under a long sea fret. */
export const AZURE_EXPANSE: Look = {
  ink: "#16304a",
  stain: "#8894ac",
  meadow: ["#6cb0a4", "#9fd0b4", "#d8e8c4"],
  forestFloor: "#3f868e",
  scree: "#b4c6c6",
  sand: "#faf0d2",
  beach: 0.42,
  water: { shallows: "#7ae4e2", middle: "#26a8dc", deep: "#1452ac", foam: "#ffffff" },
  trees: [
    palm(38, 46, ["#156668", "#23947e", "#66c896"]),
    palm(32, 37, ["#1a7270", "#34a686", "#8ad8a0"]),
    mangrove(40, 42, ["#24568e", "#3f88c0", "#8cc8e8"], bark),
    willow(38, 42, ["#4a55a4", "#7686d6", "#bcc6f6"], bark),
  ],
  peaks: {
    shape: "headland",
    steepness: 0.56,
    roughness: 1,
    rock: ROCK,
    strata: "#93a9c2",
    cap: { colour: "#7fc2a8", from: 0, depth: 0.2 },
  },
  onMeadow: [
    { motif: swell(54, "#4c908e", "#f0f6da"), perTile: 0.04 },
    { motif: tuft("#3d8586", "#f0f8dc", 8), perTile: 1.2, patchy: true },
    { motif: thrift("#f478a8", ["#2c6c70", "#58a494", "#9fd0b4"]), perTile: 0.16, patchy: true },
    { motif: thrift("#3f74e0", ["#2c6c70", "#7cb8a4", "#9fd0b4"]), perTile: 0.08, patchy: true },
    { motif: stones(3.4, ROCK), perTile: 0.05 },
  ],
  onShore: [
    { motif: stones(2.4, ["#b0707a", "#f2c4bc", "#fff0e6"]), perTile: 0.4 },
    { motif: tuft("#7a9a78", "#ffffff", 8), perTile: 0.7, patchy: true },
  ],
  onWater: [
    { motif: wavelet("#e8fbff"), perTile: 0.6 },
    { motif: coral("#ff9aa2"), perTile: 0.1, patchy: true },
  ],
  fog: {
    tones: ["#081222", "#16293f", "#304e6a", "#6a8ea8", "#d0e6f0"],
    deepTones: ["#01030c", "#030a20", "#071a46", "#10357c", "#3c74c4"],
    hintedGround: "#486a88",
    rage: "#4c349c",
    stretch: 1.9,
    fineness: 0.95,
    wisps: 0.75,
    dusk: 0.1,
    mist: 0.72,
  },
};
