// Decides where the peaks, trees and tufts stand, and draws them from the back to the front.
import type { Box, Vector } from "#core/vector";
import { boxAround } from "#stage/geometry";
import { clamp01, ramp } from "#stage/maths";
import { type Random, noise, oneOf, randomFrom } from "#stage/paint/noise";
import { oval } from "#stage/paint/paths";
import { INK, type Nib, cut, flick, trace } from "#stage/print/nib";
import { OccupancyGrid } from "#stage/print/occupancy-grid";
import { A2 } from "#stage/print/paper";
import type { Country } from "./country";
import { drawHill, drawPeak } from "./mountains";
import { TREES, drawTree } from "./trees";

/** In units, widest first. */
const PEAK_WIDTHS = [6.4, 5, 3.8, 2.8, 2.1];
const TREE_VARIANTS = 12;

function standing({ x, y }: Vector, width: number, height: number): Box {
  return { left: x - width / 2, top: y - height, right: x + width / 2, bottom: y };
}

class Relief {
  readonly props: { foot: Vector; scale?: number; draw(): void }[] = [];
  private readonly random: Random;
  private readonly rock = new OccupancyGrid();

  constructor(
    private readonly nib: Nib,
    private readonly country: Country,
    private readonly claims: OccupancyGrid,
  ) {
    this.random = randomFrom(country.salt + 80);
  }

  /** Great peaks go along the heart of a range, and lesser ones fill in toward its edges. */
  raisePeaks(): void {
    const { nib, country, random } = this;
    const feet = new OccupancyGrid();
    for (const size of PEAK_WIDTHS) {
      for (const foot of this.spots(country.unit * 0.55)) {
        const width = size * country.unit * random(0.9, 1.1);
        const height = width * country.style.peaks.height;
        const isRock = (dx: number, dy: number): boolean =>
          country.read("mountain", foot.x + dx * width, foot.y + dy * height) > -0.25;
        if (!isRock(-0.3, -0.1) || !isRock(0.3, -0.1) || !isRock(0, -0.55)) continue;
        const footprint = standing(foot, width * 0.62, height * 0.46);
        const body = standing(foot, width * 0.6, height * 0.62);
        if (!feet.isFree(footprint) || !this.claims.isFree(body) || !this.isDry(foot, width * 0.25)) continue;
        feet.take(footprint);
        this.rock.take(body);
        this.props.push({ foot, draw: () => drawPeak(nib, width, country.style, random) });
      }
    }
  }

  raiseFoothills(): void {
    const { nib, country, random } = this;
    for (const foot of this.spots(country.unit * 0.8)) {
      const width = country.unit * random(1.2, 1.9);
      const room = standing(foot, width * 0.8, width * 0.35);
      if (country.read("mountain", foot.x, foot.y - 1) < -0.93 || country.read("forest", foot.x, foot.y) > 0)
        continue;
      if (!this.rock.isFree(room) || !this.claims.isFree(room) || !this.isDry(foot, width / 2)) continue;
      this.rock.take(room);
      this.props.push({ foot, draw: () => drawHill(nib, width, random) });
    }
  }

  plantWoods(): void {
    const { nib, country, random } = this;
    const { unit, salt, tile, style } = country;
    const stands = style.trees.map((kind) =>
      Array.from({ length: TREE_VARIANTS }, () => TREES[kind](random)),
    );
    for (const foot of this.spots(unit * 0.72)) {
      const { x, y } = foot;
      const wooded = country.read("forest", x, y - unit / 2);
      const glade = 0.45 * ramp(0.25, 0.7, noise(x / tile / 1.4, y / tile / 1.4, salt + 21));
      if (random() > 0.004 + ramp(-0.55, 0.35, wooded) - glade * +(wooded > 0)) continue;
      const scale = unit * random(0.82, 1.12);
      const room = standing(foot, scale * 0.55, scale * 0.9);
      if (!this.isDry(foot, unit / 2) || !this.claims.isFree(room) || !this.rock.isFree(room)) continue;
      const stand = clamp01(0.5 + 0.7 * noise(x / tile / 5, y / tile / 5, salt + 20) + random(-0.14, 0.14));
      const tree = oneOf(oneOf(stands, stand * 0.999), random());
      const strength = random(0.42, 0.72) * (country.held.at(x, y) > 0 ? 1 : 0.62);
      this.props.push({ foot, scale, draw: () => drawTree(nib, tree, style.washes.leaves, strength) });
    }
  }

  strewOpenGround(): void {
    const { nib, country, random } = this;
    const { unit, salt } = country;
    for (const foot of this.spots(unit * 0.95)) {
      const { x, y } = foot;
      const isOpen = Math.max(country.read("forest", x, y), country.read("mountain", x, y)) < -0.5;
      if (!isOpen || random() > 0.1 + 0.65 * ramp(-0.1, 0.5, noise(x / 22, y / 11, salt + 22))) continue;
      if (!this.isDry(foot, unit * 0.7) || !this.claims.isFree(boxAround(foot, unit * 0.5, unit * 0.3)))
        continue;
      const mark = country.style.ground === "dunes" ? dune(random) : tuft(random);
      nib.at(foot, () => nib.fill(mark, INK, 0.72), { scale: unit });
    }
  }

  /** Points about `gap` apart all over the charted ground, in no order. */
  private spots(gap: number): Vector[] {
    const { random } = this;
    const found: (Vector & { turn: number })[] = [];
    for (let row = 0; row * gap * 0.8 < A2.height; row++) {
      for (let column = (row % 2) / 2; column * gap < A2.width; column++) {
        const [x, y] = [(column + random(-0.3, 0.3)) * gap, (row + random(-0.3, 0.3)) * gap * 0.8];
        if (this.country.charted.at(x, y) > -2) found.push({ x, y, turn: random() });
      }
    }
    return found.sort((a, b) => a.turn - b.turn);
  }

  private isDry({ x, y }: Vector, reach: number): boolean {
    const { lakes, lava } = this.country;
    return lakes.at(x, y - reach * 0.7) < -reach && (!lava || lava.at(x, y) < -reach / 2);
  }
}

function tuft(random: Random): Path2D {
  const marks = new Path2D();
  const blades = random() < 0.35 ? 0 : Math.round(random(3, 5));
  for (let blade = (1 - blades) / 2; blade < blades / 2; blade++) {
    const height = random(0.16, 0.28) - Math.abs(blade) * 0.04;
    const course = trace(2, (share) => [blade * (0.06 + 0.05 * share * share), -height * share]);
    flick(course, 0.04, marks);
  }
  for (let dot = 0; dot < 4; dot++)
    oval(random(-0.5, 0.5), random(0, 0.1), random(0.015, 0.05), 0.014, marks);
  return marks;
}

function dune(random: Random): Path2D {
  const length = random(1, 2);
  const crest = trace(12, (share) => [
    length * (share - 0.5),
    -0.16 * length * Math.sin(share ** 1.6 * Math.PI),
  ]);
  const marks = cut(crest, 0.05);
  for (const [x, y] of crest.slice(5)) {
    for (let grain = 0; grain < 3; grain++)
      oval(x + random(-0.12, 0.04), y + random(0.06, 0.28), 0.016, 0.016, marks);
  }
  return marks;
}

/** `claims` is the room that rivers, roads, signs and names need. */
export function drawRelief(nib: Nib, country: Country, claims: OccupancyGrid): void {
  const relief = new Relief(nib, country, claims);
  relief.strewOpenGround();
  relief.raisePeaks();
  relief.raiseFoothills();
  relief.plantWoods();
  for (const { foot, scale, draw } of relief.props.sort((a, b) => a.foot.y - b.foot.y))
    nib.at(foot, draw, { scale });
}
