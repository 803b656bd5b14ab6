import { crack, stones, swell, tuft, wavelet } from "#stage/motifs/details";
import { crystals, thornTree } from "#stage/motifs/trees";
import { bells } from "./plants/flowers";
import { glassTree } from "./plants/trees";
import type { Look } from "./types";

const ROCK = ["#07050f", "#2c2740", "#6a6494"] as const;
const GLASS = ["#0b0912", "#3c3858", "#c8c4ec"] as const;
const AMETHYST = ["#5a2ea0", "#a870f0", "#f0dcff"] as const;

/** Ash plains split by fire, black glass and glowing meres, under a fog like ink. */
export const OBSIDIAN_DOMAIN: Look = {
  ink: "#0d0a16",
  lamplight: "#ffb464",
  meadow: ["#564e50", "#787070", "#9a928c"],
  forestFloor: "#484044",
  scree: "#484250",
  sand: "#2c2830",
  beach: 0.22,
  water: { shallows: "#3cb4a8", middle: "#1a7c88", deep: "#14305c", foam: "#b4f0e4" },
  trees: [
    glassTree(30, 50, GLASS, "#ff8a48"),
    thornTree(38, 48, "#b4aca8", "#ff8a48"),
    thornTree(32, 40, "#b4aca8", "#ffc860"),
    glassTree(26, 38, GLASS, "#e28cff"),
  ],
  peaks: { shape: "shard", steepness: 0.68, roughness: 0.15, rock: ROCK, veins: "#ff7a36" },
  onMeadow: [
    { motif: swell(54, "#2c2830", "#a8a09c"), perTile: 0.05 },
    { motif: crack("#ff8a3c", true), perTile: 0.2, patchy: true },
    { motif: crack("#2a2438"), perTile: 0.14 },
    { motif: tuft("#28222c", "#b4aca8", 6), perTile: 0.6, patchy: true },
    { motif: bells("#ffb050", "#1c1820", true), perTile: 0.1, patchy: true },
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
    dusk: 0.18,
    mist: 1,
  },
};
