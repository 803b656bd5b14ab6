// Sketches of the world from one seat's view. What the seat cannot see is guessed, differently in each.
import { type Hex, hexDistance } from "#core/hex";
import { median, sumBy } from "#core/maths";
import { type Stream, randomFraction } from "#core/random";
import type { Seat } from "#engine/turns";
import { TECH_COSTS, teamOf } from "../../content/setup";
import { SCORE, type Standing } from "../../content/victory";
import { SIEGE } from "../../content/war";
import { countComing } from "../../advisers/building";
import { ownUnits, stanceBetween } from "../../rulebook/board";
import { cityLedger } from "../../rulebook/city";
import { happinessOf } from "../../rulebook/happiness";
import { cityHealth, cityStrength } from "../../rulebook/strength";
import { incomeOf } from "../../rulebook/treasury";
import { lastTurn } from "../../rulebook/victory";
import type { CityFacts } from "../../state/entities";
import type { ClanFacts, ClansView } from "../../view/types";
import { isFighter } from "../campaign";
import { temperOf } from "../temper";
import { ARMIES, DOUBT, GROWTH, UNSEEN } from "./figures";
import type { Power, Sketch, Town } from "./sketch";

/** The seat knows where its own army is. Any other is taken to be in its nearest city. */
function marchTo(view: ClansView, seat: Seat, hex: Hex): number {
  const far = (from: { hex: Hex }): number => hexDistance(view, from.hex, hex);
  const army = seat === view.seat ? ownUnits(view).filter(isFighter) : [];
  const homes = view.cities.filter((city) => city.seat === seat);
  const hexes = army.length > 0 ? median(army.map(far)) : Math.min(...homes.map(far));
  return Number.isFinite(hexes) ? Math.max(0, hexes - SIEGE.range) : UNSEEN.march;
}

function townOf(view: ClansView, city: CityFacts): Town {
  const { era, standing } = view.clans[city.seat]!;
  const health = (city.health + cityHealth(city)) / (2 * SIEGE.health);
  return {
    marches: view.players.map((_, seat) => marchTo(view, seat, city.hex)),
    walls: (health * cityStrength(view, city).total) / SIEGE.strength[era - 1]!,
    weight: (city.size * Math.max(1, standing.cities)) / Math.max(city.size, standing.population),
    isCapital: city.capitalOf !== null,
  };
}

/** By each city's hex. The same in every guess. */
export function townsIn(view: ClansView): Map<Hex, Town> {
  return new Map(view.cities.map((city) => [city.hex, townOf(view, city)]));
}

type Counts = Pick<Power, "population" | "cities" | "techs" | "land" | "might" | "greatWorks">;

function countsOf({ population, cities, techs, land, might, wonders, crafted }: Standing): Counts {
  const greatWorks = wonders * SCORE.wonders + crafted * SCORE.crafted;
  return { population, cities, techs, land, might, greatWorks };
}

/** The seat's own figures, which it knows. */
function ownPower(view: ClansView, towns: Map<Hex, Town>, sites: number): Power {
  const { seat, ownCities, clans, shape } = view;
  const { gold, science } = incomeOf(view);
  const founders = countComing(view, "founder");
  return {
    ...{ seat, team: teamOf(shape, seat), temper: temperOf(view), fortune: 1, siege: null, walls: 0 },
    ...countsOf(clans[seat]!.standing),
    towns: ownCities.map(({ hex }) => towns.get(hex)!),
    enemies: enemiesIn(view, seat),
    cities: ownCities.length,
    population: sumBy(ownCities, ({ size }) => size),
    founders: Math.min(founders, sites),
    sites: Math.max(0, sites - founders),
    happiness: happinessOf(view).total,
    production: sumBy(ownCities, (city) => cityLedger(view, city).yields.production),
    science,
    gold,
  };
}

function enemiesIn(view: ClansView, seat: Seat): Seat[] {
  return view.clans.flatMap((clan) =>
    clan?.alive && stanceBetween(view, seat, clan.seat) === "war" ? clan.seat : [],
  );
}

class Guesser {
  constructor(
    private readonly view: ClansView,
    private readonly towns: Map<Hex, Town>,
    private readonly own: Power,
    private readonly dice: Stream,
  ) {}

  /** Its standing is known to all who have met it. Its citizens are taken to yield about what the seat's own do. */
  acquaintance({ seat, id, standing, capitals }: ClanFacts): Power {
    const { view, own } = this;
    const known = view.cities.flatMap((city) => (city.seat === seat ? this.towns.get(city.hex)! : []));
    const scale = (standing.population + standing.cities) / (own.population + own.cities);
    const upkeep = (might: number): number => might / ARMIES.mightPerGold;
    return {
      ...this.stranger(seat),
      ...countsOf(standing),
      temper: temperOf({ ...view, clan: { ...view.clan, id } }),
      towns: [...known, ...this.unseenTowns(known, standing.cities, capitals)],
      enemies: enemiesIn(view, seat),
      production: scale * own.production * this.about(DOUBT.yields),
      science: scale * own.science * this.about(DOUBT.yields),
      gold: scale * (own.gold + upkeep(own.might)) - upkeep(standing.might),
    };
  }

  /** A clan that has not been met is taken to be like the seat's own, and far off. */
  stranger(seat: Seat): Power {
    const { view, own } = this;
    return {
      ...own,
      seat,
      team: teamOf(view.shape, seat),
      fortune: this.about(DOUBT.fortune),
      towns: this.unseenTowns([], own.cities, 1),
      enemies: [],
      founders: 0,
      happiness: GROWTH.cheer.enough,
    };
  }

  /** They lie behind those that are known. */
  private unseenTowns(known: Town[], cities: number, capitals: number): Town[] {
    const capitalsKnown = known.filter(({ isCapital }) => isCapital).length;
    return Array.from({ length: Math.max(0, cities - known.length) }, (_, at) => {
      const behind = UNSEEN.behind * this.about(DOUBT.distance);
      const nearest = (seat: Seat): number =>
        Math.min(UNSEEN.march, ...known.map(({ marches }) => marches[seat]!));
      return {
        marches: this.view.players.map((_, seat) => nearest(seat) + behind),
        walls: UNSEEN.walls * this.about(DOUBT.walls),
        weight: 1,
        isCapital: at < capitals - capitalsKnown,
      };
    });
  }

  private about(doubt: number): number {
    return 1 + doubt * (2 * randomFraction(this.dice) - 1);
  }
}

/** `sites` is how many more cities the seat knows of room for. */
export function guessWorlds(
  view: ClansView,
  towns: Map<Hex, Town>,
  { sites, count, dice }: { sites: number; count: number; dice: Stream },
): Sketch[] {
  const own = ownPower(view, towns, sites);
  const guesser = new Guesser(view, towns, own, dice);
  const others = (): Power[] =>
    view.clans.flatMap((clan, seat) => {
      if (seat === view.seat || clan?.alive === false) return [];
      return clan ? guesser.acquaintance(clan) : guesser.stranger(seat);
    });
  return Array.from({ length: count }, () => ({
    turn: view.turn,
    lastTurn: lastTurn(view),
    techCosts: TECH_COSTS[view.size],
    powers: [own, ...others()],
  }));
}
