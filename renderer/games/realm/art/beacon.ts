// A white spire on an open arch, crowned with a compass ring. It is slender, so that little is hidden behind it.
import { shaded, translucent } from "#stage/colour";
import { TURN } from "#stage/maths";
import { fill } from "#stage/paint/canvas";
import { pointsOf } from "#stage/paint/paths";
import { art, extent, variants } from "#stage/sprites/art";
import { drawBanner, drawStonework, drawWindow } from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { drawLogEnd } from "#stage/sprites/props";
import { oval, twinkle } from "#stage/sprites/svg-paths";

/** Where its flame stands, above its foot. */
export const BEACON_HEIGHT = 138;
const RING = { radius: 33, lift: 25 };
export const BEACON_TOP = BEACON_HEIGHT + RING.lift + RING.radius + 16;
/** The lamps round the ring, which go out one by one as the flame is drained. */
export const BEACON_LAMPS = 12;

const MARBLE = "#f4eddc";
const ARCHWAY = "M-27 2Q-18 -18 -16 -50H16Q18 -18 27 2L13 4Q13 -24 0 -34Q-13 -24 -13 4Z";
const SHAFT = "M-13 0Q-9 -30 -8.6 -62H8.6Q9 -30 13 0Z";
const BOWL = "M-25 -9Q-20 -2 -16 0H16Q20 -2 25 -9Q25 10 7 13L11 18H-11L-7 13Q-25 10 -25 -9Z";
const LOGS = pointsOf("-11 -1, -3.6 -1, 3.6 -1, 11 -1, -7.4 -7, 0 -7, 7.4 -7, -3.6 -13, 3.6 -13");

function drawSpire(pen: Pen, awake: boolean): void {
  pen.at(0, -54, {}, () => {
    drawStonework(pen, SHAFT, MARBLE, 5);
    drawBanner(pen, -0.4, -58, 26, PAINT.blue);
    drawWindow(pen, -0.4, -16, awake, 4.4);
  });
  drawStonework(pen, ARCHWAY, MARBLE, 3.4);
  for (const flip of [false, true]) {
    pen.at(0, 0, { flip }, () => {
      pen.shape("M11 7V0L29 -2V5Z", shaded(MARBLE, 0.1), 1.4);
      pen.shape("M15 -55L18 -72L21 -55Z", PAINT.gold, 1);
    });
  }
  pen.shape("M-22 -56H22L18 -49H-18Z", PAINT.brass, 1.6);
  pen.shape("M-15 -121H15L9 -113H-9Z", MARBLE, 2);
  pen.shape(oval(0, -50, 8.6), awake ? "#e8891f" : "#2f3f6e", 0);
  pen.line(oval(0, -50, 7.6), 1.2, PAINT.gold);
  pen.dab(twinkle(0, -50, 7, 0.2), awake ? PAINT.flameHeart : PAINT.brass);
  if (awake) pen.glow(0, -50, 18, PAINT.lamplight, 0.55);
}

export const beaconArt = variants(
  extent(34, BEACON_HEIGHT + 22, 12),
  (pen, awake: boolean, burning: boolean) =>
    pen.outlined(() => {
      drawSpire(pen, awake);
      pen.at(0, -BEACON_HEIGHT, {}, () => {
        if (!burning) for (const [x, y] of LOGS) drawLogEnd(pen, x, y, 3.8);
        pen.shape(BOWL, PAINT.brass, 4);
        pen.line("M-19 4Q0 7.6 19 4", 1.4, PAINT.gold);
      });
    }),
);

/** The ring behind the fire, about the bowl, with so many of its lamps alight. They go out from the top down. */
export const beaconRingArt = variants(extent(52, BEACON_TOP - BEACON_HEIGHT + 2, 14), (pen, alight: number) =>
  pen.at(0, -RING.lift, {}, () => {
    pen.outlined(() => {
      for (const eighth of [-2, -1, 0, 1, 2]) {
        const tip = RING.radius + (eighth % 2 === 0 ? 16 : 10);
        const point = `M-4.4 ${-RING.radius}L0 ${-tip}L4.4 ${-RING.radius}Z`;
        pen.at(0, 0, { turn: (eighth / 8) * TURN }, () => pen.shape(point, PAINT.gold, 1.8));
      }
      pen.limb(oval(0, 0, RING.radius), PAINT.brass, 4.4);
    });
    for (let lamp = 0; lamp < BEACON_LAMPS; lamp++) {
      const fromTop = (BEACON_LAMPS / 2 - Math.floor(lamp / 2) - 0.5) / BEACON_LAMPS;
      pen.at(0, 0, { turn: fromTop * TURN * (lamp % 2 === 0 ? 0.7 : -0.7) }, () => {
        pen.shape(oval(0, -RING.radius, 2.9), lamp < alight ? PAINT.white : PAINT.hollow, 0);
        if (lamp < alight) pen.glow(0, -RING.radius, 8, PAINT.flameHeart, 0.7);
      });
    }
  }),
);

/** The steps that it stands on, inlaid with a compass rose. They lie flat, and folk walk over them. */
export const daisArt = art(extent(62, 28, 38), (pen) => {
  pen.groundShadow(4, 9, 57, 27);
  pen.outlined(() => {
    for (const [y, radius] of [
      [6, 52],
      [2, 43],
    ] as const) {
      pen.shape(oval(0, y + 4, radius, radius * 0.46), shaded(MARBLE, 0.35), 0);
      pen.shape(oval(0, y, radius, radius * 0.46), shaded(MARBLE, 0.06), 0);
    }
  });
  pen.ctx.transform(1, 0, 0, 0.46, 0, 2);
  pen.dab(oval(0, 0, 35), "#2f3f6e");
  pen.line(oval(0, 0, 35), 2, PAINT.brass);
  pen.at(0, 0, { turn: TURN / 8 }, () => pen.dab(twinkle(0, 0, 30), PAINT.brass));
  pen.dab(twinkle(0, 0, 42), PAINT.gold);
});

/** The shaft of light that climbs from a burning beacon. */
export const beamArt = art(extent(30, 300, 0), (pen) => {
  for (const [half, colour, alpha] of [
    [28, PAINT.lamplight, 0.1],
    [20, PAINT.lamplight, 0.14],
    [12, PAINT.flameHeart, 0.22],
    [5, PAINT.white, 0.5],
  ] as const) {
    const fade = pen.ctx.createLinearGradient(0, 0, 0, -300);
    fade.addColorStop(0, translucent(colour, 0));
    fade.addColorStop(0.2, translucent(colour, alpha));
    fade.addColorStop(1, translucent(colour, 0));
    fill(pen.ctx, new Path2D(`M${-half / 2} 0L${-half} -300H${half}L${half / 2} 0Z`), fade);
  }
});
