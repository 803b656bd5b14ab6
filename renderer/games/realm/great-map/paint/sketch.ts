// The lie of a destination's land, as a small map in its region's inks.
import type { Vector } from "#core/vector";
import { Terrain } from "#games/realm/content/terrain";
import type { Scenery } from "#games/realm/view/types";
import { type Size, boxAround, centreOf } from "#stage/geometry";
import { createContext2D } from "#stage/paint/canvas";
import { Field } from "#stage/paint/field";
import { noise, saltOf } from "#stage/paint/noise";
import { boxPath } from "#stage/paint/paths";
import { BARE, Nib } from "#stage/print/nib";
import { drawSign } from "../../poster/paint/signs";
import { STYLES } from "../../poster/paint/styles";
import type { Sign } from "../../poster/subject";
import { type Lie, engrave } from "./engraving";

type Land = Omit<Lie, "unit" | "clearings">;

/** In millimetres. */
export const SHEET: Size = { width: 144, height: 96 };
const PIXELS_PER_MM = 3.5;
const PAPER = "#f5e6c0";
const SIGN_WIDTH = 12;
const SAMPLES_PER_TILE = 2;

/** As much of the sheet as a map of these proportions can fill, to the millimetre. */
export function sheetFor({ width, height }: Size): Size {
  const tile = Math.min(SHEET.width / width, SHEET.height / height);
  return { width: Math.round(width * tile), height: Math.round(height * tile) };
}

/** Where more than `level` of the ground round about is of this kind. */
function extentOf(scenery: Scenery, kind: number, blur: number, level: number): Lie["water"] {
  const { width, height, terrain } = scenery;
  const sheet = sheetFor(scenery);
  const tileOf = (sample: number): number => Math.floor(sample / SAMPLES_PER_TILE);
  const share = new Field(width * SAMPLES_PER_TILE, height * SAMPLES_PER_TILE)
    .fill((x, y) => +(terrain[tileOf(y) * width + tileOf(x)] === kind))
    .soften(blur);
  return (x, y) => {
    const waver = (axis: number): number => 0.8 * noise(x / 5, y / 5, axis) - 0.5;
    const [across, down] = [(x / sheet.width) * share.width, (y / sheet.height) * share.height];
    return share.between(across + waver(0), down + waver(1)) - level;
  };
}

/** A sheet of country with one sign on it, at `scale` pixels to the millimetre. */
export function paintSheet(land: Land, sign: Sign, spot: Vector, scale: number): OffscreenCanvas {
  const nib = new Nib(createContext2D(land.width * scale, land.height * scale));
  nib.ctx.scale(scale, scale);
  engrave(nib, { ...land, unit: 4.6, clearings: [boxAround(spot, SIGN_WIDTH * 0.6)] });
  drawSign(nib, sign, spot, SIGN_WIDTH);
  const whole = boxPath({ left: 0, top: 0, right: land.width, bottom: land.height });
  nib.blending("destination-over", () => nib.fill(whole, BARE));
  nib.blending("multiply", () => nib.fill(whole, PAPER));
  return nib.ctx.canvas;
}

export function paintSketch(scenery: Scenery): OffscreenCanvas {
  const { x, y } = centreOf(scenery, scenery.camp);
  const sheet = sheetFor(scenery);
  const camp = { x: (x / scenery.width) * sheet.width, y: (y / scenery.height) * sheet.height };
  const land = {
    ...sheet,
    salt: saltOf(scenery.seed),
    water: extentOf(scenery, Terrain.water, 3, 0.42),
    forest: extentOf(scenery, Terrain.forest, 6, 0.45),
    mountain: extentOf(scenery, Terrain.mountain, 8, 0.3),
    styleAt: () => STYLES[scenery.region],
  };
  return paintSheet(land, "camp", camp, PIXELS_PER_MM);
}
