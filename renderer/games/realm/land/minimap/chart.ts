import { TERRAINS } from "../../../../../sim-worker/games/realm/content/terrain";
import {
  Fade,
  Ground,
  fadeOf,
  groundOf,
  hasFlag,
  terrainOf,
} from "../../../../../sim-worker/games/realm/content/tile-code";
import type { RealmView } from "../../../../../sim-worker/games/realm/view/types";
import { type Tile, xOf, yOf } from "../../../../../sim-worker/protocol/grid";
import { type Colour, mix, pixel, rgb } from "../../../../stage/paint/colour";
import { type Xy, oval, polygon } from "../../../../stage/paint/paths";
import { PixelSheet, type Sheet } from "../../../../stage/paint/sheet";
import type { Box } from "../../../../stage/types";
import type { Look } from "../looks/types";

/** Each kind of mark has its own shape, so that none depends on colour. */
const MARKS = {
  tower: {
    colour: "#ffd25e",
    shape: [
      [0, -1.2],
      [0.9, 0.8],
      [-0.9, 0.8],
    ],
  },
  darkTower: {
    colour: "#6c6a72",
    shape: [
      [0, -1.2],
      [0.9, 0.8],
      [-0.9, 0.8],
    ],
  },
  camp: {
    colour: "#fff3d0",
    shape: [
      [0, -1.6],
      [1.3, -0.3],
      [1.3, 1.1],
      [-1.3, 1.1],
      [-1.3, -0.3],
    ],
  },
  shadow: {
    colour: "#ff4d5e",
    shape: [
      [0, -1.2],
      [1.1, 0],
      [0, 1.2],
      [-1.1, 0],
    ],
  },
  cartographer: { colour: "#ffffff", shape: null },
} satisfies Record<string, { colour: Colour; shape: Xy[] | null }>;
/** How many marks' radii fit across the chart. */
const MARKS_ACROSS = 56;
const OUTLINE = "#14111c";

/** The whole realm in miniature, one pixel of ground to a tile. */
export class Chart {
  private readonly ground: PixelSheet;
  private readonly colours = new Map<number, number>();
  private tiles: Uint16Array | null = null;

  constructor(
    view: RealmView,
    private readonly look: Look,
  ) {
    this.ground = new PixelSheet(view.width, view.height);
  }

  /** `inView` is what the camera shows. */
  draw(sheet: Sheet, view: RealmView, inView: Box): void {
    if (view.tiles !== this.tiles)
      view.tiles.forEach((code, tile) => (this.ground.pixels[tile] = this.colourOf(code)));
    this.tiles = view.tiles;
    const size = view.width / MARKS_ACROSS;
    const mark = (kind: keyof typeof MARKS, tile: Tile): void => {
      const { colour, shape } = MARKS[kind];
      const [x, y] = [xOf(view, tile) + 0.5, yOf(view, tile) + 0.5];
      const path = shape
        ? polygon(shape.map(([dx, dy]) => [x + dx * size, y + dy * size]))
        : oval(x, y, 0.85 * size);
      sheet.fillStyle = colour;
      sheet.stroke(path);
      sheet.fill(path);
    };

    sheet.setTransform(sheet.canvas.width / view.width, 0, 0, sheet.canvas.height / view.height, 0, 0);
    sheet.drawImage(this.ground.develop(), 0, 0);
    sheet.lineJoin = "round";
    sheet.lineWidth = 0.7 * size;
    sheet.strokeStyle = OUTLINE;
    for (const { tile, state } of view.towers) mark(state === "lit" ? "tower" : "darkTower", tile);
    mark("camp", view.camp);
    for (const { stride } of view.shadows) mark("shadow", stride.to);
    for (const { stride, doing } of view.cartographers)
      if (doing !== "fallen") mark("cartographer", stride.to);
    sheet.lineWidth = 0.4 * size;
    sheet.strokeStyle = MARKS.camp.colour;
    sheet.strokeRect(inView.left, inView.top, inView.right - inView.left, inView.bottom - inView.top);
  }

  private colourOf(code: number): number {
    if (!this.colours.has(code)) this.colours.set(code, chartPixel(code, this.look));
    return this.colours.get(code)!;
  }
}

/** Held ground is bright, fading ground dims, lost ground is grey, and the unknown is dark. */
function chartPixel(code: number, { meadow, forestFloor, water, peaks, fog }: Look): number {
  const terrain = terrainOf(code);
  if (groundOf(code) === Ground.unknown || !terrain) {
    return pixel(...rgb((hasFlag(code, "deep") ? fog.deepTones : fog.tones)[1]!), 255);
  }
  const land = rgb([meadow[1], forestFloor, water.middle, peaks.rock[2]][TERRAINS.indexOf(terrain)]!);
  const held = mix(land, rgb(meadow[2]), 0.2);
  const fogged = groundOf(code) === Ground.lost ? 0.9 : (0.7 * fadeOf(code)) / Fade.last;
  return pixel(...mix(held, mix(rgb(fog.tones[2]!), rgb("#60606a"), 0.5), fogged), 255);
}
