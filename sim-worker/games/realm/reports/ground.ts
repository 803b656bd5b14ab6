// The lenses on the ground itself: how long it will last, and what lights it.
import { type Tile, tileCount } from "#core/grid";
import { KEPT } from "../content/lenses";
import type { Realm } from "../state/realm";
import { secondsUntilLost } from "../systems/fog";
import { isCharted } from "../systems/land";
import { allLights, isQuenching, siteRadius, tilesOf, towerLights } from "../systems/light";
import type { Light } from "../systems/natures/shine";

export interface LightReport {
  /** How many standing lights reach each charted tile. */
  lights: Uint16Array;
  /** Each lit tower, and how many charted tiles no other light reaches. */
  towers: { tile: Tile; alone: number }[];
  /** The same for each village's lamp. */
  lamps: { tile: Tile; alone: number }[];
}

/** Whole seconds for each tile: 0 where it is not held, and `KEPT` where it does not wear. */
export function reportFog(realm: Realm): Uint16Array {
  return new Uint16Array(tileCount(realm)).map((_, tile) =>
    Math.min(KEPT, Math.ceil(secondsUntilLost(realm, tile))),
  );
}

export function reportLight(realm: Realm): LightReport {
  const reachOf = (light: Light): Tile[] =>
    tilesOf(realm, light, (tile) => isCharted(realm, tile) && !isQuenching(realm, tile));
  const lights = new Uint16Array(tileCount(realm));
  const reaches = new Map<string | Light, Tile[]>();
  for (const light of allLights(realm)) {
    const source = light.source ?? light;
    reaches.set(source, [...(reaches.get(source) ?? []), ...reachOf(light)]);
  }
  for (const reach of reaches.values()) for (const tile of new Set(reach)) lights[tile]!++;
  const share = (light: Light): { tile: Tile; alone: number } => ({
    tile: light.tile,
    alone: reachOf(light).filter((tile) => lights[tile] === 1).length,
  });
  const lamps = realm.sites
    .filter(({ works }) => works.includes("lamp"))
    .map((site) => share({ tile: site.tile, radius: siteRadius(realm, site), charts: false }));
  return { lights, towers: towerLights(realm).map(share), lamps };
}
