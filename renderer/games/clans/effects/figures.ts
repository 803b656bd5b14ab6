// The units as they are to be drawn just now: those of the view, set back by whatever has still to be played.
import type { Hex } from "#core/hex";
import { sumBy } from "#core/maths";
import type { Seat } from "#engine/turns";
import { UNIT, type UnitId } from "#games/clans/content/units";
import type { Fighter } from "#games/clans/events";
import type { CityFacts, Unit } from "#games/clans/state/entities";
import type { ClansView } from "#games/clans/view/types";
import { type Act, MOMENTS, fightersOf } from "./playback";

export interface Figure {
  id: number;
  seat: Seat;
  kind: UnitId;
  hex: Hex;
  health: number;
  /** How far it has come out of the fog, or has not yet gone into it. */
  presence: number;
  /** Undefined for one that has fallen, or has left the seat's sight. */
  unit?: Unit;
  deed?: { kind: "walk" | "strike" | "shoot" | "withstand"; toward: Hex; progress: number };
}

/** Its part in each fight whose blow has not landed yet. */
function blowsToCome(acts: readonly Act[], id: number): Fighter[] {
  return acts.flatMap(({ event, progress }) =>
    event.type === "fought" && progress < MOMENTS.landed
      ? fightersOf(event).filter((side) => side.id === id)
      : [],
  );
}

function healthBefore(blows: Fighter[], now: number): number {
  const last = blows.findIndex(({ fell }) => fell);
  return sumBy(last < 0 ? blows : blows.slice(0, last + 1), ({ damage }) => damage) + (last < 0 ? now : 0);
}

/** A city keeps its health, and its masters, until the blow lands. */
export function cityAsShown(acts: readonly Act[], city: CityFacts): CityFacts {
  const blows = blowsToCome(acts, city.id);
  return blows[0] ? { ...city, seat: blows[0].seat, health: healthBefore(blows, city.health) } : city;
}

type Part = Pick<Figure, "id" | "seat" | "kind" | "hex" | "deed"> & { fell?: boolean };

function partsIn({ event, progress }: Act): Part[] {
  const deed = (kind: NonNullable<Figure["deed"]>["kind"], toward: Hex): Figure["deed"] =>
    progress < 0 ? undefined : { kind, toward, progress };
  if (event.type === "noted") return [];
  if (event.type === "stepped") {
    const { unit: id, seat, kind, from, to } = event;
    return [{ id, seat, kind, hex: from, deed: deed("walk", to) }];
  }
  const { attacker, defender, attackers, defenders, isShot } = event;
  const charge = ({ strikes }: Fighter): Figure["deed"] =>
    isShot && !strikes ? undefined : deed(!strikes ? "withstand" : isShot ? "shoot" : "strike", defender.hex);
  return [
    ...attackers.map((fighter) => ({ ...fighter, deed: charge(fighter) })),
    ...defenders.map((fighter) => ({ ...fighter, deed: deed("withstand", attacker.hex) })),
  ].flatMap(({ kind, ...part }) => (kind ? { ...part, kind } : []));
}

function presenceOf(view: ClansView, { event, progress }: Act, isLeaving: boolean): number {
  if (event.type !== "stepped") return 1;
  const walked = Math.max(0, progress);
  if (isLeaving) return 1 - walked;
  return event.seat !== view.seat && !view.sight[event.from] && view.sight[event.to] ? walked : 1;
}

export function figuresOf(view: ClansView, acts: readonly Act[]): Figure[] {
  const units = new Map(view.units.map((unit) => [unit.id, unit]));
  const parts = acts.flatMap((act) => partsIn(act).map((part) => ({ act, part })));
  const lastActs = new Map(parts.map(({ act, part }) => [part.id, act]));
  const figures = new Map<number, Figure>();
  const stand = (unit: Unit): void => {
    const { id, seat, kind, hex, health } = unit;
    if (!figures.has(id)) figures.set(id, { id, seat, kind, hex, health, presence: 1, unit });
  };

  for (const { act, part } of parts) {
    if (figures.has(part.id)) continue;
    const unit = units.get(part.id);
    const hasFallen = part.fell && act.progress >= MOMENTS.landed;
    const health = healthBefore(blowsToCome(acts, part.id), unit?.health ?? UNIT.health);
    const presence = presenceOf(view, act, !unit && lastActs.get(part.id) === act);
    figures.set(part.id, { ...part, unit, presence, health: hasFallen ? 0 : Math.min(UNIT.health, health) });
  }
  for (const { overrun } of acts) overrun.forEach(stand);
  view.units.forEach(stand);
  return [...figures.values()];
}
