// Improvements that lie on the ground. They take no bold outline, so that a country full of them stays quiet.
import { type Colour, shaded, sunlit } from "#stage/colour";
import { pointsOf } from "#stage/paint/paths";
import { drawStonework } from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { type SvgPath, oval, puff } from "#stage/sprites/svg-paths";
import { drawBurrow, drawRam } from "../parts/country";
import { MATERIAL } from "../parts/materials";
import { drawWheel } from "../parts/ornaments";
import { type Drawing, put, stand } from "../parts/placing";
import { dome, rules } from "../parts/shapes";

const SHOOTS = "#8cc44e";

/** `turn` is the way that its furrows run. */
function drawPlot(pen: Pen, outline: SvgPath, crop: Colour, turn: number): void {
  pen.dab(outline, crop);
  pen.within(outline, () => {
    pen.at(0, 0, { turn }, () => pen.line(rules(2.8), 0.9, shaded(crop, 0.3)));
    pen.at(0, -0.9, { turn }, () => pen.line(rules(2.8), 0.6, sunlit(crop, 0.4)));
  });
  pen.line(outline, 0.8, shaded(MATERIAL.soil, 0.45));
}

function drawHaystack(pen: Pen): void {
  pen.shape(dome(0, 0, 16, 15), PAINT.straw, 2.6);
  pen.line("M-5 -3l1 -4M0 -2v-5M4 -4l-1 -4M0 -15v-3", 0.7);
}

function drawFence(pen: Pen, posts: string): void {
  const points = pointsOf(posts);
  const rail = (height: number): SvgPath => `M${points.map(([x, y]) => `${x} ${y - height}`).join("L")}`;
  pen.at(0, 0, { scale: 0.5 }, () => {
    pen.limb(rail(3) + rail(7), MATERIAL.timber, 1.4);
    pen.limb(points.map(([x, y]) => `M${x} ${y}v-10`).join(""), PAINT.wood, 2);
  });
}

function drawVine(pen: Pen): void {
  pen.limb("M0 0V-24", PAINT.darkWood, 1.2);
  pen.shape(puff(0, -12, 6, 9, 7), PAINT.leaf, 2);
  pen.dab(oval(-2, -15, 1.6, 2) + oval(2.4, -11, 1.6, 2) + oval(-1.6, -7.6, 1.6, 2), "#f2e27a");
}

function drawPoplar(pen: Pen): void {
  pen.limb("M0 0V-6", PAINT.darkWood, 1.8);
  pen.shape("M0 -3C-10 -5 -6 -22 0 -35C6 -22 10 -5 0 -3Z", "#4f9250", 3);
}

/** A field on a wall that follows the hillside. */
function drawTerrace(pen: Pen, x: number, y: number, half: number, crop: Colour): void {
  const lip = `M${-half} 0q${half * 0.4} 6 ${half * 0.9} 3.4t${half * 0.6} 0.4t${half * 0.5} -5`;
  const field = `${lip}q0 -6 ${-half} -6t${-half} 7.2Z`;
  pen.at(x, y, {}, () => {
    pen.at(0, 3.4, {}, () => drawStonework(pen, field, MATERIAL.granite, 0));
    drawPlot(pen, field, crop, 0.1);
  });
}

export const FIELDS = {
  farm(pen) {
    drawPlot(pen, "M-21 -9L-3 -16L2 -2L-20 4Z", SHOOTS, -0.32);
    drawPlot(pen, "M4 -2L0 -14L19 -11L21 9L9 12Z", "#b58450", 1.3);
    drawPlot(pen, "M-20 6L2.6 -0.2L8 16L-2 20L-18 13Z", MATERIAL.wheat, -0.27);
    stand(pen, [10, -7, 0.46], drawBurrow);
    stand(pen, [14, 13, 0.46], drawHaystack);
  },
  plantation(pen) {
    drawPlot(pen, "M-18 -10L16 -13L21 10L0 18L-21 12Z", "#a67a4a", -0.08);
    for (const [x, y] of pointsOf("-12 -4, 0 -5, 12 -6, -15 11, -5 13, 5 12, 15 9")) {
      put(pen, [x, y, 0.62], drawVine);
    }
  },
  pasture(pen) {
    pen.dab(oval(0, 3, 20, 13), "#b2d46a", 0.6);
    drawFence(pen, "-41 6, -35 -10, -18 -19, 0 -22, 18 -19, 35 -10, 41 6");
    stand(pen, [12, -3, 0.5], drawHaystack);
    stand(pen, [-9, 2, 0.46], drawRam);
    pen.at(0, 0, { flip: true }, () => stand(pen, [-6, 11, 0.46], drawRam));
    drawFence(pen, "-41 6, -35 23, -18 33, 0 36, 18 33, 35 23, 41 6");
  },
  irrigation(pen) {
    const channels = "M-21 4L21 -1M-9 -13L-6 16M7 -14L10 14";
    drawPlot(pen, "M-20 -10L18 -14L21 11L0 18L-19 14Z", SHOOTS, -0.12);
    pen.line(channels, 4.2, shaded(MATERIAL.soil, 0.2));
    pen.line(channels, 2.8, MATERIAL.water);
    pen.line("M-17 3.4l4 -0.4M0 1.4l4 -0.4M9.2 7l0.4 4M-7 7l0.4 4", 0.7, MATERIAL.foam);
    stand(pen, [-12, -3, 0.55], () => {
      drawWheel(pen, 0, -15, 12, MATERIAL.timber);
      pen.limb("M-7 0L0 -15L7 0", PAINT.darkWood, 1.8);
    });
  },
  windbreak(pen) {
    drawPlot(pen, "M-18 9L19 -1L20 10L0 19L-15 14Z", "#c9bc62", -0.27);
    for (const [x, y] of pointsOf("17 -4, 8.6 -2, 0 0.4, -8.6 3, -17 5")) {
      pen.groundShadow(x + 2, y, 6);
      stand(pen, [x, y, 0.62], drawPoplar);
    }
  },
  terraceFarming(pen) {
    drawTerrace(pen, 1, 9, 20, SHOOTS);
    drawTerrace(pen, -3, 0, 18, MATERIAL.wheat);
    drawTerrace(pen, 2, -9, 14, SHOOTS);
    stand(pen, [8, -11, 0.36], drawBurrow);
  },
} satisfies Record<string, Drawing>;
