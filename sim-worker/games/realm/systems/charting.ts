import { type Tile, distanceToEdge, fillDisc, neighbours } from "#core/grid";
import { CHART_KNOWLEDGE, TERRAINS, Terrain } from "../content/terrain";
import { Ground } from "../content/tile-code";
import type { Realm } from "../state/realm";
import { announce } from "./announce";
import { onTile } from "./entities";
import { isCharted, isDeep, isHeld, isShrouded } from "./land";
import { earn, subUnits } from "./purse";
import { LAPSE_STEP_SECONDS } from "../content/history";
import { ticks } from "../content/time";

function chart(realm: Realm, tile: Tile): void {
  realm.charted++;
  realm.edgeDistance = Math.min(realm.edgeDistance, distanceToEdge(realm, tile));
  realm.land.chartedAt[tile] = Math.min(0xff, Math.ceil(realm.tick / ticks(LAPSE_STEP_SECONDS)));
  realm.watch.lastChartedAt = realm.tick;
  earn(realm, "gold", subUnits(realm.stats.goldPerChartedTile));
  if (realm.land.terrain[tile] === Terrain.forest)
    earn(realm, "torches", subUnits(realm.stats.torchesPerChartedForest));

  const node = onTile(realm.nodes, tile);
  if (node) announce(realm, { type: "nodeFound", kind: node.kind, tile });
  const site = onTile(realm.sites, tile);
  if (site && !site.hidden) announce(realm, { type: "siteFound", kind: site.kind, tile });
  const specimen = onTile(realm.specimens, tile);
  if (specimen) announce(realm, { type: "specimenSighted", ...specimen });
  const lair = onTile(realm.lairs, tile);
  if (lair) announce(realm, { type: "lairFound", id: lair.id, tile });
}

/** Charts tiles without lifting their fog, so that no shroud can prevent it. */
export function chartUnderFog(realm: Realm, tiles: Tile[]): void {
  for (const tile of tiles.filter((each) => !isCharted(realm, each))) {
    chart(realm, tile);
    realm.land.ground[tile] = Ground.lost;
  }
}

function clear(realm: Realm, tile: Tile): void {
  if (!isCharted(realm, tile)) chart(realm, tile);
  realm.held++;
  realm.land.ground[tile] = Ground.held;
  realm.land.wear[tile] = 0;
}

/** The uncharted ordinary tiles joined to `start`, or none if there are too many to count as a pocket. */
function pocketAt(realm: Realm, start: Tile): Tile[] {
  const isOpen = (tile: Tile): boolean => !isCharted(realm, tile) && !isDeep(realm, tile);
  if (!isOpen(start)) return [];
  const pocket = [start];
  for (const tile of pocket) {
    for (const next of neighbours(realm, tile)) if (isOpen(next) && !pocket.includes(next)) pocket.push(next);
    if (pocket.length > realm.stats.pocketSize) return [];
  }
  return pocket;
}

/** Clears the fog from some tiles, and from any small pockets that this closes off. Returns the newly charted. */
export function liftFog(realm: Realm, source: Tile, candidates: Tile[]): Tile[] {
  const tiles = candidates.filter((tile) => !isHeld(realm, tile) && !isShrouded(realm, tile));
  if (tiles.length === 0) return [];
  const charted = tiles.filter((tile) => !isCharted(realm, tile));
  for (const tile of tiles) clear(realm, tile);
  for (const edge of charted.flatMap((tile) => neighbours(realm, tile))) {
    for (const tile of pocketAt(realm, edge)) {
      clear(realm, tile);
      tiles.push(tile);
      charted.push(tile);
    }
  }
  announce(realm, { type: "lifted", tile: source, tiles, newlyCharted: charted.length });
  return charted;
}

export function knowledgeOf(realm: Realm, tile: Tile): number {
  const kind = onTile(realm.sites, tile)?.kind === "ruin" ? "ruin" : TERRAINS[realm.land.terrain[tile]!]!;
  return CHART_KNOWLEDGE[kind] + (isDeep(realm, tile) ? CHART_KNOWLEDGE.deepBonus : 0);
}

/** Outlines the terrain, riches and ruins round a tile without lifting the fog. */
export function glimpse(realm: Realm, centre: Tile, radius: number): void {
  fillDisc(realm, realm.land.hinted, centre, radius, 1);
}
