// The vents that lava comes from.
import { TURN } from "#stage/maths";
import { jitter } from "#stage/paint/noise";
import { extent, variants } from "#stage/sprites/art";
import { drawBoulder } from "#stage/sprites/masonry";
import { oval } from "#stage/sprites/svg-paths";

export const BASALT = "#4b4152";
export const LAVA_PAINT = { crust: "#8a2414", body: "#ff5a1f", core: "#ffc43d" } as const;
export const VENT_HEIGHT = 30;
export const FOUNTAIN_FRAMES = 8;

const CONE = "M-36 5Q-20 -6 -14 -30L-7 -33L1 -31L8 -34L15 -30Q20 -8 37 5Q20 14 0 13Q-20 14 -36 5Z";
const FISSURES = "M-8 -26l-3 9l3 5l-7 9l-6 4M9 -26l1 8l6 6l-1 7l8 6M-8 -12l5 6l-1 8";
const SPILL = "M-5 -27Q-2 -12 -8 -2Q-12 8 -5 13Q6 16 10 10Q11 2 6 -6Q3 -16 6 -27Z";
const GOUTS = 9;

/** A pale rim keeps the black cone clear of the black ground. */
export const ventArt = variants(extent(46, 62, 22), (pen, doing: "sleeping" | "rumbling" | "running") => {
  const isAwake = doing !== "sleeping";
  const cone = (): void => {
    pen.shape(CONE, BASALT, 9);
    drawBoulder(pen, -27, 12, 1.3, BASALT);
    drawBoulder(pen, 29, 12, 1, BASALT);
  };
  pen.outlined(cone, isAwake ? "#ff9a4a" : "#a99cb4", 3);
  pen.line(FISSURES, isAwake ? 2.6 : 1.3, isAwake ? LAVA_PAINT.body : LAVA_PAINT.crust);
  if (isAwake) pen.line(FISSURES, 0.9, LAVA_PAINT.core);
  if (doing === "running") {
    pen.shape(SPILL, LAVA_PAINT.body, 0);
    pen.line("M0.6 -26Q1 -12 -2 -2T1 10", 3, LAVA_PAINT.core);
  }
  pen.shape(oval(0.5, -VENT_HEIGHT + 1, 12.5, 4.4), isAwake ? LAVA_PAINT.body : "#3a1518", 0);
  pen.dab(oval(0.5, -VENT_HEIGHT + 1.4, 7, 2.2), isAwake ? LAVA_PAINT.core : LAVA_PAINT.crust);
  if (isAwake) pen.glow(0, -VENT_HEIGHT - 2, 28, LAVA_PAINT.body, 0.55);
});

/** Gouts of lava, thrown up from the origin. */
export const fountainArt = variants(extent(34, 52, 14), (pen, frame: number) => {
  const phase = frame / FOUNTAIN_FRAMES;
  const crest = -24 - 5 * Math.sin(phase * TURN);
  const jet = `M-8 1Q-3 -8 -4 ${crest}Q0 ${crest - 9} 4 ${crest}Q3 -8 8 1Z`;
  pen.dab(jet, LAVA_PAINT.body);
  pen.at(0, 0, { scale: 0.62 }, () => pen.dab(jet, LAVA_PAINT.core));
  for (let gout = 0; gout < GOUTS; gout++) {
    const flown = (phase + gout / GOUTS) % 1;
    const x = (jitter(gout) - 0.5) * 56 * flown;
    const y = -(30 + 16 * jitter(-gout - 1)) * 4 * flown * (1 - flown) + 8 * flown;
    pen.dab(oval(x, y, 3.2 - flown * 1.4), LAVA_PAINT.body);
    pen.dab(oval(x, y, 1.7 - flown), LAVA_PAINT.core);
  }
});

/** Ground that is about to be melted. It points to the east. */
export const fissureArt = variants(extent(36, 24), (pen, shape: number) => {
  const bend = (at: number): number => (jitter(shape * 5 + at) - 0.5) * 17;
  const crack = `M-22 0L-12 ${bend(1)}L-1 ${bend(2)}L10 ${bend(3)}L22 0M-1 ${bend(2)}l6 ${shape % 2 ? 9 : -9}`;
  pen.glow(0, 0, 36, LAVA_PAINT.body, 0.6, 0.66);
  pen.line(crack, 8, "#1c0c10", 0.9);
  pen.line(crack, 4.4, LAVA_PAINT.body);
  pen.line(crack, 1.8, LAVA_PAINT.core);
});
