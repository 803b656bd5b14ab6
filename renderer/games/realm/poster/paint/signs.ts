// How the signs are inked, and the lines that run between them.
import type { Vector } from "#core/vector";
import { BARE, INK, type Nib, PIGMENTS } from "#stage/print/nib";
import type { Sign } from "../subject";
import { SIGNS } from "./sign-drawings";

const { red, gold } = PIGMENTS;

export function signWidth(sign: Sign, unit: number): number {
  return SIGNS[sign].size * unit;
}

/** Its `halo` scrapes away the ink round it. */
export function drawSign(nib: Nib, sign: Sign, middle: Vector, width: number, { halo = true } = {}): void {
  const { shapes, lines } = SIGNS[sign];
  const scale = width / 10;
  const weight = (0.17 + width * 0.007) / scale;
  const draw = (): void => {
    const paths = shapes.map(([path]) => new Path2D(path));
    if (halo) nib.scraping(() => paths.forEach((path) => nib.line(path, 1.1 / scale)));
    paths.forEach((path, index) => nib.solid(path, weight, shapes[index]![1], 0.9));
    nib.line(new Path2D(lines), weight);
  };
  nib.at(middle, draw, { scale });
}

export function drawRoute(nib: Nib, way: Path2D): void {
  nib.line(way, 1.25, 0.75, BARE);
  nib.dashed(way, [1.7, 1.25], 0.55, "#8c2418");
}

/** The bounds of the held ground: a chain of dots, over a stripe of the colourist's rose. */
export function drawBounds(nib: Nib, bounds: Path2D): void {
  nib.line(bounds, 2.4, 0.1, red);
  nib.line(bounds, 1.1, 0.12, red);
  nib.dashed(bounds, [0, 1.1], 0.32);
}

/** The caravan's road, cased as a highway is. */
export function drawRoad(nib: Nib, way: Path2D): void {
  nib.line(way, 1.7, 1, INK);
  nib.line(way, 1.2, 1, BARE);
  nib.line(way, 1.2, 0.7, gold);
}

/** `rings` are its edge, and then the hotter ground within. */
export function drawLava(nib: Nib, [edge, ...rings]: [Path2D, ...Path2D[]]): void {
  nib.solid(edge, 0.35, red, 0.85);
  for (const ring of rings) {
    nib.fill(ring, "#ffb53c", 0.55);
    nib.dashed(ring, [1.6, 0.9, 0.3, 0.9], 0.13);
  }
}
