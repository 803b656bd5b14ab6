import { describe, expect, test } from "vitest";
import { CARAVAN, OFFERED_ERRANDS, WAYFARING } from "#games/realm/content/errands";
import { CHARTED_GATES } from "#games/realm/content/progress";
import { leaveLair } from "#games/realm/systems/lairs";
import { Scene, type Setting, around, at, block, nearest } from "../../scene";

const ROAD = block(-12, 12, 6);
const SETTINGS = {
  lighthouses: { goals: [at(14)], sites: [["lighthouse", at(14)]] },
  caravan: { goals: [ROAD[0]!, ROAD.at(-1)!], road: ROAD },
  lairs: { goals: [at(16)], lairs: [at(16)] },
  villagers: { goals: [at(14)] },
} satisfies Record<string, Setting>;

const begin = (errand: keyof typeof SETTINGS) => new Scene({ errand, ...SETTINGS[errand] });
const doneOf = (scene: Scene) => scene.view.errand.goals.map(({ done }) => done);

/** Lets time pass with no shadow left standing, so that an ambush decides nothing. */
function peacefully(scene: Scene, holds: () => unknown) {
  return scene.until(() => ((scene.realm.shadows = []), holds()), 1500);
}

test.each(OFFERED_ERRANDS.filter((id) => id !== "beacon"))(
  "%s needs less of the map, comes to the same headway, and bars the beacon until it is done",
  (errand) => {
    const [scene, plain] = [begin(errand), new Scene()];
    const share = scene.realm.stats.chartedToLight;
    expect(scene.view.beacon.chartedNeeded).toBeLessThan(plain.view.beacon.chartedNeeded);
    expect(scene.clear(nearest(share)).view.headway).toBeCloseTo(CHARTED_GATES.beacon, 2);
    expect(scene.whyNot({ type: "lightBeacon" })).toBe("errandNotDone");
  },
);

describe("a lighthouse", () => {
  function relit() {
    const scene = begin("lighthouses")
      .keep(block(0, 14))
      .chart(around(at(14), 8))
      .stand(at(12));
    scene.send({ kind: "investigate", site: scene.idAt(at(14)) });
    peacefully(scene, () => scene.view.errand.done);
    return scene;
  }

  test("raises its keepers as it is relit, and then holds the ground round it", () => {
    const scene = relit();
    expect([scene.heard("ambushed").length, scene.ground(at(20))]).toEqual([1, "held"]);
  });

  test("raises them only once for one who breaks off and begins again", () => {
    const scene = begin("lighthouses").keep(block(0, 14)).stand(at(12));
    for (let tries = 0; tries < 3; tries++)
      scene
        .send({ kind: "investigate", site: scene.idAt(at(14)) })
        .wait(0.5)
        .give({ type: "halt", unit: scene.hero.id });
    expect(scene.heard("ambushed")).toHaveLength(1);
  });

  test("draws waves, and is dark under a wave's lair until that is razed", () => {
    const scene = relit();
    expect(scene.callWave().target).toMatchObject({ kind: "lighthouse", tile: at(14) });
    scene.realm.fronts = [];
    leaveLair(scene.realm, at(14), 10, {});
    expect([doneOf(scene), scene.realm.cover.lit[at(20)]]).toEqual([[false], 0]);
    scene.buy("combatTraining").send({ kind: "attack", shadow: scene.realm.lairs[0]!.id });
    peacefully(scene, () => scene.realm.lairs.length === 0);
    expect([doneOf(scene), scene.realm.cover.lit[at(20)]]).toEqual([[true], 1]);
  });
});

test("razing every lair does that errand", () => {
  const scene = begin("lairs").keep(block(0, 16)).buy("combatTraining", 5).stand(at(14));
  scene.send({ kind: "attack", shadow: scene.idAt(at(16)) });
  peacefully(scene, () => scene.view.errand.done);
  expect(scene.heard("lairRazed")).toHaveLength(1);
});

describe("the caravan", () => {
  const escort = (scene: Scene) => scene.send({ kind: "escort", wayfarer: scene.realm.wayfarers[0]!.id });

  test("stands still with no escort, even on a held road", () => {
    const scene = begin("caravan").keep(ROAD).wait(30);
    expect(scene.view.wayfarers).toMatchObject([{ doing: "waiting", stride: { to: ROAD[0] } }]);
  });

  test("is brought through the fog by an escort, ambushed and paid at each stage", () => {
    const scene = escort(begin("caravan").give({ type: "setTorchFloor", torches: 80 }));
    peacefully(scene, () => scene.view.errand.done);
    const paid = scene.heard("paid").filter(({ source }) => source === "errand");
    expect([scene.heard("ambushed").length, paid.length]).toEqual([CARAVAN.stages, CARAVAN.stages]);
    expect(scene.wait(5).hero.orders).toEqual([]);
  });

  test("is scattered back to its last waystation, and goes on from there", () => {
    const scene = escort(
      begin("caravan")
        .keep(block(-14, 14, 4, 8))
        .stand(ROAD[0]!),
    );
    const caravan = scene.realm.wayfarers[0]!;
    peacefully(scene, () => caravan.stride.to === ROAD[8]);
    caravan.hp = 1;
    scene.summon(ROAD[9]!);
    scene.untilHeard("wayfarerScattered");
    expect([caravan.stride.to, doneOf(scene)]).toEqual([ROAD[6], [true, false, false, false]]);
    expect(peacefully(scene, () => caravan.doing === "walking")).toBeGreaterThanOrEqual(
      WAYFARING.rallySeconds,
    );
    peacefully(scene, () => scene.view.errand.done);
  });
});

describe("villagers", () => {
  test("hide until they are found, and then walk home alone over held ground", () => {
    const scene = begin("villagers").keep(block(0, 14)).wait(20);
    expect(scene.view.wayfarers[0]!.doing).toBe("waiting");
    scene.stand(at(13)).untilHeard("wayfarerFound");
    peacefully(scene.dismissHero(), () => scene.view.errand.done);
    expect(scene.heard("wayfarerArrived")).toMatchObject([{ tile: at(0) }]);
  });

  test("halt where the fog lies across their way, until an escort lifts it", () => {
    const scene = begin("villagers").keep(block(11, 14)).stand(at(13));
    peacefully(scene, () => scene.heard("wayfarerBlocked").length > 0);
    peacefully(scene, () => scene.now > 120);
    expect([scene.view.errand.done, scene.heard("wayfarerBlocked").length]).toEqual([false, 1]);
    scene.send({ kind: "escort", wayfarer: scene.realm.wayfarers[0]!.id });
    peacefully(scene, () => scene.view.errand.done);
  });

  test("go round a wave's lair, whose fog no escort can lift", () => {
    const scene = begin("villagers").keep(block(0, 14)).stand(at(13));
    leaveLair(scene.realm, at(8), 1000, {});
    scene
      .give({ type: "setTorchFloor", torches: 80 })
      .send({ kind: "escort", wayfarer: scene.realm.wayfarers[0]!.id });
    expect(peacefully(scene, () => scene.view.errand.done)).toBeLessThan(120);
  });
});
