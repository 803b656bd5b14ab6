// What the Office of Omissions did to the vellum, wherever it has not yet been drawn again.
import { type Box, type Vector, apart } from "#core/vector";
import { pixel } from "#stage/colour";
import { inset, isWithin } from "#stage/geometry";
import { ramp } from "#stage/maths";
import { PixelBuffer } from "#stage/paint/canvas";
import { Field } from "#stage/paint/field";
import { fractal, noise, randomFrom } from "#stage/paint/noise";
import { type Xy, segment } from "#stage/paint/paths";
import { FRAME } from "#stage/print/border";
import { type Nib, cut, polar, trace } from "#stage/print/nib";
import { A2 } from "#stage/print/paper";
import { FORD_STOP, STOPS, type Standing, isFinished } from "../journey";
import { outlineOf } from "./engraving";
import { SALT, nearest, wandered } from "./kingdom";

const CELL = 3;
/** How far round it a finished map restores the country, while there are blank places beside it. */
const RESTORED_REACH = 120;
const FORD_SCAR = 30;
const FORD_HOLE = 13;
const KNIFE_BOUTS = 1100;
const [NAP, SCRATCH, THIN, SHADOW, TABLE] = ["#fdf6e0", "#7a5526", "#a87f45", "#2a1a10", "#694a2e"];

export class Scraping {
  /** Millimetres into the scraped ground, and negative outside it. */
  private readonly blank: Field;

  constructor(
    private readonly nib: Nib,
    private readonly standing: Standing,
  ) {
    const finished = STOPS.filter((stop) => isFinished(stop, standing));
    const unfinished = STOPS.filter((stop) => !finished.includes(stop));
    const from = (stops: Vector[], point: Vector): number =>
      stops.length > 0 ? apart(nearest(stops, point), point) : A2.width;
    this.blank = new Field(A2.width / CELL + 1, A2.height / CELL + 1).fill((column, row) => {
      const [x, y] = [column * CELL, row * CELL];
      const point = wandered(x, y);
      const away = from(finished, point);
      const round = unfinished.length > 0 ? away - RESTORED_REACH : -A2.width;
      const ford = standing.ended ? -A2.width : FORD_SCAR - apart({ x, y }, FORD_STOP);
      return Math.max((away - from(unfinished, point)) / 2 + 2, round, ford);
    });
  }

  /** Takes off all but a ghost of the ink and the colour, in the streaks that a blade leaves. */
  liftInk(): void {
    const { nib } = this;
    const lifted = new PixelBuffer(A2.width, A2.height).fill((x, y) => {
      const depth = this.depthAt(x, y);
      if (depth < -14) return 0;
      const streak = noise((x + y) / 2.6, (x - y) / 26, SALT + 40);
      const ghost = 0.24 * ramp(-0.5, 0.7, noise(x / 37, y / 29, SALT + 41) + 0.6 * streak);
      return pixel(0, 0, 0, 255 * ramp(-4, 5, depth + 9 * streak) * (0.97 - ghost));
    });
    nib.scraping(() => nib.ctx.drawImage(lifted.toCanvas(), 0, 0));
  }

  /** On the finished sheet: the raised nap and the scratches, and the holes, none of which is in `spared`. */
  wound(spared: Box[]): void {
    const isOpen = (point: Vector): boolean =>
      isWithin(inset(FRAME, 5), point) && !spared.some((box) => isWithin(box, point));
    this.markKnife(isOpen);
    this.pierce(isOpen);
  }

  private depthAt(x: number, y: number): number {
    return this.blank.between(x / CELL, y / CELL);
  }

  private markKnife(isOpen: (point: Vector) => boolean): void {
    const random = randomFrom(SALT + 42);
    for (let bout = 0; bout < KNIFE_BOUTS; bout++) {
      const [x, y] = [random(0, A2.width), random(0, A2.height)];
      const heading = -0.8 + 0.7 * noise(x / 70, y / 70, SALT + 43) + random(-0.15, 0.15);
      const [nap, scratches] = [new Path2D(), new Path2D()];
      for (let stroke = -3; stroke <= 3; stroke++) {
        const [length, start] = [
          random(8, 22),
          polar(heading + Math.PI / 2, stroke * random(1.2, 1.7), x, y),
        ];
        const at = (share: number): Xy => polar(heading + 0.12 * share, length * (share - 0.5), ...start);
        if (![at(0), at(1)].every(([x, y]) => this.depthAt(x, y) > 1 && isOpen({ x, y }))) continue;
        cut(trace(5, at), 1.3, nap);
        if (stroke % 2 === 0) segment(at(0.1), at(0.9), scratches);
      }
      this.nib.fill(nap, NAP, 0.3);
      this.nib.line(scratches, 0.2, 0.26, SCRATCH);
    }
  }

  /** Holes come in patches, with threads of skin between them, like lace. */
  private pierce(isOpen: (point: Vector) => boolean): void {
    const { nib } = this;
    const room = new Field(this.blank.width, this.blank.height)
      .fill((x, y) => +(this.blank.at(x, y) > 12 && isOpen({ x: x * CELL, y: y * CELL })))
      .soften(5);
    const wear = new Field(A2.width, A2.height).fill((x, y) => {
      const fromFord = this.standing.ended ? Infinity : apart({ x, y }, FORD_STOP);
      if (fromFord < FORD_SCAR)
        return (FORD_HOLE - fromFord) / 16 + 0.46 * fractal(x / 7, y / 7, SALT + 44, 3);
      const open = ramp(0.6, 1, room.between(x / CELL, y / CELL));
      const patch = open && open * ramp(0, 0.7, noise(x / 43, y / 37, SALT + 45));
      return patch ? 0.6 * patch - 0.78 + Math.min(0.42, Math.abs(noise(x / 5.2, y / 4.4, SALT + 46))) : -1;
    });
    const holes = outlineOf(wear);
    // Round each patch the skin is so thin that the table darkens it.
    for (const width of [15, 11, 7.5, 4.5]) nib.line(holes, width, 0.075, THIN);
    nib.line(holes, 1.1, 0.85, NAP);
    nib.fill(holes, SHADOW);
    nib.within(holes, () => nib.at({ x: 0.9, y: 1.2 }, () => nib.fill(holes, TABLE)));
  }
}
