// What lies over the land: thick fog on the unknown, and a cold dusk on what is only remembered.
import { type Hex, hexExtent, hexNeighbours } from "#core/hex";
import { UNKNOWN } from "#games/clans/content/ground";
import { along, pixel, rgb } from "#stage/colour";
import { clamp01, lerp, ramp } from "#stage/maths";
import { type Context2D, PixelBuffer } from "#stage/paint/canvas";
import { SLATE_FOG, clouds, crest, heightOf, lightOf, sampleCloud } from "#stage/paint/clouds";
import type { MapRect } from "#stage/paint/map-rect";
import { DUSK } from "../colours";
import type { Landscape } from "../landscape";
import type { Blend } from "./blend";

const TONES = Array.from({ length: 256 }, (_, tone) => along(SLATE_FOG.map(rgb), tone / 255));
const SHADOW = rgb(DUSK.colour);
/** The shadow that the bank casts on the ground beside it. */
const SKIRT = 0.4;
const TEXELS_PER_HEX = { billows: 9, wisps: 14, puffs: 27, curls: 58 };
/** Beyond the map's edge, fog closes over its margin between these distances. */
const MARGIN = { clear: 0.7, gone: 1.7 };

interface Cloud {
  /** How far it bulges past the frontier, from about -0.5 to 0.5. */
  bulk: number;
  heap: number;
  relief: number;
  wisp: number;
}

/** Billows, with small puffs on them and wisps over both. `detail` is low from far away, where puffs would sparkle. */
function cloudAt(x: number, y: number, detail: number): Cloud {
  const { billows, wisps } = clouds();
  const billow = sampleCloud(
    billows,
    x * TEXELS_PER_HEX.billows * 0.9,
    (y + x * 0.17) * TEXELS_PER_HEX.billows,
  );
  const heap = heightOf(billow);
  const puff = sampleCloud(
    billows,
    (x + heap * 0.5) * TEXELS_PER_HEX.puffs,
    (y - x * 0.21) * TEXELS_PER_HEX.puffs,
  );
  const strand = heightOf(
    sampleCloud(
      wisps,
      (x + heap * 0.6) * TEXELS_PER_HEX.wisps * 0.8,
      (y + x * 0.13 - heap * 0.5) * TEXELS_PER_HEX.wisps,
    ),
  );
  const curl = sampleCloud(
    billows,
    (x + y * 0.3) * TEXELS_PER_HEX.curls,
    (y - x * 0.3) * TEXELS_PER_HEX.curls,
  );
  const fluff = heightOf(puff) - 0.5;
  const lit = 0.62 * (lightOf(billow) - 0.5) + 0.45 * (lightOf(puff) - 0.5) * (0.3 + heap) * detail;
  return {
    heap,
    bulk: 0.6 * fluff + 0.4 * (heightOf(curl) - 0.5),
    relief:
      lit +
      (0.16 * (lightOf(curl) - 0.5) + 0.3 * fluff + crest(heap + 0.3 * fluff) * (0.3 + 0.5 * lit)) * detail,
    wisp: Math.min(1, 3.2 * Math.max(0, strand - 0.36 + 0.2 * fluff) ** 2) * detail,
  };
}

/** `nearness` lights the rim of the bank, where it meets known land. */
function toneOf({ heap, relief, wisp }: Cloud, nearness: number): number {
  const body = 0.27 + (heap - 0.5) * 0.32 + relief * 0.36;
  return clamp01(body + wisp * (0.26 - 0.33 * body) + nearness * (0.46 - 0.2 * heap + 0.34 * relief));
}

/** How open the ground is, from the share of it that is known. A hex's middle is wholly one thing or the other. */
export function clearanceAt(known: number, bulk: number): number {
  return ramp(0.3, 0.52, known - 3 * bulk * known * (1 - known));
}

export function paintFog(ctx: Context2D, land: Landscape, blend: Blend, rect: MapRect): void {
  const isKnown = (hex: Hex): boolean => land.hexes[hex] !== UNKNOWN;
  const extent = hexExtent(land);
  const inside = blend.field((x, y) =>
    ramp(MARGIN.gone, MARGIN.clear, Math.max(-x, -y, x - extent.width, y - extent.height)),
  );
  const inMargin = (values: Float32Array): void =>
    inside.values.forEach((share, at) => (values[at]! *= share));
  const known = blend.mean((hex) => Number(isKnown(hex)));
  const near = blend.mean((hex) =>
    isKnown(hex) ? 1 : Math.min(1, 0.36 * hexNeighbours(land, hex).filter(isKnown).length),
  );
  const seen = blend.mean((hex) => (isKnown(hex) ? land.sight[hex]! : null));
  for (const { values } of [known, near]) inMargin(values);
  if (known.values.every((share, at) => share > 0.999 && seen.values[at]! > 0.999)) return;

  // The fog's pixels are fixed to the map, so that chunks meet.
  const cell = rect.tilePixels < 40 ? 2 : 4;
  const [left, top] = [Math.floor(rect.left / cell) - 1, Math.floor(rect.top / cell) - 1];
  const detail = 0.25 + 0.75 * ramp(12, 40, rect.tilePixels);
  const fog = new PixelBuffer(Math.ceil(rect.width / cell) + 3, Math.ceil(rect.height / cell) + 3);
  fog.fill((column, row) => {
    const x = ((left + column + 0.5) * cell) / rect.tilePixels;
    const y = ((top + row + 0.5) * cell) / rect.tilePixels;
    const [u, v] = [x * blend.samplesPerHex - blend.left, y * blend.samplesPerHex - blend.top];
    const open = known.between(u, v);
    const dusk = DUSK.alpha * ramp(0.64, 0.36, seen.between(u, v));
    const [red, green, blue] = SHADOW;
    if (open > 0.999) return pixel(red, green, blue, 255 * dusk);

    const cloud = cloudAt(x, y, detail);
    const bank = 1 - clearanceAt(open, cloud.bulk);
    const shadow = 1 - (1 - dusk) * (1 - SKIRT * ramp(0.9, 0.4, open - 0.3 * cloud.bulk * (1 - open)));
    const alpha = bank + shadow * (1 - bank);
    const [tone, share] = [TONES[(255 * toneOf(cloud, near.between(u, v))) | 0]!, bank / (alpha || 1)];
    return pixel(
      lerp(red, tone[0], share),
      lerp(green, tone[1], share),
      lerp(blue, tone[2], share),
      255 * alpha,
    );
  });
  const [x, y] = [left * cell - rect.left, top * cell - rect.top];
  ctx.drawImage(fog.toCanvas(), x, y, fog.width * cell, fog.height * cell);
}
