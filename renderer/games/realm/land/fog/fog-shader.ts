// The fog's colour and opacity, pixel by pixel. This is the hottest loop in the game: nothing in it allocates.
import { clouds, heightOf, lightOf, sampleCloud } from "../../../../stage/paint/clouds";
import { along, mix, pixel, rgb } from "../../../../stage/paint/colour";
import { clamp01, ramp } from "../../../../stage/paint/maths";
import type { FogLook } from "../looks/types";
import { PAD } from "./ground-state";
import { CHANNELS, Channel, type Mood, type Weather } from "./weather";

/** A block of fog pixels, and where it lies on the map. */
export interface FogPatch {
  pixels: Uint32Array;
  width: number;
  height: number;
  /** The map point at the middle of the first pixel. */
  left: number;
  top: number;
  tilesPerPixel: number;
}

const TONES = 128;
const DEPTHS = 16;
const BILLOW_TEXELS_PER_TILE = 7.5;
const WISP_TEXELS_PER_TILE = 12.3;
const PUFF_TEXELS_PER_TILE = 23;
/** How opaque the fog is over a hinted tile, between its thinnest and thickest parts. */
const OVER_HINTS = { thinnest: 0.55, thickest: 0.92 };
/** Ground far from any light is dimmed by this much, so that lanterns have something to push against. */
const DUSK = 0.2;
const LAMPLIGHT = { red: 150, green: 84 };
const { open: OPEN, inland: INLAND, haze: HAZE, hint: HINT, deep: DEEP, sheen: SHEEN } = Channel;
const { warmth: WARMTH, pushX: PUSH_X, pushY: PUSH_Y, lure: LURE } = Channel;

export class FogShader {
  /** A colour for each depth and tone. */
  private readonly palette = new Uint32Array(DEPTHS * TONES);
  private paletteAnger = -1;
  /** The weather along the present row of pixels. */
  private readonly line: Float32Array;

  constructor(
    private readonly look: FogLook,
    private readonly weather: Weather,
  ) {
    this.line = new Float32Array(weather.width * CHANNELS);
  }

  shade(patch: FogPatch, mood: Mood): void {
    if (Math.abs(mood.anger - this.paletteAnger) > 0.02) this.mixPalette(mood.anger);
    const { width, left, top, tilesPerPixel } = patch;
    // Two slow waves, one across and one down, make the clouds roll and not merely slide.
    const heave = new Float32Array(width).map(
      (_, x) => 0.5 * Math.sin((left + x * tilesPerPixel) * 0.42 + mood.time * 0.31),
    );
    for (let row = 0; row < patch.height; row++) {
      const y = top + row * tilesPerPixel;
      this.readWeather(y, left, left + width * tilesPerPixel);
      this.shadeRow(patch, row, y, heave, mood);
    }
  }

  private mixPalette(anger: number): void {
    const [tones, deepTones, rage] = [
      this.look.tones.map(rgb),
      this.look.deepTones.map(rgb),
      rgb(this.look.rage),
    ];
    this.palette.forEach((_, index) => {
      const tone = (index % TONES) / (TONES - 1);
      const depth = Math.floor(index / TONES) / (DEPTHS - 1);
      const calm = mix(along(tones, tone), along(deepTones, tone), depth);
      this.palette[index] = pixel(
        ...mix(calm, rage, anger * 0.72 * ramp(0.15, 0.85, tone) * (1 - depth / 2)),
        0,
      );
    });
    this.paletteAnger = anger;
  }

  private readWeather(y: number, from: number, to: number): void {
    const { line } = this;
    const { cells, width, height } = this.weather;
    const position = Math.min(height - 1.001, Math.max(0, y + PAD - 0.5));
    const above = Math.floor(position) * line.length;
    const share = position % 1;
    const first = Math.min(width - 2, Math.max(0, Math.floor(from) + PAD - 1)) * CHANNELS;
    const last = Math.min(width, Math.max(2, Math.ceil(to) + PAD + 1)) * CHANNELS;
    for (let at = first; at < last; at++) {
      line[at] = cells[above + at]! * (1 - share) + cells[above + line.length + at]! * share;
    }
  }

  private shadeRow(
    patch: FogPatch,
    row: number,
    y: number,
    heave: Float32Array,
    { time, anger }: Mood,
  ): void {
    const { line, palette, look } = this;
    const { pixels, width, left, tilesPerPixel } = patch;
    const { billows, wisps } = clouds();
    const lastColumn = this.weather.width - 1.001;
    const billowDown = BILLOW_TEXELS_PER_TILE * look.fineness;
    const billowAcross = billowDown / Math.sqrt(look.stretch);
    const wispDown = WISP_TEXELS_PER_TILE * look.fineness;
    const wispAcross = wispDown / look.stretch;
    const sway = 0.5 * Math.sin(y * 0.5 + time * 0.27);
    const driftX = look.wind.x * time;
    const driftY = look.wind.y * time;
    const contrast = 1 + 0.45 * anger;
    const wispiness = look.wisps;
    // From far away the smallest puffs would only sparkle.
    const puffiness = ramp(0.4, 0.15, tilesPerPixel);

    for (let column = 0, out = row * width; column < width; column++, out++) {
      const x = left + column * tilesPerPixel;
      const position = Math.min(lastColumn, Math.max(0, x + PAD - 0.5));
      const east = position - (position | 0);
      const west = 1 - east;
      const at = (position | 0) * CHANNELS;
      const next = at + CHANNELS;
      const open = line[at + OPEN]! * west + line[next + OPEN]! * east;
      const inland = line[at + INLAND]! * west + line[next + INLAND]! * east;
      const haze = line[at + HAZE]! * west + line[next + HAZE]! * east;
      const lure = line[at + LURE]! * west + line[next + LURE]! * east;
      const warmth = Math.min(1, line[at + WARMTH]! * west + line[next + WARMTH]! * east);
      const dusk = DUSK * (1 + anger) * (1 - warmth);
      if (inland > 0.995 && haze + lure < 0.01) {
        pixels[out] = palette[TONES >> 3]! | ((dusk * 255) << 24);
        continue;
      }

      // The billows lie below. The wisps blow over them faster, and are bent by their shape.
      const u = x + line[at + PUSH_X]! * west + line[next + PUSH_X]! * east;
      const v = y + line[at + PUSH_Y]! * west + line[next + PUSH_Y]! * east;
      const billow = sampleCloud(
        billows,
        (u + sway - driftX * 0.6) * billowAcross,
        (v + heave[column]! - driftY * 0.6) * billowDown,
      );
      const heap = heightOf(billow);
      const wisp = sampleCloud(
        wisps,
        (u - sway - driftX * 1.7 + heap * 0.9) * wispAcross,
        (v + u * 0.13 - heave[column]! - driftY * 1.7 - heap * 0.7) * wispDown,
      );
      const puff = sampleCloud(
        billows,
        (u - driftX + heap * 0.5) * PUFF_TEXELS_PER_TILE + 90,
        (v - driftY + time * 0.05 - u * 0.21) * PUFF_TEXELS_PER_TILE,
      );
      const fluff = (heightOf(puff) - 0.5) * puffiness;
      const strand = heightOf(wisp);
      const veil = ramp(0.4, 1, strand + 0.22 * fluff);
      const bulk = 0.62 * heap + 0.2 * strand + 0.09 + 0.45 * fluff;
      const relief = 0.62 * (lightOf(billow) - 0.5) + 0.45 * (lightOf(puff) - 0.5) * puffiness * (0.3 + heap);

      // Thick fog ends in a ragged bank, lit along its rim. It is wholly opaque wherever nothing is known.
      const edge = Math.max(0.3 * open + 0.7 * inland, open * 0.85);
      const bank = ramp(
        0.62,
        0.3,
        edge + (0.48 - bulk) * Math.min(1, 4 * open) * 0.85 + 0.08 * warmth * open,
      );
      const rim = ramp(0, 0.4, inland);
      const hint = ramp(0.3, 0.8, line[at + HINT]! * west + line[next + HINT]! * east);
      const overHint =
        OVER_HINTS.thinnest +
        (OVER_HINTS.thickest - OVER_HINTS.thinnest) * clamp01(ramp(0.25, 0.8, bulk) + 0.3 * rim);
      const thick = bank * (1 - hint * (1 - overHint));

      // Thin fog: strays from the bank, wisps on fading ground, a pall on lost ground, and what gathers near riches.
      const reach = 1.7 * (1 - inland) * (1 + anger * 0.6) + 2 * Math.min(haze, 0.3) + 0.55 * lure;
      const thin = Math.min(
        0.8,
        veil * Math.min(0.62, reach) * (1 - 0.6 * warmth) + haze * haze * (0.04 + 0.3 * bulk * bulk),
      );

      const pulse = 0.045 * Math.abs((((time * 0.45 + (x + y) * 0.06 + 1024) % 2) - 1) * 2);
      const body = 0.3 + ((heap - 0.5) * 0.34 + fluff * 0.1 + relief * 0.36) * contrast;
      const lit =
        body +
        veil * wispiness * (0.22 + 0.3 * lightOf(wisp) - 0.4 * body) +
        rim * (0.2 + pulse + 0.12 * heap + 0.2 * relief);
      const sheen = line[at + SHEEN]! * west + line[next + SHEEN]! * east;
      const tone = clamp01(
        bank * (lit + sheen + lure * veil * 0.2) + (1 - bank) * (0.7 + 0.2 * strand + 0.2 * relief),
      );
      const deep = ramp(
        0.15,
        0.85,
        (line[at + DEEP]! * west + line[next + DEEP]! * east) * (0.55 + 0.9 * (1 - heap)),
      );
      const colour = palette[((deep * (DEPTHS - 1)) | 0) * TONES + ((tone * (TONES - 1)) | 0)]!;

      // Under it all lies the dusk, deepened by the bank's shadow.
      const cover = 1 - (1 - thick) * (1 - thin);
      const shadow =
        (dusk + 0.6 * (1 - inland) * (1 - 0.5 * warmth) * (1 - 0.9 * bank) + 0.04 * haze) * (1 - cover);
      const alpha = cover + shadow;
      const share = cover / (alpha + 1e-6);
      const gloom = palette[TONES >> 3]!;
      const glow = warmth * (0.25 + tone);
      pixels[out] = pixel(
        Math.min(255, (colour & 255) + glow * LAMPLIGHT.red) * share + (gloom & 255) * (1 - share),
        Math.min(255, ((colour >> 8) & 255) + glow * LAMPLIGHT.green) * share +
          ((gloom >> 8) & 255) * (1 - share),
        ((colour >> 16) & 255) * (1 - 0.22 * warmth) * share + ((gloom >> 16) & 255) * (1 - share),
        alpha * 255 + 0.5,
      );
    }
  }
}
