// Likely places for the region's craft: the map cursor jumps between them, and the guide points at the first.
import { type Tile, disc, distance, tilesWhere } from "#core/grid";
import { type CraftId, SUMMIT_FIRE } from "#games/realm/content/natures";
import { terrainOf } from "#games/realm/content/tile-code";
import type { RealmView } from "#games/realm/view/types";
import { headOf, looseFlows } from "../landmarks";
import { isCharted, isHeld, isParched, surfaceAt } from "../lookups";
import { placesOf } from "./locate";

const MOST_SITES = 12;
/** In tiles, between one site and the next. */
const SPACING = 5;
/** A site is judged by the ground this near it. */
const SURROUNDINGS = 2;
/** A sluice this near the lava leaves it little to ruin on its way. */
const SHORT_LEAD = 3;

const SUITS: Record<CraftId, (view: RealmView, tile: Tile) => boolean> = {
  summitFire: (view, tile) =>
    terrainOf(view.tiles[tile]!) === "mountain" &&
    view.outworks.every((fire) => distance(view, fire.tile, tile) > SUMMIT_FIRE.radius),
  blaze: (view, tile) => surfaceAt(view, tile) === "thicket",
  buoy: (view, tile) => terrainOf(view.tiles[tile]!) === "water" && surfaceAt(view, tile) !== "lane",
  cistern: (view, tile) => isHeld(view, tile) && isParched(view, tile),
  sluice: (view, tile) =>
    surfaceAt(view, tile) !== "lava" &&
    looseFlows(view).some((flow) => distance(view, headOf(flow), tile) <= SHORT_LEAD),
};

/** Those in the thick of suitable ground come first, and of equals the nearest to the camp. */
export function craftSites(view: RealmView): Tile[] {
  if (!view.nature) return [];
  const suits = SUITS[view.nature.craft];
  const taken = new Set(placesOf(view).map(({ tile }) => tile));
  const suitable = new Set(tilesWhere(view, (tile) => isCharted(view, tile) && suits(view, tile)));
  const ranked = [...suitable]
    .filter((tile) => !taken.has(tile))
    .map((tile) => ({
      tile,
      company: disc(view, tile, SURROUNDINGS, (near) => suitable.has(near)).length,
      away: distance(view, view.camp, tile),
    }))
    .sort((a, b) => b.company - a.company || a.away - b.away);

  const sites: Tile[] = [];
  for (const { tile } of ranked)
    if (sites.length < MOST_SITES && sites.every((site) => distance(view, site, tile) >= SPACING))
      sites.push(tile);
  return sites;
}
