import { type Tile, disc, tileCount, tilesWhere } from "#core/grid";
import { FRONT } from "../content/fronts";
import { Danger } from "../content/lenses";
import { FOG, SHADOW } from "../content/threats";
import type { Realm } from "../state/realm";
import { isSeen } from "../systems/combat";
import { tileOf } from "../systems/entities";
import { isCharted } from "../systems/land";
import { isFrontier } from "../systems/shadows";
import { viewWilds } from "../view/wilds";
import { LAVA } from "../content/natures";

/** A `Danger` for each tile. Shadows out of sight, and lairs and riches not yet charted, add nothing to it. */
export function reportDanger(realm: Realm): Uint16Array {
  const dangers = new Uint16Array(tileCount(realm));
  const spread = (danger: number, centres: Tile[], radius: number): void => {
    for (const centre of centres) for (const tile of disc(realm, centre, radius)) dangers[tile] = danger;
  };
  const { lairs, fires, weather } = viewWilds(realm);
  const shadows = realm.shadows.filter((shadow) => isSeen(realm, shadow)).map(tileOf);
  const frontier = tilesWhere(realm, (tile) => isFrontier(realm, tile));
  const isKnownLure = (tile: Tile): boolean => isCharted(realm, tile) && realm.cover.lured[tile] === 1;
  const lured = frontier.filter((tile) => disc(realm, tile, 1).some(isKnownLure));
  const standing = lairs.filter(({ hp }) => hp > 0).map(({ tile }) => tile);
  const kindling = weather?.state === "coming" && weather.tile !== null ? [weather.tile] : [];

  spread(Danger.hunted, shadows, realm.stats.huntRange);
  spread(Danger.frontier, frontier, 1);
  spread(Danger.nest, lured, 1);
  spread(Danger.nest, standing, FOG.lure.radius);
  for (const { path, step } of realm.fronts) spread(Danger.course, path.slice(step), FRONT.radius);
  for (const flow of realm.flows.filter(({ tile }) => isCharted(realm, tile))) {
    spread(Danger.course, flow.course, LAVA.ruinRadius);
    spread(Danger.harm, flow.molten, 0);
  }
  spread(Danger.harm, shadows, SHADOW.attackRange);
  spread(Danger.harm, [...fires, ...kindling], 1);
  return dangers;
}
