import { crack, flowers, reeds, sandRipples, stones, swell, tuft, wavelet } from "#stage/motifs/details";
import { broadleaf, cactus } from "#stage/motifs/trees";
import { agave, pricklyPear } from "./plants/flowers";
import { baobab } from "./plants/trees";
import type { Look } from "./types";

const ROCK = ["#5e3040", "#c9803f", "#f2bc6c"] as const;
const bark = "#6e4a2c";

/** Rippled sand, mesas and baobabs, under a dust that races by. */
export const GOLDEN_EXPANSE: Look = {
  ink: "#40280f",
  stain: "#848ca8",
  meadow: ["#f0b050", "#fcd67c", "#fff2c0"],
  forestFloor: "#a39440",
  scree: "#dc9048",
  sand: "#94b454",
  beach: 0.34,
  water: { shallows: "#88e0cc", middle: "#30b0b4", deep: "#16748e", foam: "#f6fff2" },
  trees: [
    cactus(31, ["#386a44", "#5c9652", "#a8cc78"]),
    broadleaf("flat", 46, 38, ["#56662a", "#88993a", "#c8cc5c"], { bark }),
    baobab(42, 47, ["#3a6a30", "#5e9638", "#a4c452"], "#c49468"),
    cactus(40, ["#386a44", "#5c9652", "#a8cc78"]),
  ],
  peaks: { shape: "mesa", steepness: 0.48, roughness: 0.7, rock: ROCK, strata: "#a04e30" },
  onMeadow: [
    { motif: agave(11, ["#3c7468", "#62a08c", "#a8d4b4"]), perTile: 0.06, patchy: true },
    { motif: pricklyPear(["#386a44", "#5c9652", "#94c070"], "#e8386c"), perTile: 0.04 },
    { motif: swell(56, "#b47630", "#fff2bc", true), perTile: 0.12 },
    { motif: sandRipples("#b47630", "#fff2bc"), perTile: 0.5, patchy: true },
    { motif: tuft("#96702a", "#fff0b4", 6), perTile: 0.4, patchy: true },
    { motif: crack("#96602a"), perTile: 0.07, patchy: true },
    { motif: stones(3.4, ROCK), perTile: 0.06 },
  ],
  onShore: [
    { motif: reeds("#4a7430", "#8a5a26"), perTile: 1.8, patchy: true },
    { motif: flowers("#f2584a", "#4a7430"), perTile: 0.3 },
  ],
  onWater: [{ motif: wavelet("#e8fff6"), perTile: 0.5 }],
  fog: {
    tones: ["#141116", "#2e272c", "#504646", "#867a6e", "#d2c8b6"],
    deepTones: ["#050303", "#120a07", "#2a170c", "#523012", "#966428"],
    hintedGround: "#6a5e58",
    rage: "#9c3c1c",
    stretch: 2.4,
    fineness: 1.3,
    wisps: 0.85,
    dusk: 0.1,
    mist: 0.72,
  },
};
