// A city's wall is drawn in two halves, with the city between them.
import { type Colour, shaded, sunlit } from "#stage/colour";
import { drawBanner, drawPennant, drawStonework } from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import type { SvgPath } from "#stage/sprites/svg-paths";
import { put, stand } from "../parts/placing";
import { drawHipRoof } from "../parts/roofs";
import { SIDES, spread } from "../parts/shapes";
import { drawBlock, drawFrieze, drawGate, drawTower, drawWindows } from "../parts/stonework";
import type { Livery } from "./houses";

const SCALE = 0.55;
const HEIGHT = 14;
/** How far down the hex the wall's back, its corners and its gate stand. */
const FOOT = { back: -7, shoulder: 1, corner: 15, gate: 25 };

/** A crenellated stretch, from the origin to a point `across` and `down` from it. */
function rampart(across: number, down: number): SvgPath {
  const merlons = Math.max(2, Math.round(Math.abs(across) / 8));
  const step = `l${across / (merlons * 2 - 1)} ${down / (merlons * 2 - 1)}`;
  return `M0 0v${-HEIGHT}${`${step}v3${step}v-3`.repeat(merlons - 1)}${step}v${HEIGHT}Z`;
}

/** Even those who live in tents raise their walls in stone. */
function stoneOf({ fabric, wall }: Livery): Colour {
  return fabric === "hide" || fabric === "logs" ? PAINT.stone : wall;
}

/** From the middle of the wall, out to each side. */
function drawStretches(pen: Pen, middle: number, end: number, reach: number, colour: Colour): void {
  stand(pen, [0, middle, SCALE], () => {
    for (const side of SIDES) {
      const outline = rampart((side * reach) / SCALE, (end - middle) / SCALE);
      drawStonework(pen, outline, side < 0 ? sunlit(colour, 0.12) : shaded(colour, 0.12), 1);
    }
  });
}

export function drawFarWall(pen: Pen, reach: number, livery: Livery): void {
  const stone = shaded(stoneOf(livery), 0.12);
  drawStretches(pen, FOOT.back, FOOT.shoulder, reach, stone);
  for (const side of SIDES)
    stand(pen, [side * reach, FOOT.shoulder + 2, SCALE], () => drawTower(pen, 0, 0, 13, 24, stone));
}

/** A wall that has a keep has taller towers too, with roofs. */
export function drawNearWall(pen: Pen, reach: number, hasKeep: boolean, livery: Livery): void {
  const stone = stoneOf(livery);
  const height = hasKeep ? 27 : 22;
  drawStretches(pen, FOOT.gate, FOOT.corner, reach, stone);
  for (const side of SIDES) {
    stand(pen, [side * reach, FOOT.corner + 2, SCALE], () => {
      if (hasKeep) drawHipRoof(pen, 0, 3 - height, 14, 12, livery.clan);
      drawTower(pen, 0, 0, 16, height, stone);
      drawBanner(pen, 0, 8 - height, 11, livery.clan);
    });
  }
  stand(pen, [0, FOOT.gate + 1, SCALE], () => {
    drawTower(pen, 0, 0, 24, 22, stone);
    drawGate(pen, 0, 0, 9, PAINT.darkWood, livery.trim);
  });
}

export function drawKeep(pen: Pen, livery: Livery): void {
  const stone = shaded(stoneOf(livery), 0.1);
  put(pen, [0, -66, 1.5], () => drawPennant(pen, 0, 0, 12, livery.clan));
  drawTower(pen, 0, -48, 17, 20, stone);
  drawBlock(pen, 0, 0, 34, 34, stone);
  drawTower(pen, 0, -30, 29, 26, stone);
  drawFrieze(pen, 0, -33, 31, livery.clan);
  drawWindows(pen, spread(3, 15), -38, livery.light, 3.4);
}
