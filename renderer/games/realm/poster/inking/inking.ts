// Any moment of a map being inked. A frame depends on nothing but its progress, so it can be scrubbed.
import { entriesOf } from "#core/objects";
import type { Box } from "#core/vector";
import { pixel, translucent } from "#stage/colour";
import { inset, middleOf, union } from "#stage/geometry";
import { clamp01, lerp, popIn, ramp } from "#stage/maths";
import { type Context2D, PixelBuffer } from "#stage/paint/canvas";
import { Field } from "#stage/paint/field";
import { boxPath, line } from "#stage/paint/paths";
import { FRAME } from "#stage/print/border";
import { A2 } from "#stage/print/paper";
import { FRESH_PAPER } from "#stage/print/parchment";
import { drawClouds, gatherClouds } from "./cloud-bank";
import type { Cover, Plates } from "./plates";
import { INKED_AT, type Script } from "./scripts";

/** The fog's edge is worked out for squares of this many millimetres. */
const CELL = 3;
const WRITING = 0.03;
/** From a name's first letter until it begins to settle, and until it has. */
const SETTLING = { from: 0.055, to: 0.08 } as const;
const RAISING = 0.025;
/** Room for what hangs below a letter, or leans out of it. */
const LETTER_MARGIN = 0.7;

interface Name {
  letters: Box[];
  bounds: Box;
  at: number;
  flourish: number;
}

function drawPlate(ctx: Context2D, plate: CanvasImageSource): void {
  ctx.drawImage(plate, 0, 0, A2.width, A2.height);
}

/** Draws about the middle of the box, at so many times its size, and kept inside the frame. */
function enlarged(ctx: Context2D, box: Box, scale: number, draw: () => void): void {
  const { x, y } = middleOf(box);
  const spill = ((scale - 1) * (box.right - box.left)) / 2;
  const shift = Math.max(0, FRAME.left - box.left + spill) - Math.max(0, box.right + spill - FRAME.right);
  ctx.save();
  ctx.translate(x + shift, y);
  ctx.scale(scale, scale);
  ctx.translate(-x, -y);
  draw();
  ctx.restore();
}

export class Inking {
  private readonly times: Field;
  private readonly mask: PixelBuffer;
  private readonly clouds: ReturnType<typeof gatherClouds>;
  private readonly names: Name[];

  /** Until there are plates, there is only fog. */
  constructor(
    private readonly script: Script,
    private readonly cover: Cover,
    private readonly plates: Plates | undefined,
  ) {
    this.times = new Field(A2.width / CELL, A2.height / CELL).fill((x, y) =>
      script.groundAt({ x: (x + 0.5) * CELL, y: (y + 0.5) * CELL }),
    );
    this.mask = new PixelBuffer(this.times.width, this.times.height);
    this.clouds = gatherClouds(cover, script);
    const names = plates?.names ?? [];
    const cues = script.cuesFor(names);
    this.names = names
      .map((letters, index) => ({ letters, bounds: letters.reduce(union), ...cues[index]! }))
      // Those that are written large lie over the rest.
      .sort((a, b) => Math.sign(a.flourish - 1) - Math.sign(b.flourish - 1) || a.at - b.at);
  }

  /** Fills the canvas. */
  draw(ctx: Context2D, progress: number): void {
    const { plates } = this;
    const { centre, zoom } = this.script.viewAt(progress);
    const { width, height } = ctx.canvas;
    ctx.setTransform((zoom * width) / A2.width, 0, 0, (zoom * height) / A2.height, width / 2, height / 2);
    ctx.translate(-centre.x, -centre.y);
    // The better filter is too slow for every frame where there is no GPU.
    ctx.imageSmoothingQuality = progress < 1 ? "low" : "high";
    if (!plates) return drawPlate(ctx, this.cover.fog);

    if (progress < 1) {
      this.drawGround(ctx, plates, progress);
      drawClouds(ctx, this.clouds, progress, this.script.clearing);
      this.drawMarks(ctx, plates, progress);
    }
    ctx.globalAlpha = ramp(INKED_AT, 1, progress);
    if (progress > INKED_AT) drawPlate(ctx, plates.whole);
    ctx.globalAlpha = 1;
  }

  private drawGround(ctx: Context2D, { land }: Plates, progress: number): void {
    const { mask, times, script } = this;
    let isClear = true;
    mask.fill((x, y) => {
      const cleared = clamp01((progress - times.at(x, y)) / script.clearing + 0.5);
      isClear &&= cleared === 1;
      return pixel(0, 0, 0, 255 * cleared);
    });
    if (isClear) {
      ctx.imageSmoothingQuality = "medium";
      return drawPlate(ctx, land);
    }
    const layers = { copy: mask.toCanvas(), "source-in": land, "destination-over": this.cover.fog };
    for (const [mode, layer] of entriesOf<GlobalCompositeOperation, CanvasImageSource>(layers)) {
      ctx.globalCompositeOperation = mode;
      drawPlate(ctx, layer);
    }
    ctx.globalCompositeOperation = "source-over";
  }

  private drawMarks(ctx: Context2D, { marks, towers }: Plates, progress: number): void {
    const { script } = this;
    const perMm = marks.width / A2.width;
    const copy = ({ left, top, right, bottom }: Box): void => {
      const [width, height] = [right - left, bottom - top];
      ctx.drawImage(
        marks,
        left * perMm,
        top * perMm,
        width * perMm,
        height * perMm,
        left,
        top,
        width,
        height,
      );
    };
    for (const tower of towers) {
      const raised = (progress - script.towerAt(tower)) / RAISING;
      if (raised > 0) enlarged(ctx, tower.box, popIn(raised), () => copy(tower.box));
    }
    for (const { letters, bounds, at, flourish } of this.names) {
      const written = letters.slice(0, Math.ceil(clamp01((progress - at) / WRITING) * letters.length));
      if (written.length === 0) continue;
      const unsettled = ramp(SETTLING.to, SETTLING.from, progress - at);
      enlarged(ctx, bounds, lerp(1, flourish, unsettled), () => {
        backLetters(ctx, written, lerp(0.15, flourish > 1 ? 0.9 : 0.35, unsettled));
        ctx.clip(written.reduce((path, box) => boxPath(inset(box, -LETTER_MARGIN), path), new Path2D()));
        copy(inset(bounds, -LETTER_MARGIN));
      });
    }
  }
}

/** A stroke of bare paper, so that a name can be read over trees and peaks. */
function backLetters(ctx: Context2D, letters: Box[], strength: number): void {
  const course = letters.map(middleOf).map(({ x, y }) => [x, y] as const);
  const { top, bottom } = letters[0]!;
  Object.assign(ctx, { lineCap: "round", lineJoin: "round", lineWidth: (bottom - top) * 1.15 });
  ctx.strokeStyle = translucent(FRESH_PAPER, strength);
  ctx.stroke(line([course[0]!, ...course]));
}
