import { TERRAINS } from "../../../../../sim-worker/games/realm/content/terrain";
import {
  Fade,
  Ground,
  fadeOf,
  groundOf,
  hasFlag,
  terrainOf,
} from "../../../../../sim-worker/games/realm/content/tile-code";
import { isVillage } from "../../../../../sim-worker/games/realm/content/wilds";
import type { RealmView } from "../../../../../sim-worker/games/realm/view/types";
import { type Tile, xOf, yOf } from "../../../../../sim-worker/protocol/grid";
import { reducedMotion } from "../../../../platform/settings";
import { mix, pixel, rgb } from "../../../../stage/paint/colour";
import { clamp01 } from "../../../../stage/paint/maths";
import { polygon } from "../../../../stage/paint/paths";
import { PixelSheet, type Sheet } from "../../../../stage/paint/sheet";
import type { Box } from "../../../../stage/types";
import type { Look } from "../looks/types";
import { MARKS, type Mark, PING_MARKS } from "./marks";
import { PING_SECONDS, type Ping } from "./pings";

/** How many marks' radii fit across the chart. */
const MARKS_ACROSS = 56;
const PING = { scale: 2.8, openScale: 7, closeSeconds: 0.7, fadeSeconds: 0.6 };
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
  draw(sheet: Sheet, view: RealmView, inView: Box, pings: Ping[]): void {
    if (view.tiles !== this.tiles)
      view.tiles.forEach((code, tile) => (this.ground.pixels[tile] = this.colourOf(code)));
    this.tiles = view.tiles;
    const size = view.width / MARKS_ACROSS;
    const outline = ({ shape }: Mark, tile: Tile, scale: number): Path2D => {
      const [x, y] = [xOf(view, tile) + 0.5, yOf(view, tile) + 0.5];
      return polygon(shape.map(([dx, dy]) => [x + dx * size * scale, y + dy * size * scale]));
    };
    const mark = (kind: keyof typeof MARKS, tile: Tile): void => {
      const path = outline(MARKS[kind], tile, 1);
      sheet.fillStyle = MARKS[kind].colour;
      sheet.stroke(path);
      sheet.fill(path);
    };
    const ping = ({ kind, tile, age }: Ping): void => {
      // It closes in on its place, which draws the eye there.
      const closing = reducedMotion.peek() ? 0 : clamp01(1 - age / PING.closeSeconds);
      const path = outline(PING_MARKS[kind], tile, PING.scale + PING.openScale * closing * closing);
      sheet.globalAlpha = clamp01((PING_SECONDS - age) / PING.fadeSeconds);
      for (const [colour, width] of [
        [OUTLINE, 1.3],
        [PING_MARKS[kind].colour, 0.7],
      ] as const) {
        sheet.strokeStyle = colour;
        sheet.lineWidth = width * size;
        sheet.stroke(path);
      }
      sheet.globalAlpha = 1;
    };

    sheet.setTransform(sheet.canvas.width / view.width, 0, 0, sheet.canvas.height / view.height, 0, 0);
    sheet.drawImage(this.ground.develop(), 0, 0);
    sheet.lineJoin = "round";
    sheet.lineWidth = 0.7 * size;
    sheet.strokeStyle = OUTLINE;
    for (const tile of view.fires) mark("fire", tile);
    for (const { tile, kind, visited } of view.sites)
      if (isVillage(kind)) mark(visited ? "village" : "lostVillage", tile);
    for (const { tile, hp } of view.lairs) if (hp > 0) mark("lair", tile);
    for (const { tile, state } of view.towers) mark(state === "lit" ? "tower" : "darkTower", tile);
    mark("camp", view.camp);
    for (const { stride } of view.shadows) mark("shadow", stride.to);
    for (const { stride, doing } of view.cartographers)
      if (doing !== "fallen") mark("cartographer", stride.to);
    sheet.lineWidth = 0.4 * size;
    sheet.strokeStyle = MARKS.camp.colour;
    sheet.strokeRect(inView.left, inView.top, inView.right - inView.left, inView.bottom - inView.top);
    pings.forEach(ping);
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
