import { type Tile, disc, distance, neighbours, tilesWhere } from "#core/grid";
import { leastBy } from "#core/maths";
import { chance, pickWeighted } from "#core/random";
import { Terrain } from "../content/terrain";
import { ticks } from "../content/time";
import { FIRE } from "../content/weather";
import type { Folk, LossCause } from "../events";
import type { Realm } from "../state/realm";
import type { Stride } from "../view/types";
import { announce } from "./announce";
import { liftFog } from "./charting";
import { every, onTile, tileOf } from "./entities";
import { refresh } from "./fog";
import { isCharted, isDeep } from "./land";
import { loseCartographer, loseMerchant, loseWorker } from "./losses";
import { tailwind } from "./wind";
import { Surface } from "../content/surfaces";

function canBurn(realm: Realm, tile: Tile): boolean {
  return (
    realm.land.terrain[tile] === Terrain.forest &&
    !isDeep(realm, tile) &&
    distance(realm, tile, realm.camp) > FIRE.campSanctuary &&
    !onTile(realm.sky.fires, tile) &&
    !onTile(realm.sky.scorched, tile)
  );
}

/** Charted forest, the thicker the likelier; failing that, the forest nearest the camp. */
export function findTinder(realm: Realm): Tile | null {
  const forest = tilesWhere(realm, (tile) => canBurn(realm, tile));
  const charted = forest.filter((tile) => isCharted(realm, tile));
  const fuel = (tile: Tile): number => neighbours(realm, tile).filter((next) => canBurn(realm, next)).length;
  return (
    pickWeighted(realm.random.fire, charted, (tile) => fuel(tile) * fuel(tile)) ??
    leastBy(forest, (tile) => distance(realm, tile, realm.camp)) ??
    null
  );
}

/** Flames burn the fog away for nothing, and chart what they light. */
export function ignite(realm: Realm, tile: Tile): void {
  realm.sky.fires.push({ tile, until: realm.tick + ticks(FIRE.burnSeconds) });
  const lit = disc(realm, tile, FIRE.lightRadius).filter((near) => !isDeep(realm, near));
  liftFog(realm, tile, lit);
  announce(realm, { type: "caughtFire", tile });
}

function spread(realm: Realm): void {
  for (const { tile } of [...realm.sky.fires]) {
    for (const next of neighbours(realm, tile)) {
      if (realm.sky.fires.length >= FIRE.mostAlight) return;
      const odds = FIRE.spreadChance + FIRE.chancePerWind * tailwind(realm, tile, next);
      if (canBurn(realm, next) && chance(realm.random.fire, odds)) ignite(realm, next);
    }
  }
}

function isAlight(realm: Realm, tile: Tile): boolean {
  return realm.land.surface[tile] === Surface.lava || onTile(realm.sky.fires, tile) !== undefined;
}

function scorch<Body extends { id: number; hp: number; stride: Stride }>(
  realm: Realm,
  who: Folk,
  bodies: Body[],
  fall: (realm: Realm, body: Body, cause: LossCause) => void,
): void {
  const damage = FIRE.damagePerSecond;
  for (const body of bodies) {
    if (body.hp === 0 || !isAlight(realm, tileOf(body))) continue;
    body.hp = Math.max(0, body.hp - damage);
    announce(realm, { type: "burnt", who, id: body.id, tile: tileOf(body), damage });
    if (body.hp === 0) fall(realm, body, "fire");
  }
}

function burnOut(realm: Realm): void {
  const { sky, tick } = realm;
  const until = tick + ticks(FIRE.scorchedSeconds);
  const spent = sky.fires.filter((fire) => fire.until <= tick).map(({ tile }) => ({ tile, until }));
  sky.fires = sky.fires.filter((fire) => fire.until > tick);
  sky.scorched = [...sky.scorched.filter((scar) => scar.until > tick), ...spent];
}

/** Fire runs through forest before the wind while its weather lasts, hurts whoever stands in it, and burns out. Lava hurts as it does. */
export function tendFires(realm: Realm): void {
  const { fires, scorched, weather } = realm.sky;
  if (!every(realm, 1) || fires.length + scorched.length + realm.flows.length === 0) return;
  burnOut(realm);
  if (weather?.kind === "wildfire" && every(realm, FIRE.spreadSeconds)) spread(realm);
  for (const { tile } of realm.sky.fires) refresh(realm, tile, FIRE.lightRadius);
  scorch(realm, "cartographer", realm.cartographers, loseCartographer);
  scorch(realm, "worker", realm.workers, loseWorker);
  scorch(realm, "merchant", realm.merchants, loseMerchant);
}
