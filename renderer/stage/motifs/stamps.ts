import type { Vector } from "#core/vector";
import type { Colour } from "../colour";
import { TILE_SIZE } from "../geometry";
import { lerp } from "../maths";
import { createContext2D } from "../paint/canvas";
import { randomFrom } from "../paint/noise";
import { Brush, type Medium, type Motif } from "./brush";

export interface Stamp {
  image: ImageBitmap;
  /** Where the motif's foot is in the image. */
  foot: Vector;
}

/** Each motif is drawn in this many ways, from the smallest to the largest. */
export const VARIANTS = 7;
const SIZES = { least: 0.84, most: 1.12 };

/** How far a motif's drawing can reach from its foot, in world units, shadow and outline included. */
export function reachOf({ width, height }: Motif): { side: number; up: number; down: number } {
  return { side: width * 0.8 + 2, up: height * 1.22 + 4, down: width * 0.22 + 4 };
}

/** Motifs drawn once at one zoom, the first time each is needed. */
export class Stamps {
  private readonly drawn = new Map<Motif, Record<Medium, Stamp[]>>();

  constructor(
    readonly tilePixels: number,
    private readonly ink: Colour,
  ) {}

  has(motif: Motif, variant: number, medium: Medium): boolean {
    return this.drawn.get(motif)?.[medium][variant] !== undefined;
  }

  get(motif: Motif, variant: number, medium: Medium): Stamp {
    let media = this.drawn.get(motif);
    if (!media) this.drawn.set(motif, (media = { colour: [], sketch: [], silhouette: [] }));
    return (media[medium][variant] ??= this.draw(motif, variant, medium));
  }

  release(): void {
    for (const media of this.drawn.values())
      for (const { image } of Object.values(media).flat()) image.close();
  }

  private draw(motif: Motif, variant: number, medium: Medium): Stamp {
    const scale = this.tilePixels / TILE_SIZE;
    const { side, up, down } = reachOf(motif);
    const foot = { x: Math.ceil(side * scale), y: Math.ceil(up * scale) };
    const ctx = createContext2D(2 * foot.x, foot.y + down * scale);
    const size = scale * lerp(SIZES.least, SIZES.most, variant / (VARIANTS - 1));
    ctx.setTransform(size, 0, 0, size, foot.x, foot.y);
    motif.paint(new Brush(ctx, medium, this.ink, size), randomFrom(variant * 997 + Math.round(motif.width)));
    return { image: ctx.canvas.transferToImageBitmap(), foot };
  }
}
