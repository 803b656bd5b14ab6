import { describe, expect, test } from "vitest";
import { FLAME } from "#games/realm/content/fronts";
import { BEACON } from "#games/realm/content/threats";
import { UPGRADES } from "#games/realm/content/upgrades";
import { CAMP, Scene, type Setting, TILES, about, at, block, effectOf, nearest } from "../scene";
import { STATS } from "#games/realm/content/stats";

const ENOUGH = nearest(STATS.heldToLight.base);
const ready = () => new Scene().chart(nearest(0.8)).clear(ENOUGH).wait(0.25);
const LIGHT = { type: "lightBeacon" } as const;

/** Keeps these tiles clear, as towers would, until the surge is decided. */
function surge(scene: Scene, held: (seconds: number) => number[]) {
  const start = scene.lightCalmBeacon().now;
  while (scene.realm.beacon.state === "surge") {
    const tiles = held(scene.now - start);
    scene.lose(ENOUGH.slice(tiles.length)).clear(tiles).wait(1);
  }
  return { state: scene.view.beacon.state, seconds: scene.now - start };
}

describe("the beacon", () => {
  test("needs 80% charted and enough held, to the tile that the view names", () => {
    const scene = new Scene().chart(nearest(0.8).slice(0, -1)).clear(ENOUGH.slice(0, -1));
    expect(scene.view.beacon).toMatchObject({ chartedNeeded: 1920, heldNeeded: ENOUGH.length });
    expect(scene.whyNot(LIGHT)).toBe("tooLittleCharted");
    expect(scene.chart(nearest(0.8)).whyNot(LIGHT)).toBe("tooLittleHeld");
    expect(scene.clear(ENOUGH).whyNot(LIGHT)).toBeUndefined();
  });

  test("held through the surge, it opens Ascension for good", () => {
    const scene = ready();
    expect(surge(scene, () => ENOUGH)).toEqual({ state: "held", seconds: about(BEACON.surgeSeconds, 1) });
    expect(scene.wait(60).view.held).toBeLessThan(ENOUGH.length);
    expect(scene.whyNot({ type: "ascend" })).toBeUndefined();
  });

  test("too little held drains its flame by how much is short, until it goes out", () => {
    const scene = ready();
    const tooLittle = nearest(STATS.heldToLight.base - 0.1);
    expect(surge(scene, (seconds) => (seconds < 10 ? ENOUGH : tooLittle))).toEqual({
      state: "unlit",
      seconds: about(10 + FLAME.full / (10 * FLAME.drainPerPercentShort), 1),
    });
    expect(scene.heard("beaconGuttering")).toHaveLength(1);
    expect(scene.whyNot({ type: "ascend" })).toBe("locked");
    expect(surge(scene.wait(BEACON.waitSeconds).clear(ENOUGH), () => ENOUGH).state).toBe("held");
  });

  test("a moment's shortfall is forgiven, and the flame grows back", () => {
    const scene = ready();
    const { state } = surge(scene, (seconds) => (Math.round(seconds) === 10 ? nearest(0.3) : ENOUGH));
    expect([state, scene.view.beacon.flame]).toEqual(["held", 1]);
    expect(scene.realm.beacon.drainedAt).toBeGreaterThan(0);
  });

  test("the surge takes even locked tiles, and sooner than the fog did before", () => {
    const scene = ready().keep(nearest(0.8));
    expect(scene.wait(40).ground(at(10))).toBe("held");
    expect(scene.lightCalmBeacon().untilLost(at(10))).toBeLessThan(24);
  });

  test("the forecast beforehand is what the lights do hold in it", () => {
    const scene = ready();
    for (const tile of [at(10), at(-10)]) scene.buildTower(tile);
    const forecast = scene.view.beacon.heldInSurge;
    scene.lightCalmBeacon();
    // The beacon is kept from going out, to see the surge take all that it can.
    for (let second = 0; second < 45; second++) scene.wait(1).realm.beacon.flame = FLAME.full;
    expect(scene.view).toMatchObject({ held: forecast, beacon: { state: "surge" } });
  });

  test("it does not take what a tower lights", () => {
    const scene = ready();
    scene.buildTower(at(10));
    scene.lightCalmBeacon().untilHeard("beaconFailed");
    expect([scene.ground(at(13)), scene.ground(at(16))]).toEqual(["held", "lost"]);
  });
});

describe("Cartography Points", () => {
  function ascendWithTwoRuins(setting: Setting, prepare: (scene: Scene) => unknown = () => {}) {
    const ruins = block(1, 2);
    const scene = new Scene({ sites: ruins.map((tile) => ["ruin", tile]), ...setting });
    for (const tile of [...ruins, ruins[0]!]) scene.wait(tile === ruins[0] ? 60 : 0).investigate(tile);
    scene.holdBeacon().lose(nearest(0.8)).clear(nearest(0.55));
    prepare(scene);
    const promised = scene.view.ascension.cp;
    const paid = scene.gain("cp", () => scene.give({ type: "ascend" }));
    expect(promised).toBe(paid);
    return paid;
  }

  test("1,920 tiles, 2 ruins and 55% held pay floor(192 + 10 + 27.5) = 229, and 10 more the first time", () => {
    expect(ascendWithTwoRuins({})).toBe(239);
    expect(ascendWithTwoRuins({ profile: { ascensions: 1 } })).toBe(229);
  });

  test("Renown multiplies them, but not the first bonus", () => {
    const multiplier = 1 + (2 * effectOf(UPGRADES.renown.perLevel, "cpGain")) / 100;
    expect(ascendWithTwoRuins({}, (scene) => scene.buy("renown", 2))).toBe(
      Math.floor(229.5 * multiplier) + 10,
    );
  });

  test("a product that is a whole number is not rounded down below it", () => {
    const percent = 100 + 3 * effectOf(UPGRADES.renown.perLevel, "cpGain");
    const scene = new Scene()
      .buy("renown", 3)
      .chart(nearest(1750 / TILES))
      .clear(nearest(0.5));
    expect(scene.view.ascension.cp).toBe(Math.floor((200 * percent) / 100) + 10);
  });

  test("after Ascending time stands still, and only CP can be spent", () => {
    const scene = new Scene().holdBeacon().give({ type: "ascend" });
    const hash = scene.run.hash();
    scene.run.step();
    expect(scene.run.hash()).toBe(hash);
    expect(scene.whyNot({ type: "buyUpgrade", upgrade: "swiftBoots" })).toBe("runOver");
    expect(scene.whyNot({ type: "ascend" })).toBe("runOver");
    expect(scene.cost("cp", () => scene.buy("swiftMovement"))).toBe(3);
  });
});

describe("defeat", () => {
  function afterTheLastFalls(scene: Scene) {
    scene.stand(at(20)).hero.hp = 1;
    scene.summon(at(21));
    scene.untilHeard("lost");
    return scene.wait(1).view.phase;
  }
  const hard = () => new Scene({ difficulty: "hard", nodes: [["iron", CAMP + 2]] });

  test("comes on Hard when nobody is left and no hire can be paid", () => {
    const scene = hard().fund({ gold: 10 });
    expect(afterTheLastFalls(scene)).toBe("defeated");
    expect([scene.heard("defeated").length, scene.whyNot({ type: "hireCartographer" })]).toEqual([
      1,
      "runOver",
    ]);
  });

  test("not while there is Gold for a hire, or a worker to earn it, or Ascension to take", () => {
    expect(afterTheLastFalls(hard().fund({ gold: 100, torches: 0 }))).toBe("playing");
    const working = hard();
    working.hireWorker(CAMP + 2);
    expect(afterTheLastFalls(working.fund({ gold: 0 }))).toBe("playing");
    expect(afterTheLastFalls(hard().holdBeacon().fund({ gold: 0 }))).toBe("playing");
  });

  test.each([
    ["smiths", "playing"],
    ["scribes", "defeated"],
  ] as const)("with only the %s' market left to earn, the run is %s", (kind, phase) => {
    const scene = new Scene({ difficulty: "hard", sites: [[kind, at(2)]] });
    scene.investigate(at(2));
    scene.give({ type: "rebuildVillage", site: scene.idAt(at(2)), work: "market" });
    expect(afterTheLastFalls(scene.fund({ gold: 0 }))).toBe(phase);
  });

  test("never on Normal", () => {
    expect(afterTheLastFalls(new Scene().fund({ gold: 0 }))).toBe("playing");
  });
});
