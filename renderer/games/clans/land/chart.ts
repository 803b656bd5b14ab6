// The world in miniature, for the minimap.
import { xOf, yOf } from "#core/grid";
import { type Hex, hexCentre, hexExtent } from "#core/hex";
import type { Box } from "#core/vector";
import { isWater } from "#games/clans/content/ground";
import { WILD } from "#games/clans/content/seats";
import type { ClansView } from "#games/clans/view/types";
import { type Colour, mix, pixel, rgb } from "#stage/colour";
import type { Size } from "#stage/geometry";
import { TURN, fadeOut } from "#stage/maths";
import { type Context2D, PixelBuffer, createContext2D, resizeCanvas } from "#stage/paint/canvas";
import { SLATE_FOG } from "#stage/paint/clouds";
import { type Xy, pointsOf } from "#stage/paint/paths";
import { DUSK, coloursOf } from "./colours";
import { type LandView, knownGround } from "./landscape";
import { LOOKS } from "./looks";

export type ChartView = LandView & Pick<ClansView, "cities" | "units">;

/** A ping ends before the stage comes to rest. */
export const PING = { seconds: 2.7, pulseSeconds: 0.9, radius: 2.2, opening: 5 };
/** How many marks' radii fit across the chart. */
const MARKS_ACROSS = 68;
const SHAPES = {
  unit: pointsOf("0 -0.8, 0.8 0, 0 0.8, -0.8 0"),
  beast: pointsOf("-0.8 -0.6, 0.8 -0.6, 0 0.8"),
  city: pointsOf("-0.85 -0.85, 0.85 -0.85, 0.85 0.85, -0.85 0.85"),
  capital: pointsOf("-1.3 -1.3, -0.6 -0.3, 0 -1.5, 0.6 -0.3, 1.3 -1.3, 1.1 1, -1.1 1"),
};
const PAINTS = { outline: "#14111c", frame: "#fff3d0", beast: "#ff6a3d", rock: "#6c6a74" };
/** How much of a hex's colour is its owner's. */
const CLAIM = { land: 0.72, water: 0.4 };

function chartColourOf(view: LandView, hex: Hex): Colour {
  const ground = knownGround(view, hex);
  if (!ground) return SLATE_FOG[0]!;
  const look = LOOKS[ground.biome];
  const bare = ground.relief === "mountain" ? PAINTS.rock : look.ground[ground.relief === "hills" ? 0 : 1];
  const natural = ground.forest ? look.wood.floor : bare;
  const lit = view.sight[hex] ? natural : mix(natural, DUSK.colour, DUSK.alpha);
  if (ground.owner === null) return lit;
  return mix(lit, coloursOf(view.clans[ground.owner]?.id).main, CLAIM[isWater(ground) ? "water" : "land"]);
}

export class Chart {
  private readonly extent: Size;
  /** Two pixels to a hex, so that odd rows can be half a hex east. */
  private readonly ground: PixelBuffer;
  /** The ground and its marks, kept so that a moving camera costs only a copy. */
  private readonly world = createContext2D(1, 1, { opaque: true, lasting: true });
  private shown: ChartView | null = null;
  /** A mark's radius, in hexes. */
  private readonly size: number;

  constructor(private readonly map: Size) {
    this.extent = hexExtent(map);
    this.ground = new PixelBuffer(2 * map.width + 1, map.height);
    this.size = map.width / MARKS_ACROSS;
  }

  /** Takes in the world as it is now, for a canvas of this many pixels. */
  update(view: ChartView, pixels: Size): void {
    const { world, extent } = this;
    const isSameSize = world.canvas.width === pixels.width && world.canvas.height === pixels.height;
    if (view === this.shown && isSameSize) return;
    if (
      view.hexes !== this.shown?.hexes ||
      view.sight !== this.shown.sight ||
      view.clans !== this.shown.clans
    )
      this.colourGround(view);
    this.shown = view;
    resizeCanvas(world, pixels);
    this.scaleToHexes(world);
    world.drawImage(this.ground.toCanvas(), 0, 0, extent.width, extent.height);
    const colours = (seat: number): ReturnType<typeof coloursOf> => coloursOf(view.clans[seat]?.id);
    for (const { hex, seat } of view.units) {
      if (seat === WILD) this.mark(hex, SHAPES.beast, PAINTS.beast);
      else this.mark(hex, SHAPES.unit, colours(seat).main);
    }
    for (const { hex, seat, capitalOf } of view.cities)
      this.mark(hex, capitalOf === null ? SHAPES.city : SHAPES.capital, colours(seat).light);
  }

  /** `inView` is what the camera shows. */
  draw(ctx: Context2D, inView: Box): void {
    ctx.resetTransform();
    ctx.drawImage(this.world.canvas, 0, 0);
    this.scaleToHexes(ctx);
    ctx.lineWidth = 0.4 * this.size;
    ctx.strokeStyle = PAINTS.frame;
    ctx.strokeRect(inView.left, inView.top, inView.right - inView.left, inView.bottom - inView.top);
  }

  /** Comes after `draw`. The ring closes in on its place again and again, which draws the eye there. */
  drawPing(ctx: Context2D, hex: Hex, age: number, pulses: boolean): void {
    const { x, y } = hexCentre(this.map, hex);
    const open = pulses ? (1 - ((age / PING.pulseSeconds) % 1)) ** 2 : 0;
    ctx.beginPath();
    ctx.arc(x, y, this.size * (PING.radius + PING.opening * open), 0, TURN);
    ctx.globalAlpha = fadeOut(age / PING.seconds, 0.15) * (1 - 0.7 * open);
    for (const [colour, width] of [
      [PAINTS.outline, 1.4],
      [PAINTS.frame, 0.7],
    ] as const) {
      ctx.strokeStyle = colour;
      ctx.lineWidth = width * this.size;
      ctx.stroke();
    }
    ctx.globalAlpha = 1;
  }

  private colourGround(view: LandView): void {
    const { pixels, width } = this.ground;
    view.hexes.forEach((_, hex) => {
      const [column, row] = [xOf(view, hex), yOf(view, hex)];
      // Each hex colours one pixel more than its own, which fills the ragged ends of the rows.
      const first = row * width + (column && 2 * column + (row & 1));
      pixels.fill(pixel(...rgb(chartColourOf(view, hex)), 255), first, row * width + 2 * column + 3);
    });
  }

  private mark(hex: Hex, shape: readonly Xy[], colour: Colour): void {
    const { world, size } = this;
    const { x, y } = hexCentre(this.map, hex);
    world.beginPath();
    for (const [dx, dy] of shape) world.lineTo(x + dx * size, y + dy * size);
    world.closePath();
    Object.assign(world, { lineWidth: 0.7 * size, strokeStyle: PAINTS.outline, fillStyle: colour });
    world.stroke();
    world.fill();
  }

  private scaleToHexes(ctx: Context2D): void {
    const { width, height } = ctx.canvas;
    ctx.setTransform(width / this.extent.width, 0, 0, height / this.extent.height, 0, 0);
  }
}
