// What the machines have in common.
import type { Colour } from "#stage/colour";
import { TURN } from "#stage/maths";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { box, oval, puff } from "#stage/sprites/svg-paths";
import { STUFF } from "../../motifs";
import { type Outfit, drawDwarf } from "../dwarves/dwarf";
import type { Figure } from "../figure";

const SPOKES = 6;
const PUFFS = 3;

/** It turns by one spoke in each walk cycle, so the cycle loops. */
export function drawWheel(
  pen: Pen,
  x: number,
  y: number,
  radius: number,
  { phase, main }: Figure,
  rim: Colour = PAINT.wood,
): void {
  pen.shape(oval(x, y, radius), rim, 0);
  pen.shape(oval(x, y, radius * 0.7), PAINT.hollow, 0);
  for (let spoke = 0; spoke < SPOKES; spoke++) {
    pen.at(x, y, { turn: ((spoke + phase) / SPOKES) * TURN }, () =>
      pen.line(`M0 0H${radius * 0.72}`, radius * 0.18, rim),
    );
  }
  pen.shape(oval(x, y, radius * 0.28), main, 0);
}

/** A stack that stands on the point given, with its smoke. */
export function drawChimney(pen: Pen, x: number, y: number, height: number, { phase }: Figure): void {
  pen.light(() => {
    for (let index = 0; index < PUFFS; index++) {
      const age = (index + phase) / PUFFS;
      const size = 2.4 + age * 2.6;
      pen.dab(
        puff(x - age * 6, y - height - 2 - age * 8, size, size * 0.85, 6),
        STUFF.smoke,
        0.95 - age * 0.7,
      );
    }
  });
  pen.shape(box(x - 2.2, y - height, 4.4, height), STUFF.blackIron, 1);
  pen.shape(box(x - 3.4, y - height - 1, 6.8, 2.8, 1), PAINT.brass, 0);
}

/** One who walks beside a machine, a little nearer than it. */
export function drawCrew(pen: Pen, x: number, outfit: Outfit, figure: Figure): void {
  pen.at(x, 3, { scale: 0.7 }, () => pen.outlined(() => drawDwarf(pen, outfit, figure)));
}
