// The model's wars: an army marches on a town, and wears it down at a pace that the odds set.
import { clamp, leastBy } from "#core/maths";
import { WARNING } from "../../content/diplomacy";
import { CAPTURE } from "../../content/war";
import { ARMIES, GROWTH } from "./figures";
import { changeMight, eraStrength } from "./growth";
import type { Course, Power, Siege, Town } from "./sketch";

/** One of those that were founded after the sketch was made. */
const NEW_TOWN: Town = { marches: [], walls: 1, weight: 0.6, isCapital: false };

const marchTo = ({ marches }: Town, { seat }: Power): number => marches[seat] ?? Infinity;

function nearestTown(power: Power, foe: Power): Town | undefined {
  return leastBy(foe.towns, (town) => marchTo(town, power));
}

export function distanceBetween(power: Power, foe: Power): number {
  return marchTo(nearestTown(power, foe) ?? NEW_TOWN, power);
}

function siegeOf(town: Town, foe: Power, hexes: number): Siege {
  return { town, other: foe.seat, turns: hexes / ARMIES.hexesPerTurn, breach: 0 };
}

function setOut(power: Power, foe: Power, wanted: Town | undefined): Siege {
  const town = (wanted && foe.towns.includes(wanted) ? wanted : nearestTown(power, foe)) ?? NEW_TOWN;
  return siegeOf(town, foe, marchTo(town, power));
}

function goToWar(one: Power, other: Power): void {
  one.enemies = [...one.enemies, other.seat];
  other.enemies = [...other.enemies, one.seat];
}

export function makePeace(one: Power, other: Power): void {
  one.enemies = one.enemies.filter((seat) => seat !== other.seat);
  other.enemies = other.enemies.filter((seat) => seat !== one.seat);
}

type Sides = Record<"sent" | "relief" | "held" | "odds", number>;

const TAKEN = ["production", "science", "gold"] as const;

function capture(power: Power, foe: Power, town: Town): void {
  const share = foe.cities < 2 ? 1 : Math.min(1, town.weight / foe.cities);
  for (const id of TAKEN) {
    power[id] += ARMIES.spoils * share * Math.max(0, foe[id]);
    foe[id] *= 1 - share;
  }
  const citizens = (share * foe.population * CAPTURE.citizens) / 100;
  power.population += citizens;
  power.happiness += GROWTH.city.happiness + (citizens * GROWTH.citizen.happiness) / 2;
  power.land += share * foe.land;
  power.greatWorks += share * foe.greatWorks;
  power.cities++;
  power.towns = [...power.towns, town];
  foe.population *= 1 - share;
  foe.land *= 1 - share;
  foe.greatWorks *= 1 - share;
  foe.cities = share === 1 ? 0 : foe.cities - 1;
  foe.towns = foe.towns.filter((each) => each !== town);
}

/** The might on each side of a siege. */
function sidesOf(power: Power, foe: Power, town: Town, force: number): Sides {
  const quality = Math.sqrt(eraStrength(power) / eraStrength(foe));
  const sent = power.might * force;
  const relief = (foe.might * ARMIES.relief) / Math.sqrt(Math.max(1, foe.enemies.length));
  const held = relief * foe.fortune + ARMIES.town * (town.walls + foe.walls) * eraStrength(foe);
  return { sent, relief, held, odds: Math.max(Number.EPSILON, (sent * power.fortune * quality) / held) };
}

/** Fights for up to so many turns, and returns how many it took. */
function assault(power: Power, foe: Power, siege: Siege, force: number, most: number): number {
  const { sent, relief, held, odds } = sidesOf(power, foe, siege.town, force);
  const pace = clamp((odds - ARMIES.stalemate) * ARMIES.breach, 0, ARMIES.mostBreach);
  const turns = Math.min(most, (1 - siege.breach) / pace);
  const toll = ARMIES.losses * turns * Math.min(sent, held);
  changeMight(power, -Math.min(sent, toll / Math.sqrt(odds)));
  changeMight(foe, -Math.min(relief, toll * Math.sqrt(odds)));
  siege.breach = turns < most ? 1 : siege.breach + turns * pace;
  return turns;
}

/** So many turns of a campaign, which goes on to the next town when one falls. */
export function strike(power: Power, foe: Power, { town, force = ARMIES.sent }: Course, turns: number): void {
  let siege = power.siege?.other === foe.seat ? { ...power.siege } : setOut(power, foe, town);
  for (let left = turns; left > 0 && foe.cities > 0;) {
    const marched = Math.min(left, siege.turns);
    siege.turns -= marched;
    left -= marched;
    if (left === 0) break;
    if (!power.enemies.includes(foe.seat)) {
      if (sidesOf(power, foe, siege.town, force).odds <= ARMIES.stalemate) break;
      goToWar(power, foe);
      siege.turns = WARNING.turns;
      continue;
    }
    // Another may have taken it first.
    const isHeld = siege.town === NEW_TOWN || foe.towns.includes(siege.town);
    if (isHeld) left -= assault(power, foe, siege, force, left);
    if (isHeld && siege.breach < 1) break;
    if (isHeld) capture(power, foe, siege.town);
    siege = siegeOf(nearestTown(power, foe) ?? NEW_TOWN, foe, ARMIES.onward);
  }
  power.siege = siege;
}
