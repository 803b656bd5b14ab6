import { tileAt, xOf, yOf } from "#core/grid";
import { REGION_IDS, type RegionId } from "#games/realm/content/regions";
import { Terrain } from "#games/realm/content/terrain";
import { Fade, Ground, TileFlag, encodeTile } from "#games/realm/content/tile-code";
import { TILE_SIZE } from "#stage/geometry";
import { LandPainter } from "../../land/land-painter";
import type { GalleryPage } from "../exhibits";

const GLYPHS: Record<string, number> = {
  ".": Terrain.grass,
  T: Terrain.forest,
  "~": Terrain.water,
  "^": Terrain.mountain,
};
const TERRAIN = [
  "..^^^^^^..TT..^^^^..^^^.TT..^^..",
  ".^^^^^^^.TTTT.^^^^.^^^^.TTT.^^^.",
  ".^^^^^..~TTTT..^^..T^^..TT..^^..",
  "..^^.TT.~~.TT.TT..TTT..T..TT....",
  "....TTTT.~~~..TTT.TTTT.^^.TTT...",
  ".T..TTT....~...T...TT..^^..T....",
  "TTT.....~~~~~~~~~......~~~......",
  "TTT..~.~~~~~~...~~~~~~~~~~~~~...",
  ".T.....~~.~~~.T....~~~..~~......",
  "........~~~~.TTT........TT......",
];
const MAP = { width: TERRAIN[0]!.length, height: TERRAIN.length };

/** From west to east. `fade` is worked out from how far across its band a tile is. */
const BANDS = [
  { name: "held (with locked, marked and lured patches)", columns: 11, ground: Ground.held },
  { name: "warned", columns: 3, ground: Ground.held, fade: () => Fade.warned },
  { name: "fading", columns: 3, ground: Ground.held, fade: (step: number) => Fade.first + step * 6 },
  { name: "lost (with a shrouded patch)", columns: 6, ground: Ground.lost },
  { name: "hinted", columns: 3, ground: Ground.unknown },
  { name: "unknown", columns: 3, ground: Ground.unknown, hidden: true },
  { name: "deep", columns: 3, ground: Ground.unknown, hidden: true, flags: TileFlag.deep },
];
const COLUMNS = BANDS.flatMap((band) =>
  Array.from({ length: band.columns }, (_, step) => ({ ...band, step })),
);

function specimen(region: RegionId, anger: number, tilePixels: number): HTMLCanvasElement {
  const terrain = Uint8Array.from(TERRAIN.join(""), (glyph) => GLYPHS[glyph]!);
  const tiles = Uint16Array.from(terrain, (kind, tile) => {
    const { ground, fade, step, hidden, flags = 0 } = COLUMNS[xOf(MAP, tile)]!;
    const isNear = (x: number, y: number): boolean =>
      Math.hypot(xOf(MAP, tile) - x, yOf(MAP, tile) - y) < 2.3;
    const signs =
      (isNear(3, 6) ? TileFlag.locked : 0) |
      (isNear(9, 3) ? TileFlag.marked : 0) |
      (isNear(10, 8) ? TileFlag.lured : 0) |
      (isNear(21, 8) ? TileFlag.shrouded : 0);
    return encodeTile(ground, fade?.(step) ?? Fade.fresh, hidden ? -1 : kind, flags | signs);
  });
  const lights = [{ x: 3.5, y: 5.5, radius: 3.6, strength: 0.9, phase: 0 }];
  const painter = new LandPainter(
    { ...MAP, terrain, region, seed: "specimen", camp: tileAt(MAP, 3, 5) },
    { tiles, lights, courses: [], anger, burning: new Map(), time: 20, drift: { x: 0, y: 0 }, sky: null },
  );
  const size = { width: (MAP.width + 2) * tilePixels, height: MAP.height * tilePixels };
  const frame = { ...size, left: -2 * tilePixels, top: 0, tilePixels };
  const canvas = Object.assign(document.createElement("canvas"), size);
  painter.terrain.work(frame, Infinity);
  painter.shadeFog(frame, 4);
  painter.paint(canvas.getContext("2d")!, frame);
  return canvas;
}

/** Add `&anger=` to the address, from 0 to 1, for the fog of the surge. */
export const section: GalleryPage = {
  title: "Land",
  show(container, zoom) {
    const anger = Number(new URLSearchParams(location.search).get("anger")) || 0;
    for (const region of REGION_IDS) {
      const textContent = `${region}: ${BANDS.map(({ name }) => name).join(", ")}`;
      container.append(
        Object.assign(document.createElement("h2"), { textContent }),
        specimen(region, anger, Math.round(TILE_SIZE * zoom)),
      );
    }
  },
};
