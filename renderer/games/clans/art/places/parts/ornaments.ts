// What the dwarves carve, cast and hang up. Those that take no place stand on the origin.
import { type Colour, shaded, sunlit } from "#stage/colour";
import { drawFlame } from "#stage/sprites/fire";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { box, oval } from "#stage/sprites/svg-paths";
import { MATERIAL } from "./materials";
import { mirrored } from "./placing";
import { cog, lozenge, spokes, taper } from "./shapes";

/** A helmed and bearded head, with its eyes at the origin. */
export function drawAncestor(
  pen: Pen,
  colour: Colour,
  helm: Colour = colour,
  eyes: Colour = PAINT.hollow,
): void {
  pen.shape("M-9 -2L-10.4 9L-6 16L0 21L6 16L10.4 9L9 -2Z", colour, 2.4);
  pen.line("M-6.4 10L-4.4 15M-2.4 10L-1.6 17M2.4 10L1.6 17M6.4 10L4.4 15", 0.7, shaded(colour, 0.6));
  pen.shape(box(-6.6, -3, 13.2, 7), sunlit(colour, 0.25), 0);
  pen.shape("M0 3L-5 3.4L-9 10L-3 8L0 6.4L3 8L9 10L5 3.4Z", sunlit(colour, 0.15), 0.8);
  pen.dab("M-5.6 -0.8H-2V1.4H-5ZM5.6 -0.8H2V1.4H5Z", eyes);
  pen.shape(taper(0, 4.4, 4.6, 7, 1.1), sunlit(colour, 0.25), 0.8);
  pen.shape("M-10.4 5L-9.6 -5L-6 -11L0 -15L6 -11L9.6 -5L10.4 5L6.8 2.6V-3L0 -1.4L-6.8 -3V2.6Z", helm, 1.8);
  pen.line("M-9.4 -6L0 -4.4L9.4 -6", 0.7);
  pen.shape(lozenge(0, -5.4, 2.2, 4.4), sunlit(helm), 0);
}

/** A carved ram's head, about the origin. */
export function drawRamHead(pen: Pen): void {
  mirrored(pen, () => pen.limb("M2 -4C6 -11 14 -6 11 0C9 4 5 1 7.4 -1.6", PAINT.gold, 2.8));
  pen.shape("M-4.6 -3L-3 -6H3L4.6 -3L2.4 6H-2.4Z", MATERIAL.timber, 1.2);
  pen.line("M-3 -1.6l1.4 0.6M3 -1.6l-1.4 0.6M-1 3.4h2", 1);
}

export function drawHorns(pen: Pen, colour: Colour = MATERIAL.bone): void {
  mirrored(pen, () => pen.shape("M1 0Q13 1 12 -14Q8 -5 1 -5Z", colour, 1.2));
}

/** A dwarf in mail, without arms. */
export function drawEffigy(pen: Pen, colour: Colour, trim: Colour): void {
  mirrored(pen, () => pen.shape("M2 0V-10H10V-4L13 0Z", shaded(colour, 0.12), 1));
  pen.shape("M-14 -8L-12 -19L-14 -34H14L12 -19L14 -8Z", colour, 3.4);
  pen.shape(box(-13, -19, 26, 3.6), trim, 0.8);
  mirrored(pen, () => pen.shape("M7 -36H15L19 -31V-26H9Z", trim, 1.2));
  pen.at(0, -39, {}, () => drawAncestor(pen, colour, trim));
}

/** One who stands guard, with both hands on a hammer. */
export function drawSentinel(pen: Pen, colour: Colour, trim: Colour = colour): void {
  drawEffigy(pen, colour, trim);
  pen.limb("M0 -20V-6", trim, 2.4);
  pen.shape(box(-7.4, -9, 14.8, 9, 1), trim, 1.6);
  mirrored(pen, () => pen.limb("M15 -26L13 -19L3 -18", colour, 4.6));
}

export function drawHammer(pen: Pen, head: Colour): void {
  pen.limb("M0 0V-22", PAINT.darkWood, 2.4);
  pen.shape("M-9 -27L-5 -26H5L9 -27V-16L5 -17H-5L-9 -16Z", head, 1.8);
  pen.shape(box(-2.4, -27, 4.8, 11), PAINT.brass, 0.8);
}

export function drawCrossedAxes(pen: Pen): void {
  mirrored(pen, () =>
    pen.at(-5, 0, { turn: 0.62 }, () => {
      pen.limb("M0 0V-25", PAINT.wood, 1.8);
      pen.shape("M0 -23L7 -27Q10 -20 7 -14L0 -18Z", PAINT.steel, 1.4);
    }),
  );
}

export function drawAnvil(pen: Pen, colour: Colour = PAINT.slate): void {
  pen.shape("M-12 -11H10V-7.6L4 -6V-3.4L7.4 0H-6.4L-3 -3.4V-6Q-9 -6.6 -12 -11Z", colour, 1.6);
}

export function drawShield(pen: Pen, x: number, y: number, radius: number, colour: Colour): void {
  pen.shape(oval(x, y, radius), PAINT.steel, 0);
  pen.dab(oval(x, y, radius * 0.8), colour);
  pen.line(spokes(x, y, radius * 0.76, 4), radius / 7, shaded(colour, 0.45));
  pen.shape(oval(x, y, radius * 0.3), PAINT.gold, 0);
}

export function drawCog(pen: Pen, x: number, y: number, radius: number, colour: Colour = PAINT.brass): void {
  pen.shape(cog(x, y, radius, Math.round(5 + radius / 3)), colour, 1.2);
  pen.shape(oval(x, y, radius * 0.48), shaded(colour, 0.55), 0);
  pen.line(spokes(x, y, radius * 0.46, 5), radius / 7, colour);
  pen.dab(oval(x, y, radius * 0.17), sunlit(colour));
}

export function drawWheel(pen: Pen, x: number, y: number, radius: number, colour: Colour): void {
  pen.limb(spokes(x, y, radius, 6), colour, radius / 10);
  pen.limb(oval(x, y, radius), colour, 0.6 + radius / 7);
  pen.shape(oval(x, y, radius / 4), PAINT.brass, 0);
}

export function drawFire(pen: Pen, x: number, y: number, height: number): void {
  pen.glow(x, y - height * 0.4, height, PAINT.flame, 0.6);
  pen.light(() => pen.at(x, y, {}, () => drawFlame(pen, height)));
}

export function drawBrazier(pen: Pen, x: number, y: number, size = 1): void {
  pen.at(x, y, { scale: size }, () => {
    drawFire(pen, 0, -6, 10);
    pen.shape("M-3 0L-1.4 -3L-5 -7H5L1.4 -3L3 0Z", PAINT.brass, 1);
  });
}

/** A cut stone that hangs in the air, about a point. */
export function drawRuneGem(
  pen: Pen,
  x: number,
  y: number,
  height: number,
  colour: Colour = PAINT.magic,
): void {
  const [across, down] = [height * 0.28, height / 2];
  pen.glow(x, y, height * 0.85, colour, 0.75);
  pen.shape(lozenge(x, y, across, down), colour, across * 0.6);
  pen.dab(`M${x} ${y - down * 0.8}v${down * 0.9}l${-across * 0.75} ${-down * 0.1}Z`, PAINT.white, 0.85);
}

export function drawTankard(pen: Pen): void {
  pen.limb("M6 -13h5v8h-5", PAINT.brass, 2);
  pen.shape(taper(0, 0, 15, 16, 1), MATERIAL.copper, 2.6);
  pen.line("M-7 -3H7M-6.4 -11H6.4", 1.3, PAINT.gold);
  pen.shape(
    "M-7 -14Q-11 -18 -6 -20Q-3 -24 1 -21Q7 -23 8 -17Q8 -14 3 -14Q2 -8 -1 -10Q-2 -15 -7 -14Z",
    PAINT.white,
    1.2,
  );
}

export function drawOpenBook(pen: Pen, cover: Colour): void {
  pen.shape("M-15 0L-14 -14H14L15 0L0 1.6Z", cover, 0);
  pen.shape(
    "M0 -1Q-6 -4 -13 -2.4L-12 -16Q-5 -18 0 -14.6Q5 -18 12 -16L13 -2.4Q6 -4 0 -1Z",
    PAINT.parchment,
    0,
  );
  pen.line("M0 -14.6V-1M-9.6 -12.6h6.6M-9.8 -9.6h6.8M-10 -6.6h7M3 -12.6h6.6M3 -9.6h6.8M3 -6.6h7", 0.7);
}

/** A heap of gold coins. */
export function drawHoard(pen: Pen, x: number, y: number, coins: number): void {
  for (let coin = 0; coin < coins; coin++) {
    pen.shape(box(x - 4.6 + (coin % 2) * 0.8, y - (coin + 1) * 2.8, 8.6, 2.8, 1), PAINT.gold, 0.8);
  }
}
