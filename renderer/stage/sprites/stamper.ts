import { createSheet } from "../paint/sheet";
import type { Point } from "../types";
import { type Art, paintArt } from "./art";
import type { Stamp, Surface } from "./surface";

interface Baked {
  canvas: OffscreenCanvas;
  origin: Point;
}

/** A surface on a plain canvas. It bakes each picture once at the size shown, and draws in the order given. */
export class Stamper implements Surface {
  readonly magnify = 1;
  private readonly baked = new Map<Art, Baked>();
  private density = 1;
  private corner: Point = { x: 0, y: 0 };

  constructor(private readonly sheet: CanvasRenderingContext2D) {}

  /** `corner` is the pixel that the world's origin is on. The sheet is left set to world units. */
  begin(corner: Point, density: number): void {
    if (density !== this.density) this.baked.clear();
    [this.corner, this.density] = [corner, density];
    this.sheet.setTransform(density, 0, 0, density, corner.x, corner.y);
  }

  draw(picture: Art, x: number, y: number, stamp: Stamp = {}): void {
    const { alpha = 1, scale = 1, stretch = 1, flip = false, turn = 0 } = stamp;
    const { sheet, density, corner } = this;
    const at = { x: corner.x + x * density, y: corner.y + y * density };
    const reach = Math.max(picture.left, picture.right, picture.up, picture.down) * density * scale;
    const { width, height } = sheet.canvas;
    if (at.x < -reach || at.y < -reach || at.x > width + reach || at.y > height + reach) return;
    const { canvas, origin } = this.baked.get(picture) ?? this.bake(picture);
    sheet.save();
    sheet.globalAlpha = Math.max(0, Math.min(1, alpha));
    // Whole pixels are copied, which without a GPU is several times quicker than resampling them.
    sheet.setTransform(1, 0, 0, 1, Math.round(at.x), Math.round(at.y));
    sheet.rotate(turn);
    sheet.scale(flip ? -scale : scale, scale * stretch);
    sheet.drawImage(canvas, -origin.x, -origin.y);
    sheet.restore();
  }

  private bake(picture: Art): Baked {
    const { density } = this;
    const origin = { x: Math.ceil(picture.left * density), y: Math.ceil(picture.up * density) };
    const sheet = createSheet(origin.x + picture.right * density, origin.y + picture.down * density, {
      lasting: true,
    });
    paintArt(sheet as unknown as CanvasRenderingContext2D, picture, origin.x, origin.y, density);
    const baked = { canvas: sheet.canvas, origin };
    this.baked.set(picture, baked);
    return baked;
  }
}
