import { type Colour, shaded, sunlit, translucent } from "../colour";
import { type Context2D, fill, stroke } from "../paint/canvas";
import { type SvgPath, oval } from "./svg-paths";

/** How a pen renders the same drawing: in full colour, as a sketch, as a flash. */
export interface Finish {
  ink: Colour;
  wash(colour: Colour): Colour;
  /** Whether glows, flames and ground shadows are drawn. */
  lighting: boolean;
}

export const INK = "#2a1c1e";
const FULL_COLOUR: Finish = { ink: INK, wash: (colour) => colour, lighting: true };

export interface Placement {
  turn?: number;
  scale?: number;
  flip?: boolean;
}

const INK_WIDTH = 0.8;
const OUTLINE_WIDTH = 2.3;

/** Draws in ink and wash, lit from the upper left. */
export class Pen {
  /** Set while the bold line round a whole sprite is being laid down. */
  private outline: Colour | null = null;
  private outlineWidth = OUTLINE_WIDTH;

  constructor(
    readonly ctx: Context2D,
    readonly finish: Finish = FULL_COLOUR,
  ) {
    ctx.lineJoin = ctx.lineCap = "round";
  }

  /** Gives all that `draw` draws one bold silhouette. */
  outlined(draw: () => void, colour = this.finish.ink, width = OUTLINE_WIDTH): void {
    if (this.outline) return draw();
    this.outline = colour;
    this.outlineWidth = width;
    draw();
    this.outline = null;
    draw();
  }

  /** An inked, shaded solid. `depth` is how far its shaded side reaches in. */
  shape(data: SvgPath, colour: Colour, depth = 1.6): void {
    const path = new Path2D(data);
    if (this.outline) return stroke(this.ctx, path, this.outline, this.outlineWidth);
    const { ctx, finish } = this;
    fill(this.ctx, path, finish.wash(depth > 0 ? shaded(colour) : colour));
    if (depth > 0) {
      ctx.save();
      ctx.clip(path);
      ctx.translate(-depth, -Math.min(depth * 0.6, 1.6));
      fill(this.ctx, path, finish.wash(colour));
      ctx.translate(depth + 0.7, Math.min(depth * 0.6, 1.6) + 0.7);
      stroke(this.ctx, path, finish.wash(sunlit(colour)), 1);
      ctx.restore();
    }
    stroke(this.ctx, path, finish.ink, INK_WIDTH);
  }

  /** An inked stroke with body: an arm, a pole, a branch. */
  limb(data: SvgPath, colour: Colour, width: number): void {
    const path = new Path2D(data);
    if (this.outline) return stroke(this.ctx, path, this.outline, width + this.outlineWidth);
    stroke(this.ctx, path, this.finish.ink, width + INK_WIDTH * 1.6);
    stroke(this.ctx, path, this.finish.wash(colour), width);
  }

  /** Colour with no ink round it. */
  dab(data: SvgPath, colour: Colour, alpha = 1): void {
    if (!this.outline) fill(this.ctx, new Path2D(data), translucent(this.finish.wash(colour), alpha));
  }

  /** A detail line, in ink unless a colour is given. */
  line(data: SvgPath, width = INK_WIDTH, colour?: Colour, alpha = 1): void {
    if (this.outline) return;
    const style = translucent(colour ? this.finish.wash(colour) : this.finish.ink, alpha);
    stroke(this.ctx, new Path2D(data), style, width);
  }

  /** Draws what belongs only in a lit scene, and takes no outline. */
  light(draw: () => void): void {
    if (!this.outline && this.finish.lighting) draw();
  }

  glow(x: number, y: number, radius: number, colour: Colour, alpha: number, squash = 1): void {
    this.light(() => {
      const { ctx } = this;
      const gradient = ctx.createRadialGradient(0, 0, 0, 0, 0, radius);
      for (const stop of [0, 0.2, 0.4, 0.6, 0.8, 1]) {
        gradient.addColorStop(stop, translucent(colour, alpha * (1 - stop * stop) * (1 - stop * 0.8)));
      }
      ctx.save();
      ctx.transform(1, 0, 0, squash, x, y);
      ctx.fillStyle = gradient;
      ctx.fillRect(-radius, -radius, radius * 2, radius * 2);
      ctx.restore();
    });
  }

  groundShadow(x: number, y: number, rx: number, ry = rx * 0.34): void {
    this.light(() => {
      for (const size of [1, 0.9, 0.8, 0.68]) this.dab(oval(x, y, rx * size, ry * size), "#181430", 0.085);
    });
  }

  at(x: number, y: number, { turn = 0, scale = 1, flip = false }: Placement, draw: () => void): void {
    const { ctx } = this;
    ctx.save();
    ctx.translate(x, y);
    ctx.rotate(turn);
    ctx.scale(flip ? -scale : scale, scale);
    draw();
    ctx.restore();
  }

  /** Keeps a pattern or marking inside a shape. */
  within(data: SvgPath, draw: () => void): void {
    if (this.outline) return;
    this.ctx.save();
    this.ctx.clip(new Path2D(data));
    draw();
    this.ctx.restore();
  }
}
