// What each seat can see. Sight only grows during a turn, and is worked out afresh as the turn begins and ends.
import { copyOf } from "#core/copy";
import { type Hex, hexNeighbours, hexesWithin } from "#core/hex";
import type { Seat } from "#engine/turns";
import { CITY } from "../content/cities";
import { POST } from "../content/couriers";
import { type Ground, codeOf } from "../content/ground";
import { WILD } from "../content/seats";
import { statOf } from "../rulebook/effects";
import { groundAt } from "../rulebook/ground";
import { sightOf } from "../rulebook/traits";
import type { City, Unit } from "../state/entities";
import type { World } from "../state/world";
import { glance } from "../view/view";
import { beSeen, meet, teamIn } from "./meeting";
import { witnessesOf } from "./news";
import { catchCarriers } from "./post/catching";
import { stampSeen } from "./post/maps";
import { seal } from "./undo";

export interface Sighting {
  /** Some ground was not as the seat had it charted. */
  isChanged: boolean;
  /** Other seats' units that have come into sight. */
  strangers: Unit[];
}

/** Another clan's city stands tall, and is seen with any of its land that lies beside it. */
export function reveal(world: World, seat: Seat, hexes: Iterable<Hex>): Sighting {
  const chart = world.charts[seat]!;
  const fresh: Hex[] = [];
  let isChanged = false;
  const inSight = [...hexes];
  for (const hex of inSight) {
    if (chart.sight[hex]) continue;
    fresh.push(hex);
    chart.sight[hex] = 1;
    isChanged ||= chart.hexes[hex] !== world.hexes[hex];
    chart.hexes[hex] = world.hexes[hex]!;
    const { owner } = groundAt(world, hex);
    if (owner === null || owner === seat) continue;
    meet(world, seat, owner, hex);
    inSight.push(...hexNeighbours(world, hex).filter((next) => groundAt(world, next).works === "city"));
  }
  if (fresh.length === 0) return { isChanged, strangers: [] };
  seal(world);
  const strangers = world.units.filter((unit) => unit.seat !== seat && fresh.includes(unit.hex));
  for (const unit of strangers) meet(world, seat, unit.seat, unit.hex);
  return { isChanged, strangers };
}

/** `bonus` is its clan's. */
function seenBy(world: World, unit: Unit, bonus: number): readonly Hex[] {
  return hexesWithin(world, unit.hex, sightOf(unit, groundAt(world, unit.hex)) + bonus);
}

export function sightBonus(world: World, seat: Seat): number {
  return seat === WILD ? 0 : statOf(glance(world, seat), "sight");
}

/** The unit looks about it, is seen, and catches any carrier that it can. */
export function lookFrom(world: World, unit: Unit, bonus = sightBonus(world, unit.seat)): Sighting {
  if (unit.seat === WILD) return { isChanged: catchCarriers(world, unit), strangers: [] };
  beSeen(world, unit.seat, unit.hex);
  const sighting = reveal(world, unit.seat, seenBy(world, unit, bonus));
  return catchCarriers(world, unit) ? { ...sighting, isChanged: true } : sighting;
}

export function watchFrom(world: World, city: City, seat = city.seat): void {
  reveal(world, seat, hexesWithin(world, city.hex, CITY.sight));
  const { sight } = world.charts[seat]!;
  for (const hex of city.hexes) {
    const beside = hexNeighbours(world, hex);
    if (beside.some((next) => !sight[next])) reveal(world, seat, beside);
  }
}

/** What is no longer watched passes into memory. Allies share what they see. */
export function lookAfresh(world: World, seat: Seat): void {
  const chart = world.charts[seat]!;
  const view = glance(world, seat);
  const team = teamIn(world, seat);
  const bonus = statOf(view, "sight");
  chart.cities = copyOf(view.cities.filter((city) => city.seat !== seat));
  chart.reports = chart.reports.filter(
    ({ hex, read }) => !chart.sight[hex] && world.turn <= read + POST.newsTurns,
  );
  stampSeen(chart.seen, chart.sight, world.turn);
  chart.sight.fill(0);
  for (const city of world.cities) if (team.includes(city.seat)) watchFrom(world, city, seat);
  const seen: Hex[] = [];
  for (const unit of world.units) if (team.includes(unit.seat)) seen.push(...seenBy(world, unit, bonus));
  reveal(world, seat, seen);
}

/** The ground changes only through here, so that all who watch it see it change. */
export function changeGround(world: World, hex: Hex, change: Partial<Ground>): void {
  const code = (world.hexes[hex] = codeOf({ ...groundAt(world, hex), ...change }));
  for (const seat of witnessesOf(world, hex)) world.charts[seat]!.hexes[hex] = code;
  if (typeof change.owner === "number") beSeen(world, change.owner, hex);
  seal(world);
}
