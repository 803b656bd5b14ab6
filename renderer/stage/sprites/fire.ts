import type { Colour } from "../colour";
import { TURN } from "../maths";
import { art, extent, sizedVariants } from "./art";
import { PAINT } from "./palette";
import type { Pen } from "./pen";
import { box, oval } from "./svg-paths";

export const FLAME_FRAMES = 8;

const FIRES = {
  warm: { rim: "#c23d1c", body: PAINT.flame, core: "#ffd04a", heart: PAINT.flameHeart },
  white: { rim: "#e08a1e", body: "#ffd75e", core: "#fff6cf", heart: PAINT.white },
  cold: { rim: "#2f62b8", body: "#59b8ff", core: "#b4ecff", heart: PAINT.white },
} as const;
export type Fire = keyof typeof FIRES;

/** Three tongues, `height` tall, standing on the origin. `phase` runs from 0 to 1 round the flicker. */
export function drawFlame(pen: Pen, height: number, phase = 0, fire: Fire = "warm"): void {
  const wave = (offset: number, beats = 1): number => Math.sin((phase * beats + offset) * TURN);
  const tip = `${wave(0) * 1.8} ${-19 - wave(0.2, 2) * 1.6}`;
  const left = `${-5.6 + wave(0.4) * 0.9} ${-12 - wave(0.55) * 2.4}`;
  const right = `${5.6 + wave(0.7) * 0.9} ${-11.5 - wave(0.05) * 2.4}`;
  const tongues = `M0 1C-8 1 -8 -6 ${left}Q-4.6 -9.5 -3 -9Q-3.4 -14 ${tip}Q4 -14 3.2 -8.4Q5 -9 ${right}C8 -5 7.5 1 0 1Z`;
  const { rim, body, core, heart } = FIRES[fire];
  pen.at(0, 0, { scale: height / 20 }, () => {
    pen.line(tongues, 1.3, rim);
    pen.dab(tongues, body);
    pen.at(0, 0, { scale: 0.68, flip: true }, () => pen.dab(tongues, core));
    pen.dab(`M0 0C-3.6 0 -3 -4 ${wave(0.1)} -7.5C3 -4 3.6 0 0 0Z`, heart);
    pen.dab(oval(wave(0.3) * 3, -19 - phase * 8, 1.1 * (1 - phase)), core);
  });
}

export const flameArt = sizedVariants((height: number, fire: Fire, frame: number) =>
  art(extent(height * 0.9, height * 1.45, height * 0.5), (pen) => {
    pen.glow(0, -height * 0.4, height * 0.9, FIRES[fire].core, 0.55);
    drawFlame(pen, height, frame / FLAME_FRAMES, fire);
  }),
);

export const glowArt = sizedVariants((colour: Colour, radius: number) =>
  art(extent(radius), (pen) => pen.glow(0, 0, radius, colour, 1)),
);

/** Hangs from the origin. `brightness` is 0 when it is out, 1 when lit, and more when it flares. */
export function drawLantern(pen: Pen, brightness: number): void {
  if (brightness > 0) pen.glow(0, 7.5, 8 + brightness * 4, PAINT.lamplight, 0.75);
  pen.line(oval(0, 1, 1.7), 0.9);
  pen.shape("M-3 4.4H3L3.5 10.6H-3.5Z", brightness > 0 ? "#ffd866" : "#6f7488", 0);
  pen.shape("M-3.9 4.6Q-2.6 2 0 2Q2.6 2 3.9 4.6Z", PAINT.brass, 0.8);
  pen.shape(box(-4, 10.2, 8, 1.8), PAINT.brass, 0.8);
  if (brightness === 0) return pen.line("M0 10V8");
  pen.glow(0, 7.5, 3 + brightness * 3, PAINT.flameHeart, 0.7);
  pen.dab(oval(0, 7.6, 1.7, 2.3), PAINT.white);
}
