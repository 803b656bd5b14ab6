// The lights that stand still: the camp, lit towers, flares, outworks, lava, and sites that have been investigated.
import { type Tile, disc, distance, fillDisc, tileCount, tilesWhere } from "#core/grid";
import { FORKS, SITES, TOWER } from "../content/places";
import { REBUILDING } from "../content/wilds";
import type { Site, Tower } from "../state/entities";
import type { Realm } from "../state/realm";
import { liftFog } from "./charting";
import { isCharted, isDeep, isHeld, isParched, isProtected, isSeized, isSummit, shroudCover } from "./land";
import { THIRST } from "../content/natures";
import { SURFACE_SPECS } from "../content/surfaces";
import { type Light, amongRidges, lightsOfLava, lightsOfOutwork } from "./natures/shine";

/** All of a tower that its light depends on. */
export type TowerPlan = Pick<Tower, "tile" | "level" | "fork">;

export function towerRadius(realm: Realm, { tile, level, fork }: TowerPlan): number {
  const { towerRadius: base, summitTowerReach, narrowReach } = realm.stats;
  const forked = fork ? FORKS[fork].reach : 0;
  const reach = base + (level - 1) * TOWER.radiusPerLevel + forked + (forked < 0 ? narrowReach : 0);
  return (
    reach + (isSummit(realm, tile) ? summitTowerReach : 0) + (isParched(realm, tile) ? THIRST.towerReach : 0)
  );
}

export function canBeSmothered({ fork }: Pick<Tower, "fork">): boolean {
  return fork === null || FORKS[fork].canBeSmothered;
}

export function siteRadius(realm: Realm, site: Site): number {
  if (!site.visited || (site.kind === "lighthouse" && isSeized(realm, site))) return 0;
  if (site.works.includes("lamp") && !isSeized(realm, site))
    return realm.stats.towerRadius + REBUILDING.lampReach;
  return site.kind === "ruin" ? realm.stats.ruinRadius : (SITES[site.kind].holds ?? 0);
}

export function towerLight(realm: Realm, tower: TowerPlan): Light {
  const radius = towerRadius(realm, tower);
  return {
    tile: tower.tile,
    radius,
    tiles: realm.nature === "ridges" ? amongRidges(realm, tower.tile, radius) : undefined,
    charts: realm.stats.towersChart > 0,
    pierces: !canBeSmothered(tower),
  };
}

export function towerLights(realm: Realm): Light[] {
  return realm.towers.filter((tower) => tower.state === "lit").map((tower) => towerLight(realm, tower));
}

export function allLights(realm: Realm): Light[] {
  return [
    { tile: realm.camp, radius: realm.stats.campRadius, charts: true, pierces: true },
    ...realm.flares.map(({ tile }) => ({
      tile,
      radius: realm.stats.flareRadius,
      charts: false,
      pierces: true,
    })),
    ...towerLights(realm),
    ...realm.sites
      .map((site) => ({ tile: site.tile, radius: siteRadius(realm, site), charts: false }))
      .filter(({ radius }) => radius > 0),
    ...realm.outworks.flatMap((outwork) => (outwork.working ? lightsOfOutwork(realm, outwork) : [])),
    ...realm.flows.flatMap((flow) => lightsOfLava(flow)),
  ];
}

function canHold(realm: Realm, light: Light, tile: Tile): boolean {
  return isCharted(realm, tile) || (light.charts && !isDeep(realm, tile));
}

export function tilesOf(realm: Realm, light: Light, matches: (tile: Tile) => boolean = () => true): Tile[] {
  return light.tiles?.filter(matches) ?? disc(realm, light.tile, light.radius, matches);
}

export function shinesOn(realm: Realm, light: Light, tile: Tile): boolean {
  return distance(realm, light.tile, tile) <= light.radius && (light.tiles?.includes(tile) ?? true);
}

export function isQuenching({ land }: Realm, tile: Tile): boolean {
  return SURFACE_SPECS[land.surface[tile]!]!.quenches === true;
}

export function tilesHeldBy(realm: Realm, light: Light): Tile[] {
  return tilesOf(realm, light, (tile) => canHold(realm, light, tile));
}

export function litCover(realm: Realm, lights = allLights(realm)): Uint8Array {
  const lit = new Uint8Array(tileCount(realm));
  const { shroud } = realm.cover;
  const shine = ({ tile, radius, tiles }: Light): void => {
    if (tiles) for (const each of tiles) lit[each] = 1;
    else fillDisc(realm, lit, tile, radius, 1);
  };
  lights.forEach(shine);
  for (let tile = 0; tile < lit.length; tile++) if (shroud[tile]) lit[tile] = 0;
  for (const light of lights) if (light.pierces) shine(light);
  if (realm.nature)
    for (let tile = 0; tile < lit.length; tile++) if (lit[tile] && isQuenching(realm, tile)) lit[tile] = 0;
  return lit;
}

/** To be called whenever a light is lit, put out or changed. That is rare, so it starts afresh each time. */
export function relight(realm: Realm): void {
  const lights = allLights(realm);
  const lit = (realm.cover.lit = litCover(realm, lights));
  for (const light of lights) {
    const isWonBack = (tile: Tile): boolean =>
      !isHeld(realm, tile) && lit[tile] === 1 && canHold(realm, light, tile);
    liftFog(realm, light.tile, tilesOf(realm, light, isWonBack));
  }
}

/** To be called whenever a wall, a trail or a wave's lair comes, moves or goes. The fog's next sweep takes what they cover. */
export function redrawShroud(realm: Realm): void {
  const before = realm.cover.shroud;
  realm.cover.shroud = shroudCover(realm);
  relight(realm);
  if (!realm.upgrades.territoryLock) return;
  const locked = tilesWhere(realm, (tile) => before[tile] === 1 && isProtected(realm, tile));
  if (locked.length > 0) liftFog(realm, locked[0]!, locked);
}
