// Whether each means that needs no carrier gets through, and by what route.
import { type Hex, hexAtPoint, hexCentre, hexDistance, hexNeighbours, hexesWithin } from "#core/hex";
import { leastBy } from "#core/maths";
import type { Seat } from "#engine/turns";
import { COURIERS, type CourierId, POST, type SignalId } from "../../content/couriers";
import type { Ground } from "../../content/ground";
import { WILD } from "../../content/seats";
import type { CityFacts } from "../../state/entities";
import { isSoldier, stanceBetween } from "../board";
import { groundAt } from "../ground";
import { type Country, cheapestRoute } from "./search";

interface Ends {
  from: Seat;
  to: Seat;
}

/** What it would cost to build what a hex lacks, for those who plan a link. Infinity where it cannot be done. */
type Outlay = (hex: Hex) => number;
const NO_BUILDING: Outlay = () => Infinity;

/** The capital comes first, or while that is lost the oldest. */
export function citiesOf({ cities }: Pick<Country, "cities">, seat: Seat): CityFacts[] {
  const isCapital = (city: CityFacts): number => Number(city.capitalOf === seat);
  return cities.filter((city) => city.seat === seat).sort((a, b) => isCapital(b) - isCapital(a));
}

/** Whether the city has the building that the means needs. */
export function serves({ built }: CityFacts, means: CourierId): boolean {
  return built.some(({ id }) => id === COURIERS[means].building);
}

/** Towers and lines are anyone's to use, but on an enemy's land. */
function isOpenTo(country: Country, seat: Seat, { owner }: Ground): boolean {
  return owner === null || stanceBetween(country, seat, owner) !== "war";
}

export function hasTower({ works, pillaged }: Ground): boolean {
  return works === "semaphoreTower" && !pillaged;
}

function isInLineOfSight(country: Country, one: Hex, other: Hex): boolean {
  const steps = hexDistance(country, one, other);
  const [from, to] = [hexCentre(country, Math.min(one, other)), hexCentre(country, Math.max(one, other))];
  for (let step = 1; step < steps; step++) {
    const share = step / steps;
    const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    if (groundAt(country, hexAtPoint(country, point)).relief === "mountain") return false;
  }
  return true;
}

/** From any of the giver's cities, by one tower or more, to any of the other's land. */
export function towerRoute(country: Country, { from, to }: Ends, outlay = NO_BUILDING): Hex[] | undefined {
  const inRange = (hex: Hex): readonly Hex[] => hexesWithin(country, hex, POST.towerRange);
  const readerOf = (tower: Hex): Hex | undefined =>
    inRange(tower).find((hex) => groundAt(country, hex).owner === to && isInLineOfSight(country, tower, hex));
  const starts = citiesOf(country, from).map(({ hex }) => hex);
  const towers = cheapestRoute(country, {
    starts,
    onward: (hex) => inRange(hex).filter((next) => groundAt(country, next).relief === "hills"),
    cost(here, next) {
      const ground = groundAt(country, next);
      const cost = hasTower(ground) && isOpenTo(country, from, ground) ? 1 : outlay(next);
      return cost < Infinity && isInLineOfSight(country, here, next) ? cost : Infinity;
    },
    isGoal: (hex) => !starts.includes(hex) && readerOf(hex) !== undefined,
  });
  return towers && [...new Set([...towers, readerOf(towers.at(-1)!)!])];
}

export function carriesWire({ wire, works }: Ground): boolean {
  return wire || works === "city";
}

/** From any of the giver's cities, unbroken, to the edge of the other's land. */
export function wireRoute(country: Country, { from, to }: Ends, outlay = NO_BUILDING): Hex[] | undefined {
  const borderAt = (hex: Hex): Hex | undefined =>
    hexNeighbours(country, hex).find((next) => groundAt(country, next).owner === to);
  const line = cheapestRoute(country, {
    starts: citiesOf(country, from).map(({ hex }) => hex),
    cost(_, next) {
      const ground = groundAt(country, next);
      return carriesWire(ground) && isOpenTo(country, from, ground) ? 1 : outlay(next);
    },
    isGoal: (hex) => borderAt(hex) !== undefined,
  });
  return line && [...line, borderAt(line.at(-1)!)!];
}

function isJammed(country: Country, { seat, hex }: CityFacts): boolean {
  const jams = (thing: { seat: Seat; hex: Hex }, range: number): boolean =>
    hexDistance(country, thing.hex, hex) <= range &&
    thing.seat !== WILD &&
    stanceBetween(country, seat, thing.seat) === "war";
  return (
    country.units.some((unit) => jams(unit, POST.jamming.soldiers) && isSoldier(unit)) ||
    country.cities.some((city) => jams(city, POST.jamming.station) && serves(city, "wireless"))
  );
}

/** Its route if it gets through, the city where it is jammed, or undefined if there is no link. */
type Reach = { route: Hex[] } | { jammedAt: Hex } | undefined;

/** Between the first of each list that is not jammed. */
function overTheAir(country: Country, senders: CityFacts[], receivers: CityFacts[]): Reach {
  const route: Hex[] = [];
  for (const cities of [senders, receivers]) {
    const clear = cities.find((city) => !isJammed(country, city));
    if (!clear) return { jammedAt: cities[0]!.hex };
    route.push(clear.hex);
  }
  return { route };
}

/** Both ends must have a city. */
export function trySignal(country: Country, ends: Ends, means: SignalId): Reach {
  const [ours, theirs] = [citiesOf(country, ends.from), citiesOf(country, ends.to)];
  const stations = ours.filter((city) => serves(city, means));
  const [station, capital] = [stations[0], theirs[0]!];
  const along = (route: Hex[] | undefined): Reach => route && { route };
  if (means === "semaphore") return along(towerRoute(country, ends));
  if (!station) return undefined;
  switch (means) {
    case "telegraph":
      return along(wireRoute(country, ends));
    case "wireless":
      return overTheAir(country, stations, [capital]);
    case "exchange": {
      const hub = leastBy(stations, ({ hex }) => hexDistance(country, hex, capital.hex))!;
      const reach = overTheAir(country, [hub, ...ours], theirs);
      return reach && "route" in reach ? along([...new Set([hub.hex, ...reach.route, capital.hex])]) : reach;
    }
    case "aether":
      return along([station.hex, capital.hex]);
  }
}
