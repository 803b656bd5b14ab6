// The fog's colour and opacity, pixel by pixel. These are the hottest loops in the game. Each row goes
// through several short passes, because V8 stops inlining in a long function and then boxes its numbers.
import { pixel } from "#stage/colour";
import { clamp01, ramp } from "#stage/maths";
import { clouds, crest, heightOf, lightOf, sampleCloud } from "#stage/paint/clouds";
import type { FogLook } from "../looks/types";
import { SKIES } from "../sky";
import { CHANNELS, Channel, type FogField, type FogState } from "./fog-field";
import { DEPTHS, FogPalette, TONES } from "./fog-palette";
import { PAD } from "./ground-state";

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

const TEXELS_PER_TILE = { billows: 7.5, wisps: 12.3, puffs: 21 };
/** How much of a hinted tile shows where the fog is thinnest. */
const GLIMPSE = 0.46;
/** No thick fog reaches this far in from the frontier. */
const FAR_INLAND = 0.995;
/** How thickly mist lies on lost ground: in its rifts, and how much more in its billows. The ink shows through both. */
const MIST = { rifts: 0.05, billows: 0.57 };
/** The brightest fog, seen by lamplight alone. */
const LAMPLIGHT = { red: 255, green: 204, blue: 136 };

/** How much of the smallest detail to draw. From far away it would only sparkle. */
function detailAt(tilesPerPixel: number): number {
  return clamp01((0.5 - tilesPerPixel) * 3);
}

function swellOf({ sky }: FogState): number {
  return sky ? (SKIES[sky.kind].swell ?? 0) * sky.share : 0;
}

/** The working numbers for one row of pixels. */
class Row {
  readonly fogField: Float32Array;
  /** For each pixel, where the tile to its west starts in a row of the weather, and how far past it the pixel is. */
  readonly tile: Int32Array;
  readonly past: Float32Array;
  readonly heave: Float32Array;
  readonly heap: Float32Array;
  readonly bulk: Float32Array;
  readonly relief: Float32Array;
  readonly veil: Float32Array;
  readonly bank: Float32Array;
  /** The shadow that the bank casts on the ground beside it. */
  readonly skirt: Float32Array;
  /** How opaque the thick fog is, and its tone. */
  readonly thick: Float32Array;
  readonly tone: Float32Array;
  /** The same for the thin fog. */
  readonly thin: Float32Array;
  readonly thinTone: Float32Array;
  /** Wholly clear pixels are not listed, and skip every pass. */
  readonly foggy: Int32Array;
  foggyCount = 0;

  constructor(readonly width: number) {
    const numbers = (): Float32Array => new Float32Array(width);
    this.fogField = new Float32Array(width * CHANNELS);
    [this.tile, this.foggy] = [new Int32Array(width), new Int32Array(width)];
    [this.past, this.heave, this.heap] = [numbers(), numbers(), numbers()];
    [this.bulk, this.relief, this.veil] = [numbers(), numbers(), numbers()];
    [this.bank, this.skirt, this.thick] = [numbers(), numbers(), numbers()];
    [this.tone, this.thin, this.thinTone] = [numbers(), numbers(), numbers()];
  }
}

const { open: OPEN, inland: INLAND, haze: HAZE, hint: HINT, deep: DEEP, sheen: SHEEN } = Channel;
const { warmth: WARMTH, pushX: PUSH_X, pushY: PUSH_Y, lure: LURE, shroud: SHROUD } = Channel;

export class FogShader {
  private readonly palette: FogPalette;
  /** The weather of each tile, at the height of the present row. */
  private readonly line: Float32Array;
  private row = new Row(0);

  constructor(
    private readonly look: FogLook,
    private readonly fogField: FogField,
  ) {
    this.palette = new FogPalette(look);
    this.line = new Float32Array(fogField.width * CHANNELS);
  }

  shade(patch: FogPatch, state: FogState): void {
    this.palette.update(state);
    if (this.row.width !== patch.width) this.row = new Row(patch.width);
    for (let column = 0; column < patch.width; column++) {
      const x = patch.left + column * patch.tilesPerPixel;
      const position = Math.min(this.fogField.width - 1.001, Math.max(0, x + PAD - 0.5));
      this.row.tile[column] = Math.floor(position) * CHANNELS;
      this.row.past[column] = position % 1;
      // Two slow waves, this one and one down the map, make the clouds roll and not merely slide.
      this.row.heave[column] = 0.5 * Math.sin(x * 0.42 + state.time * 0.31);
    }
    for (let row = 0; row < patch.height; row++) {
      const y = patch.top + row * patch.tilesPerPixel;
      const pixels = patch.pixels.subarray(row * patch.width);
      this.readWeather(y, pixels);
      this.sampleClouds(patch, y, state);
      this.raiseBank(y, state);
      this.spreadMist(patch, state);
      this.light(patch, y, state);
      this.colour(pixels);
    }
  }

  /** Spreads the tiles' weather over the row's pixels, and finishes those that need only the dusk. */
  private readWeather(y: number, pixels: Uint32Array): void {
    const { line, row } = this;
    const { gloom, dusk } = this.palette;
    const { tile, past, fogField, foggy } = row;
    const { cells, height } = this.fogField;
    const position = Math.min(height - 1.001, Math.max(0, y + PAD - 0.5));
    const above = Math.floor(position) * line.length;
    const down = position % 1;
    for (let at = tile[0]!, last = tile[row.width - 1]! + 2 * CHANNELS; at < last; at++) {
      line[at] = cells[above + at]! * (1 - down) + cells[above + line.length + at]! * down;
    }
    let count = 0;
    for (let column = 0; column < row.width; column++) {
      const from = tile[column]!;
      const share = past[column]!;
      const at = column * CHANNELS;
      for (let channel = 0; channel < CHANNELS; channel++) {
        const west = line[from + channel]!;
        fogField[at + channel] = west + (line[from + CHANNELS + channel]! - west) * share;
      }
      if (fogField[at + INLAND]! < FAR_INLAND || fogField[at + HAZE]! + fogField[at + LURE]! > 0.01)
        foggy[count++] = column;
      else pixels[column] = gloom | ((255 * dusk * (1 - fogField[at + WARMTH]!)) << 24);
    }
    row.foggyCount = count;
  }

  /** Billows lie lowest, with small puffs on them. Wisps blow over both, bent by their shape. */
  private sampleClouds({ left, tilesPerPixel }: FogPatch, y: number, { time, drift }: FogState): void {
    const { fogField, heave, heap, bulk, relief, veil, foggy, foggyCount } = this.row;
    const { fineness, stretch } = this.look;
    const { billows, wisps } = clouds();
    const billowDown = TEXELS_PER_TILE.billows * fineness;
    const billowAcross = billowDown / Math.sqrt(stretch);
    const wispDown = TEXELS_PER_TILE.wisps * fineness;
    const wispAcross = wispDown / stretch;
    const puffScale = TEXELS_PER_TILE.puffs;
    const sway = 0.5 * Math.sin(y * 0.5 + time * 0.27);
    const { x: driftX, y: driftY } = drift;
    const puffiness = detailAt(tilesPerPixel);

    for (let index = 0; index < foggyCount; index++) {
      const column = foggy[index]!;
      const u = left + column * tilesPerPixel + fogField[column * CHANNELS + PUSH_X]! - driftX;
      const v = y + fogField[column * CHANNELS + PUSH_Y]! - driftY;
      const billow = sampleCloud(
        billows,
        (u + sway + driftX * 0.4) * billowAcross,
        (v + driftY * 0.4 + heave[column]! + (u + driftX * 0.4) * 0.17) * billowDown,
      );
      const high = heightOf(billow);
      const wispV = v + u * 0.13 - heave[column]! - driftY * 0.7 - high * 0.5;
      const strand = heightOf(
        sampleCloud(wisps, (u - sway - driftX * 0.7 + high * 0.6) * wispAcross, wispV * wispDown),
      );
      const puffV = v + time * 0.05 - u * 0.21;
      const puff = sampleCloud(billows, (u + high * 0.5) * puffScale, puffV * puffScale);
      const fluff = (heightOf(puff) - 0.5) * puffiness;
      const wispy = Math.max(0, strand - 0.36 + 0.2 * fluff);
      heap[column] = high;
      bulk[column] = 0.14 * (high - 0.5) + 0.16 * (strand - 0.5) + 0.66 * fluff;
      const lit = 0.62 * (lightOf(billow) - 0.5) + 0.45 * (lightOf(puff) - 0.5) * (0.3 + high) * puffiness;
      relief[column] = lit + 0.3 * fluff + crest(high + 0.3 * fluff) * (0.3 + 0.5 * lit) * puffiness;
      veil[column] = Math.min(1, wispy * wispy * 3.2);
    }
  }

  /** Thick fog ends in a ragged bank, and is wholly opaque wherever nothing is known. */
  private raiseBank(y: number, state: FogState): void {
    // A tide runs up the shore and draws back.
    const tide = swellOf(state) * (0.24 + 0.18 * Math.sin(state.time * 1.3 + y * 0.35));
    const { fogField, heap, bulk, bank, skirt, thick, foggy, foggyCount } = this.row;
    for (let index = 0; index < foggyCount; index++) {
      const column = foggy[index]!;
      const at = column * CHANNELS;
      const open = fogField[at + OPEN]!;
      const inland = fogField[at + INLAND]!;
      if (inland >= FAR_INLAND) {
        bank[column] = skirt[column] = thick[column] = 0;
        continue;
      }
      const haze = fogField[at + HAZE]!;
      const edge = Math.max(0.3 * open + 0.7 * inland, open * 0.92);
      // Over lost ground the bank is free to roll well past the edge of what was charted.
      const surf = (haze * haze + 2 * tide) * Math.min(0.3, 2.2 * (1 - inland)) * (2.2 * heap[column]! - 0.2);
      const push = 0.08 * fogField[at + WARMTH]! - bulk[column]!;
      const clearance = edge - Math.max(0, surf) + push * Math.min(1, 3 * open);
      const banked = ramp(0.66 + 0.14 * haze, 0.46, clearance) * clamp01((1 - inland) * 10);
      const parting = clamp01(1.15 - 0.6 * heap[column]! - 1.5 * bulk[column]! - 3 * inland);
      const hinted = clamp01(fogField[at + HINT]! * (2.2 - heap[column]! - 2.5 * bulk[column]!) - 0.6);
      bank[column] = banked;
      skirt[column] = clamp01((0.92 - clearance) * 3) * clamp01((1 - inland) * 4) * (1 - banked * banked);
      thick[column] = banked * (1 - GLIMPSE * parting * hinted);
    }
  }

  /** Wisps stray from the bank and over fading ground. On lost ground, billows of mist roll in after them. */
  private spreadMist({ tilesPerPixel }: FogPatch, state: FogState): void {
    const { fogField, heap, bulk, relief, veil, thick, thin, thinTone, foggy, foggyCount } = this.row;
    const straying = 1.5 + 2 * state.anger + 3 * swellOf(state);
    // From far away the ink crowds together, and would darken the ground.
    const rifts = MIST.rifts + 0.14 * (1 - detailAt(1.5 * tilesPerPixel));
    for (let index = 0; index < foggyCount; index++) {
      const column = foggy[index]!;
      thin[column] = 0;
      if (thick[column] === 1) continue;
      const at = column * CHANNELS;
      const haze = fogField[at + HAZE]!;
      const lure = fogField[at + LURE]!;
      const shroud = fogField[at + SHROUD]!;
      const wisp = veil[column]!;
      const mass = 0.12 + 0.5 * heap[column]! + 1.5 * bulk[column]! + 0.3 * wisp + 0.12 * relief[column]!;
      // The billows decide where the mist ends, so that its edge never follows the tiles.
      const settled = ramp(0.55, 0.85, haze * (0.7 + 0.75 * mass));
      const billow = ramp(0.2, 0.76, mass + 0.7 * (1 - fogField[at + INLAND]!));
      const strays = Math.max(0, 0.82 - fogField[at + INLAND]!) * straying + 2 * haze + 0.4 * lure;
      const adrift =
        wisp * Math.min(0.55 - 0.3 * settled, strays) + Math.max(0, lure * (0.14 + 1.1 * bulk[column]!));
      const warning = Math.min(haze, 0.2) * (1 - settled) * Math.max(0, 0.9 + 5 * bulk[column]!);
      const mist =
        settled * (rifts + MIST.billows * billow * (1 - 0.3 * wisp - 0.6 * shroud) + 0.62 * shroud);
      thin[column] = Math.min(
        0.76 + 0.14 * shroud,
        adrift * (1 - 0.6 * fogField[at + WARMTH]!) + warning + mist,
      );
      thinTone[column] = clamp01(
        0.86 + 0.2 * wisp + (0.14 + 0.36 * settled + 0.1 * shroud) * relief[column]! - 0.3 * shroud,
      );
    }
  }

  /** The bank is brightest along the frontier, where a slow pulse runs round it. */
  private light({ left, tilesPerPixel }: FogPatch, y: number, { time, anger }: FogState): void {
    const { fogField, heap, relief, veil, bank, tone, foggy, foggyCount } = this.row;
    const contrast = 1 + 0.45 * anger;
    // From far away the wisps would show how their texture repeats.
    const wisps = this.look.wisps * (0.25 + 0.75 * detailAt(tilesPerPixel));
    const beat = time * 0.4 + (left + y) * 0.07;
    for (let index = 0; index < foggyCount; index++) {
      const column = foggy[index]!;
      if (bank[column] === 0) continue;
      const at = column * CHANNELS;
      const phase = beat + column * tilesPerPixel * 0.07;
      const pulse = 0.2 * Math.abs(phase - Math.floor(phase) - 0.5);
      const body = 0.29 - 0.04 * anger + ((heap[column]! - 0.5) * 0.32 + relief[column]! * 0.36) * contrast;
      const wisped = body + veil[column]! * (wisps * (0.48 - 0.55 * body) + 0.2 * fogField[at + LURE]!);
      const nearness =
        0.75 * ramp(0, 0.36, fogField[at + INLAND]!) + 0.25 * fogField[at + HINT]! * heap[column]!;
      const rim = nearness * (0.42 - 0.22 * heap[column]! + pulse + 0.34 * relief[column]!);
      tone[column] = clamp01(wisped + rim + fogField[at + SHEEN]!) * (1 - 0.65 * fogField[at + SHROUD]!);
    }
  }

  /** Lays the bank over the mist, and both over the dusk, which the bank's shadow deepens. */
  private colour(pixels: Uint32Array): void {
    const { fogField, heap, skirt, thick, tone, thin, thinTone, foggy, foggyCount } = this.row;
    const { bank: bankColours, mist: mistColours, gloom, dusk, pall } = this.palette;
    const { red, green, blue } = LAMPLIGHT;
    const chill = mistColours[0]!;
    for (let index = 0; index < foggyCount; index++) {
      const column = foggy[index]!;
      const at = column * CHANNELS;
      const warmth = fogField[at + WARMTH]!;
      const shroud = fogField[at + SHROUD]!;
      const swirl = 2.5 - 2 * heap[column]!;
      const deep = clamp01(fogField[at + DEEP]! * swirl - 0.3 * heap[column]!);
      const fog = bankColours[((deep * (DEPTHS - 1)) | 0) * TONES + ((tone[column]! * (TONES - 1)) | 0)]!;
      if (thick[column] === 1 && warmth === 0) {
        pixels[column] = fog | (255 << 24);
        continue;
      }
      // What gathers over riches is dark too, which tells it from the mist on fading ground.
      const murk = clamp01(shroud * (0.9 + 0.8 * heap[column]!) - 0.1 + 0.36 * fogField[at + LURE]! * swirl);
      const mist =
        mistColours[((murk * (DEPTHS - 1)) | 0) * TONES + ((thinTone[column]! * (TONES - 1)) | 0)]!;
      const lost = Math.min(1, fogField[at + HAZE]! * fogField[at + HAZE]!);
      const unshaded = (1 - dusk * (1 - warmth)) * (1 - lost) + (1 - pall) * lost;
      const shadow = 1 - unshaded * (1 - 0.42 * skirt[column]!);
      // How much of the pixel each makes up, from the top down.
      const ofBank = thick[column]!;
      const ofMist = thin[column]! * (1 - ofBank);
      const ofShadow = shadow * (1 - ofBank - ofMist);
      const alpha = ofBank + ofMist + ofShadow;
      const whole = 1 / (alpha + 1e-6);
      const glow = 0.9 * warmth * (2 - warmth) * (1 - 0.75 * lost);
      const banked = ofBank * (1 - glow) * whole;
      const misted = ofMist * (1 - glow) * whole;
      const warm = glow * (ofBank * Math.min(1, 0.12 + 1.2 * tone[column]!) + ofMist * (1 - murk)) * whole;
      // Lost ground's shadow is cold under any sky.
      const cold = ofShadow * lost * whole;
      const dark = ofShadow * whole - cold;
      pixels[column] = pixel(
        (fog & 255) * banked +
          (mist & 255) * misted +
          red * warm +
          (gloom & 255) * dark +
          (chill & 255) * cold,
        ((fog >> 8) & 255) * banked +
          ((mist >> 8) & 255) * misted +
          green * warm +
          ((gloom >> 8) & 255) * dark +
          ((chill >> 8) & 255) * cold,
        (fog >> 16) * banked +
          (mist >> 16) * misted +
          blue * warm +
          (gloom >> 16) * dark +
          (chill >> 16) * cold,
        alpha * 255 + 0.5,
      );
    }
  }
}
