// What workers build for the post. Only the tower stands on the map as it is drawn here.
import { drawStonework } from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { arch, box, oval } from "#stage/sprites/svg-paths";
import { drawDwarf } from "../../units/dwarves/dwarf";
import { figureOf } from "../../units/figure";
import { POST_OUTFITS } from "../../units/couriers/outfits";
import { MATERIAL } from "../parts/materials";
import { type Drawing, drawYard, put, stand } from "../parts/placing";
import { drawPole, drawPostHorn } from "../parts/post";
import { drawGate, drawTower, drawWindows } from "../parts/stonework";

const BEND = "M-26 11C-26 -14 12 -14 6 -36H17C30 -8 2 -8 8 13Z";

function drawSemaphore(pen: Pen): void {
  pen.limb("M0 -30V-52", PAINT.darkWood, 2.2);
  pen.at(0, -50, { turn: -0.35 }, () => {
    pen.shape(box(-15, -2, 30, 4), PAINT.parchment, 0.8);
    pen.shape(box(-17, -2, 5, 14) + box(12, -8, 5, 10), PAINT.red, 0.8);
    pen.shape(oval(0, 0, 2.4), PAINT.brass, 0);
  });
  drawTower(pen, 0, 0, 21, 35, MATERIAL.sandstone);
  drawWindows(pen, [0], -17);
  drawGate(pen, 0, 0, 6.6, PAINT.darkWood);
}

export const POST_WORKS = {
  semaphoreTower(pen) {
    drawYard(pen, PAINT.earth, 0.75);
    stand(pen, [-4, 13, 0.64], drawSemaphore);
    // With its lights out, it has been pillaged or is only remembered, and nobody is seen at it.
    if (!pen.finish.lighting) return;
    const operator = { ...figureOf(null, false, null), main: PAINT.red, dark: PAINT.darkWood };
    stand(pen, [12, 17, 0.42], () => drawDwarf(pen, POST_OUTFITS.semaphore, operator));
  },
  postRoad(pen) {
    drawYard(pen, MATERIAL.turf, 0.95);
    stand(pen, [0, 12, 0.7], () => {
      drawStonework(pen, BEND, MATERIAL.marble, 0);
      pen.limb("M-26 11C-26 -14 12 -14 6 -36M17 -36C30 -8 2 -8 8 13", PAINT.red, 2);
    });
    stand(pen, [-13, -1, 0.9], () => {
      pen.shape(arch(0, 0, 17, 21), PAINT.red, 2);
      put(pen, [0, -10, 0.56], drawPostHorn);
    });
  },
  telegraphLine(pen) {
    drawYard(pen, MATERIAL.turf, 0.95);
    stand(pen, [14, 2, 0.8], drawPole);
    stand(pen, [-10, 16, 1.2], drawPole);
    pen.line("M-16 -18.6Q-2 -10 10 -21M-4 -18.6Q8 -12 18 -21M-16 -18.6Q-20 -12 -24 -10", 0.9);
  },
} satisfies Record<string, Drawing>;
