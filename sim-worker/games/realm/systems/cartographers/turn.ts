import { distance } from "#core/grid";
import { isUrgent } from "../../content/orders";
import type { Cartographer } from "../../state/entities";
import type { Realm } from "../../state/realm";
import { reachMarks } from "../commissions";
import { every, tileOf } from "../entities";
import { SWEEP_TICKS, refresh } from "../fog";
import { completeInvestigation, siteInHand } from "../sites";
import { finishRelighting } from "./defending";
import { recoverLanterns } from "./experience";
import { foeOf, strikeOut } from "./fighting";
import { lightRadiusAt } from "./lantern";
import { endOrder, followOrders, isHomeward } from "./orders";
import { musterAtCamp, statsOf } from "./party";
import { getUp, seekRest } from "./rest";
import { finishBurning } from "./stepping";

function warmByTheFire(realm: Realm, unit: Cartographer): void {
  const { campHealing, campRadius, cartographerHp } = statsOf(realm, unit);
  if (distance(realm, tileOf(unit), realm.camp) <= campRadius)
    unit.hp = Math.min(cartographerHp, unit.hp + campHealing);
}

function finishInvestigating(realm: Realm, unit: Cartographer): void {
  const site = siteInHand(realm, unit);
  if (site) completeInvestigation(realm, site);
  endOrder(realm, unit, site ? "done" : "failed");
}

function decide(realm: Realm, unit: Cartographer): void {
  const [order] = unit.orders;
  if (order && isHomeward(realm, order)) return followOrders(realm, unit);
  if (unit.stamina === 0 && !(order && isUrgent(order))) return seekRest(realm, unit);
  const foe = unit.fleeing ? undefined : foeOf(realm, unit);
  if (!foe) return followOrders(realm, unit);
  unit.doing = "fighting";
  unit.facing = tileOf(foe);
}

const TASKS: Partial<Record<Cartographer["doing"], (realm: Realm, unit: Cartographer) => void>> = {
  burning: finishBurning,
  resting: getUp,
  investigating: finishInvestigating,
  relighting: finishRelighting,
  fallen: musterAtCamp,
};

/** Each cartographer keeps their light's ground fresh, and finishes one step or task before choosing the next. */
export function moveCartographers(realm: Realm): void {
  for (const unit of realm.cartographers) {
    if (unit.doing !== "fallen") {
      if (realm.tick % SWEEP_TICKS === 0)
        refresh(realm, tileOf(unit), lightRadiusAt(realm, unit, tileOf(unit)));
      if (every(realm, 1)) warmByTheFire(realm, unit);
      strikeOut(realm, unit);
    }
    if (realm.tick < unit.stride.end) continue;
    if (unit.doing !== "fallen") {
      reachMarks(realm, unit);
      recoverLanterns(realm, unit);
    }
    const finishTask = TASKS[unit.doing];
    if (!finishTask) decide(realm, unit);
    else if (realm.tick >= unit.task.end) finishTask(realm, unit);
  }
}
