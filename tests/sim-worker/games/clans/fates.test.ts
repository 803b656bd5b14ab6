// War and peace, undoing, and the ends of clans and of games.
import { expect, test } from "vitest";
import { hexesWithin } from "#core/hex";
import { clansGame } from "#games/clans/definition";
import { fateOf, peaceRace } from "#games/clans/rulebook/victory";
import { takeStandings } from "#games/clans/systems/victory";
import { HOMES, Scene, at } from "./scene";

function storm(scene: Scene, city, seat = 0) {
  city.health = 1;
  return scene.give({
    type: "attack",
    unit: scene.unit(seat, "berserker", city.hex - 1).id,
    target: city.hex,
  });
}

test("a peace needs both sides, sends every soldier home with a word, and holds for its truce", () => {
  const scene = new Scene().meet().give({ type: "declareWar", other: 1 });
  const offer = () => scene.try({ type: "offer", other: 1, kind: "peace" });
  expect(offer()).toEqual({ reason: "tooSoon", turns: 6 });
  scene.rounds(6);
  const invader = scene.unit(0, "forgeTitan", HOMES[1] - 1);
  expect(offer()).toBeNull();
  scene.endTurn().give({ type: "answer", other: 0, accept: true });
  expect(scene.ground(invader.hex).owner).toBeNull();
  expect(scene.notes(0, "unitEscorted")).toHaveLength(1);
  expect(scene.try({ type: "declareWar", other: 0 })).toEqual({ reason: "tooSoon", turns: 15 });
});

test("an offer that is not answered lapses", () => {
  const scene = new Scene().war().give({ type: "offer", other: 1, kind: "peace" }).rounds(1);
  expect(scene.world.relations).toMatchObject([{ stance: "war", offer: null }]);
  expect(scene.notes(0, "offerRefused")).toHaveLength(1);
});

test("a border that grows over a stranger moves them off it", () => {
  const scene = new Scene().paint({ resource: "gems" }, at(4, 2));
  const stranger = scene.unit(1, "worker", at(4, 2));
  scene.home().culture = 10;
  scene.endTurn();
  expect(stranger.hex).not.toBe(at(4, 2));
  expect(scene.notes(1, "unitEscorted")).toHaveLength(1);
});

test("allies go to war together, and win together", () => {
  const scene = new Scene({ seats: 3, shape: "teamContinents" }).meet(0, 1);
  expect(scene.try({ type: "declareWar", other: 2 })).toEqual({ reason: "allied" });
  scene.give({ type: "declareWar", other: 1 });
  expect(scene.world.relations.map(({ stance }) => stance).sort()).toEqual(["allied", "war", "war"]);
  storm(scene, scene.home(1));
  expect([0, 1, 2].map((seat) => fateOf(scene.view(seat)))).toEqual(["won", "lost", "won"]);
});

test("a city that is taken mid-build loses its queue, and can be razed only while it is in unrest", () => {
  const scene = new Scene().war();
  const [kept, razed] = [at(10, 7), at(14, 7)].map((hex) =>
    scene.city(1, hex, { production: 25, queue: [{ id: "warrior", hex: null }] }),
  );
  storm(storm(scene, kept), razed).give({ type: "raze", city: razed.id });
  expect(kept).toMatchObject({ queue: [], production: 0 });
  expect(scene.ground(razed.hex)).toMatchObject({ owner: null, works: null });
  expect(scene.rounds(3).try({ type: "raze", city: kept.id })).toEqual({ reason: "cannotRaze" });
});

const DEATHS = {
  "losing its last city": (scene: Scene) => storm(scene, scene.home(1)),
  yielding(scene: Scene) {
    scene.home(0).size = 30;
    scene.unit(0, "forgeTitan", at(8, 7));
    takeStandings(scene.world);
    scene.endTurn().give({ type: "offer", other: 0, kind: "yield" }).endTurn().endTurn();
    scene.give({ type: "answer", other: 1, accept: true });
  },
  "razing its last city"(scene: Scene) {
    const spoil = scene.city(1, at(10, 7));
    storm(scene, scene.home(1)).endTurn();
    spoil.unrest = 1;
    scene.give({ type: "raze", city: spoil.id });
  },
};

test.each(Object.entries(DEATHS))("a clan that dies by %s leaves no unit, offer or turn behind", (_, die) => {
  const scene = new Scene({ seats: 3 }).war(0, 1).war(1, 2);
  scene.unit(1, "warrior", at(12, 12));
  scene.world.relations[1].offer = { from: 1, kind: "peace" };
  die(scene);
  expect(scene.clan(1).alive).toBe(false);
  expect(scene.world.units.filter(({ seat }) => seat === 1)).toEqual([]);
  expect(scene.world.relations.map(({ offer }) => offer)).toEqual([null, null]);
  expect([scene.world.toMove, scene.endTurn().world.toMove].sort()).toEqual([0, 2]);
  expect(scene.world.result).toBeNull();
});

test("holding every capital is Domination, and then no order is taken and nothing is hidden", () => {
  const scene = new Scene().war();
  scene.city(1, at(10, 12));
  storm(scene, scene.home(1));
  expect(scene.world.result).toEqual({ winner: 0, victory: "domination" });
  expect(scene.try({ type: "research", tech: "mining" })).toEqual({ reason: "ended" });
  expect(scene.view().hexes).toEqual(scene.world.hexes);
  expect(scene.world.achievements.earned).toEqual(expect.arrayContaining(["highKing", "gatesThrownDown"]));
  expect(clansGame.resultOf(scene.world).outcome).toBe("won");
});

test("most of the land and people is World Domination, once enough of the world is claimed", () => {
  const scene = new Scene();
  const cities = [6, 13].flatMap((x) => [3, 10].map((y) => scene.city(0, at(x, y), { size: 3 })));
  expect(scene.rounds(1).world.result).toBeNull();
  for (const city of cities) {
    const more = hexesWithin(scene.world, city.hex, 3).filter((hex) => scene.ground(hex).owner === null);
    scene.paint({ owner: 0 }, ...more);
    city.hexes.push(...more);
  }
  expect(scene.rounds(1).world.result).toEqual({ winner: 0, victory: "worldDomination" });
});

test("fifteen turns of peace under the Great Moot win, and any war starts the count again", () => {
  const scene = new Scene({ seats: 3 }).meet(0, 2);
  scene
    .paint({ works: "greatMoot" }, HOMES[1] + 1)
    .home(1)
    .built.push({ id: "greatMoot", hex: HOMES[1] + 1 });
  scene.rounds(14).give({ type: "declareWar", other: 2 }).rounds(6);
  expect([scene.world.result, scene.view().peaceTurns]).toEqual([null, 0]);
  expect(peaceRace(scene.view())!.state).toBe("broken");
  scene
    .give({ type: "offer", other: 2, kind: "peace" })
    .endTurn()
    .endTurn()
    .give({ type: "answer", other: 0, accept: true });
  expect(scene.rounds(14).world.result).toBeNull();
  expect(scene.rounds(1).world.result).toEqual({ winner: 1, victory: "worldPeace" });
});

test.each([
  [106, "counting", "worldPeace"],
  [107, "tooLate", "score"],
])(
  "a Great Moot that first stands in turn %i of 120 is %s, and the game ends in %s",
  (turn, state, victory) => {
    const scene = new Scene();
    scene.world.turn = turn;
    scene
      .paint({ works: "greatMoot" }, HOMES[0] + 1)
      .home()
      .built.push({ id: "greatMoot", hex: HOMES[0] + 1 });
    expect(peaceRace(scene.view())!.state).toBe(state);
    expect(scene.rounds(15).world.result!.victory).toBe(victory);
  },
);

test("the best score wins at the last turn", () => {
  const scene = new Scene().knows(0, "mining");
  scene.world.turn = 120;
  expect(scene.rounds(1).world).toMatchObject({ turn: 120, result: { winner: 0, victory: "score" } });
});

test("a second press of End Turn does not end another", () => {
  const scene = new Scene().rounds(1);
  expect(scene.try({ type: "endTurn", turn: 1 })).toEqual({ reason: "turnOver" });
});

test("orders are taken back one by one, to the very same state", () => {
  const scene = new Scene();
  const { id } = scene.unit(0, "warrior", HOMES[0]);
  scene.unit(0, "archer", at(3, 2));
  const before = { ...scene.view(), achievements: expect.anything() };
  scene.give({ type: "move", unit: id, to: at(3, 2) });
  scene.give({ type: "research", tech: "mining" }).give({ type: "disband", unit: id });
  for (let step = 0; step < 3; step++) scene.give({ type: "undo" });
  expect(scene.view()).toEqual(before);
  expect(scene.try({ type: "undo" })).toEqual({ reason: "nothingToUndo" });
});

test.each([
  ["seeing something new", { type: "move", to: at(8, 7) }],
  ["a throw of the dice", { type: "attack", target: at(10, 7) }],
])("nothing before %s can be taken back", (_, order) => {
  const scene = new Scene().war();
  const { id } = scene.unit(0, "warrior", at(9, 7));
  scene.unit(1, "warrior", at(10, 7));
  scene.give({ type: "research", tech: "mining" }).give({ ...order, unit: id });
  expect(scene.try({ type: "undo" })).toEqual({ reason: "nothingToUndo" });
});
