// What must hold of a world that its schema cannot see. Whatever passes here, the rules and the bots can play on.
import { type FieldPath, ensure } from "#core/ensure";
import { tileCount } from "#core/grid";
import { type Hex, hexDistance } from "#core/hex";
import { CITY } from "../content/cities";
import { UNKNOWN, groundOf, isFirm } from "../content/ground";
import { isStructure, isWonder } from "../content/items";
import { WILD } from "../content/seats";
import { SIZES, teamOf } from "../content/setup";
import { TREASURES } from "../content/treasures";
import { UNITS, isCivilian } from "../content/units";
import { relationBetween } from "../rulebook/board";
import { wondersIn } from "../rulebook/effects";
import { groundAt, isOnMap } from "../rulebook/ground";
import { isSoundPlan } from "../rulebook/intentions";
import { cityHealth } from "../rulebook/strength";
import { fullMoves } from "../rulebook/traits";
import { undone } from "../systems/undo";
import { isTrespassing } from "../systems/units";
import { checkDiplomacy } from "./diplomacy-invariants";
import type { City, CityFacts, Unit } from "./entities";
import { checkPosts } from "./post-invariants";
import { LEAST_WAYPOINTS } from "./waypoints";
import { checkFormations } from "./formation-invariants";
import type { SavedWorld } from "./world";

/** Checks one field, given by its path from some part of the world. */
type Check = (holds: boolean, field: FieldPath, message: string) => void;

const within =
  (...path: FieldPath): Check =>
  (holds, field, message) =>
    ensure(holds, [...path, ...field], message);

const isDistinct = (values: unknown[]): boolean => new Set(values).size === values.length;

function checkTable(world: SavedWorld): void {
  const check = within();
  const { clans, width, height, size, result } = world;
  const { width: widest, height: tallest } = SIZES[size];
  check(width > 0 && width <= widest && height > 0 && height <= tallest, ["width"], "does not suit the size");
  check(world.hexes.length === tileCount(world), ["hexes"], "does not have one value for each hex");
  check(!world.hexes.includes(UNKNOWN), ["hexes"], "has a hex with no ground");
  for (const field of ["charts", "standings", "histories"] as const)
    check(world[field].length === clans.length, [field], "does not have one for each clan");
  clans.forEach(({ seat }, at) => check(seat === at, ["clans", at, "seat"], "is not its place in the list"));
  check(isDistinct(clans.map(({ id }) => id)), ["clans"], "has a clan twice");
  check(world.onScreen < clans.length, ["onScreen"], "is not a seat");
  check(
    result ? world.toMove < clans.length : clans[world.toMove]?.alive === true,
    ["toMove"],
    "is not a living clan",
  );
  check(!result || (world.begun && result.winner < clans.length), ["result"], "is not the result of a game");
  check(world.turn <= SIZES[size].turns, ["turn"], "is past the last");
}

function checkRelations(world: SavedWorld): void {
  const { relations, clans, shape } = world;
  relations.forEach((relation, at) => {
    const check = within("relations", at);
    const { seats, stance, offer } = relation;
    const [one, other] = seats;
    check(
      seats.every((seat) => clans[seat]) && relationBetween(world, one, other) === relation,
      ["seats"],
      "is not a pair of its own",
    );
    check(
      (stance === "allied") === (teamOf(shape, one) === teamOf(shape, other)),
      ["stance"],
      "does not suit the teams",
    );
    check(
      !offer || ((stance === "war") !== (offer.kind === "deal") && seats.includes(offer.from)),
      ["offer"],
      "is not one that could have been made",
    );
    const teamOfSeat = (seat: number): number[] =>
      [...clans.keys()].filter((each) => teamOf(shape, each) === teamOf(shape, seat));
    const isShared = teamOfSeat(one).every((ours) =>
      teamOfSeat(other).every(
        (theirs) => ours === theirs || relationBetween(world, ours, theirs)?.stance === stance,
      ),
    );
    check(isShared, ["stance"], "is not shared by the allies");
  });
}

function checkFacts(world: SavedWorld, { seat, hex, built, capitalOf }: CityFacts, check: Check): void {
  check(seat < world.clans.length, ["seat"], "is not a seat");
  check(isOnMap(world, hex), ["hex"], "is off the map");
  check((capitalOf ?? 0) < world.clans.length, ["capitalOf"], "is not a seat");
  check(
    built.every((each) => isOnMap(world, each.hex)),
    ["built"],
    "has something off the map",
  );
  check(isDistinct(built.map(({ id }) => id)), ["built"], "has something twice");
}

function checkCity(world: SavedWorld, city: City, check: Check): void {
  checkFacts(world, city, check);
  const { seat, hex, hexes, pinned, queue, built } = city;
  const isItsLand = (at: Hex | null): boolean => at !== null && hexes.includes(at);
  const isOwned = (at: Hex): boolean =>
    isOnMap(world, at) && groundAt(world, at).owner === seat && hexDistance(world, hex, at) <= CITY.reach;
  check(world.clans[seat]!.alive, ["seat"], "is a clan that has fallen");
  check(hexes[0] === hex && groundAt(world, hex).works === "city", ["hex"], "is not a city on the map");
  check(hexes.every(isOwned), ["hexes"], "has land that is not the city's");
  check(world.charts[seat]!.sight[hex] === 1, ["hex"], "is out of its own clan's sight");
  check(city.health > 0 && city.health <= cityHealth(city), ["health"], "is not within its walls' strength");
  check(city.rally === null || isOnMap(world, city.rally), ["rally"], "is off the map");
  check(pinned.length <= city.size && pinned.every(isItsLand), ["pinned"], "has a hex that it cannot work");
  check(
    built.every((each) => isItsLand(each.hex)),
    ["built"],
    "has something off its land",
  );
  check(
    queue.every((item) => (isStructure(item.id) ? isItsLand(item.hex) : item.hex === null)),
    ["queue"],
    "has something off its land",
  );
}

function checkUnit(world: SavedWorld, unit: Unit, check: Check): void {
  const { seat, kind, hex, goal, lair, treasure, job, order } = unit;
  const { role } = UNITS[kind];
  const clan = world.clans[seat];
  check(
    seat === WILD ? role === "beast" : clan?.alive === true && role !== "beast",
    ["seat"],
    "cannot have such a unit",
  );
  check(isOnMap(world, hex), ["hex"], "is off the map");
  check(!isTrespassing(world, unit), ["hex"], "is on land that is closed to it");
  check(seat === WILD || world.charts[seat]!.sight[hex] === 1, ["hex"], "is out of its own clan's sight");
  check(goal === null || (isOnMap(world, goal) && goal !== hex), ["goal"], "is not somewhere to go");
  check(
    seat === WILD ? lair !== null && isOnMap(world, lair) : lair === null,
    ["lair"],
    "is not a beast's home",
  );
  const leastWaypoints = order === "patrol" ? LEAST_WAYPOINTS : Number(order === "rally");
  check(
    unit.waypoints.length >= leastWaypoints && unit.waypoints.every((each) => isOnMap(world, each)),
    ["waypoints"],
    "is not a way to follow",
  );
  check(unit.moves <= fullMoves(unit), ["moves"], "is more than it has in a turn");
  check(role === "worker" || (job === null && order !== "automate"), ["kind"], "is not a worker");
  const isCarried =
    treasure === null || (TREASURES[treasure].trait !== undefined && clan?.treasures.includes(treasure));
  check(isCarried === true, ["treasure"], "is not one that it could carry");
}

function checkPieces(world: SavedWorld, ...path: FieldPath): void {
  const check = within(...path);
  const { cities, units } = world;
  cities.forEach((city, at) => checkCity(world, city, within(...path, "cities", at)));
  units.forEach((unit, at) => checkUnit(world, unit, within(...path, "units", at)));
  checkFormations(world, path);
  const ids = [...cities, ...units, ...world.formations].map(({ id }) => id);
  check(isDistinct(ids) && ids.every((id) => id < world.nextId), ["nextId"], "leaves two things with one id");
  check(
    isDistinct(units.map(({ hex, kind }) => `${hex} ${isCivilian(kind)}`)),
    ["units"],
    "has too many on one hex",
  );
  const seats = new Map(units.map(({ hex, seat }) => [hex, seat]));
  check(
    units.every(({ hex, seat }) => seats.get(hex) === seat),
    ["units"],
    "has strangers on one hex",
  );
  check(isDistinct(wondersIn(cities)), ["cities"], "has a wonder twice");
  const land = cities.flatMap(({ hexes }) => hexes);
  const owned = world.hexes.filter((code) => groundOf(code).owner !== null).length;
  check(isDistinct(land) && land.length === owned, ["cities"], "does not share out the claimed land");
}

function checkGround(world: SavedWorld): void {
  const check = within();
  const [cities, lairs] = [world.cities, world.lairs].map((all) => all.map(({ hex }) => hex)) as [
    Hex[],
    Hex[],
  ];
  world.hexes.forEach((code, hex) => {
    const ground = groundOf(code);
    const { works, owner } = ground;
    if (works === null) return;
    const isHeld = works === "quarter" || isWonder(works) ? owner !== null : true;
    const isListed =
      (works === "city" ? cities.includes(hex) : true) && (works === "lair" ? lairs.includes(hex) : true);
    check(isFirm(ground) && isHeld && isListed, ["hexes"], "has something standing where it could not");
  });
  check(
    isDistinct(lairs) && lairs.every((hex) => isOnMap(world, hex) && groundAt(world, hex).works === "lair"),
    ["lairs"],
    "is not as on the map",
  );
}

function checkCharts(world: SavedWorld): void {
  world.charts.forEach(({ hexes, sight, cities, chronicle, plan }, seat) => {
    const check = within("charts", seat);
    const hexCount = world.hexes.length;
    check(
      hexes.length === hexCount && sight.length === hexCount,
      ["hexes"],
      "does not have one value for each hex",
    );
    check(
      sight.every((isSeen, hex) => !isSeen || hexes[hex] === world.hexes[hex]),
      ["hexes"],
      "differs from what is in sight",
    );
    check(
      hexes.every((code) => (groundOf(code).owner ?? 0) < world.clans.length),
      ["hexes"],
      "has land of no clan's",
    );
    check(
      chronicle.every(({ tile }) => tile === null || isOnMap(world, tile)),
      ["chronicle"],
      "names a hex off the map",
    );
    check(!plan || isSoundPlan(world, seat, plan), ["plan"], "is not one that could have been made");
    cities.forEach((city, at) => checkFacts(world, city, within("charts", seat, "cities", at)));
  });
}

export function checkInvariants(world: SavedWorld): void {
  checkTable(world);
  checkRelations(world);
  checkDiplomacy(world);
  checkCharts(world);
  checkPieces(world);
  checkGround(world);
  checkPosts(world);
  world.pouches.forEach(({ cities }, pouch) =>
    cities.forEach((city, at) => checkFacts(world, city, within("pouches", pouch, "cities", at))),
  );
  world.undo.forEach((step, at) => {
    const isOwn = [step.clan, ...step.cities, ...step.units, ...step.formations].every(
      ({ seat }) => seat === world.toMove,
    );
    ensure(
      isOwn && step.clan.alive && step.clan.id === world.clans[world.toMove]!.id,
      ["undo", at],
      "is not of the clan that is to move",
    );
    checkPieces({ ...world, ...undone(world, step) }, "undo", at);
  });
}
