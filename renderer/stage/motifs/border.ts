// The edge of the world is the edge of a map: a graduated rule, a margin of parchment, and a torn edge.
import { type Size, TILE_SIZE } from "../geometry";
import type { Context2D } from "../paint/canvas";
import { fractal } from "../paint/noise";
import { type Xy, polygon } from "../paint/paths";
import type { Brush } from "./brush";

/** The parchment's width beyond the map, in tiles. */
const MARGIN = 1.35;
const RULE = { inner: 0, outer: 9, line: 16 };
const PARCHMENT = { paper: "#e2cfa0", scorch: "#7a5230", beyond: "#07080f" };
const BRASS = "#c9a65c";

/** In world units. */
export class Border {
  private readonly margin: Path2D;
  private readonly tornEdge: Path2D;
  private readonly beyond = new Path2D();
  private readonly rules = new Path2D();
  private readonly graduations = new Path2D();
  private readonly ornaments = new Path2D();

  constructor(map: Size) {
    const [width, height] = [map.width * TILE_SIZE, map.height * TILE_SIZE];
    this.tornEdge = polygon(tear(width, height));
    this.margin = new Path2D(this.tornEdge);
    this.margin.rect(width, 0, -width, height);
    this.beyond.rect(-width, -height, 3 * width, 3 * height);
    this.beyond.rect(width, 0, -width, height);
    for (const out of Object.values(RULE)) this.rules.rect(-out, -out, width + 2 * out, height + 2 * out);
    for (let x = 0; x < width; x += 2 * TILE_SIZE) {
      for (const y of [-RULE.outer, height]) this.graduations.rect(x, y, TILE_SIZE, RULE.outer);
    }
    for (let y = 0; y < height; y += 2 * TILE_SIZE) {
      for (const x of [-RULE.outer, width]) this.graduations.rect(x, y, RULE.outer, TILE_SIZE);
    }
    for (const x of [-RULE.line, width / 2, width + RULE.line]) {
      for (const y of [-RULE.line, height / 2, height + RULE.line]) {
        if (x !== width / 2 || y !== height / 2) compassStar(x, y, this.ornaments);
      }
    }
  }

  /** On the land itself, where it shows once the fog has lifted. */
  paint(brush: Brush): void {
    brush.ctx.fillStyle = PARCHMENT.beyond;
    brush.ctx.fill(this.beyond);
    brush.body(this.margin, PARCHMENT.paper);
    brush.within(this.margin, () => {
      for (const width of [46, 24, 9]) brush.gleam(this.tornEdge, PARCHMENT.scorch, width, 0.17);
    });
    brush.ink(this.rules, 2.4);
    brush.shade(this.graduations, PARCHMENT.beyond);
  }

  /** Over the fog, so that the map's extent shows from the start. */
  gild(ctx: Context2D, tilePixels: number): void {
    ctx.globalAlpha = 0.55;
    ctx.fillStyle = ctx.strokeStyle = BRASS;
    ctx.lineWidth = Math.max(1.2, (0.8 * TILE_SIZE) / tilePixels);
    ctx.stroke(this.rules);
    ctx.fill(this.graduations);
    ctx.globalAlpha = 0.9;
    ctx.fill(this.ornaments);
    ctx.globalAlpha = 1;
  }
}

/** Clockwise round the parchment. */
function tear(width: number, height: number): Xy[] {
  const out = (x: number, y: number): number =>
    (MARGIN - 0.2 + 0.2 * fractal(x / 70, y / 70, 3, 4)) * TILE_SIZE;
  const steps = (length: number): number[] =>
    Array.from({ length: Math.floor((length + 90) / 9) }, (_, step) => step * 9 - 45);
  return [
    ...steps(width).map((x): Xy => [x, -out(x, 0)]),
    ...steps(height).map((y): Xy => [width + out(width, y), y]),
    ...steps(width).map((x): Xy => [width - x, height + out(x, height)]),
    ...steps(height).map((y): Xy => [-out(0, y), height - y]),
  ];
}

function compassStar(x: number, y: number, path: Path2D): void {
  const points = Array.from({ length: 16 }, (_, point): Xy => {
    const reach = point % 2 ? 7 : point % 4 ? 17 : 30;
    return [x + reach * Math.cos((point * Math.PI) / 8), y + reach * Math.sin((point * Math.PI) / 8)];
  });
  polygon(points, path);
}
