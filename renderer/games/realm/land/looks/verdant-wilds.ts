import { fern, lilies, reeds, stones, tuft, wavelet } from "#stage/motifs/details";
import { broadleaf, toadstool } from "#stage/motifs/trees";
import { giantBloom, starFlowers } from "./plants/flowers";
import { plantain } from "./plants/trees";
import type { Look } from "./types";

const ROCK = ["#22444a", "#86988a", "#c2ccb0"] as const;
const FERN = ["#1f6b45", "#35934c", "#74c25a"] as const;
const bark = "#6a4c34";

/** Towering jungle, jade pools and mossy pillars, under a slow green vapour. */
export const VERDANT_WILDS: Look = {
  ink: "#0f2a22",
  meadow: ["#2c844c", "#4ca452", "#8cc65e"],
  forestFloor: "#154c3a",
  scree: "#5f8a68",
  sand: "#a9a868",
  beach: 0.13,
  water: { shallows: "#7fdcba", middle: "#2fae9f", deep: "#126c78", foam: "#e4fff0" },
  trees: [
    plantain(44, 44, ["#0f4a46", "#1a7862", "#45ac7c"]),
    broadleaf("towering", 50, 56, ["#0f4634", "#1d7540", "#4fab4a"], { bark, trails: "#7cc458" }),
    broadleaf("towering", 42, 47, ["#1b5c30", "#3a9238", "#8ccc4c"], { bark, trails: "#2b7a40" }),
    plantain(48, 50, FERN),
    toadstool(26, 28, ["#a8402e", "#e8703a", "#ffe9c0"]),
  ],
  peaks: {
    shape: "karst",
    steepness: 0.8,
    roughness: 0.9,
    rock: ROCK,
    cap: { colour: "#4fa648", from: 0, depth: 0.3 },
  },
  onMeadow: [
    { motif: tuft("#1f7040", "#bfe880", 9), perTile: 1.6, patchy: true },
    { motif: fern(11, FERN), perTile: 0.3, patchy: true },
    { motif: giantBloom(["#5a1424", "#e0483c", "#ffe0c0"]), perTile: 0.07, patchy: true },
    { motif: starFlowers("#ffb0d8", "#1f7040"), perTile: 0.16, patchy: true },
    { motif: stones(3.6, ROCK), perTile: 0.04 },
  ],
  onShore: [
    { motif: reeds("#1b6038", "#5a3a22"), perTile: 2.2, patchy: true },
    { motif: fern(8, FERN), perTile: 0.5 },
  ],
  onWater: [
    { motif: lilies(FERN, "#ffc0dc"), perTile: 0.55, patchy: true },
    { motif: wavelet("#d4fbe8"), perTile: 0.3 },
  ],
  fog: {
    tones: ["#071316", "#14282b", "#2c4a4b", "#60867f", "#bed8ce"],
    deepTones: ["#010505", "#03100e", "#08261c", "#154a2c", "#4c9450"],
    hintedGround: "#456866",
    rage: "#6e7a20",
    stretch: 1,
    fineness: 1.1,
    wisps: 1,
    dusk: 0.2,
    mist: 1,
  },
};
