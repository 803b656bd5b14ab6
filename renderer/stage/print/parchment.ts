import { mixRgb, pixel, rgb, translucent } from "../colour";
import { inset } from "../geometry";
import { TURN, clamp01, ramp } from "../maths";
import { PixelBuffer } from "../paint/canvas";
import { fractal, noise, randomFrom } from "../paint/noise";
import { bow, boxPath, oval, segment } from "../paint/paths";
import { BARE, type Nib, polar } from "./nib";
import { A2, WHOLE_PAGE } from "./paper";

export const FRESH_PAPER = "#f8edd0";
const [FRESH, TANNED, SCORCHED] = [rgb(FRESH_PAPER), rgb("#e2c68e"), rgb("#a9773c")];
const STAIN = "#8a5a26";
/** Pixels to a millimetre, below which the finest texture would not show. */
const FINE = 5;
const FIBRES = 9000;
const FLECKS = 140_000;
const FOX_MARKS = 46;

function tone(salt: number, cellsPerMm: number): OffscreenCanvas {
  return new PixelBuffer(A2.width * cellsPerMm, A2.height * cellsPerMm)
    .fill((column, row) => {
      const [x, y] = [column / cellsPerMm, row / cellsPerMm];
      const blotch = fractal(x / 80, y / 80, salt, 4);
      const mottle = fractal(x / 3.2, y / 2.6, salt + 7, 2);
      const fromEdge = Math.min(x, y, A2.width - x, A2.height - y);
      const tideMark = ramp(0.5, 0.53, blotch) * ramp(0.68, 0.53, blotch);
      const age = 0.2 + 0.2 * blotch + 0.075 * mottle + 0.1 * tideMark + 0.34 * ramp(70, 0, fromEdge);
      const scorch = fromEdge > 30 ? 0 : ramp(15, -9, fromEdge + 5 * noise(x / 13, y / 13, salt) + mottle);
      return pixel(...mixRgb(mixRgb(FRESH, TANNED, clamp01(age)), SCORCHED, 0.75 * scorch), 255);
    })
    .toCanvas();
}

function blemish(nib: Nib, salt: number): void {
  const random = randomFrom(salt);
  const anywhere = (): [number, number] => [random(0, A2.width), random(0, A2.height)];
  for (let count = 0; count < FIBRES; count++) {
    const [from, heading, length] = [anywhere(), random(0, TURN), random(0.6, 2.8)];
    const pull = polar(heading + random(-0.7, 0.7), length / 2, ...from);
    nib.line(bow(from, pull, polar(heading, length, ...from)), 0.07, random(0.05, 0.2), STAIN);
  }
  for (let count = 0; count < FOX_MARKS; count++) {
    const middle = anywhere();
    for (let spot = 0; spot < 9; spot++) {
      nib.fill(oval(...polar(random(0, TURN), 7 * random() ** 3, ...middle), random(0.1, 0.8)), STAIN, 0.07);
    }
  }
  // The paper has been kept folded in four.
  const folds = segment([A2.width / 2, 0], [A2.width / 2, A2.height]);
  segment([0, A2.height / 2], [A2.width, A2.height / 2], folds);
  for (const width of [5, 2, 0.7, 0.2]) nib.line(folds, width, 0.03, STAIN);
}

/** No press inks evenly, and no sheet keeps all its ink. */
function wearInk(nib: Nib, salt: number): void {
  const random = randomFrom(salt);
  nib.ctx.fillStyle = translucent(BARE, 0.3);
  for (let fleck = 0; fleck < FLECKS; fleck++) {
    nib.ctx.fillRect(random(0, A2.width), random(0, A2.height), random(0.08, 0.34), random(0.08, 0.22));
  }
}

/** The last step of a print: it leaves the canvas opaque. */
export function layOnParchment(nib: Nib, salt: number): void {
  nib.blending("destination-over", () => nib.fill(boxPath(inset(WHOLE_PAGE, -1)), BARE));
  const isFine = nib.ctx.getTransform().a > FINE;
  if (isFine) wearInk(nib, salt + 1);
  nib.blending("multiply", () => {
    nib.ctx.drawImage(tone(salt, isFine ? 2 : 1), 0, 0, A2.width + 0.1, A2.height + 0.1);
    blemish(nib, salt);
  });
}
