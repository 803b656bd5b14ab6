// The realm's own standing orders. They go through the same plans as a player's click, so they can do no more.
import { planAssignWorker } from "../commands/gathering";
import { planBuyTorches } from "../commands/shop";
import type { Realm } from "../state/realm";
import { every } from "./entities";
import { balance } from "./purse";

export function keepTorchesStocked(realm: Realm): void {
  if (balance(realm, "torches") >= realm.standing.torchFloor) return;
  const plan = planBuyTorches(realm, { amount: "lot" });
  if (!plan.refusal) plan.commit();
}

/** Tries one vacancy a second. One that the fog or the purse rules out for now goes to the back of the line. */
export function rehireWorkers(realm: Realm): void {
  const { vacancies } = realm.standing;
  const tile = every(realm, 1) ? vacancies.shift() : undefined;
  if (tile === undefined) return;
  const plan = planAssignWorker(realm, { tile });
  if (!plan.refusal) plan.commit();
  else if (["tooPoor", "notHeld", "noHeldPath"].includes(plan.refusal.reason)) vacancies.push(tile);
}
