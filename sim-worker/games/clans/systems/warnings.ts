// Threats of war, and how they are taken back or bought off.
import type { Seat } from "#engine/turns";
import { DIPLOMACY } from "../content/war";
import { sideOf } from "../rulebook/relations";
import { warningFor } from "../rulebook/warnings";
import type { World } from "../state/world";
import { glance } from "../view/view";
import { pay, postMarkets } from "./deals";
import { relationsAcross } from "./meeting";
import { remember } from "./memories";
import { tell } from "./news";

export function warn(world: World, seat: Seat, other: Seat): void {
  const warning = warningFor(glance(world, seat), other);
  sideOf(world, seat, other).warning = warning;
  tell(world, [seat, other], { type: "warned", seat, other, amount: warning.due });
}

export function relent(world: World, seat: Seat, other: Seat): void {
  sideOf(world, seat, other).warning = null;
  tell(world, [seat, other], { type: "relented", seat, other });
}

/** Tribute buys a truce, which binds the allies on both sides. */
export function appease(world: World, seat: Seat, other: Seat): void {
  const { tribute } = sideOf(world, other, seat).warning!;
  pay(world, seat, other, tribute);
  for (const relation of relationsAcross(world, seat, other)) {
    relation.opens = world.turn + DIPLOMACY.truceTurns;
    for (const side of relation.sides) side.warning = null;
  }
  remember(world, seat, other, "extorted");
  postMarkets(world, seat, other);
  tell(world, [seat, other], { type: "tributePaid", seat, other, amount: tribute });
}
