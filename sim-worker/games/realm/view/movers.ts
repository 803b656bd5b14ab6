// Strides and spans are replaced, never changed in place, so a view can share them with the state.
import { SUB_UNITS } from "../content/currencies";
import { MERCHANT, WORKER } from "../content/folk";
import { rankAt } from "../content/people";
import type { Cartographer, Drop, Merchant, Shadow, Worker } from "../state/entities";
import type { Realm } from "../state/realm";
import { fogInReach, lightRadiusAt } from "../systems/cartographers/lantern";
import { statsOf } from "../systems/cartographers/party";
import { expiryOf } from "../systems/drops";
import { tileOf } from "../systems/entities";
import type {
  CartographerDoing,
  CartographerView,
  DropView,
  MerchantView,
  ShadowView,
  WorkerView,
} from "./types";

const TIMED: CartographerDoing[] = ["burning", "resting", "investigating", "relighting", "fallen"];

export function viewCartographer(realm: Realm, unit: Cartographer): CartographerView {
  const { id, number, person, trait, experience, calling, hp, stamina, stride, doing, facing } = unit;
  const stats = statsOf(realm, unit);
  const [next] = unit.path;
  return {
    id,
    number,
    person,
    trait,
    experience,
    rank: rankAt(experience),
    damage: Math.round(stats.attackDamage),
    speed: stats.cartographerSpeed,
    calling,
    stride,
    doing,
    facing,
    hp,
    mostHp: stats.cartographerHp,
    stamina,
    mostStamina: Math.round(stats.stamina),
    lightRadius: lightRadiusAt(realm, unit, tileOf(unit)),
    task: TIMED.includes(doing) ? unit.task : null,
    burning: doing === "burning" && next !== undefined ? fogInReach(realm, unit, next) : [],
    orders: [...unit.orders],
    path: [...unit.path],
  };
}

export function viewWorker({ id, node, hp, stride, doing, task, load }: Worker): WorkerView {
  const isBusy = doing === "harvesting" || doing === "depositing";
  const carrying = doing === "harvesting" ? null : (load?.kind ?? null);
  return { id, node, hp, mostHp: WORKER.hp, stride, doing, task: isBusy ? task : null, carrying };
}

export function viewMerchant({ id, route, hp, stride, doing, laden }: Merchant): MerchantView {
  return { id, route, hp, mostHp: MERCHANT.hp, stride, doing, laden };
}

export function viewShadow(shadow: Shadow): ShadowView {
  const { id, kind, front, loot, hp, mostHp, stride, level, doing, emergedAt, facing } = shadow;
  return { id, kind, front, loot, hp, mostHp, stride, level, doing, emergedAt, facing };
}

export function viewDrop(drop: Drop): DropView {
  const { id, kind, value, droppedAt, stride } = drop;
  return { id, kind, value: value / SUB_UNITS, life: { start: droppedAt, end: expiryOf(drop) }, stride };
}
