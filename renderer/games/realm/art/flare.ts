// A flare is a star on a stake: whiter and sharper than any lamp, so that it is not taken for a tower.
import { translucent } from "#stage/colour";
import { TURN } from "#stage/maths";
import { fill } from "#stage/paint/canvas";
import { jitter } from "#stage/paint/noise";
import { art, extent, variants } from "#stage/sprites/art";
import { PAINT } from "#stage/sprites/palette";
import { box, oval, twinkle } from "#stage/sprites/svg-paths";

export const FLARE_FRAMES = 6;
/** Where the star burns, above the foot of the stake. */
export const FLARE_HEIGHT = 27;
export const POOL_RADIUS = 120;
const RAYS = 12;

export const flareStakeArt = art(extent(12, FLARE_HEIGHT + 2, 6), (pen) => {
  pen.groundShadow(0, 1, 9);
  pen.outlined(() => {
    pen.limb("M0 1V-12", PAINT.wood, 1.5);
    pen.shape(box(-3, -24, 6, 14, 1), PAINT.red, 1.6);
    for (const y of [-25, -13]) pen.shape(box(-3.8, y, 7.6, 2.6), PAINT.brass, 0);
  });
});

export const flareStarArt = variants(extent(38), (pen, frame: number) => {
  pen.glow(0, 0, 38, PAINT.lamplight, 0.7);
  for (let ray = 0; ray < RAYS; ray++) {
    const length = (ray % 3 === 0 ? 25 : 12) + jitter(ray * FLARE_FRAMES + frame) * 11;
    const spike = `M-2.2 0L0 ${-length}L2.2 0Z`;
    pen.at(0, 0, { turn: (ray / RAYS) * TURN }, () => {
      pen.line(spike, 1.3, PAINT.flame, 0.85);
      pen.dab(spike, PAINT.flameHeart);
    });
  }
  pen.glow(0, 0, 15, PAINT.white, 1);
  pen.dab(twinkle(0, 0, 13, 0.24), PAINT.white);
});

/** The ground within its reach. The light gathers at the rim, so that the edge is plain and the fight is not washed out. */
export const flarePoolArt = art(extent(POOL_RADIUS + 2), (pen) => {
  const light = pen.ctx.createRadialGradient(0, 0, 0, 0, 0, POOL_RADIUS);
  light.addColorStop(0, translucent(PAINT.flameHeart, 0.42));
  light.addColorStop(0.7, translucent(PAINT.lamplight, 0.1));
  light.addColorStop(1, translucent(PAINT.lamplight, 0.36));
  fill(pen.ctx, new Path2D(oval(0, 0, POOL_RADIUS)), light);
  pen.line(oval(0, 0, POOL_RADIUS), 1.6, PAINT.flameHeart, 0.9);
});

/** A survey flare bursts as a compass rose. */
export const roseArt = art(extent(92), (pen) => {
  pen.glow(0, 0, 92, PAINT.magic, 0.6);
  pen.line(oval(0, 0, 52) + oval(0, 0, 58), 1.4, PAINT.white, 0.9);
  for (const eighth of [1, 3, 5, 7, 0, 2, 4, 6]) {
    const tip = eighth % 2 ? -52 : -88;
    pen.at(0, 0, { turn: (eighth / 8) * TURN }, () => {
      pen.dab(`M0 0L-11 -11L0 ${tip}Z`, PAINT.white);
      pen.dab(`M0 0L11 -11L0 ${tip}Z`, "#3f9fe0");
    });
  }
});
