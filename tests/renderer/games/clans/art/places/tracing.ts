// Paints a picture with no canvas, to learn what marks it makes and how far they reach.
import { vi } from "vitest";
import type { Context2D } from "#stage/paint/canvas";
import type { Xy } from "#stage/paint/paths";
import type { Art, Extent } from "#stage/sprites/art";
import { Pen } from "#stage/sprites/pen";

const FIGURES_TAKEN: Record<string, number> = { m: 2, l: 2, t: 2, h: 1, v: 1, q: 4, c: 6, a: 7, z: 0 };

/** The points at which a path's pieces meet. A curve may bulge beyond them. */
function jointsOf(data: string): Xy[] {
  if (/NaN|undefined|Infinity/.test(data)) throw new Error(`A path is broken: ${data}`);
  const joints: Xy[] = [];
  let [x, y] = [0, 0];
  let start: Xy = [0, 0];
  for (const [, letter, text] of data.matchAll(/([a-df-z])([^a-df-z]*)/gi)) {
    const command = letter!.toLowerCase();
    const figures = text!.split(" ").filter(Boolean).map(Number);
    if (figures.length !== FIGURES_TAKEN[command]) throw new Error(`"${letter}${text}" is broken in ${data}`);
    const [fromX, fromY] = letter === command ? [x, y] : [0, 0];
    if (command === "z") [x, y] = start;
    else if (command === "h") x = fromX + figures[0]!;
    else if (command === "v") y = fromY + figures[0]!;
    else [x, y] = [fromX + figures.at(-2)!, fromY + figures.at(-1)!];
    if (command === "m") start = [x, y];
    joints.push([x, y]);
  }
  return joints;
}

class Path {
  constructor(readonly data: string) {}
}

class Tracer {
  readonly reach: Extent = { left: 0, right: 0, up: 0, down: 0 };
  readonly marks: string[] = [];
  fillStyle = "";
  strokeStyle = "";
  private state = { place: (point: Xy): Xy => point, clipped: false };
  private readonly saved: Tracer["state"][] = [];

  save = () => this.saved.push({ ...this.state });
  restore = () => (this.state = this.saved.pop()!);
  clip = () => (this.state.clipped = true);
  translate = (x: number, y: number) => this.transform(1, 0, 0, 1, x, y);
  scale = (x: number, y: number) => this.transform(x, 0, 0, y, 0, 0);
  rotate = (turn: number) =>
    this.transform(Math.cos(turn), Math.sin(turn), -Math.sin(turn), Math.cos(turn), 0, 0);
  fill = (path: Path) => this.mark(path, this.fillStyle);
  stroke = (path: Path) => this.mark(path, this.strokeStyle);
  createRadialGradient = () => ({ addColorStop() {} });
  fillRect() {}

  transform(a: number, b: number, c: number, d: number, e: number, f: number) {
    const { place } = this.state;
    this.state.place = ([x, y]) => place([a * x + c * y + e, b * x + d * y + f]);
  }

  private mark({ data }: Path, colour: string) {
    if (this.state.clipped) return;
    this.marks.push(colour + data);
    const { reach } = this;
    for (const [x, y] of jointsOf(data).map(this.state.place)) {
      reach.left = Math.max(reach.left, -x);
      reach.right = Math.max(reach.right, x);
      reach.up = Math.max(reach.up, -y);
      reach.down = Math.max(reach.down, y);
    }
  }
}

export function trace(picture: Art): { reach: Extent; marks: string } {
  vi.stubGlobal("Path2D", Path);
  const tracer = new Tracer();
  picture.paint(new Pen(tracer as unknown as Context2D, picture.finish));
  return { reach: tracer.reach, marks: tracer.marks.join() };
}
