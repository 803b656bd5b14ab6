import { type Tile, fillDisc } from "#core/grid";
import { MARKER } from "../content/folk";
import { Terrain } from "../content/terrain";
import { FOG } from "../content/threats";
import { Ground } from "../content/tile-code";
import { seconds, ticks } from "../content/time";
import { type Realm, WEAR } from "../state/realm";
import { announce } from "./announce";
import { tileOf } from "./entities";
import { isHeld, isProtected } from "./land";
import { loseMerchant, loseTower, loseWorker } from "./losses";
import { windWear } from "./wind";

/** Each tick wears one tile in this many, by this many ticks' worth. */
export const SWEEP_TICKS = 5;

const FADING_PER_SWEEP = ((WEAR.gone - WEAR.fading) * SWEEP_TICKS) / ticks(FOG.fadeSeconds);

/** Someone has been here, so the fog starts over. It lifts nothing. */
export function refresh(realm: Realm, centre: Tile, radius: number): void {
  if (radius < 1) realm.land.wear[centre] = 0;
  else fillDisc(realm, realm.land.wear, centre, radius, 0);
}

function terrainHold({ land, stats }: Realm, tile: Tile): number {
  const terrain = land.terrain[tile];
  if (terrain === Terrain.grass) return 1;
  if (terrain === Terrain.forest) return stats.forestHold;
  return terrain === Terrain.water ? stats.waterHold : stats.mountainHold;
}

/** What one sweep takes from a tile that has not yet begun to fade. */
function wearPerSweep(realm: Realm, tile: Tile): number {
  const { lured, marked } = realm.cover;
  const hold =
    terrainHold(realm, tile) * (lured[tile] ? FOG.lure.hold : 1) * (marked[tile] ? MARKER.hold : 1);
  const onGrass = (WEAR.fading * SWEEP_TICKS) / ticks(realm.stats.fogDelay);
  return Math.round((onGrass * windWear(realm, tile)) / hold);
}

/** If nobody comes, and the wind and weather stay as they are. Infinity for ground that a light or lock protects. */
export function secondsUntilLost(realm: Realm, tile: Tile): number {
  if (!isHeld(realm, tile)) return 0;
  if (isProtected(realm, tile)) return Infinity;
  const wear = realm.land.wear[tile]!;
  const wearing = wear < WEAR.fading ? Math.ceil((WEAR.fading - wear) / wearPerSweep(realm, tile)) : 0;
  const fading = Math.ceil((WEAR.gone - Math.max(wear, WEAR.fading)) / FADING_PER_SWEEP);
  return seconds((wearing + fading) * SWEEP_TICKS);
}

/** Held ground that nothing protects wears away, fades, and goes back to the fog. */
export function regrowFog(realm: Realm): void {
  const { ground, wear } = realm.land;
  const { lit, shroud } = realm.cover;
  const lost: Tile[] = [];
  for (let tile = realm.tick % SWEEP_TICKS; tile < ground.length; tile += SWEEP_TICKS) {
    if (ground[tile] !== Ground.held) continue;
    if (lit[tile]) wear[tile] = 0;
    else if (shroud[tile]) lost.push(tile);
    else if (isProtected(realm, tile)) wear[tile] = 0;
    else if (wear[tile]! < WEAR.fading)
      wear[tile] = Math.min(WEAR.fading, wear[tile]! + wearPerSweep(realm, tile));
    else if ((wear[tile]! += FADING_PER_SWEEP) >= WEAR.gone) lost.push(tile);
  }
  if (lost.length > 0) swallow(realm, lost);
}

function swallow(realm: Realm, tiles: Tile[]): void {
  for (const tile of tiles) {
    realm.land.ground[tile] = Ground.lost;
    realm.land.wear[tile] = 0;
  }
  realm.held -= tiles.length;
  announce(realm, { type: "groundLost", tiles });

  for (const { id, kind, tile } of realm.nodes) {
    if (tiles.includes(tile) && realm.workers.some((worker) => worker.node === id)) {
      announce(realm, { type: "nodeFogged", kind, tile });
    }
  }
  for (const worker of realm.workers) if (tiles.includes(tileOf(worker))) loseWorker(realm, worker, "fog");
  for (const merchant of realm.merchants)
    if (tiles.includes(tileOf(merchant))) loseMerchant(realm, merchant, "fog");
  // A shroud smothers a tower and never fells it, even one that it has covered since the towers' turn.
  const exposed = realm.towers.filter(({ embers, tile }) => !embers && !realm.cover.shroud[tile]);
  for (const tower of exposed) if (tiles.includes(tower.tile)) loseTower(realm, tower, "fog");
}
