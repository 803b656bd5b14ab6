// What leaders remember of each other.
import type { Seat } from "#engine/turns";
import { MEMORIES, type MemoryId } from "../content/diplomacy";
import { isGrievance, recalled, weighed } from "../rulebook/attitude";
import { sideOf } from "../rulebook/relations";
import type { World } from "../state/world";

/** It is added to what is left of any like memory, and the two then fade together. */
export function remember(world: World, leader: Seat, other: Seat, id: MemoryId, times = 1): void {
  const { turn } = world;
  const side = sideOf(world, leader, other);
  const old = side.memories.find((memory) => memory.id === id);
  const left = old ? recalled(old, world.clans[leader]!.id, turn).amount : 0;
  const { each, most } = MEMORIES[id];
  const regard = weighed({ each: left + each * times, most }, 1);
  side.memories = [...side.memories.filter((memory) => memory !== old), { id, regard, turn }];
  if (isGrievance(id)) side.wronged ??= turn;
}

/** The two have come to terms. It softens no memory, and only counts how long each held out. */
export function countPardons(world: World, one: Seat, other: Seat): void {
  for (const [seat, partner] of [
    [one, other],
    [other, one],
  ] as const) {
    const side = sideOf(world, seat, partner);
    if (side.wronged === null) continue;
    const { deeds } = world.clans[seat]!;
    deeds.pardons++;
    deeds.pardonTurns += Math.max(0, world.turn - side.wronged);
    side.wronged = null;
  }
}
