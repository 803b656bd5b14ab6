// How clans stand, how they fall, and how the game ends.
import { leastBy, sumBy } from "#core/maths";
import { observe } from "#engine/history";
import type { Seat } from "#engine/turns";
import { isWater } from "../content/ground";
import { teamOf } from "../content/setup";
import { UNITS } from "../content/units";
import { PEACE_TURNS, type Standing, type VictoryId } from "../content/victory";
import { wondersIn } from "../rulebook/effects";
import { groundAt } from "../rulebook/ground";
import { mightOf } from "../rulebook/traits";
import { dominionOf, isWarAmong, lastTurn, scoreOf } from "../rulebook/victory";
import type { Clan } from "../state/entities";
import type { World } from "../state/world";
import { clanFacts, totalsOf } from "../view/view";
import { windUp } from "./deals";
import { allSeats, show, tell, tellAll } from "./news";
import { closePosts } from "./post/sending";
import { seal } from "./undo";

export function standingOf(world: World, { seat, techs, deeds, alive }: Clan): Standing {
  const cities = world.cities.filter((city) => city.seat === seat);
  const counts = {
    population: sumBy(cities, ({ size }) => size),
    cities: cities.length,
    techs: techs.length,
    wonders: wondersIn(cities).length,
    crafted: deeds.crafted,
    land: sumBy(cities, ({ hexes }) => hexes.filter((hex) => !isWater(groundAt(world, hex))).length),
  };
  const might = Math.round(sumBy(world.units, (unit) => (unit.seat === seat ? mightOf(unit) : 0)));
  return { score: alive ? scoreOf(counts) : 0, might, ...counts };
}

export function takeStandings(world: World): void {
  world.standings = world.clans.map((clan) => standingOf(world, clan));
  world.standings.forEach((standing, seat) => observe(world.histories[seat]!, world.turn, standing));
}

function end(world: World, winner: Seat, victory: VictoryId): void {
  takeStandings(world);
  world.result = { winner, victory };
  seal(world);
  show(world, allSeats(world), { type: "ended" });
}

/** A clan that has never founded a city lives on in its founders. */
function hasFallen(world: World, { seat, deeds }: Clan): boolean {
  if (world.cities.some((city) => city.seat === seat)) return false;
  return (
    deeds.founded > 0 ||
    !world.units.some((unit) => unit.seat === seat && UNITS[unit.kind].role === "founder")
  );
}

function fall(world: World, clan: Clan): void {
  const { seat } = clan;
  Object.assign(clan, { alive: false, researchGoal: null, shortages: [] });
  world.units = world.units.filter((unit) => unit.seat !== seat);
  world.formations = world.formations.filter((formation) => formation.seat !== seat);
  windUp(world, clan);
  closePosts(world, ({ from, to }) => from === seat || to === seat);
  tellAll(world, seat, { type: "clanFell" });
}

/** Of the living, the one with the best score. A tie goes to the later seat, which moved last. */
function foremost(world: World, clans: Clan[]): Seat {
  const living = clans.filter(({ alive }) => alive).reverse();
  return leastBy(living, (clan) => -standingOf(world, clan).score)!.seat;
}

/** Buries any clan that has fallen, and ends the game if one side then holds every capital. */
export function judgeFates(world: World): void {
  if (world.result) return;
  for (const clan of world.clans) {
    const isLast = world.clans.every((other) => other === clan || !other.alive);
    if (clan.alive && !isLast && hasFallen(world, clan)) fall(world, clan);
  }
  const holders = [
    ...world.cities.filter(({ capitalOf }) => capitalOf !== null),
    ...world.clans.filter(({ alive, deeds }) => alive && deeds.founded === 0),
  ];
  const teams = new Set(holders.map(({ seat }) => teamOf(world.shape, seat)));
  if (teams.size > 1) return;
  const side = world.clans.filter(({ seat }) => teams.has(teamOf(world.shape, seat)));
  end(world, foremost(world, side.length > 0 ? side : world.clans), "domination");
}

function countPeace(world: World): void {
  const holder = world.cities.find(({ built }) => built.some(({ id }) => id === "greatMoot"))?.seat;
  if (holder === undefined) return;
  const isWar = isWarAmong(world);
  world.peaceTurns = isWar ? 0 : world.peaceTurns + 1;
  const amount = PEACE_TURNS - world.peaceTurns;
  if (amount <= 0) end(world, holder, "worldPeace");
  else if (!isWar && world.turn + amount - 1 <= lastTurn(world))
    tell(world, allSeats(world), { type: "peaceCounting", amount });
}

/** The victories that are judged once every seat has moved. If none is won, the next turn begins. */
export function endRound(world: World): void {
  const isLast = world.turn >= lastTurn(world);
  if (!isLast) world.turn++;
  takeStandings(world);
  const table = {
    shape: world.shape,
    players: world.clans.map(({ player }) => player),
    clans: world.clans.map((clan) => clanFacts(world, clan)),
    totals: totalsOf(world),
  };
  const rulers = world.clans.filter(({ seat, alive }) => alive && dominionOf(table, seat).isWon);
  if (rulers.length > 0) return end(world, foremost(world, rulers), "worldDomination");
  countPeace(world);
  if (isLast && !world.result) end(world, foremost(world, world.clans), "score");
}
