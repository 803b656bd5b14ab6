// Clans meet when either sees the other's land or people. Allies meet whomever their allies do.
import type { Hex } from "#core/hex";
import type { Seat } from "#engine/turns";
import { WILD } from "../content/seats";
import { teamOf } from "../content/setup";
import { relationBetween } from "../rulebook/board";
import { newSides } from "../state/diplomacy";
import type { Relation } from "../state/entities";
import type { World } from "../state/world";
import { hasMet } from "../view/view";
import { allSeats, tell, witnessesOf } from "./news";

export function teamIn(world: World, seat: Seat): Seat[] {
  return allSeats(world).filter((other) => teamOf(world.shape, other) === teamOf(world.shape, seat));
}

/** Between each of one team and each of another, which must have met. */
export function relationsAcross(world: World, one: Seat, other: Seat): Relation[] {
  return teamIn(world, one).flatMap((ours) =>
    teamIn(world, other).map((theirs) => relationBetween(world, ours, theirs)!),
  );
}

export function meet(world: World, one: Seat, other: Seat, hex: Hex): void {
  if (one === WILD || other === WILD || hasMet(world, one, other)) return;
  for (const ours of teamIn(world, one)) {
    for (const theirs of teamIn(world, other)) {
      world.relations.push({
        seats: [ours, theirs],
        stance: "peace",
        since: world.turn,
        opens: 0,
        offer: null,
        sides: newSides(),
      });
      tell(world, ours, { type: "met", seat: theirs }, ours === one ? hex : null);
      tell(world, theirs, { type: "met", seat: ours });
    }
  }
}

/** The seat has shown itself on the hex. */
export function beSeen(world: World, seat: Seat, hex: Hex): void {
  for (const witness of witnessesOf(world, hex)) meet(world, witness, seat, hex);
}
