// What must hold of deals, warnings and debts.
import { ensure } from "#core/ensure";
import { relationBetween } from "../rulebook/board";
import type { SavedWorld } from "./world";

export function checkDiplomacy(world: SavedWorld): void {
  const { deals, relations, clans, turn, nextId } = world;
  const areLiving = (seats: readonly number[]): boolean => seats.every((seat) => clans[seat]?.alive);
  deals.forEach(({ id, seats, began, ends }, at) => {
    const stance = relationBetween(world, ...seats)?.stance ?? "war";
    ensure(stance !== "war" && areLiving(seats), ["deals", at, "seats"], "is not two living clans at peace");
    ensure(began <= turn && began < ends, ["deals", at, "ends"], "is not a term that has begun");
    const isOwn = id < nextId && deals.findIndex((deal) => deal.id === id) === at;
    ensure(isOwn, ["deals", at, "id"], "is not its own");
  });
  relations.forEach(({ seats, stance, sides }, at) => {
    const isPossible = sides.every(
      ({ warning, owes }) =>
        (!warning || stance === "peace") && (areLiving(seats) || (!warning && owes === 0)),
    );
    ensure(isPossible, ["relations", at, "sides"], "has a warning or a debt that could not stand");
    const isOneOfEach = sides.every(
      ({ memories }) => new Set(memories.map(({ id }) => id)).size === memories.length,
    );
    ensure(isOneOfEach, ["relations", at, "sides"], "has two memories of a kind");
  });
}
