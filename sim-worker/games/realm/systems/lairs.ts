import { type Tile, disc, distance } from "#core/grid";
import { leastBy } from "#core/maths";
import type { Amounts } from "../content/currencies";
import { WAVE_LAIR } from "../content/fronts";
import { ticks } from "../content/time";
import { LAIR } from "../content/wilds";
import type { Striker } from "../events";
import { type Lair, MOST_COUNT } from "../state/entities";
import type { Realm, SavedRealm } from "../state/realm";
import { mapGrowth } from "../world/generate";
import { announce } from "./announce";
import { chartUnderFog, liftFog } from "./charting";
import { type Fighter, strike } from "./combat";
import { takeId, without } from "./entities";
import { refreshFigures } from "./figures";
import { isCharted, isDeep, luredCover } from "./land";
import { redrawShroud } from "./light";
import { grantAt, mapAmounts, sumAmounts } from "./purse";
import { summonShadow } from "./shadows";

export function addLair(realm: SavedRealm, tile: Tile): void {
  const hp = LAIR.hp + LAIR.hpPerGrowth * mapGrowth(realm.ascensions);
  realm.lairs.push({ id: takeId(realm), tile, hp, mostHp: hp, nextBroodAt: 0, plunder: null });
}

/** A wave's lair rises on the free ground nearest the tile. One that stands there already only grows richer. */
export function leaveLair(realm: Realm, near: Tile, hp: number, plunder: Amounts): void {
  const away = (tile: Tile): number => distance(realm, tile, near);
  const standing = realm.lairs.find((lair) => lair.plunder && away(lair.tile) <= WAVE_LAIR.fogRadius);
  if (standing) {
    standing.plunder = mapAmounts(sumAmounts([standing.plunder!, plunder]), (amount) =>
      Math.min(MOST_COUNT, amount),
    );
    return;
  }
  const taken = [...realm.towers, ...realm.nodes, ...realm.sites, ...realm.lairs].map(({ tile }) => tile);
  const free = disc(realm, near, WAVE_LAIR.fogRadius, (tile) => !taken.includes(tile));
  const tile = leastBy(free, (at) => away(at) + (isDeep(realm, at) ? WAVE_LAIR.fogRadius : 0)) ?? near;
  // Its ground is charted, so that it is seen and can be reached.
  chartUnderFog(realm, disc(realm, tile, WAVE_LAIR.fogRadius));
  realm.lairs.push({ id: takeId(realm), tile, hp, mostHp: hp, nextBroodAt: 0, plunder });
  realm.cover.lured = luredCover(realm);
  redrawShroud(realm);
}

function winBack(realm: Realm, lair: Lair, plunder: Amounts): void {
  const { id, tile } = lair;
  realm.lairs = without(realm.lairs, lair);
  realm.cover.lured = luredCover(realm);
  redrawShroud(realm);
  liftFog(
    realm,
    tile,
    disc(realm, tile, WAVE_LAIR.fogRadius, (at) => isCharted(realm, at)),
  );
  grantAt(realm, tile, plunder, "recovered");
  announce(realm, { type: "placeWonBack", id, tile });
}

function raze(realm: Realm, { id, tile }: Lair): void {
  realm.cover.lured = luredCover(realm);
  refreshFigures(realm);
  grantAt(realm, tile, LAIR.reward, "lair");
  announce(realm, { type: "lairRazed", id, tile });
}

/** A lair that is struck sends out a defender, as often as it can. */
export function strikeLair(realm: Realm, by: Fighter<Striker>, lair: Lair, damage: number): void {
  if (strike(realm, by, { kind: "lair", id: lair.id, tile: lair.tile }, lair, damage))
    return lair.plunder ? winBack(realm, lair, lair.plunder) : raze(realm, lair);
  if (realm.tick < lair.nextBroodAt) return;
  lair.nextBroodAt = realm.tick + ticks(LAIR.broodSeconds);
  summonShadow(realm, lair.tile);
}
