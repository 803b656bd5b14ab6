// Which city to make war on, and whether the army before it is enough.
import { type Hex, hexDistance, hexSpread } from "#core/hex";
import { sumBy } from "#core/maths";
import type { Seat } from "#engine/turns";
import { UNKNOWN, isWater } from "../content/ground";
import { UNITS } from "../content/units";
import { CROSSINGS, SIEGE } from "../content/war";
import { distanceHome } from "../advisers/safety";
import { attitudeOf } from "../rulebook/attitude";
import { enemiesOf, isSoldier, ownUnits, relationBetween } from "../rulebook/board";
import { meanDamage } from "../rulebook/combat";
import { groundAt } from "../rulebook/ground";
import { knows } from "../rulebook/research";
import { cityHealth, cityStrength } from "../rulebook/strength";
import { hasAbility, mightOf, shoots } from "../rulebook/traits";
import { lastTurn, peaceRace, teamSeats } from "../rulebook/victory";
import type { CityFacts, Unit } from "../state/entities";
import type { ClansView } from "../view/types";
import type { Temper } from "./temper";

export interface Campaign {
  target: CityFacts;
  /** Whether the soldiers gathered near it can take it. */
  isReady: boolean;
  /** The one formation that is sent. Unless given, every soldier goes who can be spared. */
  formation?: number;
}

/** Soldiers this near a city count as gathered before it. */
const GATHERED = 6;
/** In peace, it makes no war on a city further than this from its own. */
export const FURTHEST = 14;
/** A siege is begun only if it would be over in about this many turns. */
const SIEGE_TURNS = 5;
/** How much stronger than the defenders in sight the army must be. */
const FIELD_ODDS = 1.3;
/** With less than this share of an enemy's might, it does not march on them. */
export const MARCHING_ODDS = 0.9;
/** The share by which its best friend raises the odds that it needs, and its worst enemy lowers them. */
const FRIENDSHIP = 0.35;
/** In hexes of distance, for choosing among cities. */
const APPEAL = { perStrength: -0.25, perSoldierNear: 0.8, breached: 8, capital: 2, ours: 6 };

export function isFighter(unit: Unit): boolean {
  return isSoldier(unit) && UNITS[unit.kind].role !== "scout";
}

export function mightOfSeat({ clans }: ClansView, seat: Seat): number {
  return clans[seat]?.standing.might ?? 0;
}

function near(view: ClansView, units: Unit[], hex: Hex, radius: number): Unit[] {
  return units.filter((unit) => hexDistance(view, unit.hex, hex) <= radius);
}

/** A melee soldier cannot strike every turn and live, so it counts for half. */
function damageTo(unit: Unit, defence: number): number {
  const { strength, shot = strength, role } = UNITS[unit.kind];
  const blow = meanDamage(shot * (role === "siege" ? 2 : 1), defence);
  return ((shoots(unit) ? blow : blow / 2) * (unit.health + 100)) / 200;
}

function isReadyFor(view: ClansView, city: CityFacts): boolean {
  const army = near(view, ownUnits(view).filter(isFighter), city.hex, GATHERED);
  if (!army.some((unit) => !shoots(unit) && !hasAbility(unit, "flying"))) return false;
  const defenders = near(
    view,
    view.units.filter(({ seat }) => seat === city.seat),
    city.hex,
    SIEGE.range + 1,
  );
  // Once it is begun, a siege is pressed with less.
  const share = city.health < cityHealth(city) ? 0.65 : 1;
  const { total: defence } = cityStrength(view, city);
  return (
    sumBy(army, (unit) => damageTo(unit, defence)) >= share * (city.health / SIEGE_TURNS + SIEGE.healing) &&
    sumBy(army, mightOf) >= share * FIELD_ODDS * sumBy(defenders, mightOf)
  );
}

/** Those that an army could get to, as far as is known. */
function reachable(view: ClansView, cities: CityFacts[]): CityFacts[] {
  const { clan, seat, ownCities } = view;
  const [shallows, ocean] = [knows(clan, CROSSINGS.shallows), knows(clan, CROSSINGS.ocean)];
  const open = new Set([
    ...teamSeats(view, seat),
    ...enemiesOf(view),
    ...cities.map((city) => city.seat),
    null,
  ]);
  const reached = hexSpread(
    view,
    ownCities.map(({ hex }) => hex),
    (hex) => {
      const ground = groundAt(view, hex);
      if (view.hexes[hex] === UNKNOWN || !open.has(ground.owner)) return false;
      return isWater(ground) ? (ground.biome === "ocean" ? ocean : shallows) : ground.relief !== "mountain";
    },
  );
  return cities.filter(({ hex }) => reached.has(hex));
}

/** The seat's own leader's attitude to a clan that it has met, from −1 to 1. */
export function fondnessFor(view: ClansView, other: Seat): number {
  return attitudeOf(view, view.seat, other).regard / 100;
}

/** The odds that it needs rise against a friend, and fall against one who is about to win. */
function oddsNeeded(view: ClansView, other: Seat, { warOdds }: Temper): number {
  if (peaceRace(view)?.holder === other) return 0;
  const best = Math.max(...view.clans.map((clan) => clan?.standing.score ?? 0));
  const isLate = view.turn > 0.6 * lastTurn(view);
  const odds = warOdds * (1 + FRIENDSHIP * fondnessFor(view, other));
  return isLate && view.clans[other]!.standing.score === best ? 0.8 * odds : odds;
}

/** The clans at peace with it on whom it could declare war by the time that it was ready. */
export function attackable(view: ClansView): Seat[] {
  const { seat, turn } = view;
  if (view.clans[seat]!.wonders.includes("greatMoot")) return [];
  return view.clans.flatMap((clan) => {
    const relation = clan?.alive && relationBetween(view, seat, clan.seat);
    return relation && relation.stance === "peace" && relation.opens <= turn + SIEGE_TURNS ? clan.seat : [];
  });
}

/** Those that it would like to attack. */
function quarries(view: ClansView, temper: Temper): Seat[] {
  if (view.turn < temper.firstWarTurn) return [];
  return attackable(view).filter(
    (other) => mightOfSeat(view, view.seat) >= oddsNeeded(view, other, temper) * mightOfSeat(view, other),
  );
}

/** Those that an army could get to, the most tempting first. */
export function rankTargets(view: ClansView, cities: CityFacts[]): CityFacts[] {
  if (cities.length === 0) return [];
  const army = ownUnits(view).filter(isFighter);
  const appealOf = (city: CityFacts): number =>
    APPEAL.perStrength * cityStrength(view, city).total +
    APPEAL.perSoldierNear * near(view, army, city.hex, GATHERED - 2).length +
    APPEAL.breached * (1 - city.health / cityHealth(city)) +
    (city.capitalOf === null ? 0 : APPEAL.capital) +
    (city.name.clan === view.clan.id ? APPEAL.ours : 0) -
    distanceHome(view, city.hex);
  const appeals = new Map(reachable(view, cities).map((city) => [city, appealOf(city)]));
  return [...appeals.keys()].sort((a, b) => appeals.get(b)! - appeals.get(a)!);
}

export function campaignAgainst(view: ClansView, target: CityFacts): Campaign {
  return { target, isReady: isReadyFor(view, target) };
}

/** It fights one war at a time, and keeps its army at home while an enemy has the stronger one. */
export function campaignOf(view: ClansView, temper: Temper): Campaign | undefined {
  const citiesOf = (seats: Seat[]): CityFacts[] => view.cities.filter(({ seat }) => seats.includes(seat));
  const enemies = enemiesOf(view);
  const isMatched = (seat: Seat): boolean =>
    mightOfSeat(view, view.seat) >= Math.min(MARCHING_ODDS, temper.warOdds) * mightOfSeat(view, seat);
  const isLastRival = view.clans.filter((clan) => clan?.alive).length === 2;
  const isNear = ({ hex }: CityFacts): boolean => isLastRival || distanceHome(view, hex) <= FURTHEST;
  const openTo = (city: CityFacts): boolean => isMatched(city.seat) || isReadyFor(view, city);
  const target =
    rankTargets(view, citiesOf(enemies).filter(openTo))[0] ??
    (enemies.every(isMatched)
      ? rankTargets(view, citiesOf(quarries(view, temper)).filter(isNear))[0]
      : undefined);
  return target && campaignAgainst(view, target);
}
