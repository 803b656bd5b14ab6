// What one seat may know of the world.
import { copyOf } from "#core/copy";
import { sumBy } from "#core/maths";
import { seriesTo } from "#engine/history";
import type { Seat } from "#engine/turns";
import { WILD } from "../content/seats";
import { difficultyOf } from "../content/setup";
import { eraOf } from "../content/techs";
import { relationBetween } from "../rulebook/board";
import { dealsOf } from "../rulebook/deals";
import { wondersIn } from "../rulebook/effects";
import { carriersIn } from "../rulebook/post/posts";
import { newSides } from "../state/diplomacy";
import type { City, CityFacts, Clan, Unit } from "../state/entities";
import type { World } from "../state/world";
import type { Board, ClanFacts, ClansReports, ClansView } from "./types";

export function isPlayedByPerson({ player, resigned }: Clan): boolean {
  return player === "person" && !resigned;
}

export function isWatched({ begun, clans }: World): boolean {
  return begun && clans.some((clan) => clan.alive && isPlayedByPerson(clan));
}

function factsOf({ id, seat, name, hex, size, health, built, capitalOf }: City): CityFacts {
  return { id, seat, name, hex, size, health, built, capitalOf };
}

/** A unit's orders are its owner's secret. */
function asSeen(unit: Unit): Unit {
  return {
    ...unit,
    moves: 0,
    attacks: 0,
    hurried: 0,
    autoJoin: false,
    order: null,
    waypoints: [],
    goal: null,
    job: null,
    lair: null,
  };
}

/** To see one member of a formation is to see them all. */
function piecesSeen(world: World, seat: Seat, sight: Uint8Array): Pick<Board, "units" | "formations"> {
  const seen = new Set<number | null>();
  for (const { hex, formation } of world.units) if (formation !== null && sight[hex]) seen.add(formation);
  return {
    units: world.units
      .filter(({ hex, formation }) => sight[hex] || (formation !== null && seen.has(formation)))
      .map((unit) => (unit.seat === seat ? unit : asSeen(unit))),
    formations: world.formations
      .filter(({ id }) => seen.has(id))
      .map((formation) =>
        formation.seat === seat ? formation : { ...formation, duty: null, isForming: false },
      ),
  };
}

/** What two other clans have said to each other is their own affair. */
const UNHEARD = { offer: null, opens: 0, sides: newSides() };

export function clanFacts(world: World, clan: Clan): ClanFacts {
  const { seat, id, alive, techs, government, shortages, market } = clan;
  const cities = world.cities.filter((city) => city.seat === seat);
  return {
    seat,
    id,
    difficulty: difficultyOf(world.clans[seat]!, world),
    alive,
    era: eraOf(techs),
    government,
    shortages,
    wonders: wondersIn(cities),
    standing: world.standings[seat]!,
    capitals: cities.filter(({ capitalOf }) => capitalOf !== null).length,
    isComputer: !isPlayedByPerson(clan),
    market,
    courier: clan.courier,
  };
}

export function hasMet(world: World, one: Seat, other: Seat): boolean {
  return one === other || relationBetween(world, one, other) !== undefined;
}

export function totalsOf({ standings, allLand }: World): ClansView["totals"] {
  return {
    population: sumBy(standings, ({ population }) => population),
    land: sumBy(standings, ({ land }) => land),
    allLand,
  };
}

/** The beasts' board. They keep no secrets and know all, but never look further than a few hexes from home. */
export function wildBoard(world: World): Board {
  const { width, height, hexes, relations, deals } = world;
  const clans = world.clans.map((clan) => clanFacts(world, clan));
  const [units, cities] = [[...world.units], world.cities.map(factsOf)];
  return {
    width,
    height,
    seat: WILD,
    clan: null,
    hexes,
    sight: null,
    units,
    formations: world.formations,
    cities,
    clans,
    relations,
    deals,
  };
}

/** It shares the world's own objects, and so is good only until the world next changes. */
export function glance(world: World, seat: Seat): ClansView {
  const { width, height, seed, size, shape, difficulty, begun, turn, toMove, result, achievements } = world;
  const chart = world.charts[seat]!;
  const sight = result ? chart.sight.map(() => 1) : chart.sight;
  const isKnown = world.clans.map((clan) => result !== null || hasMet(world, seat, clan.seat));
  const clans = world.clans.map((clan) => clanFacts(world, clan));
  const wonders = clans.flatMap((clan) => clan.wonders);
  const { units, formations } = piecesSeen(world, seat, sight);
  return {
    width,
    height,
    seed,
    size,
    shape,
    difficulty,
    begun,
    turn,
    toMove,
    result,
    achievements,
    seat,
    hexes: result ? world.hexes : chart.hexes,
    sight,
    units,
    formations,
    cities: [
      ...world.cities.filter(({ hex }) => sight[hex]).map(factsOf),
      ...chart.cities.filter(({ hex }) => !sight[hex]),
    ],
    clans: clans.map((clan) => (isKnown[clan.seat] ? clan : null)),
    relations: world.relations
      .filter(({ seats }) => seats.every((each) => isKnown[each]))
      .map((relation) => (relation.seats.includes(seat) ? relation : { ...relation, ...UNHEARD })),
    deals: dealsOf(world, seat),
    players: world.clans.map(({ player }) => player),
    isWatched: isWatched(world),
    clan: world.clans[seat]!,
    ownCities: world.cities.filter((city) => city.seat === seat),
    wonders,
    peaceTurns: wonders.includes("greatMoot") ? world.peaceTurns : null,
    totals: totalsOf(world),
    news: chart.chronicle.slice(Math.max(0, chart.chronicle.length - chart.unread)),
    plan: chart.plan,
    posts: world.posts.filter(({ from, to }) => from === seat || to === seat),
    carriers: carriersIn(world.posts, seat, sight),
    reports: chart.reports,
    undoSteps: seat === toMove ? world.undo.length : 0,
  };
}

export function boardOf(world: World, seat: Seat): Board {
  return seat === WILD ? wildBoard(world) : glance(world, seat);
}

export function isClansView(board: Board): board is ClansView {
  return board.seat !== WILD;
}

export function viewFrom(world: World, seat: Seat): ClansView {
  return copyOf(glance(world, seat));
}

export function reportOn(world: World, topic: string): ClansReports[keyof ClansReports] | undefined {
  const { onScreen: seat, turn, standings, histories } = world;
  if (topic === "chronicle") return copyOf(world.charts[seat]!.chronicle);
  if (topic !== "history") return undefined;
  return glance(world, seat).clans.map(
    (clan) => clan && seriesTo(histories[clan.seat]!, turn, standings[clan.seat]!),
  );
}
