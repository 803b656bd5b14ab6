// Walls, and what is cut into them or stands on them.
import { type Colour, shaded, sunlit } from "#stage/colour";
import { battlement, drawStonework } from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { type SvgPath, box, puff } from "#stage/sprites/svg-paths";
import { MATERIAL } from "./materials";
import { portal, rules, taper } from "./shapes";

export function drawBlock(
  pen: Pen,
  x: number,
  bottom: number,
  width: number,
  height: number,
  colour: Colour,
): void {
  pen.at(x, bottom, {}, () => drawStonework(pen, taper(0, 0, width, height), colour, Math.min(4, width / 5)));
}

export function drawLogs(pen: Pen, outline: SvgPath, colour: Colour = MATERIAL.timber): void {
  pen.shape(outline, colour, 3);
  pen.within(outline, () => pen.line(rules(3.4), 0.7, shaded(colour, 0.55)));
}

/** A block under an overhanging parapet. */
export function drawTower(
  pen: Pen,
  x: number,
  bottom: number,
  width: number,
  height: number,
  colour: Colour,
): void {
  const merlons = Math.max(2, Math.round(width / 7));
  drawBlock(pen, x, bottom, width, height - 6, colour);
  pen.shape(
    battlement(x, bottom - height + 7, width + 2 - height / 12, 8, merlons),
    sunlit(colour, 0.2),
    1.4,
  );
}

/** An opening in a heavy frame, under a keystone. */
export function drawGate(
  pen: Pen,
  x: number,
  bottom: number,
  width: number,
  inside: Colour = MATERIAL.candlelight,
  frame: Colour = MATERIAL.marble,
): void {
  const height = width * 1.25;
  const jamb = 1 + width * 0.13;
  pen.shape(portal(x, bottom, width + jamb * 2, height + jamb), frame, 1);
  pen.shape(portal(x, bottom, width, height), inside, 0);
  pen.dab(
    portal(x, bottom, width * 0.56, height * 0.76),
    sunlit(inside, 0.6),
    inside === PAINT.hollow ? 0 : 0.7,
  );
  pen.shape(taper(x, bottom - height + 0.6, jamb * 1.2, jamb * 1.6, -jamb / 3), PAINT.brass, 0);
}

export function drawWindows(
  pen: Pen,
  xs: readonly number[],
  bottom: number,
  light: Colour = MATERIAL.candlelight,
  width = 4,
): void {
  for (const x of xs) {
    pen.shape(portal(x, bottom, width, width * 1.5), light, 0);
    pen.glow(x, bottom - width * 0.7, width * 1.6, light, 0.4);
  }
}

/** A band carved with chevrons. */
export function drawFrieze(pen: Pen, x: number, top: number, width: number, colour: Colour): void {
  const count = Math.round(width / 5);
  const step = (width - 2) / count / 2;
  pen.shape(box(x - width / 2, top, width, 4.4), colour, 0.8);
  pen.line(
    `M${x + 1 - width / 2} ${top + 3.3}${`l${step} -2.2l${step} 2.2`.repeat(count)}`,
    0.7,
    shaded(colour, 0.6),
  );
}

const STEP = { rise: 3, tread: 3.4 };

/** Rises from the origin. */
export function drawSteps(pen: Pen, width: number, count: number, colour: Colour): void {
  for (let step = 0; step < count; step++) {
    const half = width / 2 - step * STEP.tread;
    pen.shape(box(-half, -(step + 1) * STEP.rise, half * 2, STEP.rise), colour, 1);
  }
}

export function drawColumns(
  pen: Pen,
  xs: readonly number[],
  bottom: number,
  height: number,
  colour: Colour = MATERIAL.marble,
): void {
  const width = 2.6 + height / 9;
  for (const x of xs) {
    pen.shape(box(x - width / 2, bottom - height, width, height), colour, width / 3);
    pen.shape(
      taper(x, bottom, width + 2.6, 2.6, 1) + taper(x, bottom - height + 2.6, width, 2.6, -1.3),
      colour,
      0,
    );
  }
}

export function drawSmoke(pen: Pen, x: number, y: number, colour: Colour = MATERIAL.steam, size = 1): void {
  pen.light(() =>
    pen.at(x, y, { scale: size }, () => {
      pen.dab(puff(0.4, -3, 2.8, 2.4, 5), colour, 0.92);
      pen.dab(puff(2.6, -7.4, 4, 3.2, 6), colour, 0.78);
      pen.dab(puff(6.6, -11.6, 4.6, 3.4, 6), colour, 0.5);
    }),
  );
}

export function drawChimney(
  pen: Pen,
  x: number,
  bottom: number,
  height: number,
  colour: Colour,
  smoke: Colour = MATERIAL.steam,
): void {
  const width = 5 + height / 6;
  const top = bottom - height;
  drawSmoke(pen, x, top - 1, smoke, width / 9);
  pen.at(x, bottom, {}, () => drawStonework(pen, taper(0, 0, width, height, height / 24), colour, 2));
  pen.shape(box(x - width / 2 - 0.4, top - 1, width + 0.8, 3.2), PAINT.iron, 0.8);
}
