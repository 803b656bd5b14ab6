// The codex's pictures: the map's own painter and sprites, posed on a scrap of land.
import { tilesWhere, xOf, yOf } from "#core/grid";
import type { RegionId } from "#games/realm/content/regions";
import { Surface, type SurfaceKind } from "#games/realm/content/surfaces";
import { Terrain, type TerrainKind } from "#games/realm/content/terrain";
import { Fade, Ground, TileFlag, encodeTile } from "#games/realm/content/tile-code";
import type { WeatherKind } from "#games/realm/content/weather";
import type { Illustration } from "#kit/codex/types";
import { TILE_SIZE, centreOf } from "#stage/geometry";
import { type Art, paintArt } from "#stage/sprites/art";
import { LandPainter } from "../land/land-painter";

const MARKS: Record<string, [TerrainKind, SurfaceKind?]> = {
  ".": ["grass"],
  T: ["forest"],
  "~": ["water"],
  "^": ["mountain"],
  t: ["grass", "thicket"],
  a: ["grass", "ash"],
  f: ["water", "flat"],
  s: ["water", "shoal"],
  W: ["water", "swell"],
  l: ["water", "lane"],
  w: ["grass", "watered"],
  d: ["grass", "dune"],
  L: ["grass", "lava"],
  b: ["grass", "basalt"],
};

/** Three rows each, repeated from north to south. */
const LANDS = {
  grass: ["TT..............TT", "TTT............TTT", "TT..............TT"],
  forest: ["..TTTTTT.TTTTTTT..", ".TTTTTTTTTTT.TTTT.", "..TTT.TTTTTTTTTT.."],
  water: ["T....~~~~~~~~....T", "T...~~~~~~~~~~~..T", "TT....~~~~~~~~...T"],
  mountain: ["T...^^^^^.^^^^...T", "T..^^^^^^^^^^^^..T", "TT..^^^.^^^^^^...T"],
  mixed: ["^^^^^.T......~~.TT", "^^^^.TT.....~~~TTT", "^^^^TTT......~~TTT"],
  valley: ["^^^^^^^^..^^^^^^^^", "^^^^^^^^..^^^^^^^^", "^^^^^^^^..^^^^^^^^"],
  thicket: ["TTTTTTtttttt.t....", "TTTTTtttttt.......", "TTTTTTtttt.tt....."],
  ash: ["TTTTttaaaaaaaatt..", "TTTttaaaaaaaaatt..", "TTTTttaaaaaaattt.."],
  flat: [".....~~~~~~~~.....", "......ffffff......", ".....~fffff~~....."],
  shoal: [".....WWWWWWWW.....", "......ssssss......", ".....WsssssWW....."],
  swell: [".....WWWWWWWWWWWWW", "......WWWWWWWWWWWW", ".....WWWWWWWWWWWWW"],
  lane: ["WWWWWWllllllWWWWWW", "WWWWWllllllllWWWWW", "WWWWWWllllllWWWWWW"],
  watered: ["......wwwwww......", ".....wwwwwwww.....", "......wwwwww......"],
  dune: [".....ddd..........", "....ddddd..dddd...", ".....ddd....dd...."],
  lava: ["..................", ".......LLLLL......", ".................."],
  basalt: ["........bbb.......", "....bbbbbbbbbbb...", "....bbb.....bb...."],
} as const satisfies Record<TerrainKind | Exclude<SurfaceKind, "bare"> | "mixed" | "valley", string[]>;

const SCRAP = { width: 18, height: 9 };
const MIDDLE_ROW = 4;

const held = (terrain: number, fade: number = Fade.fresh): number =>
  encodeTile(Ground.held, fade, terrain, 0);
const unknown = (terrain = -1, flags = 0): number => encodeTile(Ground.unknown, Fade.fresh, terrain, flags);

/** A tile's code, by how far it is from the west edge. */
const FOGS = {
  none: (_x, terrain) => held(terrain),
  all: () => unknown(),
  near: (x, terrain) => (x < 10 ? held(terrain) : unknown(terrain)),
  returning(x, terrain) {
    if (x < 9) return held(terrain, [Fade.last, Fade.first][8 - x]);
    return x < 12 ? encodeTile(Ground.lost, Fade.fresh, terrain, 0) : unknown();
  },
  deep: (x, terrain) => (x < 7 ? held(terrain) : unknown(-1, x < 9 ? 0 : TileFlag.deep)),
} satisfies Record<string, (x: number, terrain: number) => number>;

export interface Setting {
  land?: keyof typeof LANDS;
  region?: RegionId;
  fog?: keyof typeof FOGS;
  anger?: number;
  weather?: WeatherKind;
  /** Summit fires see each other between these two places on the middle row. */
  beam?: [from: number, to: number];
  /** The stacks fill the picture's height, however small they are on the map. */
  closeUp?: true;
}

/** For what is looked at in the hand: against the dark of the fog. */
export const SHOWCASE: Setting = { fog: "all", closeUp: true };

/** A picture, or several stood on one spot with the height at which each stands. */
export type Stack = Art | [Art, up: number][];

const TILES_ACROSS = 11;
/** Figures are drawn larger than the land, as they are when the map is zoomed out. */
const MOST_MAGNIFIED = 1.5;
/** The room at each end of the row, as a share of the room between two stacks. */
const MARGIN = 0.7;
const FOG_CELL = 4;
/** Baking land takes a moment, and most pages share the same few. */
const backdrops = new Map<string, HTMLCanvasElement>();

function paintBackdrop(setting: Setting, width: number, height: number): HTMLCanvasElement {
  const { land = "grass", region = "heartlands", fog = "none", anger = 0, weather, beam } = setting;
  const marks = LANDS[land].join("").repeat(SCRAP.height / LANDS[land].length);
  const terrain = Uint8Array.from(marks, (mark) => Terrain[MARKS[mark]![0]]);
  const surface = Uint8Array.from(marks, (mark) => Surface[MARKS[mark]![1] ?? "bare"]);
  // The rows repeat, but one stream of lava is enough.
  const molten = tilesWhere(
    SCRAP,
    (tile) => surface[tile] === Surface.lava && yOf(SCRAP, tile) === MIDDLE_ROW,
  );
  const way = molten.map((tile) => ({ ...centreOf(SCRAP, tile), isSeen: true }));
  const y = MIDDLE_ROW + 0.5;
  const tiles = Uint16Array.from(terrain, (kind, tile) => FOGS[fog](xOf(SCRAP, tile), kind));
  const painter = new LandPainter(
    { ...SCRAP, terrain, region, seed: "codex", camp: 0 },
    {
      tiles,
      surface,
      streams: way.length > 0 ? [{ way, length: way.length - 1, heat: 1, isPooled: true }] : [],
      beams: beam
        ? [
            [
              { x: beam[0], y },
              { x: beam[1], y },
            ],
          ]
        : [],
      lights: [],
      anger,
      courses: [],
      burning: new Map(),
      time: 20,
      drift: { x: 0, y: 0 },
      sky: weather ? { kind: weather, share: 1 } : null,
    },
  );
  const tilePixels = Math.ceil(width / TILES_ACROSS);
  const left = Math.round((SCRAP.width * tilePixels - width) / 2);
  const top = Math.round((SCRAP.height * tilePixels - height) / 2);
  const frame = { width, height, tilePixels, left, top };
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  painter.terrain.work(frame, Infinity);
  painter.shadeFog(frame, FOG_CELL);
  painter.paint(canvas.getContext("2d")!, frame);
  return canvas;
}

function backdropFor(setting: Setting, width: number, height: number): HTMLCanvasElement {
  const key = JSON.stringify(setting);
  const kept = backdrops.get(key);
  const backdrop =
    kept?.width === width && kept.height === height ? kept : paintBackdrop(setting, width, height);
  backdrops.set(key, backdrop);
  return backdrop;
}

/** Stands the stacks in a row, as large as the tallest allows. */
export function illustrate(stacks: Stack[], setting: Setting = {}): Illustration {
  const poses = stacks.map((stack): [Art, number][] => (Array.isArray(stack) ? stack : [[stack, 0]]));
  return (sheet) => {
    const { width, height } = sheet.canvas;
    sheet.drawImage(backdropFor(setting, width, height), 0, 0);
    const up = Math.max(0, ...poses.flat().map(([picture, raised]) => picture.up + raised));
    const down = Math.max(0, ...poses.flat().map(([picture]) => picture.down));
    const densest = setting.closeUp ? Infinity : (MOST_MAGNIFIED * width) / (TILES_ACROSS * TILE_SIZE);
    const density = Math.min(height / (up + down), densest);
    const foot = (height + (up - down) * density) / 2;
    poses.forEach((pose, place) => {
      const x = (width * (place + MARGIN)) / (poses.length - 1 + 2 * MARGIN);
      for (const [picture, raised] of pose) paintArt(sheet, picture, x, foot - raised * density, density);
    });
  };
}
