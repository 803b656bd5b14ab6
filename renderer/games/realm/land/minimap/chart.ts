import type { Grid, Tile } from "#core/grid";
import type { Box } from "#core/vector";
import { TERRAINS } from "#games/realm/content/terrain";
import { Fade, Ground, fadeOf, groundOf, hasFlag, terrainOf } from "#games/realm/content/tile-code";
import type { RealmView } from "#games/realm/view/types";
import { reducedMotion } from "#platform/settings";
import { mixRgb, pixel, rgb } from "#stage/colour";
import { type Size, TILE_SIZE, centreOf } from "#stage/geometry";
import { clamp01 } from "#stage/maths";
import { type Context2D, PixelBuffer, createContext2D, resizeCanvas } from "#stage/paint/canvas";
import { coursesOf, drawCourses } from "../courses";
import type { Look } from "../looks/types";
import { MARKS, type Mark, PING_MARKS } from "./marks";
import { PING_SECONDS, type Ping } from "./pings";
import { pinsOf } from "./pins";

/** How many marks' radii fit across the chart. */
const MARKS_ACROSS = 56;
const PING = { scale: 2.8, openScale: 7, closeSeconds: 0.7, fadeSeconds: 0.6 };
/** A front's course is drawn with this share of the weight that it has on the map. */
const COURSE_WEIGHT = 0.4;
const LOST = { pale: rgb("#8494b4"), shrouded: rgb("#3a3258") };
const OUTLINE = "#14111c";

/** The whole realm in miniature, one pixel of ground to a tile. */
export class Chart {
  private readonly ground: PixelBuffer;
  /** The ground and its marks, kept so that a moving camera costs only a copy. */
  private readonly realm = createContext2D(1, 1, { opaque: true });
  private readonly colours = new Map<number, number>();
  private tiles: Uint16Array | null = null;
  /** A mark's radius, in tiles. */
  private readonly size: number;

  constructor(
    private readonly map: Grid,
    private readonly look: Look,
  ) {
    this.ground = new PixelBuffer(map.width, map.height);
    this.size = map.width / MARKS_ACROSS;
  }

  /** Takes in the realm as it is now, for a canvas of this many pixels. */
  update(view: RealmView, pixels: Size): void {
    const { realm } = this;
    if (view.tiles !== this.tiles)
      view.tiles.forEach((code, tile) => (this.ground.pixels[tile] = this.colourOf(code)));
    this.tiles = view.tiles;
    resizeCanvas(realm, pixels);
    this.scaleToTiles(realm);
    realm.drawImage(this.ground.toCanvas(), 0, 0);
    realm.save();
    realm.scale(1 / TILE_SIZE, 1 / TILE_SIZE);
    const unitsPerPixel = (TILE_SIZE * this.map.width) / pixels.width;
    drawCourses(realm, coursesOf(view, view.tick, MARKS.shadow.colour), COURSE_WEIGHT * unitsPerPixel, 0);
    realm.restore();
    realm.lineWidth = 0.7 * this.size;
    realm.strokeStyle = OUTLINE;
    for (const [kind, tile] of pinsOf(view)) {
      this.trace(realm, MARKS[kind], tile, 1);
      realm.fillStyle = MARKS[kind].colour;
      realm.stroke();
      realm.fill();
    }
  }

  /** `inView` is what the camera shows. */
  draw(ctx: Context2D, inView: Box, pings: Ping[]): void {
    ctx.resetTransform();
    ctx.drawImage(this.realm.canvas, 0, 0);
    this.scaleToTiles(ctx);
    ctx.lineJoin = "round";
    ctx.lineWidth = 0.4 * this.size;
    ctx.strokeStyle = MARKS.camp.colour;
    ctx.strokeRect(inView.left, inView.top, inView.right - inView.left, inView.bottom - inView.top);
    for (const ping of pings) this.drawPing(ctx, ping);
  }

  private drawPing(ctx: Context2D, { kind, tile, age }: Ping): void {
    // A ping closes in on its place, which draws the eye there.
    const closing = reducedMotion.peek() ? 0 : clamp01(1 - age / PING.closeSeconds);
    this.trace(ctx, PING_MARKS[kind], tile, PING.scale + PING.openScale * closing * closing);
    ctx.globalAlpha = clamp01((PING_SECONDS - age) / PING.fadeSeconds);
    for (const [colour, width] of [
      [OUTLINE, 1.3],
      [PING_MARKS[kind].colour, 0.7],
    ] as const) {
      ctx.strokeStyle = colour;
      ctx.lineWidth = width * this.size;
      ctx.stroke();
    }
    ctx.globalAlpha = 1;
  }

  private scaleToTiles(ctx: Context2D): void {
    const { width, height } = ctx.canvas;
    ctx.setTransform(width / this.map.width, 0, 0, height / this.map.height, 0, 0);
  }

  private trace(ctx: Context2D, { shape }: Mark, tile: Tile, scale: number): void {
    const { x, y } = centreOf(this.map, tile);
    ctx.beginPath();
    for (const [dx, dy] of shape) ctx.lineTo(x + dx * this.size * scale, y + dy * this.size * scale);
    ctx.closePath();
  }

  private colourOf(code: number): number {
    if (!this.colours.has(code)) this.colours.set(code, chartPixel(code, this.look));
    return this.colours.get(code)!;
  }
}

/** Held ground is bright, fading ground dims, lost ground is misty, and the unknown is dark. */
function chartPixel(code: number, { meadow, forestFloor, water, peaks, fog }: Look): number {
  const terrain = terrainOf(code);
  if (groundOf(code) === Ground.unknown || !terrain) {
    return pixel(...rgb((hasFlag(code, "deep") ? fog.deepTones : fog.tones)[1]!), 255);
  }
  const land = rgb([meadow[1], forestFloor, water.middle, peaks.rock[2]][TERRAINS.indexOf(terrain)]!);
  const held = mixRgb(land, rgb(meadow[2]), 0.2);
  const fogged = groundOf(code) === Ground.lost ? 0.9 : (0.7 * fadeOf(code)) / Fade.last;
  const mist = hasFlag(code, "shrouded") ? LOST.shrouded : mixRgb(rgb(fog.tones[2]!), LOST.pale, 0.6);
  return pixel(...mixRgb(held, mist, fogged), 255);
}
