// A new world, from a seed and a setup.
import { tileCount, tilesWhere } from "#core/grid";
import { recordOf } from "#core/objects";
import { openStream, shuffled } from "#core/random";
import { newHistory } from "#engine/history";
import type { Seat } from "#engine/turns";
import { NO_ACHIEVEMENTS } from "#kingdom/achievements";
import { CLAN_IDS, type ClanId } from "../content/clans";
import { isWater } from "../content/ground";
import type { PlayerId } from "../content/seats";
import {
  DIFFICULTIES,
  type DifficultyId,
  MOST_SEED_LENGTH,
  type Options,
  STARTING_UNITS,
  USUAL_OPTIONS,
  difficultyOf,
  teamOf,
  usualSeats,
} from "../content/setup";
import { STANDING_IDS } from "../content/victory";
import { groundAt } from "../rulebook/ground";
import { emptyMarket, newSides } from "../state/diplomacy";
import { type Clan, NO_DEEDS, type Relation } from "../state/entities";
import type { World } from "../state/world";
import { generateMap } from "../world/generate";
import { lookAfresh } from "./sight";
import { beginTurn } from "./turn";
import { raiseUnitNear } from "./units";
import { takeStandings } from "./victory";
import { spawnBeast } from "./wilds";

export type ClansSetup = Options & { seed: string };

export function newClan(seat: Seat, id: ClanId, player: PlayerId): Clan {
  return {
    seat,
    id,
    player,
    difficulty: null,
    alive: true,
    resigned: false,
    gold: 0,
    science: 0,
    researchGoal: null,
    techs: [],
    government: "chieftainship",
    termEnds: 0,
    treasures: [],
    cheer: 0,
    goldenAges: 0,
    goldenTurns: 0,
    shortages: [],
    courier: null,
    lastScience: 0,
    market: emptyMarket(),
    deeds: { ...NO_DEEDS },
  };
}

function alliancesOf({ shape, clans }: Pick<World, "shape" | "clans">): Relation[] {
  return clans.flatMap(({ seat }) =>
    clans
      .filter((other) => other.seat > seat && teamOf(shape, other.seat) === teamOf(shape, seat))
      .map((other): Relation => ({
        seats: [seat, other.seat],
        stance: "allied",
        since: 1,
        opens: 0,
        offer: null,
        sides: newSides(),
      })),
  );
}

type Beginnings = Pick<
  World,
  "seed" | "size" | "shape" | "difficulty" | "width" | "height" | "hexes" | "clans"
>;

/** A land with nobody on it. */
export function emptyWorld(given: Beginnings): World {
  const { seed, clans } = given;
  const hexCount = tileCount(given);
  return {
    ...given,
    tick: 0,
    begun: false,
    turn: 1,
    toMove: 0,
    onScreen: clans.find(({ player }) => player === "person")?.seat ?? 0,
    result: null,
    peaceTurns: 0,
    charts: clans.map(() => ({
      hexes: new Uint32Array(hexCount),
      sight: new Uint8Array(hexCount),
      seen: new Uint8Array(hexCount),
      reports: [],
      cities: [],
      chronicle: [],
      unread: 0,
      plan: null,
    })),
    allLand: tilesWhere(given, (hex) => !isWater(groundAt(given, hex))).length,
    standings: clans.map(() => recordOf(STANDING_IDS, () => 0)),
    histories: clans.map(() => newHistory(STANDING_IDS, 1)),
    relations: alliancesOf(given),
    deals: [],
    cities: [],
    units: [],
    formations: [],
    lairs: [],
    posts: [],
    pouches: [],
    nextId: 0,
    dice: openStream(seed, "dice"),
    undo: [],
    achievements: NO_ACHIEVEMENTS,
    outbox: [],
  };
}

function seatClans(seed: string, { seats, clans, size = USUAL_OPTIONS.size }: Options): Clan[] {
  const players = seats?.split(",") ?? usualSeats(size);
  const named = (clans?.split(",") ?? []) as ClanId[];
  const ids = [...new Set([...named, ...shuffled(openStream(seed, "clans"), CLAN_IDS)])];
  return players.map((name, seat) => {
    const [player, difficulty = null] = name.split(":") as [PlayerId, DifficultyId?];
    return { ...newClan(seat, ids[seat]!, player), difficulty };
  });
}

/** It has not yet begun, so that the player can still change the setup. */
export function newWorld(setup: ClansSetup): World {
  const seed = setup.seed.slice(0, MOST_SEED_LENGTH);
  const {
    size = USUAL_OPTIONS.size,
    shape = USUAL_OPTIONS.shape,
    difficulty = USUAL_OPTIONS.difficulty,
  } = setup;
  const clans = seatClans(seed, setup);
  const { starts, lairs, ...map } = generateMap(seed, size, shape, clans.length);
  const world = { ...emptyWorld({ seed, size, shape, difficulty, clans, ...map }), lairs };
  for (const lair of lairs) spawnBeast(world, lair, lair.hex);
  for (const { seat, ...clan } of clans) {
    const extras = DIFFICULTIES[difficultyOf(clan, world) ?? "normal"].units;
    for (const kind of [...STARTING_UNITS, ...extras]) raiseUnitNear(world, seat, kind, starts[seat]!);
  }
  for (const { seat } of clans) lookAfresh(world, seat);
  return { ...world, outbox: [] };
}

/** As the setup's `seats` names it. */
export function playerOf({ player, difficulty }: Clan): string {
  return player === "person" || !difficulty ? player : `${player}:${difficulty}`;
}

export function setupOf({ seed, size, shape, difficulty, clans }: World): Required<ClansSetup> {
  const list = (of: (clan: Clan) => string): string => clans.map(of).join();
  return { seed, size, shape, difficulty, seats: list(playerOf), clans: list(({ id }) => id) };
}

export function begin(world: World, setup: ClansSetup): void {
  Object.assign(world, newWorld(setup), { tick: world.tick, begun: true });
  takeStandings(world);
  beginTurn(world, world.clans[0]!);
}
