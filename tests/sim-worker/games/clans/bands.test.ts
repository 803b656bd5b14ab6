// The judging of the bands, and of an arena, on reports that are made by hand.
import { expect, test } from "vitest";
import { intervalOf } from "#cli/arena";
import { duelsOf, tallyDuels } from "#engine/arena";
import { CLANS, CLAN_IDS } from "#games/clans/content/clans";
import { DIFFICULTIES, STARTING_UNITS, setupSchema } from "#games/clans/content/setup";
import { addTurn, noHabits } from "#games/clans/measure/conduct";
import { clansArena } from "#games/clans/measure/duels";
import { clansBalance } from "#games/clans/measure/targets";
import { statOf } from "#games/clans/rulebook/effects";
import { newWorld, setupOf } from "#games/clans/systems/start";
import { glance } from "#games/clans/view/view";
import { Scene, at } from "./scene";

const ENDINGS = ["score", "score", "domination", "worldDomination", "worldPeace"];

/** Every band is met, and each clan does just what its axes say. */
function goodGame(number: number) {
  const seats = CLAN_IDS.map((clan, seat) => {
    const { aggression, expansion, production, wealth, trade, grudge } = CLANS[clan].personality;
    const habits = {
      turnsLived: 200,
      buildingTurns: 30,
      productionBuildingTurns: production,
      goldBuildingTurns: wealth,
    };
    const deeds = {
      warsDeclared: aggression,
      founded: expansion,
      deals: trade,
      pardons: 1,
      pardonTurns: grudge,
    };
    const isWinner = seat === number;
    const standing = { score: isWinner ? 900 : 500, era: isWinner ? 10 : 8 };
    return { clan, secondCity: 15, citiesAtTurn100: 6, ...standing, conduct: { ...habits, ...deeds } };
  });
  const unitsBuilt = { warrior: 4, archer: 3, worker: 3 };
  return {
    turns: number < 2 ? 200 : 150,
    winner: number,
    victory: ENDINGS[number],
    captures: 5,
    firstWar: 60,
    unitsBuilt,
    seats,
  };
}

function missed(part: string, reportOn) {
  const { jobsFor, judge } = clansBalance.parts![part]!;
  const findings = judge(
    jobsFor(5, "test").map((job, number) => ({ ...job, results: [reportOn(job, number)] })),
  );
  return findings.filter(({ ok }) => !ok).map(({ key }) => key);
}

const eachSeat = (change) => (game) => game.seats.forEach(change);

test.each([
  ["nothing", () => {}, []],
  ["a second city that never comes", eachSeat((seat) => (seat.secondCity = null)), ["secondCity"]],
  ["too many cities", eachSeat((seat) => (seat.citiesAtTurn100 = 9)), ["citiesAtTurn100"]],
  ["no war", (game) => Object.assign(game, { firstWar: null, captures: 0 }), ["firstWar", "captures"]],
  [
    "the last era for all but the leader",
    eachSeat((seat) => (seat.era = seat.era === 10 ? 9 : 10)),
    ["leaderInLastEra"],
  ],
  [
    "short games that end in an early era",
    (game) => game.turns < 190 && eachSeat((seat) => (seat.era = 5))(game),
    [],
  ],
  ["an army of warriors", (game) => game.unitsBuilt.warrior++, ["commonestUnit"]],
  [
    "no World Peace",
    (game) => game.victory === "worldPeace" && (game.victory = "score"),
    ["victory.worldPeace"],
  ],
  [
    "a clan that takes another's wins",
    (game) => game.winner === 4 && (game.winner = 0),
    ["wins.ironhold", "wins.runesmith"],
  ],
  ["clans that all deal alike", eachSeat(({ conduct }) => (conduct.deals = 3)), ["personality.trade"]],
  ["a peaceable Blackhammer", (game) => (game.seats[2].conduct.warsDeclared = 1), ["personality.aggression"]],
  [
    "no pardon to measure",
    eachSeat(({ conduct }) => Object.assign(conduct, { pardons: 0, pardonTurns: 0 })),
    ["personality.grudge"],
  ],
])("the tables' bands find %s", (_, spoil, keys) => {
  const spoilt = (_job, number: number) => {
    const game = goodGame(number);
    spoil(game);
    return game;
  };
  expect(missed("tables", spoilt)).toEqual(keys);
});

test("duels are won by the better side from either seat, and a seat that always wins shows nothing", () => {
  const order = [
    "passive",
    "raider",
    "scripted",
    "search",
    "search:easy",
    "search:normal",
    "search:hard",
    "search:insane",
  ];
  const byMerit = ({ seats }) => {
    const [first, second] = seats.split(",").map((side) => order.indexOf(side));
    return { winner: Number(second > first) };
  };
  expect([...missed("duels", byMerit), ...missed("difficulties", byMerit)]).toEqual([]);
  const bySeat = () => ({ winner: 0 });
  expect(missed("duels", bySeat)).toEqual([
    "searchBeats.scripted",
    "scriptedBeats.passive",
    "scriptedBeats.raider",
  ]);
  expect(missed("difficulties", bySeat)).toEqual([
    "normalBeats.easy",
    "hardBeats.normal",
    "insaneBeats.hard",
  ]);
});

test("the usual number of seeds sets search against scripted 200 times, and every job can be set up", () => {
  const jobs = clansBalance.jobsFor(50, "test");
  expect(jobs.filter(({ seats }) => ["search,scripted", "scripted,search"].includes(seats!))).toHaveLength(
    200,
  );
  expect(jobs.filter((job) => !setupSchema.safeParse(job).success)).toEqual([]);
});

test("an arena plays each map from both seats, and counts by side", () => {
  expect(duelsOf(clansArena, ["search", "raider"], ["a"])).toMatchObject([
    { seed: "a", seats: "search,raider" },
    { seed: "a", seats: "raider,search" },
  ]);
  const reports = [0, 1, 0, 1, 1, 1, 1, 0].map((winner) => ({ winner }));
  expect(tallyDuels(clansArena, reports)).toEqual({
    wins: [5, 3],
    share: 0.625,
    maps: { won: 2, split: 1, lost: 1 },
  });
  expect(intervalOf(0.6, 200)).toEqual([expect.closeTo(0.5308, 3), expect.closeTo(0.6654, 3)]);
  expect(intervalOf(1, 10)).toEqual([expect.closeTo(0.7225, 3), 1]);
});

test("a seat's own difficulty takes the place of the game's, and a person can have none", () => {
  const setup = {
    seed: "rated",
    size: "duel",
    difficulty: "easy",
    seats: "person,scripted:insane,scripted",
  } as const;
  const world = newWorld({ ...setup, clans: "ironhold,blackhammer,deepforge" });
  const bonus = (id) => DIFFICULTIES[id].effects.find(({ stat }) => stat === "science").value;
  expect([0, 1, 2].map((seat) => statOf(glance(world, seat), "science"))).toEqual([
    0,
    bonus("insane"),
    bonus("easy"),
  ]);
  expect(world.units.filter(({ seat }) => seat === 1)).toHaveLength(
    STARTING_UNITS.length + DIFFICULTIES.insane.units.length,
  );
  expect(setupOf(world)).toMatchObject(setup);
  expect(setupSchema.safeParse({ seats: "person:hard,search" }).success).toBe(false);
});

test("a clan's habits are read from the cities that it founded", () => {
  const scene = new Scene();
  const raise = (city, ...ids) => city.built.push(...ids.map((id) => ({ id, hex: city.hex })));
  raise(scene.home(), "forge", "marketplace", "harbour", "monument");
  const taken = scene.city(1, at(10, 6));
  raise(Object.assign(taken, { seat: 0 }), "forge");
  const habits = noHabits();
  for (let turn = 0; turn < 2; turn++) addTurn(habits, scene.world, scene.clan());
  expect(habits).toEqual({
    turnsLived: 2,
    buildingTurns: 8,
    productionBuildingTurns: 2,
    goldBuildingTurns: 4,
  });
});
