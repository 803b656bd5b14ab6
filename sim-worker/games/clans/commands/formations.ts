// Carrying out an order to a formation, once the rulebook has allowed it.
import { copyOf } from "#core/copy";
import { assaultOn } from "../rulebook/formations/assault";
import type { FormationOrder } from "../rulebook/judge/formations";
import type { World } from "../state/world";
import { assault } from "../systems/formations/assault";
import { setDuty } from "../systems/formations/duties";
import { dissolve } from "../systems/formations/links";
import { glance } from "../view/view";

export function orderFormation(world: World, order: FormationOrder): void {
  const formation = world.formations.find(({ id }) => id === order.formation)!;
  switch (order.type) {
    case "march":
      return setDuty(world, formation, { kind: "march", goal: order.to });
    case "assault":
      formation.duty = null;
      return assault(world, assaultOn(glance(world, formation.seat), formation, order.target, order.manner)!);
    case "setShape":
      return void Object.assign(formation, { shape: order.shape, isForming: true });
    case "setDuty":
      return setDuty(world, formation, copyOf(order.duty));
    case "dissolve":
      return dissolve(world, formation);
  }
}
