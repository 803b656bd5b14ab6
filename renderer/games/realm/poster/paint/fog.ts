// What lies beyond the chart. It depends only on where the chart ends, and on the seed's noise.
import { pixel, rgb } from "../../../../stage/paint/colour";
import { TURN, ramp } from "../../../../stage/paint/maths";
import { type Random, fractal, noise, randomFrom } from "../../../../stage/paint/noise";
import { oval } from "../../../../stage/paint/paths";
import { PixelSheet } from "../../../../stage/paint/sheet";
import { BARE, INK, type Nib, cut, polar, ribbon, trace } from "../../../../stage/print/nib";
import { boxAround, boxPath } from "../../../../stage/print/boxes";
import { A2, WHOLE_PAGE } from "../../../../stage/print/paper";
import type { Point } from "../../../../stage/types";
import type { Country } from "./country";
import type { Claims } from "./relief";

const RULING = 1.05;
const BILLOW_TRIES = 60_000;

interface Billow extends Point {
  radius: number;
}

/** From 0 to 1. It is thickest behind the banks that line the chart. */
function gloomAt({ charted, salt }: Country, x: number, y: number): number {
  const out = -charted.at(x, y);
  const drift = ramp(-0.5, 0.7, fractal(x / 95, y / 26, salt + 90, 3));
  return ramp(0, 9, out) * (0.12 + 0.5 * drift + 0.38 * ramp(55, 10, out));
}

/** Level lines that swell with the gloom, as an engraver cuts a sky. */
function ruleSky(nib: Nib, country: Country): void {
  const { salt, style } = country;
  const colour = rgb(style.washes.fog);
  const wash = new PixelSheet(A2.width / 2, A2.height / 2).fill((x, y) =>
    pixel(...colour, 105 * gloomAt(country, x * 2 + 1, y * 2 + 1)),
  );
  nib.sheet.drawImage(wash.develop(), 0, 0, A2.width, A2.height);
  for (let level = 0; level < A2.height; level += RULING) {
    const course = trace(200, (share) => [
      share * A2.width,
      level + 3.2 * noise(share * 11, level / 42, salt + 91),
    ]);
    nib.fill(
      ribbon(course, (_, [x, y]) => 0.24 * Math.max(0, gloomAt(country, x, y) - 0.16)),
      INK,
      0.8,
    );
  }
}

function gatherBillows({ charted, salt, unit }: Country, claims: Claims, random: Random): Billow[] {
  const billows: Billow[] = [];
  for (let tries = 0; tries < BILLOW_TRIES; tries++) {
    const [x, y] = [random(0, A2.width), random(0, A2.height)];
    const out = -charted.at(x, y);
    const bankDepth = unit * (3.1 + 2.6 * noise(x / 45, y / 30, salt + 92));
    const isAdrift = out > 30 && noise(x / 62, y / 21, salt + 93) > 0.5;
    if (out < 1.2 || (out > bankDepth && !isAdrift)) continue;
    const largest = unit * (2.3 - 1.5 * (tries / BILLOW_TRIES) ** 0.3);
    const radius = Math.min(out * 1.1 + 0.6, largest * random(0.7, 1));
    if (radius < largest * 0.55 || !claims.isFree(boxAround({ x, y }, radius * 1.2, radius))) continue;
    const isCrowded = billows.some(
      (other) => (other.x - x) ** 2 * 0.6 + (other.y - y) ** 2 < (0.56 * (other.radius + radius)) ** 2,
    );
    if (!isCrowded) billows.push({ x, y, radius });
  }
  return billows.sort((a, b) => a.y + a.radius - b.y - b.radius);
}

/** A curl of cloud about the origin, wound clockwise. */
function drawBillow(nib: Nib, radius: number, tint: string, random: Random): void {
  const body = oval(0, 0, radius);
  nib.fill(body, BARE);
  nib.fill(
    cut(
      trace(16, (share) => polar(-0.5 + share * 3.4, radius * 0.76)),
      radius * 0.48,
    ),
    tint,
    0.2,
  );
  const marks = new Path2D();
  const from = random(0.3, 1.2);
  const winding = trace(70, (share) => {
    const inward = ramp(0.36, 1.12, share);
    return polar(
      from + share * TURN * 2.05,
      radius * (1 - 0.97 * inward),
      inward * radius * 0.12,
      -inward * radius * 0.08,
    );
  });
  ribbon(
    winding,
    (share) => (0.16 + radius * 0.028) * Math.min(1, share * 6 + 0.2, (1 - share) * 3 + 0.4),
    marks,
  );
  for (let reach = radius - 0.5, span = 1.25; reach > radius * 0.55; reach -= 0.5, span *= 0.86) {
    cut(
      trace(10, (share) => polar(1.5 + (share * 2 - 1) * span + random(-0.02, 0.02), reach)),
      0.13,
      marks,
    );
  }
  nib.fill(marks, INK, 0.82);
}

/** Covers all that was drawn beyond the chart's edge. Its clouds keep out of `claims`. */
export function drawFog(nib: Nib, country: Country, claims: Claims): void {
  const random = randomFrom(country.salt + 94);
  const beyond = (): void => {
    nib.fill(boxPath(WHOLE_PAGE), BARE);
    ruleSky(nib, country);
  };
  nib.within(boxPath(WHOLE_PAGE, country.charted.above(-3)), beyond, "evenodd");
  for (const billow of gatherBillows(country, claims, random)) {
    const pose = { flipX: random() < 0.5 ? -1.2 : 1.2, flipY: 0.92 };
    nib.at(billow, () => drawBillow(nib, billow.radius, country.style.washes.fog, random), pose);
  }
}
