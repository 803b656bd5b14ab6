// The desert's wet places, and its dry ones.
import { jitter } from "#stage/paint/noise";
import { art, extent, variants } from "#stage/sprites/art";
import { PAINT } from "#stage/sprites/palette";
import { drawLeaf } from "#stage/sprites/props";
import { oval } from "#stage/sprites/svg-paths";

export const PALM_SHAPES = 3;

const FROND = "M0 0Q11 -12 26 1L20 -1L19 2L14 -2L12 2L8 -1Z";
const FROND_TURNS = [-1.05, 0.55, -0.3];

/** It leans to the right. */
export const palmArt = variants({ left: 28, right: 46, up: 86, down: 10 }, (pen, shape: number) => {
  const [x, y] = [7 + shape * 4, -56 + shape * 9];
  const trunk = `M-3.6 2Q-3 ${y / 2} ${x - 2} ${y}h4Q3 ${y / 2} 4 2Z`;
  pen.groundShadow(10, 2, 18);
  pen.outlined(() => {
    pen.shape(trunk, PAINT.wood, 2);
    pen.within(trunk, () => {
      for (let ring = -4; ring > y; ring -= 6) pen.line(`M-6 ${ring}l26 2`, 0.7, PAINT.darkWood);
    });
    FROND_TURNS.forEach((turn, tier) => {
      for (const side of [1, -1]) {
        const droop = turn + (jitter(shape * 7 + tier * side) - 0.5) * 0.3;
        const green = tier === 1 ? "#2f7a45" : "#4aa34f";
        pen.at(x, y, { turn: droop * side, flip: side < 0 }, () => pen.shape(FROND, green, 1.2));
      }
    });
    pen.shape(oval(x - 2.4, y + 3, 2.4) + oval(x + 2.4, y + 3.6, 2.4), "#c9722e", 0);
    for (const turn of [-0.8, 0.7, -0.1]) drawLeaf(pen, 0, 4, 12, turn, "#6fb552");
  });
});

/** Cracked earth, for under a tower that has no water. */
export const parchedArt = art(extent(40, 20, 24), (pen) => {
  const cracks =
    "M-10 2l-9 -4l-7 3l-8 -2M-19 -2l-2 -7M-8 7l-8 5l-9 -1M-16 12l1 6M3 8l3 7l-4 5M6 15l10 2M11 4l10 3l6 -4l8 2M21 7l3 7M11 -2l9 -6l8 1";
  pen.glow(0, 3, 40, "#fff3d6", 0.95, 0.5);
  pen.line(cracks, 1.4, "#5a3418", 0.9);
});

/** The sand that has blown against its foot. */
export const driftArt = art(extent(26, 20, 10), (pen) => {
  pen.shape("M-22 5Q-14 -1 -9 -14Q-3 -2 6 -1Q14 -3 22 5Q0 11 -22 5Z", "#ecc987", 2);
  pen.line("M-13 3q4 -2 8 0M4 4q4 -2 8 0", 0.7, "#a9763c");
});
