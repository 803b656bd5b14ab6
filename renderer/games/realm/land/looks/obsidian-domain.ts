import { crack, flowers, stones, swell, tuft, wavelet } from "#stage/motifs/details";
import { conifer, crystals, thornTree, toadstool } from "#stage/motifs/trees";
import type { Look } from "./types";

const ROCK = ["#07050f", "#2c2740", "#6a6494"] as const;
const AMETHYST = ["#5a2ea0", "#a870f0", "#f0dcff"] as const;

/** Ash plains split by fire, black glass and glowing meres, under a fog like ink. */
export const OBSIDIAN_DOMAIN: Look = {
  ink: "#0d0a16",
  meadow: ["#8c88a4", "#b6b0c4", "#dcd8e0"],
  forestFloor: "#54427a",
  scree: "#5a5068",
  sand: "#463c58",
  beach: 0.22,
  water: { shallows: "#6cf0d8", middle: "#1f9ca6", deep: "#173a6c", foam: "#d6fff6" },
  trees: [
    conifer(21, 47, ["#17122a", "#2f2650", "#62528e"]),
    thornTree(38, 48, "#6a5c84", "#ff8a48"),
    thornTree(32, 40, "#6a5c84", "#e28cff"),
    toadstool(28, 32, ["#46248a", "#7c48cc", "#b8fff0"]),
  ],
  peaks: { shape: "shard", steepness: 0.68, roughness: 0.15, rock: ROCK, veins: "#ff7a36" },
  onMeadow: [
    { motif: swell(54, "#3c3550", "#c4bcc8"), perTile: 0.05 },
    { motif: crack("#ff8a3c", true), perTile: 0.4, patchy: true },
    { motif: crack("#2a2438"), perTile: 0.14 },
    { motif: tuft("#38304c", "#c4bcd0", 6), perTile: 0.6, patchy: true },
    { motif: flowers("#d8b8ff", "#38304c"), perTile: 0.08, patchy: true },
    { motif: crystals(10, AMETHYST), perTile: 0.04, patchy: true },
    { motif: stones(3.8, ROCK), perTile: 0.14 },
  ],
  onShore: [{ motif: crystals(13, AMETHYST), perTile: 0.7, patchy: true }],
  onWater: [{ motif: wavelet("#b4fff0"), perTile: 0.5 }],
  fog: {
    tones: ["#08060d", "#1a1428", "#302646", "#54447a", "#a090c8"],
    deepTones: ["#000001", "#050208", "#130414", "#340a2c", "#80205c"],
    hintedGround: "#4e4070",
    rage: "#a01c48",
    stretch: 1,
    fineness: 1.35,
    wisps: 0.8,
  },
};
