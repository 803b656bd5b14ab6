import type { Colour } from "../colour";
import { type Context2D, fill, stroke } from "../paint/canvas";
import type { Random } from "../paint/noise";

/** Held ground is in colour, lost ground is a sketch, and hinted ground is a silhouette. */
export type Medium = "colour" | "sketch" | "silhouette";

export const SKETCH = { paper: "#c4cddd", ink: "#2a1a14" } as const;
export const SILHOUETTE = { water: "#a8c4e0", body: "#0b0d17", lit: "#6c6e7a" } as const;

/** Something that stands on the land, drawn in world units about its foot. */
export interface Motif {
  width: number;
  height: number;
  /** Too slight to show as a silhouette, or from far away. */
  slight?: boolean;
  paint(brush: Brush, random: Random): void;
}

/** Each mark says what it is for, so that one drawing serves all three media. */
export class Brush {
  constructor(
    readonly ctx: Context2D,
    readonly medium: Medium,
    private readonly inkColour: Colour,
    /** Pixels to a world unit. */
    private readonly scale: number,
  ) {}

  /** Hides whatever is behind it. */
  body(path: Path2D, colour: Colour): void {
    this.fill(path, this.solid(colour), 1);
  }

  /** A thick outlined line, such as a stem. */
  limb(path: Path2D, colour: Colour, width: number): void {
    this.stroke(path, this.inkOfMedium, width + 1.6, 0.9);
    this.stroke(path, this.solid(colour), width, 1);
  }

  shade(path: Path2D, colour: Colour, alpha = 1): void {
    if (this.medium === "colour") this.fill(path, colour, alpha);
    if (this.medium === "sketch") this.fill(path, SKETCH.ink, alpha * 0.16);
    if (this.medium === "silhouette") this.fill(path, SILHOUETTE.body, alpha);
  }

  light(path: Path2D, colour: Colour, alpha = 1): void {
    if (this.medium === "silhouette") this.fill(path, SILHOUETTE.lit, alpha * 0.3);
    else this.fill(path, this.medium === "colour" ? colour : SKETCH.paper, alpha);
  }

  /** Colour for its own sake, which only held ground has. */
  tint(path: Path2D, colour: Colour, alpha = 1): void {
    if (this.medium === "colour") this.fill(path, colour, alpha);
  }

  ink(path: Path2D, width = 1, alpha = 0.9): void {
    // A sketch is nothing but its lines, so from far away they must not thin to nothing.
    const weight = this.medium === "sketch" ? Math.max(1.25, 0.5 / this.scale) : 1;
    this.stroke(path, this.inkOfMedium, width * weight, alpha);
  }

  /** A coloured line, which the other media draw in ink. */
  streak(path: Path2D, colour: Colour, width = 1, alpha = 1): void {
    if (this.medium === "colour") this.stroke(path, colour, width, alpha);
    else this.ink(path, Math.min(width, 1), alpha * 0.55);
  }

  /** A coloured line, which the other media leave out. */
  gleam(path: Path2D, colour: Colour, width = 1, alpha = 1): void {
    if (this.medium === "colour") this.stroke(path, colour, width, alpha);
  }

  /** The outline goes on first, so that shapes which overlap share one. */
  outlined(path: Path2D, colour: Colour, width = 1): void {
    this.ink(path, 2 * width);
    this.body(path, colour);
  }

  within(path: Path2D, paint: () => void): void {
    this.ctx.save();
    this.ctx.clip(path);
    paint();
    this.ctx.restore();
  }

  shifted(x: number, y: number, paint: () => void): void {
    this.ctx.save();
    this.ctx.translate(x, y);
    paint();
    this.ctx.restore();
  }

  private get inkOfMedium(): Colour {
    return { colour: this.inkColour, sketch: SKETCH.ink, silhouette: SILHOUETTE.body }[this.medium];
  }

  private solid(colour: Colour): Colour {
    return { colour, sketch: SKETCH.paper, silhouette: SILHOUETTE.body }[this.medium];
  }

  private fill(path: Path2D, colour: Colour, alpha: number): void {
    this.ctx.globalAlpha = alpha;
    fill(this.ctx, path, colour);
    this.ctx.globalAlpha = 1;
  }

  private stroke(path: Path2D, colour: Colour, width: number, alpha: number): void {
    this.ctx.globalAlpha = alpha;
    stroke(this.ctx, path, colour, width);
    this.ctx.globalAlpha = 1;
  }
}

/** A thing's colour in shadow, in the open, and where the light catches it. */
export type Shades = readonly [dark: Colour, middle: Colour, bright: Colour];

export const CAST_SHADOW = "#141a2e";
