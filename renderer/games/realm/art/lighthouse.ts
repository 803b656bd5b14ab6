// Twice a tower's height and banded, so that it is known from across the map.
import { translucent } from "#stage/colour";
import { fill } from "#stage/paint/canvas";
import { art, extent, variants } from "#stage/sprites/art";
import { drawBoulder, drawDoor, drawStonework, drawWindow } from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import { box, oval, puff, twinkle } from "#stage/sprites/svg-paths";

/** Where its lamp is, above its foot. */
export const LIGHTHOUSE_HEIGHT = 89;
const SWEEP_LENGTH = 250;

const SHAFT = "M-17 -4Q-11 -36 -10 -74H10Q11 -36 17 -4Q0 2 -17 -4Z";
const BANDS = "M-20 -14L20 -27V-39L-20 -26ZM-20 -42L20 -55V-67L-20 -54Z";

export const lighthouseArt = variants(extent(36, 122, 16), (pen, lamp: "dark" | "kindling" | "lit") => {
  const isLit = lamp === "lit";
  const glass = { dark: "#39405e", kindling: "#d9772e", lit: "#ffe9a0" }[lamp];
  pen.groundShadow(5, 5, 30);
  pen.outlined(() => {
    drawStonework(pen, "M-24 4L-21 -9Q0 -15 21 -9L24 4Q0 13 -24 4Z", PAINT.slate, 5);
    drawStonework(pen, SHAFT, isLit ? "#f7f0df" : "#c4c0bb", 6);
    pen.within(SHAFT, () => pen.dab(BANDS, isLit ? PAINT.red : "#7d4a48", 0.88));
    drawDoor(pen, -1, -1, 9);
    drawWindow(pen, -1, -33, lamp !== "dark");
    drawWindow(pen, -1, -60, isLit, 3);
    pen.shape(box(-9, -99, 18, 21), glass, 0);
    pen.line("M-3.4 -99v21M3.4 -99v21", 0.9, PAINT.iron);
    pen.shape("M-16 -79H16L11 -72H-11Z", PAINT.iron, 1.4);
    pen.limb("M-15 -79v-6H15v6", PAINT.iron, 0.7);
    pen.shape(oval(0, -115, 2.4), PAINT.gold, 0);
    pen.shape("M-13 -98Q-9 -109 0 -113Q9 -109 13 -98Z", isLit ? PAINT.red : "#5f7a72", 4);
    drawBoulder(pen, -22, 9, 1.4, PAINT.slate);
    drawBoulder(pen, 21, 10, 1.1, PAINT.stone);
    if (!isLit) pen.shape(puff(12, -12, 7, 8, 6) + puff(10, -25, 4, 6, 5), "#4f6f48", 1.6);
  });
  if (lamp === "dark") return pen.line("M-7 -96l4 5l-2 4M5 -97l-2 6l4 3", 0.8, PAINT.steel, 0.8);
  pen.glow(0, -LIGHTHOUSE_HEIGHT, isLit ? 30 : 15, PAINT.lamplight, 0.8);
  pen.dab(twinkle(0, -LIGHTHOUSE_HEIGHT, isLit ? 11 : 5, 0.25), PAINT.white);
});

/** Its beam, which shines to the right. */
export const sweepArt = art({ left: 0, right: SWEEP_LENGTH, up: 40, down: 40 }, (pen) => {
  for (const [half, colour, alpha] of [
    [39, PAINT.lamplight, 0.24],
    [28, PAINT.flameHeart, 0.3],
    [14, PAINT.white, 0.42],
  ] as const) {
    const fade = pen.ctx.createLinearGradient(0, 0, SWEEP_LENGTH, 0);
    fade.addColorStop(0, translucent(colour, alpha * 1.5));
    fade.addColorStop(0.45, translucent(colour, alpha * 0.7));
    fade.addColorStop(1, translucent(colour, 0));
    fill(pen.ctx, new Path2D(`M0 ${-half / 8}L${SWEEP_LENGTH} ${-half}V${half}L0 ${half / 8}Z`), fade);
  }
});
