// What follows when the fog or a shadow takes something of the player's.
import { type Tile, disc } from "#core/grid";
import { isStanding } from "../content/orders";
import type { Folk, LossCause } from "../events";
import type { Cartographer, Merchant, Tower, Worker } from "../state/entities";
import { type Realm, WEAR } from "../state/realm";
import { announce } from "./announce";
import { dropLantern } from "./cartographers/experience";
import { dropAt } from "./drops";
import { byId, spanOf, tileOf, without } from "./entities";
import { refreshParty } from "./figures";
import { isHeld, isProtected } from "./land";
import { relight, towerRadius } from "./light";
import { abandonIdleWoodCamps } from "./nodes";
import { closeRoute, goldPerTrip, hasEndAt, routeOf } from "./routes";
import { breakOffInvestigation } from "./sites";

function recordLoss(realm: Realm, who: Folk | "tower", id: number, tile: Tile, cause: LossCause): void {
  realm.tally.losses[who]++;
  announce(realm, { type: "lost", who, id, tile, cause });
}

export function loseCartographer(realm: Realm, unit: Cartographer, cause: LossCause): void {
  recordLoss(realm, "cartographer", unit.id, tileOf(unit), cause);
  breakOffInvestigation(realm, unit);
  dropLantern(realm, unit);
  if (realm.stats.fallenReturn <= 0) {
    realm.cartographers = without(realm.cartographers, unit);
    refreshParty(realm);
  }
  unit.doing = "fallen";
  unit.task = spanOf(realm, realm.stats.returnSeconds);
  unit.path = [];
  unit.fleeing = false;
  // A standing order or a post outlasts a fall. Any other order would only walk the unit back to what killed it.
  unit.orders = unit.orders.filter((order) => isStanding(order) || order.kind === "stand");
}

export function loseWorker(realm: Realm, worker: Worker, cause: LossCause): void {
  recordLoss(realm, "worker", worker.id, tileOf(worker), cause);
  realm.workers = without(realm.workers, worker);
  if (realm.standing.rehire) realm.standing.vacancies.push(byId(realm.nodes, worker.node)!.tile);
  abandonIdleWoodCamps(realm);
}

export function loseMerchant(realm: Realm, merchant: Merchant, cause: LossCause): void {
  recordLoss(realm, "merchant", merchant.id, tileOf(merchant), cause);
  realm.merchants = without(realm.merchants, merchant);
  if (merchant.laden) dropAt(realm, tileOf(merchant), "coin", goldPerTrip(realm, routeOf(realm, merchant)));
}

export function loseTower(realm: Realm, tower: Tower, cause: LossCause): void {
  recordLoss(realm, "tower", tower.id, tower.tile, cause);
  realm.towers = without(realm.towers, tower);
  for (const route of realm.routes) if (hasEndAt(route, tower.tile)) closeRoute(realm, route);
  abandonIdleWoodCamps(realm);
  if (tower.state !== "lit") return;

  relight(realm);
  for (const tile of disc(realm, tower.tile, towerRadius(realm, tower))) {
    if (isHeld(realm, tile) && !isProtected(realm, tile)) realm.land.wear[tile] = WEAR.fading;
  }
}
