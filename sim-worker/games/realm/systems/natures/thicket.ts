// In the Verdant Wilds the forest grows over the meadows, and no standing light holds what it has covered.
import { type Tile, disc, fillDisc, neighbours, tileCount } from "#core/grid";
import { chance } from "#core/random";
import { BLAZE, THICKET } from "../../content/natures";
import { Surface } from "../../content/surfaces";
import { Terrain } from "../../content/terrain";
import { ticks } from "../../content/time";
import type { Realm } from "../../state/realm";
import { announce } from "../announce";
import { every } from "../entities";
import { isCharted } from "../land";
import { relight } from "../light";
import { workersAt } from "../nodes";

/** Where no thicket stands: round the camp and the wood camps that are worked, and under whatever is built. */
function clearingsOf(realm: Realm): Uint8Array {
  const clear = new Uint8Array(tileCount(realm));
  fillDisc(realm, clear, realm.camp, THICKET.campClearing, 1);
  for (const node of realm.nodes)
    if (node.kind === "wood" && workersAt(realm, node) > 0)
      fillDisc(realm, clear, node.tile, THICKET.woodCampClearing, 1);
  for (const { tile } of [...realm.towers, ...realm.nodes, ...realm.sites, ...realm.outworks])
    clear[tile] = 1;
  return clear;
}

function isMeadow(realm: Realm, tile: Tile): boolean {
  const { terrain, surface } = realm.land;
  return terrain[tile] === Terrain.grass && surface[tile] === Surface.bare && isCharted(realm, tile);
}

/** Overgrows whichever of the tiles can be. */
export function sow(realm: Realm, tiles: Tile[], clear = clearingsOf(realm)): void {
  for (const tile of tiles)
    if (isMeadow(realm, tile) && !clear[tile]) realm.land.surface[tile] = Surface.thicket;
  relight(realm);
}

export function growThicket(realm: Realm): void {
  if (realm.tick < ticks(THICKET.firstAtSeconds) || !every(realm, THICKET.growSeconds)) return;
  const { terrain, surface } = realm.land;
  const stream = realm.random.nature;
  const isWooded = (tile: Tile): boolean =>
    terrain[tile] === Terrain.forest || surface[tile] === Surface.thicket;
  const clear = clearingsOf(realm);
  for (const { tile } of realm.sky.fires) for (const near of disc(realm, tile, 1.5)) clear[near] = 1;
  const shoots: Tile[] = [];
  for (let tile = 0; tile < surface.length; tile++) {
    if (surface[tile] === Surface.thicket) {
      if (clear[tile]) surface[tile] = Surface.bare;
    } else if (surface[tile] === Surface.ash) {
      if (chance(stream, BLAZE.ashHeals)) surface[tile] = Surface.bare;
    } else if (
      isMeadow(realm, tile) &&
      neighbours(realm, tile).some(isWooded) &&
      chance(stream, THICKET.chance)
    ) {
      shoots.push(tile);
    }
  }
  sow(realm, shoots, clear);
}

export function thicketNear(realm: Realm, centre: Tile): Tile[] {
  return disc(realm, centre, BLAZE.radius, (tile) => realm.land.surface[tile] === Surface.thicket);
}

/** The thicket burns, and so does the meadow round it, so that nothing grows there for a long while. */
export function setBlaze(realm: Realm, tile: Tile): void {
  const tiles = thicketNear(realm, tile);
  for (const near of [...tiles, ...disc(realm, tile, BLAZE.radius, (at) => isMeadow(realm, at))])
    realm.land.surface[near] = Surface.ash;
  announce(realm, { type: "blazeSet", tile, tiles });
  relight(realm);
}
