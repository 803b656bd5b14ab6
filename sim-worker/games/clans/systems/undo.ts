// A person may take an order back, until it has shown them something new, thrown dice or touched anyone else.
import { copyOf } from "#core/copy";
import { randomInt } from "#core/random";
import { MOST_UNDO_STEPS, type SavedWorld, type UndoStep, type World } from "../state/world";
import { isPlayedByPerson } from "../view/view";

/** Call it before an order is carried out. */
export function keepUndoStep(world: World): void {
  const clan = world.clans[world.toMove]!;
  if (!isPlayedByPerson(clan)) return;
  const isOwn = ({ seat }: { seat: number }): boolean => seat === clan.seat;
  const step = copyOf({
    clan,
    cities: world.cities.filter(isOwn),
    units: world.units.filter(isOwn),
    formations: world.formations.filter(isOwn),
  });
  world.undo = [...world.undo, step].slice(-MOST_UNDO_STEPS);
}

/** Nothing that has been done so far can be taken back. */
export function seal(world: World): void {
  world.undo = [];
}

/** The parts of the world that taking a step back replaces. */
export function undone(
  world: SavedWorld,
  { clan, cities, units, formations }: UndoStep,
): Pick<SavedWorld, "clans" | "cities" | "units" | "formations"> {
  const withOwn = <Thing extends { id: number; seat: number }>(all: Thing[], own: Thing[]): Thing[] =>
    [...all.filter(({ seat }) => seat !== clan.seat), ...own].sort((a, b) => a.id - b.id);
  return {
    clans: world.clans.with(clan.seat, clan),
    cities: withOwn(world.cities, cities),
    units: withOwn(world.units, units),
    formations: withOwn(world.formations, formations),
  };
}

export function undo(world: World): void {
  Object.assign(world, undone(world, world.undo.pop()!));
}

/** All luck is drawn through here, so that none can be drawn twice. */
export function diceOf(world: World): World["dice"] {
  seal(world);
  return world.dice;
}

/** Both ends included. */
export function roll(world: World, least: number, most: number): number {
  return randomInt(diceOf(world), least, most);
}
