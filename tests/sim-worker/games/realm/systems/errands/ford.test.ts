import { expect, test } from "vitest";
import { letBotPlay } from "#engine/bot";
import { Run } from "#engine/run";
import { BOTS } from "#games/realm/bots/bot";
import { FORD_MAP, FORGOTTEN_MARKS, RIVER_MARKS } from "#games/realm/content/ford";
import { newRealmProfile } from "#games/realm/content/profile";
import { realmGame } from "#games/realm/definition";
import type { RealmEvent } from "#games/realm/events";
import { BadInput } from "#core/result";

const VETERAN = { ...newRealmProfile(), ascensions: 13, upgrades: { greaterLight: 8, swiftMovement: 10 } };
const begin = (profile = VETERAN) =>
  new Run(realmGame, realmGame.start({ seed: "ford", errand: "ford" }, profile));

function walk(run: ReturnType<typeof begin>, tile: number) {
  const unit = run.state.cartographers[0]!;
  expect(run.order({ type: "order", unit: unit.id, order: { kind: "go", tile } })).toBeNull();
  while (unit.orders.length > 0) run.step();
}

test("the map is a rectangle, the same from any seed, and cannot be had early", () => {
  expect(new Set(FORD_MAP.map(({ length }) => length)).size).toBe(1);
  expect(realmGame.start({ seed: "other", errand: "ford" }, VETERAN).land.terrain).toEqual(
    begin().state.land.terrain,
  );
  expect(() => begin({ ...VETERAN, ascensions: 12 })).toThrow(BadInput);
});

test("no upgrade counts there, and nothing can be bought or built", () => {
  const run = begin();
  expect(run.state.stats).toEqual(begin({ ...VETERAN, upgrades: {} }).state.stats);
  for (const command of [
    { type: "hireCartographer" },
    { type: "buildTower", tile: run.state.camp + 1 },
    { type: "turnBack" },
  ])
    expect(run.order(command)).toEqual({ reason: "notHere" });
});

test("the river is traced from its spring down, and the name cannot be written before", () => {
  const run = begin();
  const { goals } = run.state.errand;
  walk(run, goals.at(-1)!);
  expect([run.state.errand.traced, run.order({ type: "writeName" })]).toEqual([
    0,
    { reason: "errandNotDone" },
  ]);
  for (const mark of goals) walk(run, mark);
  expect(run.order({ type: "lightBeacon" })).toEqual({ reason: "errandNotDone" });
  expect([run.order({ type: "writeName" }), run.order({ type: "writeName" })]).toEqual([
    null,
    { reason: "gone" },
  ]);
});

test("played through, all the forgotten are seen with Wren last, no ground is lost, and the campaign has ended", () => {
  const run = begin();
  const events: RealmEvent[] = [];
  letBotPlay(run, BOTS.balanced, {
    until: ({ phase, tick }) => phase !== "playing" || tick > 20_000,
    observe: (_, latest) => events.push(...latest),
  });
  const seen = events.flatMap((event) => (event.type === "forgottenSeen" ? [event.who] : []));
  expect(events.filter(({ type }) => type === "riverTraced")).toHaveLength(RIVER_MARKS.length);
  expect([new Set(seen).size, seen.at(-1)]).toEqual([FORGOTTEN_MARKS.length, FORGOTTEN_MARKS.length - 1]);
  expect(events.filter(({ type }) => /groundLost|shadow|front|unlocked/.test(type))).toEqual([]);
  const profile = realmGame.settle(run.state, VETERAN);
  expect([profile.ended, profile.ascensions, profile.records, profile.honours.earned]).toEqual([
    true,
    14,
    {},
    ["sheWasHere"],
  ]);
});
