import type { Grid, Tile } from "#core/grid";
import type { Box, Vector } from "#core/vector";
import type { RealmView } from "#games/realm/view/types";
import { reducedMotion } from "#platform/settings";
import { type Colour, pixel } from "#stage/colour";
import { type Size, TILE_SIZE, centreOf } from "#stage/geometry";
import { clamp01 } from "#stage/maths";
import { type Context2D, PixelBuffer, createContext2D, resizeCanvas, stroke } from "#stage/paint/canvas";
import { line } from "#stage/paint/paths";
import { beamsOf } from "../beams";
import { coursesOf, drawCourses } from "../courses";
import type { Look } from "../looks/types";
import { chartColour } from "./colours";
import { MARKS, type Mark, PING_MARKS } from "./marks";
import { PING_SECONDS, type Ping } from "./pings";
import { pinsOf } from "./pins";

/** How many marks' radii fit across the chart. */
const MARKS_ACROSS = 56;
const PING = { scale: 2.8, openScale: 7, closeSeconds: 0.7, fadeSeconds: 0.6 };
/** A front's course is drawn with this share of the weight that it has on the map. */
const COURSE_WEIGHT = 0.4;
const OUTLINE = "#14111c";

/** The whole realm in miniature, one pixel of ground to a tile. */
export class Chart {
  private readonly ground: PixelBuffer;
  /** The ground and its marks, kept so that a moving camera costs only a copy. */
  private readonly realm = createContext2D(1, 1, { opaque: true });
  private readonly colours = new Map<number, number>();
  private shown: Pick<RealmView, "tiles" | "surface"> | null = null;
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
    const { tiles, surface } = view;
    if (tiles !== this.shown?.tiles || surface !== this.shown.surface)
      tiles.forEach((code, tile) => (this.ground.pixels[tile] = this.colourOf(code, surface[tile]!)));
    this.shown = { tiles, surface };
    resizeCanvas(realm, pixels);
    this.scaleToTiles(realm);
    realm.drawImage(this.ground.toCanvas(), 0, 0);
    realm.save();
    realm.scale(1 / TILE_SIZE, 1 / TILE_SIZE);
    const unitsPerPixel = (TILE_SIZE * this.map.width) / pixels.width;
    drawCourses(realm, coursesOf(view, view.tick, MARKS.shadow.colour), COURSE_WEIGHT * unitsPerPixel, 0);
    realm.restore();
    this.drawLines(view);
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

  private colourOf(code: number, surface: number): number {
    const key = code | (surface << 16);
    if (!this.colours.has(key)) this.colours.set(key, pixel(...chartColour(code, surface, this.look), 255));
    return this.colours.get(key)!;
  }

  /** The errand's road, the beams between fires, and the way that lava will run. */
  private drawLines(view: RealmView): void {
    const { realm } = this;
    const draw = (points: readonly Vector[], colour: Colour, dashes: number[]): void => {
      realm.setLineDash(dashes.map((dash) => dash * this.size));
      stroke(realm, line(points.map(({ x, y }) => [x, y])), colour, 0.45 * this.size);
    };
    const through = (way: Tile[]): Vector[] => way.map((tile) => centreOf(this.map, tile));
    draw(through(view.errand.road), MARKS.goal.colour, [0.1, 1]);
    for (const { course } of view.nature?.flows ?? []) draw(through(course), MARKS.vent.colour, [0.6, 0.9]);
    for (const beam of beamsOf(view)) draw(beam, MARKS.flare.colour, []);
    realm.setLineDash([]);
  }
}
