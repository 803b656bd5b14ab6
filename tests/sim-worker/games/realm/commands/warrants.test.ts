import { describe, expect, test } from "vitest";
import { recordOf } from "#core/objects";
import type { Command } from "#games/realm/commands/schema";
import type { NodeKind } from "#games/realm/content/places";
import { RUNS_BEFORE_THE_FORD } from "#games/realm/content/regions";
import { Surface } from "#games/realm/content/surfaces";
import { UPGRADES, WARRANT_IDS, type WarrantId } from "#games/realm/content/upgrades";
import { CHALLENGE, CHORES, LANTERN_ROAD, SURVEY_FLARE, WARDSTONE } from "#games/realm/content/warrants";
import { Scene, type Setting, about, around, at, block, nearest } from "../scene";

const holding = (warrant: WarrantId, setting?: Setting) =>
  new Scene({ ...setting, profile: { upgrades: { [warrant]: 1 } } });

describe("the shop", () => {
  test("has at least 15 warrants, and a new one at every Ascension of the campaign", () => {
    const firstSold = new Set(WARRANT_IDS.map((id) => UPGRADES[id].fromAscensions));
    expect([WARRANT_IDS.length >= 15, firstSold.size, Math.max(...firstSold)]).toEqual([
      true,
      RUNS_BEFORE_THE_FORD,
      RUNS_BEFORE_THE_FORD,
    ]);
  });

  test("sells one from the moment of its Ascension", () => {
    const scene = new Scene();
    expect(scene.whyNot({ type: "buyUpgrade", upgrade: "forwardCamp" })).toBe("notOnOffer");
    scene.realm.beacon.state = "held";
    scene.give({ type: "ascend" }).buy("forwardCamp");
    expect(scene.whyNot({ type: "buyUpgrade", upgrade: "warden" })).toBe("notOnOffer");
  });
});

test("no warrant's command is taken without it", () => {
  const scene = new Scene();
  const [tile, tower] = [at(2), scene.buildTower(at(1)).id];
  const commands: Command[] = [
    ...(["pitchCamp", "throwSurveyFlare", "setWardstone"] as const).map((type) => ({ type, tile })),
    { type: "callWave" },
    { type: "redrawRelics" },
    { type: "moveTower", tower, tile },
    { type: "leap", unit: scene.hero.id, tower },
    { type: "callWeather", kind: "rain" },
    { type: "setChore", chore: "foremen", on: true },
  ];
  expect(commands.map((command) => scene.whyNot(command))).toEqual(commands.map(() => "noWarrant"));
});

const TRIALS: Record<Exclude<WarrantId, "heirloom" | "veteran">, () => void> = {
  forwardCamp() {
    const scene = holding("forwardCamp", { nodes: [["iron", at(18)]] })
      .keep(block(0, 18))
      .chart(around(at(16), 6));
    scene.give({ type: "pitchCamp", tile: at(16) }).hireWorker(at(18));
    scene.untilHeard("paid");
    scene.give({ type: "hireCartographer" });
    expect([
      scene.heard("paid")[0]!.tile,
      scene.realm.cartographers[1]!.stride.to,
      scene.ground(at(16, 5)),
    ]).toEqual([at(16), at(16), "held"]);
    expect(scene.give({ type: "pitchCamp", tile: at(8) }).view.outworks).toMatchObject([{ tile: at(8) }]);
  },
  warden() {
    const scene = holding("warden").buy("combatTraining");
    const [before] = scene.view.cartographers;
    const [after] = scene.become("warden").view.cartographers;
    expect([
      after!.damage > before!.damage,
      after!.mostHp > before!.mostHp,
      after!.speed < before!.speed,
    ]).toEqual([true, true, true]);
    expect(new Scene().whyNot({ type: "specialise", unit: scene.hero.id, calling: "warden" })).toBe(
      "callingNotLearnt",
    );
  },
  foremen() {
    const scene = holding("foremen", {
      nodes: [
        ["iron", at(2)],
        ["gold", at(12)],
      ],
    }).clear(block(0, 12));
    const price = scene.view.offers.worker.price.gold!;
    scene.fund({ gold: CHORES.margin * price - 1 }).wait(5);
    expect(scene.realm.workers).toEqual([]);
    expect(
      scene
        .fund({ gold: 1000 })
        .wait(10)
        .view.nodes.map(({ workers }) => workers),
    ).toEqual([2, 0]);
  },
  surveyFlare() {
    const scene = holding("surveyFlare", { deep: [at(21)] }).give({ type: "throwSurveyFlare", tile: at(20) });
    expect([scene.ground(at(20, Math.floor(SURVEY_FLARE.radius))), scene.ground(at(21))]).toEqual([
      "held",
      "unknown",
    ]);
    expect(scene.until(() => !scene.view.offers.flare.refusal)).toEqual(
      about(SURVEY_FLARE.cooldown * scene.realm.stats.flareCooldown),
    );
  },
  sixthSlot() {
    const scene = holding("sixthSlot");
    for (const relic of ["bedroll", "censer", "keepsake", "tinderbox", "oakShield", "gazetteer"] as const)
      scene.grant(relic);
    expect(() => scene.grant("starShell")).toThrow("slotsFull");
  },
  antiquaries() {
    const scene = holding("antiquaries", { sites: [["ruin", at(3)]] });
    expect(scene.wait(10).heard("investigated")).toEqual([]);
    scene.send({ kind: "explore" }).untilHeard("investigated");
    expect(scene.hero.orders).toEqual([{ kind: "explore" }]);
  },
  challenge() {
    const [plain, called] = [false, true].map((calls) => {
      const scene = holding("challenge");
      if (calls) expect(scene.give({ type: "callWave" }).untilHeard("frontAnnounced")).toBeLessThan(0.1);
      else scene.callWave();
      expect(scene.whyNot({ type: "callWave" })).toBe("waveUnderWay");
      scene.untilHeard("frontSetOut");
      scene.realm.shadows = [];
      scene.untilHeard("waveHeld");
      return Math.max(...scene.view.waves.spoils.flatMap(({ amounts }) => Object.values(amounts)));
    });
    expect(called! / plain!).toBeCloseTo(CHALLENGE.spoilsPay, 1);
  },
  wagons() {
    const scene = holding("wagons")
      .keep([at(10), at(-10)])
      .chart([at(-14), at(14)]);
    const tower = scene.buildTower(at(10), "wide");
    scene.give({ type: "moveTower", tower: tower.id, tile: at(-10) }).wait(60);
    expect([tower.level, tower.fork, scene.ground(at(-14)), scene.ground(at(14))]).toEqual([
      2,
      "wide",
      "held",
      "lost",
    ]);
  },
  lanternRoad() {
    const scene = holding("lanternRoad").keep([at(20)]);
    const [far, near] = [at(20), at(1)].map(
      (tile) => ({ type: "leap", unit: scene.hero.id, tower: scene.buildTower(tile).id }) as const,
    );
    expect([scene.give(far!).hero.stride.to, scene.whyNot(near!)]).toEqual([at(20), "notReady"]);
    expect(scene.wait(LANTERN_ROAD.cooldownSeconds).give(near!).hero.stride.to).toBe(at(1));
  },
  secondLook() {
    const scene = holding("secondLook", { sites: [["ruin", at(2)]] });
    expect(scene.whyNot({ type: "redrawRelics" })).toBe("relicNotOffered");
    scene.investigate(at(2));
    const before = scene.view.relicOffer;
    const { relicOffer, fragmentsOnOffer } = scene.give({ type: "redrawRelics" }).view;
    expect([
      new Set([...before, ...relicOffer]).size,
      fragmentsOnOffer,
      scene.realm.relicOffers.length,
    ]).toEqual([6, [1], 1]);
  },
  lamplighters() {
    const scene = holding("lamplighters").give({
      type: "setChore",
      chore: "lamplighters",
      on: true,
      fork: "stone",
    });
    const tower = scene.buildTower(at(2));
    scene.until(() => tower.level === 3, 10);
    scene.give({ type: "setChore", chore: "lamplighters", on: false }).wait(10);
    expect([tower.fork, tower.level]).toEqual(["stone", 3]);
  },
  wardstone() {
    const scene = holding("wardstone").dismissHero();
    const wave = scene.callWave();
    const tile = wave.path[wave.path.length >> 1]!;
    scene.chart([tile]).give({ type: "setWardstone", tile }).untilHeard("frontHalted");
    const { step } = wave;
    expect([scene.untilHeard("outworkGone"), wave.step]).toEqual([about(WARDSTONE.holdSeconds), step]);
    expect(scene.wait(3).realm.fronts[0]!.step).toBeGreaterThan(step);
    expect(scene.view.warrantOffers.wardstone!.price.influence).toBeGreaterThan(WARDSTONE.price.influence);
  },
  sixthCartographer() {
    const scene = holding("sixthCartographer");
    while (!scene.view.offers.cartographer.refusal) scene.give({ type: "hireCartographer" });
    expect(scene.view.cartographers.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6]);
  },
  weatherBell() {
    const scene = holding("weatherBell").give({ type: "callWeather", kind: "frost" });
    scene.untilHeard("weatherEnded");
    expect([
      scene.heard("weatherBegan")[0]!.kind,
      scene.whyNot({ type: "callWeather", kind: "frost" }),
    ]).toEqual(["frost", "notReady"]);
  },
  polymath() {
    expect(holding("polymath").buy("vanguard").buy("pathfinders").realm.upgrades).toMatchObject(
      recordOf(["vanguard", "pathfinders"], () => 1),
    );
  },
};

test.each(Object.entries(TRIALS))("%s does what it is sold for", (_, trial) => trial());

test("a worker with no way to the forward camp takes the load to the camp, until there is one", () => {
  const scene = holding("forwardCamp", { nodes: [["iron", at(12)]] }).keep([...block(0, 12), at(18)]);
  scene.give({ type: "pitchCamp", tile: at(18) }).hireWorker(at(12));
  scene.untilHeard("paid");
  scene.keep(block(12, 18)).untilHeard("paid");
  expect([scene.heard("paid").map(({ tile }) => tile), scene.heard("wayCut")]).toEqual([[at(0), at(18)], []]);
});

test("foremen pass over a better place that is cut off, or under lava", () => {
  const nodes = [at(6), at(0, 8), at(-10)].map((tile, index): [NodeKind, number] => [
    index < 2 ? "gold" : "iron",
    tile,
  ]);
  const scene = holding("foremen", { nodes }).keep([...block(-10, 6), at(0, 8)]);
  scene.realm.land.surface[at(6)] = Surface.lava;
  scene.wait(10);
  expect(scene.realm.workers.map(({ node }) => node)).toEqual(Array(2).fill(scene.idAt(at(-10))));
});

test("antiquaries take nobody from the beacon in the surge", () => {
  const scene = holding("antiquaries", { sites: [["ruin", at(6)]] }).clear(nearest(0.8));
  scene.send({ kind: "explore" }).lightCalmBeacon();
  scene.wait(2 * CHORES.everySeconds);
  expect(scene.hero.orders).toEqual([{ kind: "explore" }]);
});

test("a wood camp goes back to forest when the tower that its route ended at is moved", () => {
  const scene = holding("wagons", { forest: [at(-8)], nodes: [["wood", at(-8)]] }).keep(block(-8, 12));
  const tower = scene.buildTower(at(10));
  scene.openRoute(at(10), at(-8));
  expect(scene.give({ type: "moveTower", tower: tower.id, tile: at(12) }).realm.nodes).toEqual([]);
});

test("every warrant has a trial, here or with the Great Map's", () => {
  expect([...Object.keys(TRIALS), "heirloom", "veteran"].toSorted()).toEqual(WARRANT_IDS.toSorted());
});
