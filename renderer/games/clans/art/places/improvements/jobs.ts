// Work that leaves nothing standing. Only the panels show these.
import { drawStonework } from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import { drawLeaf } from "#stage/sprites/props";
import { box } from "#stage/sprites/svg-paths";
import { drawPine, drawPool, drawStump, drawWoodpile } from "../parts/country";
import { MATERIAL } from "../parts/materials";
import { drawHammer } from "../parts/ornaments";
import { type Drawing, drawYard, stand } from "../parts/placing";
import { dome } from "../parts/shapes";

export const JOBS = {
  road(pen) {
    drawYard(pen, MATERIAL.turf, 0.95);
    stand(pen, [0, 12, 0.7], () =>
      drawStonework(pen, "M-26 11C-26 -14 12 -14 6 -36H17C30 -8 2 -8 8 13Z", MATERIAL.sandstone, 0),
    );
    stand(pen, [-13, 0, 0.8], () => {
      pen.limb("M0 0V-25", PAINT.darkWood, 2);
      pen.shape("M-6 -23H7L11 -19.6L7 -16H-6Z", MATERIAL.timber, 1);
    });
  },
  drainage(pen) {
    drawYard(pen, MATERIAL.turf, 0.95);
    drawPool(pen, -6, -3, 14, 6);
    pen.limb("M0 0Q3 12 17 14", MATERIAL.water, 4.4);
    stand(pen, [-15, -3, 0.8], () => {
      pen.limb("M0 0V-14M4 1L6 -10", PAINT.leaf, 0.8);
      pen.limb("M0 -14v-5M6 -10l0.8 -4", PAINT.leather, 2.4);
    });
    stand(pen, [13, 6, 0.9], () => {
      pen.limb("M0 -8V-27M-3.4 -27H3.4", PAINT.wood, 1.8);
      pen.shape("M-5 -11H5V-4L0 1L-5 -4Z", PAINT.steel, 1.6);
    });
  },
  deforestation(pen) {
    drawYard(pen, PAINT.earth, 0.95);
    stand(pen, [12, 5, 0.9], drawWoodpile);
    stand(pen, [-6, 14, 1.6], drawStump);
    stand(pen, [-7, 2, 1], () => {
      pen.limb("M-3 -7L16 -21", MATERIAL.timber, 2);
      pen.shape("M-4 -10L0 -13L8 -2Q3 3 -3 2Z", PAINT.steel, 1.4);
    });
  },
  reforestation(pen) {
    drawYard(pen, MATERIAL.turf, 0.95);
    stand(pen, [-13, 3, 0.75], drawPine);
    stand(pen, [14, 2, 0.6], drawPine);
    stand(pen, [1, 16, 1], () => {
      pen.limb("M0 -3V-16", PAINT.leaf, 1.4);
      for (const turn of [-1, 0.1, 1.1]) drawLeaf(pen, 0, turn === 0.1 ? -15 : -11, 11, turn, "#8ed15a");
      pen.shape(dome(0, 0, 18, 5), MATERIAL.soil);
    });
  },
  repair(pen) {
    drawYard(pen, PAINT.earth, 0.95);
    stand(pen, [0, 16, 0.9], () => {
      drawStonework(pen, "M-21 0V-23H-10.5V-13.8H-3.5V-9.2H10.5V-13.8H21V0Z", MATERIAL.granite);
      pen.shape(box(-3.5, -16, 12, 6.4), MATERIAL.marble, 1.2);
      pen.at(22, -34, { turn: -1.85, scale: 0.9 }, () => drawHammer(pen, PAINT.steel));
    });
  },
} satisfies Record<string, Drawing>;
