// Every unit's picture. The origin is between its feet, and it faces right.
import type { ClanId } from "#games/clans/content/clans";
import type { UnitId } from "#games/clans/content/units";
import { art, extent, sizedVariants, variants } from "#stage/sprites/art";
import { PAINT } from "#stage/sprites/palette";
import { pictureUrl } from "#stage/sprites/picture-url";
import { FIERY } from "./beasts/fiery";
import { FURRED } from "./beasts/furred";
import { SCALED } from "./beasts/scaled";
import { drawSpider } from "./beasts/spider";
import { drawBoat } from "./boat";
import { onFoot } from "./dwarves/dwarf";
import { OUTFITS } from "./dwarves/outfits";
import { type Part, figureOf } from "./figure";
import { FLYERS } from "./machines/flyers";
import { SIEGE_ENGINES } from "./machines/siege";
import { STEAM_ENGINES } from "./machines/steam";
import { RIDERS } from "./riders";

/** Frame 0 stands, and the rest are a walk cycle. */
export const UNIT_FRAMES = 7;

/** Half the side of a picture for the panels. */
const PANEL_HALF = 28;

/** How a kind is drawn, and how far it reaches in any frame. */
export type Drawing = readonly [draw: Part, left: number, right: number, up: number, down: number];

const DRAWINGS: Record<UnitId, Drawing> = {
  tribe: [RIDERS.tribe, 35, 36, 41, 8],
  founder: [onFoot(OUTFITS.founder), 29, 31, 53, 6],
  worker: [onFoot(OUTFITS.worker), 19, 31, 46, 6],
  wanderer: [onFoot(OUTFITS.wanderer), 20, 33, 44, 6],
  balloon: [FLYERS.balloon, 21, 21, 64, 6],
  warrior: [onFoot(OUTFITS.warrior), 19, 28, 44, 6],
  pikeman: [onFoot(OUTFITS.pikeman), 18, 25, 57, 6],
  berserker: [onFoot(OUTFITS.berserker), 28, 29, 48, 6],
  reaver: [onFoot(OUTFITS.reaver), 24, 31, 49, 6],
  ironwarden: [onFoot(OUTFITS.ironwarden), 20, 28, 46, 6],
  halberdier: [onFoot(OUTFITS.halberdier), 17, 29, 54, 6],
  grenadier: [onFoot(OUTFITS.grenadier), 23, 30, 49, 6],
  mithrilVanguard: [onFoot(OUTFITS.mithrilVanguard), 23, 32, 51, 6],
  forgeTitan: [STEAM_ENGINES.forgeTitan, 31, 40, 73, 9],
  cavalry: [RIDERS.cavalry, 23, 30, 52, 8],
  lancer: [RIDERS.lancer, 23, 30, 58, 9],
  steamRam: [STEAM_ENGINES.steamRam, 27, 35, 50, 7],
  archer: [onFoot(OUTFITS.archer), 23, 29, 40, 6],
  runesmith: [onFoot(OUTFITS.runesmith), 18, 28, 41, 6],
  runelord: [onFoot(OUTFITS.runelord), 25, 28, 50, 6],
  crossbow: [onFoot(OUTFITS.crossbow), 24, 28, 41, 6],
  thunderer: [onFoot(OUTFITS.thunderer), 15, 29, 46, 6],
  gyrocopter: [FLYERS.gyrocopter, 30, 29, 51, 8],
  catapult: [SIEGE_ENGINES.catapult, 28, 29, 43, 7],
  bombard: [SIEGE_ENGINES.bombard, 28, 30, 37, 7],
  greatCannon: [SIEGE_ENGINES.greatCannon, 30, 37, 43, 7],
  feralSpider: [drawSpider, 26, 27, 28, 8],
  fireImp: [FIERY.fireImp, 22, 22, 38, 5],
  direWolf: [FURRED.direWolf, 26, 25, 32, 8],
  direBear: [FURRED.direBear, 26, 31, 40, 9],
  frostfangAlpha: [FURRED.frostfangAlpha, 32, 34, 44, 9],
  basilisk: [SCALED.basilisk, 32, 32, 42, 7],
  drake: [SCALED.drake, 33, 30, 47, 9],
  lavaElemental: [FIERY.lavaElemental, 31, 32, 61, 9],
  ancientHydra: [SCALED.ancientHydra, 36, 37, 65, 9],
  elderWyrm: [SCALED.elderWyrm, 48, 44, 77, 10],
};

export const unitArt = sizedVariants((kind: UnitId, clan: ClanId | null, isWoman: boolean, frame: number) => {
  const [draw, left, right, up, down] = DRAWINGS[kind];
  const phase = frame === 0 ? null : (frame - 1) / (UNIT_FRAMES - 1);
  return art({ left, right, up, down }, (pen) => draw(pen, figureOf(clan, isWoman, phase)));
});

/** Stands in for any unit that has embarked. */
export const boatArt = variants(extent(29, 46, 7), (pen, clan: ClanId | null) =>
  drawBoat(pen, figureOf(clan, false, null)),
);

/** The glow behind it keeps its ink in sight on a dark panel. */
const panelArt = variants(extent(PANEL_HALF), (pen, kind: UnitId, clan: ClanId | null, isWoman: boolean) => {
  const { left, right, up, down, paint } = unitArt(kind, clan, isWoman, 0);
  const scale = (PANEL_HALF * 2) / Math.max(left + right, up + down);
  pen.glow(0, 0, PANEL_HALF, PAINT.parchment, 0.4);
  pen.at(((left - right) / 2) * scale, ((up - down) / 2) * scale, { scale }, () => paint(pen));
});

/** A square picture with a clear ground, as the `src` of an `<img>`. Every kind fills it. */
export function unitPicture(kind: UnitId, clan: ClanId | null, isWoman: boolean): string {
  return pictureUrl(panelArt(kind, clan, isWoman));
}
