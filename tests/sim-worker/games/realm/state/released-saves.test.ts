// Runs that the released build saved, from before there were waves, fronts, forks or relic slots.
import { describe, expect, test } from "vitest";
import { letBotPlay } from "#engine/bot";
import type { Run } from "#engine/run";
import { STATS } from "#games/realm/content/stats";
import { ticks } from "#games/realm/content/time";
import { realmGame } from "#games/realm/definition";
import { realmAutoplay } from "#games/realm/measure/autoplay";
import type { RealmTypes } from "#games/realm/types";
import { Session } from "#runtime/session";
import { readSave } from "#storage/save-file";
import { fixtureSaves } from "#tests/support/saves";

async function resume(name: string) {
  const { bytes } = fixtureSaves().find((save) => save.name === `${name}.cfsave`)!;
  const run = (await Session.resume(readSave(bytes))).run as Run<RealmTypes>;
  return { run, old: JSON.parse(bytes.toString()).data.games.realm.state };
}

function wait(run: Run<RealmTypes>, seconds: number) {
  for (let tick = 0; tick < ticks(seconds); tick++) run.step();
  return realmGame.takeEvents(run.state).map(({ type }) => type);
}

describe.each(["v2-mid-run", "v2-mid-surge"])("%s", (name) => {
  test("has its purse, relics, towers and orders, and a different person for each cartographer", async () => {
    const { run, old } = await resume(name);
    const { purse, relics, upgrades, towers, cartographers, workers, routes } = old;
    expect(run.state).toMatchObject({ purse, relics, upgrades, towers, cartographers, workers, routes });
    expect(new Set(run.state.cartographers.map(({ person }) => person)).size).toBe(cartographers.length);
    for (const relic of relics)
      expect(JSON.stringify(realmGame.view(run.state).figures)).toContain(
        JSON.stringify({ kind: "relic", id: relic }),
      );
  });

  test("meets no wave or front in its first minute, and saves again", async () => {
    const { run } = await resume(name);
    expect(wait(run, 60).filter((type) => /^(front|wave|beaconFailed)/.test(type))).toEqual([]);
    expect(run.state.commissions.length).toBeGreaterThan(0);
    expect(realmGame.unpack(realmGame.pack(run.state))).toEqual(run.state);
  });

  test("forks its improved towers for nothing, and they keep their levels", async () => {
    const { run, old } = await resume(name);
    const improved = run.state.towers.filter(({ level }) => level > 1);
    expect(improved.length).toBeGreaterThan(0);
    for (const { id } of improved)
      expect(run.order({ type: "forkTower", tower: id, fork: "wide" })).toBeNull();
    expect(run.state).toMatchObject({ purse: old.purse, towers: old.towers });
  });
});

test("a run in its middle meets a first wave in time", async () => {
  const { run } = await resume("v2-mid-run");
  expect(wait(run, 120)).toContain("frontAnnounced");
});

test("nine relics stay in five slots, and a tenth is had only by giving one up", async () => {
  const { run } = await resume("v2-mid-surge");
  expect([run.state.relics.length, run.state.relics.length > STATS.relicSlots.base]).toEqual([9, true]);
  run.state.relicOffers.push(["signalHorn"]);
  expect(run.order({ type: "chooseRelic", relic: "signalHorn" })).toEqual({ reason: "slotsFull" });
  expect(run.order({ type: "chooseRelic", relic: "signalHorn", giveUp: "tinderbox" })).toBeNull();
  expect(run.state.relics).toHaveLength(9);
});

test.each(["idle", "balanced"])(
  "a surge under way ends when it would have, and is held, by %s",
  async (bot) => {
    const { run, old } = await resume("v2-mid-surge");
    letBotPlay(run, realmAutoplay.bots[bot]!, { until: ({ beacon }) => beacon.state !== "surge" });
    expect(run.state.beacon).toMatchObject({
      state: "held",
      litAt: old.beacon.litAt + ticks(90),
      tries: 1,
      failures: 0,
    });
    expect(run.order({ type: "ascend" })).toBeNull();
  },
);

describe("a kingdom that was past its thirteenth Ascension", () => {
  test("goes on with its run, in a land whose nature sleeps, and loses no ground by it", async () => {
    const { run, old } = await resume("v2-fourteen-ascensions");
    const { purse, upgrades, towers, storyFragments } = old;
    expect(run.state).toMatchObject({
      purse,
      upgrades,
      towers,
      storyFragments,
      ascensions: 14,
      region: "obsidianDomain",
      nature: null,
    });
    expect(wait(run, 200).filter((type) => /^(hardSpell|lava)/.test(type))).toEqual([]);
  });

  test("is offered Wren's Ford next", async () => {
    const { run } = await resume("v2-fourteen-ascensions");
    run.state.beacon.state = "held";
    expect([run.order({ type: "ascend" }), realmGame.sequel!(run.state)!.errand]).toEqual([null, "ford"]);
  });
});

test("a kingdom that wins the run that it was in is offered three destinations", async () => {
  const { run } = await resume("v2-mid-surge");
  wait(run, 90);
  run.order({ type: "ascend" });
  expect(realmGame.view(run.state).greatMap!.destinations.map(({ region }) => region)).toEqual(
    Array(3).fill("crimsonPeaks"),
  );
});
