// Commands that buy or take something with no place on the map to put it.
import { disc, distance } from "#core/grid";
import { clamp } from "#core/maths";
import { type Amounts, TORCH_LOT } from "../content/currencies";
import { HINT } from "../content/progress";
import { UPGRADES, type UpgradeId, mostLevelsOf, rivalOf } from "../content/upgrades";
import type { Realm } from "../state/realm";
import { announce } from "../systems/announce";
import { glimpse } from "../systems/charting";
import { collect } from "../systems/drops";
import { byId } from "../systems/entities";
import { refreshFigures } from "../systems/figures";
import { hasWarrant, isOutlined } from "../systems/land";
import { tilesHeldBy, towerLights } from "../systems/light";
import { balance, grantAt, priceAfter } from "../systems/purse";
import type { Offer } from "../view/types";
import {
  type Args,
  type RealmPlan,
  allow,
  firstRefusal,
  isOnMap,
  offer,
  purchase,
  refuse,
  whyLocked,
} from "./plans";
import type { Refusal } from "./refusals";
import { standingAfter } from "../systems/destinations";

export function upgradePrice(realm: Realm, id: UpgradeId, owned: number): Amounts {
  return priceAfter(realm, UPGRADES[id].price, UPGRADES[id].growth, owned);
}

function whyNotUpgrade(realm: Realm, id: UpgradeId): Refusal | null {
  const { price, needs, fromAscensions = 0 } = UPGRADES[id];
  const rival = hasWarrant(realm, "polymath") ? undefined : rivalOf(id);
  return firstRefusal(
    (realm.upgrades[id] ?? 0) >= mostLevelsOf(id) && "atMostLevel",
    realm.phase !== "playing" && price.cp === undefined && "runOver",
    standingAfter(realm).ascensions < fromAscensions && { reason: "notOnOffer", ascensions: fromAscensions },
    rival !== undefined && Boolean(realm.upgrades[rival]) && { reason: "ruledOut", by: rival },
    whyLocked(realm, needs),
    id === "territoryLock" && !realm.towers.some((tower) => tower.state === "lit") && "noLitTowers",
  );
}

export function upgradeOffer(realm: Realm, id: UpgradeId): Offer {
  return offer(realm, upgradePrice(realm, id, realm.upgrades[id] ?? 0), whyNotUpgrade(realm, id));
}

function tilesToLock(realm: Realm): number[] {
  return [...new Set(towerLights(realm).flatMap((light) => tilesHeldBy(realm, light)))];
}

export function planBuyUpgrade(realm: Realm, { upgrade }: Args<"buyUpgrade">): RealmPlan {
  const tiles = upgrade === "territoryLock" ? tilesToLock(realm) : undefined;
  const deliver = (): void => {
    const level = (realm.upgrades[upgrade] ?? 0) + 1;
    realm.upgrades[upgrade] = level;
    for (const tile of tiles ?? []) realm.land.locked[tile] = 1;
    refreshFigures(realm);
    announce(realm, { type: "upgraded", upgrade, level });
  };
  return purchase(realm, upgradeOffer(realm, upgrade), deliver, { tiles });
}

/** A handful is as many lots as fit and can be paid for, so it never costs more than clicking would. */
export function torchOffer(realm: Realm, amount: Args<"buyTorches">["amount"]): Offer & { torches: number } {
  const lotPrice = priceAfter(realm, { gold: TORCH_LOT.gold }, 1, 0).gold!;
  const fit = Math.floor((realm.stats.torchCap - balance(realm, "torches")) / TORCH_LOT.torches);
  const affordable = Math.floor(balance(realm, "gold") / lotPrice);
  const lots = amount === "lot" ? 1 : clamp(Math.min(fit, affordable), 1, TORCH_LOT.lotsInHandful);
  const torches = lots * TORCH_LOT.torches;
  return { ...offer(realm, { gold: lots * lotPrice }, fit <= 0 && "torchesFull"), torches };
}

export function planBuyTorches(realm: Realm, { amount }: Args<"buyTorches">): RealmPlan {
  const { torches, ...lots } = torchOffer(realm, amount);
  const pays = { torches };
  return purchase(realm, lots, () => grantAt(realm, realm.camp, pays, "purchase"), { pays });
}

export function planSetTorchFloor(realm: Realm, { torches }: Args<"setTorchFloor">): RealmPlan {
  return allow(() => (realm.standing.torchFloor = torches));
}

export function planBuyHint(realm: Realm, { tile }: Args<"buyHint">): RealmPlan {
  if (!isOnMap(realm, tile)) return refuse("offMap");
  const { knowledge, growthPerTile, radius } = HINT;
  const tiles = disc(realm, tile, radius).filter((near) => !isOutlined(realm, near));
  const fromCamp = Math.round(distance(realm, tile, realm.camp));
  const price = priceAfter(realm, { knowledge }, growthPerTile, fromCamp);
  const hint = offer(realm, price, tiles.length === 0 && "alreadyKnown");
  const deliver = (): void => {
    glimpse(realm, tile, radius);
    announce(realm, { type: "hinted", tile });
  };
  return purchase(realm, hint, deliver, { tiles, radius });
}

export function planCollect(realm: Realm, { drop: id }: Args<"collect">): RealmPlan {
  const drop = byId(realm.drops, id);
  return drop ? allow(() => collect(realm, drop)) : refuse("gone");
}
