// Small questions about the ground, which every other system asks.
import { type Tile, distance, fillDisc, tileCount } from "#core/grid";
import { FRONT, WAVE_LAIR } from "../content/fronts";
import { GIANT_TRAIL } from "../content/shadow-kinds";
import { Terrain } from "../content/terrain";
import { FOG } from "../content/threats";
import { Ground } from "../content/tile-code";
import type { Site } from "../state/entities";
import type { Realm, SavedRealm, Stats } from "../state/realm";
import { CHARTED_GATES } from "../content/progress";
import { SURFACE_SPECS, Surface } from "../content/surfaces";
import type { WarrantId } from "../content/upgrades";

export function isHeld(realm: Realm, tile: Tile): boolean {
  return realm.land.ground[tile] === Ground.held;
}

export function isCharted(realm: Realm, tile: Tile): boolean {
  return realm.land.ground[tile] !== Ground.unknown;
}

export function isDeep(realm: Realm, tile: Tile): boolean {
  return realm.land.deep[tile] === 1;
}

/** Whether the player knows its terrain, from charting it or from a hint. */
export function isOutlined(realm: Realm, tile: Tile): boolean {
  return isCharted(realm, tile) || realm.land.hinted[tile] === 1;
}

/** Whether a standing light or a lock keeps the fog off it. */
export function isProtected(realm: Realm, tile: Tile): boolean {
  return realm.cover.lit[tile] === 1 || (realm.land.locked[tile] === 1 && realm.stats.locksHold > 0);
}

/** Whether it is under a fog that no lantern lifts, and no piercing light is on it. */
export function isShrouded(realm: Realm, tile: Tile): boolean {
  return realm.cover.shroud[tile] === 1 && realm.cover.lit[tile] === 0;
}

/** A village or a lighthouse under a wave's lair does nothing until that is razed. */
export function isSeized(realm: Realm, village: Site): boolean {
  return realm.lairs.some(
    ({ plunder, tile }) => plunder && distance(realm, tile, village.tile) <= WAVE_LAIR.fogRadius,
  );
}

export function isSummit(realm: Realm, tile: Tile): boolean {
  return realm.land.terrain[tile] === Terrain.mountain;
}

export function isParched({ nature, land }: Realm, tile: Tile): boolean {
  return nature === "thirst" && land.surface[tile] !== Surface.watered;
}

export function isAtFord({ errand }: SavedRealm): boolean {
  return errand.kind === "ford";
}

export function hasWarrant({ upgrades }: SavedRealm, warrant: WarrantId): boolean {
  return (upgrades[warrant] ?? 0) > 0;
}

export function forwardCampOf({ outworks }: Realm): Tile | undefined {
  return outworks.find(({ kind }) => kind === "forwardCamp")?.tile;
}

/** The camp, the forward camp, and then each lit tower. */
export function sheltersOf(realm: Realm): Tile[] {
  const { camp, towers } = realm;
  const forward = forwardCampOf(realm);
  return [
    camp,
    ...(forward === undefined ? [] : [forward]),
    ...towers.filter(({ state }) => state === "lit").map(({ tile }) => tile),
  ];
}

export function chartedShare(realm: Realm): number {
  return realm.charted / tileCount(realm);
}

/** How far on the run is: see `CHARTED_GATES`. */
export function headway(realm: Realm): number {
  const share = chartedShare(realm);
  const stretched = share * (CHARTED_GATES.beacon / realm.stats.chartedToLight);
  return Math.min(stretched, Math.max(share, CHARTED_GATES.beacon));
}

export function hasChartedEnough(realm: Realm): boolean {
  return chartedShare(realm) >= realm.stats.chartedToLight;
}

export function heldShare(realm: Realm): number {
  return realm.held / tileCount(realm);
}

/** How many times longer than grass each terrain takes to cross, in the order of `Terrain`. */
export function walkingTimes(stats: Stats): number[] {
  return [1, stats.forestTime, stats.waterTime, stats.mountainTime];
}

/** A search passes `times`, so as to work them out once. */
export function walkingTime({ land, stats }: Realm, tile: Tile, times = walkingTimes(stats)): number {
  const surface = land.surface[tile]!;
  return (surface && SURFACE_SPECS[surface]!.time) || times[land.terrain[tile]!]!;
}

export function coverOf(realm: SavedRealm, centres: Tile[], radius: number): Uint8Array {
  const cover = new Uint8Array(tileCount(realm));
  for (const centre of centres) fillDisc(realm, cover, centre, radius, 1);
  return cover;
}

/** The ground to which riches and standing lairs draw the fog. */
export function luredCover(realm: SavedRealm): Uint8Array {
  const riches = realm.nodes.filter((node) => node.kind === "gold" || node.rich);
  const lures = [...riches, ...realm.lairs.filter((lair) => lair.hp > 0)].map(({ tile }) => tile);
  return coverOf(realm, lures, FOG.lure.radius);
}

/** The ground that walls, giants' trails and waves' lairs keep under fog. */
export function shroudCover(realm: SavedRealm): Uint8Array {
  const cover = new Uint8Array(tileCount(realm));
  for (const { doing, stride } of realm.fronts)
    if (doing !== "gathering") fillDisc(realm, cover, stride.to, FRONT.radius, 1);
  for (const { tile } of realm.trails) fillDisc(realm, cover, tile, GIANT_TRAIL.radius, 1);
  for (const { tile, plunder } of realm.lairs)
    if (plunder) fillDisc(realm, cover, tile, WAVE_LAIR.fogRadius, 1);
  return cover;
}
