// How each biome looks. No two share both a colour and what grows there.
import type { BiomeId } from "#games/clans/content/land";
import type { Colour } from "#stage/colour";
import type { Motif, Shades } from "#stage/motifs/brush";
import * as detail from "#stage/motifs/details";
import { type PeakStyle, peak } from "#stage/motifs/peaks";
import { broadleaf, cactus, conifer, palm, thornTree } from "#stage/motifs/trees";
import { crust, patch, pool, shrub } from "./motifs/details";
import { hill } from "./motifs/hills";
import { shrunk } from "./motifs/shrunk";

/** Something that lies about, and how many there are to a hex. */
type Strewn = readonly [motif: Motif, perHex: number];

interface Range {
  great: Motif;
  /** It stands between two great peaks, and joins them. */
  lesser: Motif;
  foothill: Motif;
  scree: Colour;
}

interface Wood {
  /** Neighbours in this list grow in neighbouring stands. */
  trees: readonly Motif[];
  floor: Colour;
}

export interface Look {
  ground: Shades;
  beach: Colour;
  strewn: readonly Strewn[];
  wood: Wood;
  hill: Motif;
  range: Range;
}

export const WATER = { shallows: "#86c8c4", middle: "#4e9fb8", deep: "#245a8c", foam: "#eefaf4" } as const;

const SCALE = { tree: 0.5, detail: 0.62, peak: 0.62 };
const SAND = "#ecdca6";
const bark = "#7a5636";

function wood(floor: Colour, ...trees: Motif[]): Wood {
  return { floor, trees: trees.map((tree) => shrunk(tree, SCALE.tree)) };
}

const WOODS = {
  oak: wood(
    "#3f6f42",
    broadleaf("round", 37, 41, ["#2e6140", "#4f8d44", "#8dbb55"], { bark }),
    broadleaf("round", 34, 38, ["#27583c", "#448446", "#7db255"], { bark }),
    broadleaf("round", 31, 35, ["#3d713c", "#6ba344", "#b0cf62"], { bark }),
  ),
  birch: wood(
    "#6c7c38",
    broadleaf("tall", 23, 43, ["#5c8036", "#93b247", "#d3dc76"], { bark: "#e8e2d0" }),
    broadleaf("round", 33, 37, ["#56742e", "#86a23c", "#c4d062"], { bark }),
    broadleaf("round", 32, 36, ["#93642c", "#cf9c3a", "#f0cf68"], { bark }),
  ),
  pine: wood(
    "#3a5f48",
    conifer(27, 48, ["#1f4a40", "#34704f", "#62995f"]),
    conifer(24, 40, ["#27553f", "#417e4d", "#79a95e"]),
  ),
  taiga: wood(
    "#5c7a78",
    conifer(25, 48, ["#1f4650", "#3a7070", "#dcecee"]),
    conifer(22, 39, ["#2a5458", "#55887e", "#f2f8f8"]),
  ),
  jungle: wood(
    "#154c3a",
    broadleaf("round", 36, 38, ["#0f4a46", "#1a7862", "#45ac7c"], { bark, flecks: "#ff8fb4" }),
    broadleaf("towering", 44, 50, ["#0f4634", "#1d7540", "#4fab4a"], { bark, trails: "#7cc458" }),
    palm(42, 48, ["#1f6b45", "#35934c", "#74c25a"]),
  ),
};

function range(scree: Colour, style: PeakStyle): Range {
  const [great, lesser, foothill] = [98, 72, 44].map((width) => shrunk(peak(width, style), SCALE.peak));
  return { great: great!, lesser: lesser!, foothill: foothill!, scree };
}

const GRANITE: Shades = ["#434a6b", "#a39d92", "#d8d0bc"];
const SANDSTONE: Shades = ["#5e2a34", "#c06a3e", "#eea468"];
const BASALT: Shades = ["#15111f", "#4c4556", "#857a88"];
const ALPINE = { shape: "alpine", steepness: 0.74, roughness: 1.3, rock: GRANITE } as const;

const RANGES = {
  alpine: range("#969482", { ...ALPINE, cap: { colour: "#fbfbf4", from: 44, depth: 0.42 } }),
  icy: range("#a4b2c0", {
    ...ALPINE,
    rock: ["#3f5088", "#93a2ba", "#cdd8e6"],
    cap: { colour: "#ffffff", from: 0, depth: 0.62 },
  }),
  red: range("#ac6a48", {
    shape: "crag",
    steepness: 0.72,
    roughness: 1.2,
    rock: SANDSTONE,
    strata: "#8a3a2c",
  }),
  karst: range("#5f8a68", {
    shape: "karst",
    steepness: 0.76,
    roughness: 0.9,
    rock: ["#22444a", "#86988a", "#c2ccb0"],
    cap: { colour: "#4fa648", from: 0, depth: 0.3 },
  }),
  volcanic: range("#3a3340", {
    ...ALPINE,
    rock: BASALT,
    veins: "#ff7a2e",
    cap: { colour: "#f2662a", from: 56, depth: 0.17 },
  }),
};

const small = (motif: Motif): Motif => shrunk(motif, SCALE.detail);
const tufts = (dark: Colour, bright: Colour, height?: number): Motif =>
  small(detail.tuft(dark, bright, height));
const stones = (rock: Shades): Motif => small(detail.stones(4, rock));

function look(ground: Shades, strewn: Strewn[], rest: Partial<Look> = {}): Look {
  return {
    ground,
    strewn,
    beach: SAND,
    wood: WOODS.oak,
    hill: hill(31, ground),
    range: RANGES.alpine,
    ...rest,
  };
}

export const LOOKS: Record<BiomeId, Look> = {
  ocean: look([WATER.deep, "#2c6496", WATER.middle], [[small(detail.wavelet("#a8d4e6")), 0.7]]),
  coast: look([WATER.deep, WATER.middle, WATER.shallows], [[small(detail.wavelet("#e2f5f3")), 1]]),
  lake: look(
    ["#2c7c84", "#4cb4a8", "#9adcc4"],
    [[small(detail.lilies(["#2e6140", "#5a9a4c", "#86b958"], "#fbd9e4")), 2]],
  ),
  snow: look(
    ["#a4bcdc", "#e6eef6", "#ffffff"],
    [
      [small(detail.swell(42, "#7c9ccc", "#ffffff", true)), 1.6],
      [small(detail.sandRipples("#9cb6da", "#ffffff")), 1],
    ],
    { beach: "#c4e2f0", wood: WOODS.taiga, range: RANGES.icy },
  ),
  tundra: look(
    ["#748c88", "#a8b8ac", "#d6e0d4"],
    [
      [patch(14, "#f4f8fa"), 2.2],
      [tufts("#6c6450", "#dce2d0", 5.5), 3],
      [stones(GRANITE), 0.7],
    ],
    { beach: "#c8c8bc", wood: WOODS.taiga, range: RANGES.icy },
  ),
  desert: look(
    ["#dca454", "#f6d688", "#fff0bc"],
    [
      [small(detail.swell(44, "#b47630", "#fff6cc", true)), 1.7],
      [small(detail.sandRipples("#b47630", "#fff2bc")), 1.4],
      [shrunk(cactus(24, ["#386a44", "#5c9652", "#a8cc78"]), SCALE.tree), 0.35],
    ],
    { beach: "#fdf0c8", range: RANGES.red },
  ),
  steppe: look(
    ["#9c9266", "#c8be92", "#e8e0ba"],
    [
      [tufts("#867648", "#fffbe6", 10), 4.5],
      [shrub(7, ["#66786a", "#94a48c", "#d0dac4"]), 1.4],
    ],
    { wood: WOODS.birch },
  ),
  highland: look(
    ["#6c6470", "#98987c", "#c8bcb0"],
    [
      [shrub(8, ["#6a4478", "#a06ca8", "#e2b4e2"]), 5.5],
      [stones(GRANITE), 1.1],
      [tufts("#4c5c44", "#c8d0a4", 6), 2],
    ],
    { beach: "#c8c8bc", wood: WOODS.pine },
  ),
  badlands: look(
    ["#a4583c", "#d48c60", "#f0b888"],
    [
      [shrunk(peak(32, { shape: "mesa", steepness: 0.55, roughness: 0.5, rock: SANDSTONE }), 0.5), 1],
      [small(detail.crack("#6e2e28")), 1.5],
      [stones(SANDSTONE), 1.2],
    ],
    { range: RANGES.red },
  ),
  saltFlat: look(["#d4b8b0", "#f0e0d6", "#fffaf2"], [[crust("#b08880", "#ffffff"), 4]], {
    beach: "#fffaf2",
    range: RANGES.red,
  }),
  grassland: look(
    ["#56904a", "#86b858", "#c0d878"],
    [
      [tufts("#3d6e38", "#d0e48e"), 4],
      [small(detail.flowers("#fffaf0", "#4f7d3e")), 0.7],
      [small(detail.flowers("#e2553f", "#4f7d3e")), 0.35],
    ],
  ),
  plains: look(
    ["#909c44", "#bec462", "#e4e290"],
    [
      [tufts("#748030", "#f4f0a8", 7), 4],
      [small(detail.flowers("#ffe25a", "#748030")), 0.5],
    ],
    { wood: WOODS.birch },
  ),
  savanna: look(
    ["#b08438", "#d8b050", "#f0d47c"],
    [
      [shrunk(broadleaf("flat", 40, 30, ["#56662a", "#88993a", "#c8cc5c"], { bark }), 0.42), 0.9],
      [tufts("#8c6020", "#fae498", 9), 4],
    ],
    { wood: WOODS.jungle, range: RANGES.red },
  ),
  tropics: look(
    ["#28845a", "#4cac64", "#8cd478"],
    [
      [small(detail.fern(9, ["#1f6b45", "#35934c", "#8cd45e"])), 2],
      [tufts("#1f7040", "#bfe880", 9), 2.5],
      [small(detail.flowers("#ff6fa8", "#1f7040")), 0.7],
    ],
    { beach: "#faf0cc", wood: WOODS.jungle, range: RANGES.karst },
  ),
  ashland: look(
    ["#443c4c", "#6c646e", "#9a9096"],
    [
      [small(detail.crack("#ff8a36", true)), 1.4],
      [stones(BASALT), 1.3],
      [shrunk(thornTree(30, 32, "#4a3c40", "#ff8a36"), 0.36), 0.4],
    ],
    { beach: "#48424e", wood: WOODS.pine, range: RANGES.volcanic },
  ),
  marsh: look(
    ["#44644c", "#688860", "#98ac74"],
    [
      [pool(17, ["#2c5458", "#6aa8a4", "#d8f0e4"]), 3.2],
      [small(detail.reeds("#2c4c2c", "#6b4528")), 3.5],
    ],
    { beach: "#8c9464" },
  ),
};
