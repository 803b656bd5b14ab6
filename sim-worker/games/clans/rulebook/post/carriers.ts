// The way that a carrier takes, and who can catch it.
import { type Hex, hexDistance, hexesWithin } from "#core/hex";
import type { Seat } from "#engine/turns";
import { CARRIERS, type CarrierId, type Going, POST } from "../../content/couriers";
import { type Ground, isRough, isWater } from "../../content/ground";
import { UNITS } from "../../content/units";
import type { Unit } from "../../state/entities";
import { isSoldier, stanceBetween } from "../board";
import { groundAt } from "../ground";
import { type Country, cheapestRoute } from "./search";

/** Time is counted in parts of a turn that every pace divides. */
const TURN = 60;
/** How far round a danger a carrier keeps, and how much longer it would go to spare itself one hex there. */
const BERTH = { hexes: 2, time: TURN };

export interface Trip {
  route: Hex[];
  /** The place in the route that it has got to after each turn. */
  stops: number[];
}

function goingOn(ground: Ground): Going {
  if (isWater(ground)) return "water";
  if (ground.relief === "mountain") return "mountain";
  if (ground.postRoad || ground.works === "city") return "postRoad";
  return ground.road ? "road" : isRough(ground) ? "rough" : "open";
}

function stopsAlong(route: Hex[], timeOn: (hex: Hex) => number): number[] {
  const stops: number[] = [];
  let time = 0;
  for (let step = 1; step < route.length; step++) {
    time += timeOn(route[step]!);
    stops[Math.ceil(time / TURN) - 1] = step;
  }
  return stops;
}

/** It knows the lie of the land, and goes round its clan's enemies' land and the `dangers`. It knows of no army. */
export function tripOf(
  country: Country,
  { seat, kind }: { seat: Seat; kind: CarrierId },
  [start, goal]: [Hex, Hex],
  dangers: readonly Hex[] = [],
): Trip {
  const { pace } = CARRIERS[kind];
  const shunned = new Set(dangers.flatMap((hex) => hexesWithin(country, hex, BERTH.hexes)));
  const timeOn = (hex: Hex): number => TURN / pace[goingOn(groundAt(country, hex))];
  const isRisky = (hex: Hex): boolean => {
    const { owner } = groundAt(country, hex);
    return shunned.has(hex) || (owner !== null && stanceBetween(country, seat, owner) === "war");
  };
  const route = cheapestRoute(country, {
    starts: [start],
    isGoal: (hex) => hex === goal,
    cost: (_, hex) => timeOn(hex) + (isRisky(hex) ? BERTH.time : 0),
    estimate: (hex) => (hexDistance(country, hex, goal) * TURN) / pace.postRoad,
  })!;
  return { route, stops: stopsAlong(route, timeOn) };
}

/** Whether such a unit could catch such a carrier. Only marksmen can bring down a bird. */
function canCatch(unit: Unit, kind: CarrierId): boolean {
  return isSoldier(unit) && (!CARRIERS[kind].flies || UNITS[unit.kind].role === "ranged");
}

/** The enemy who has a carrier on that hex at their mercy. It is safe in a friendly city, or with a soldier of its own clan. */
export function catcherOf(
  country: Country,
  { seat, kind }: { seat: Seat; kind: CarrierId },
  hex: Hex,
): Unit | undefined {
  const isEnemy = (other: Seat): boolean => stanceBetween(country, seat, other) === "war";
  const near = country.units.filter((unit) => hexDistance(country, unit.hex, hex) <= POST.catchRange);
  const { works, owner } = groundAt(country, hex);
  const isSheltered =
    (works === "city" && !isEnemy(owner!)) ||
    near.some((unit) => unit.hex === hex && unit.seat === seat && isSoldier(unit));
  return isSheltered ? undefined : near.find((unit) => isEnemy(unit.seat) && canCatch(unit, kind));
}
