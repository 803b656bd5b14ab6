import { onCircle } from "#stage/geometry";
import { TURN, lerp } from "#stage/maths";
import { type Context2D, createContext2D, createGlow } from "#stage/paint/canvas";
import type { MapRect } from "#stage/paint/map-rect";
import { rounded } from "#stage/paint/paths";
import type { Light } from "./lights";

/** Overlaid on green this turns it gold, where a yellower light would turn it lemon. */
const COLOUR = "#ff9e7c";
const STRONGEST = { day: 0.54, night: 0.8 };
/** A pool spreads a little past its light's radius, since its rim is too faint to see. */
const SPREAD = 1.15;
const CELL = 4;

/** Pools of light. They are gathered at low resolution first, so that any number cost one pass and never glare. */
export class Lamplight {
  private readonly glow: OffscreenCanvas;
  private pools = createContext2D(1, 1);

  constructor(colour = COLOUR) {
    this.glow = createGlow(colour, 256);
  }

  draw(ctx: Context2D, rect: MapRect, lights: readonly Light[], night = 0): void {
    const [width, height] = [Math.ceil(rect.width / CELL), Math.ceil(rect.height / CELL)];
    if (this.pools.canvas.width < width || this.pools.canvas.height < height)
      this.pools = createContext2D(width, height);
    const { pools } = this;
    const lit = { left: width, top: height, right: 0, bottom: 0 };
    pools.clearRect(0, 0, pools.canvas.width, pools.canvas.height);
    for (const { x, y, radius, strength, rays } of lights) {
      const size = (2 * radius * SPREAD * rect.tilePixels) / CELL;
      const left = (x * rect.tilePixels - rect.left) / CELL - size / 2;
      const top = (y * rect.tilePixels - rect.top) / CELL - size / 2;
      if (left > width || top > height || left + size < 0 || top + size < 0) continue;
      pools.save();
      if (rays) {
        const centre = { x: left + size / 2, y: top + size / 2 };
        const ends = [...rays].map((length, ray) =>
          onCircle((ray / rays.length) * TURN, (length * rect.tilePixels) / CELL, centre),
        );
        pools.clip(rounded([ends]));
      }
      pools.globalAlpha = strength;
      pools.drawImage(this.glow, left, top, size, size);
      pools.restore();
      lit.left = Math.min(lit.left, Math.max(0, Math.floor(left)));
      lit.top = Math.min(lit.top, Math.max(0, Math.floor(top)));
      lit.right = Math.max(lit.right, Math.min(width, Math.ceil(left + size)));
      lit.bottom = Math.max(lit.bottom, Math.min(height, Math.ceil(top + size)));
    }
    const { left, top } = lit;
    const [across, down] = [lit.right - lit.left, lit.bottom - lit.top];
    if (across <= 0 || down <= 0) return;
    ctx.save();
    ctx.globalCompositeOperation = "overlay";
    ctx.globalAlpha = lerp(STRONGEST.day, STRONGEST.night, night);
    // The pools are smooth already, and filtering them would double the cost.
    ctx.imageSmoothingEnabled = false;
    const place = [left * CELL, top * CELL, across * CELL, down * CELL] as const;
    ctx.drawImage(pools.canvas, left, top, across, down, ...place);
    ctx.restore();
  }
}
