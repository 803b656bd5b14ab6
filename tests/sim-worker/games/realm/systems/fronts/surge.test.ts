import { describe, expect, test } from "vitest";
import { distanceToEdge } from "#core/grid";
import { FLAME, SURGE } from "#games/realm/content/fronts";
import { SHADOWS, SHADOW_KINDS } from "#games/realm/content/shadow-kinds";
import { BEACON, DIFFICULTIES, SURGE_FAILED } from "#games/realm/content/threats";
import { ticks } from "#games/realm/content/time";
import { smother } from "#games/realm/systems/towers";
import { failSurge, pacify, razeLair, rout, sendFront, setOut } from "#tests/sim-worker/games/realm/fronts";
import {
  CAMP,
  LAND,
  Scene,
  type Setting,
  about,
  at,
  effectOf,
  nearest,
} from "#tests/sim-worker/games/realm/scene";
import { STATS } from "#games/realm/content/stats";

const LIGHT = { type: "lightBeacon" } as const;
const ready = (setting?: Setting) => new Scene(setting).clear(nearest(0.8)).dismissHero().wait(0.25);
const origins = (scene: Scene) => scene.view.beacon.approaches.map(({ path }) => path[0]!);

/** With the ground kept clear by hand, so that only shadows drain the flame. */
function holdGround(scene: Scene, holds: () => unknown) {
  return scene.until(() => {
    if (scene.realm.tick % ticks(5) === 0) scene.clear(nearest(0.8));
    return holds();
  });
}

describe("the surge's fronts", () => {
  const [NEARER, FURTHER, UNKNOWN] = [at(-16), at(20), at(29, 19)];
  const withLairs = () => ready({ lairs: [FURTHER, UNKNOWN, NEARER] });

  test("with no lair, come from different sides of the map's edge", () => {
    const sides = origins(ready());
    expect(new Set(sides).size).toBe(SURGE.fronts.length);
    expect(sides.filter((tile) => distanceToEdge(LAND, tile) > 0)).toEqual([]);
  });

  test("come first from the lairs that are known, the nearest first, and are larger for it", () => {
    const scene = withLairs();
    const { approaches } = scene.view.beacon;
    expect(origins(scene)).toEqual([NEARER, FURTHER, origins(ready())[2]]);
    expect(approaches.map(({ fromLair }) => fromLair)).toEqual([true, true, false]);
    expect(approaches[0]!.ranks.wraith).toBe(SURGE.fronts[0]!.wraith + SURGE.fromLair.wraith);
    expect(approaches[2]!.ranks).toEqual(SURGE.fronts[2]);
  });

  test("do not come from a lair that has been razed", () => {
    const scene = withLairs().stand(NEARER + 2);
    razeLair(scene, scene.realm.lairs.at(-1)!);
    expect(origins(scene)).toEqual([FURTHER, ...origins(ready()).slice(1)]);
  });

  test("are announced in turn, each as it was foretold, and set out after their warning", () => {
    const scene = withLairs();
    const foretold = scene.view.beacon.approaches;
    const start = scene.give(LIGHT).realm.tick;
    holdGround(scene, () => scene.heard("frontAnnounced").length === foretold.length);
    expect(scene.view.fronts).toMatchObject(
      foretold.map(({ path, mostHp }, turn) => {
        const announced = start + ticks(turn * SURGE.everySeconds);
        const warning = { start: announced, end: announced + ticks(SURGE.warningSeconds) };
        return { path, mostHp, warning, target: { kind: "beacon", tile: CAMP } };
      }),
    );
  });

  test("all broken, they end it early and pay no spoils, but only once enough is held", () => {
    const scene = ready().give(LIGHT);
    for (let turn = 0; turn < SURGE.fronts.length; turn++) {
      holdGround(scene, () => scene.realm.fronts.length > 0);
      if (turn === SURGE.fronts.length - 1)
        scene.lose(nearest(0.8)).clear(nearest(STATS.heldToLight.base - 0.05));
      rout(scene, setOut(scene, scene.realm.fronts[0]!));
    }
    expect(scene.view.beacon).toMatchObject({ state: "surge", broken: SURGE.fronts.length });
    scene.clear(nearest(0.8)).step();
    expect(scene.view).toMatchObject({ beacon: { state: "held", tries: 1 }, waves: { held: 0, spoils: [] } });
  });

  test("kept from the flame until the end, they lift with all their shadows", () => {
    const scene = ready().give(LIGHT);
    const seconds = holdGround(scene, () => {
      for (const front of scene.realm.fronts) pacify(scene, front);
      return scene.realm.beacon.state !== "surge";
    });
    expect(seconds).toBe(BEACON.surgeSeconds);
    expect(scene.view).toMatchObject({ beacon: { state: "held" }, fronts: [], shadows: [] });
  });

  test("met by nobody, they put the flame out", () => {
    const scene = ready().give(LIGHT);
    holdGround(scene, () => scene.realm.beacon.state !== "surge");
    expect(scene.view).toMatchObject({ beacon: { state: "unlit", failures: 1 }, fronts: [] });
    expect(scene.realm.shadows.filter(({ loot }) => loot === 0)).toEqual([]);
  });
});

describe("the flame", () => {
  test.each(SHADOW_KINDS)("loses its drain to each blow of a %s", (kind) => {
    // With no Gold to steal, a thief goes for the flame too.
    const scene = ready().lightCalmBeacon().fund({ gold: 0 });
    sendFront(scene, { from: at(5), kind: "beacon", ranks: { [kind]: 1 } });
    holdGround(scene, () => scene.heard("flameStruck").length === 2);
    expect(scene.heard("flameStruck").map(({ drain }) => drain)).toEqual([
      SHADOWS[kind].drain,
      SHADOWS[kind].drain,
    ]);
    expect(scene.view.beacon.flame).toBe((FLAME.full - 2 * SHADOWS[kind].drain) / FLAME.full);
  });

  test("is safe from a wall that is halted short of it", () => {
    const scene = ready()
      .lightCalmBeacon()
      .stand(at(Math.ceil(SURGE.beaconReach)));
    sendFront(scene, { from: at(12), kind: "beacon" });
    holdGround(scene, () => scene.heard("lost").length > 0);
    expect(scene.heard("flameStruck")).toEqual([]);
  });

  test("grows back only after a calm", () => {
    const scene = ready().lightCalmBeacon();
    Object.assign(scene.realm.beacon, { flame: 1, drainedAt: scene.realm.tick });
    expect(holdGround(scene, () => scene.realm.beacon.flame > 1)).toEqual(about(FLAME.calmSeconds + 0.5));
    expect(scene.wait(2).realm.beacon.flame).toBe(1 + 3 * FLAME.regained);
  });
});

describe("a failure", () => {
  test("costs a wait and a share of the run's CP each time, and the fronts shift their ground", () => {
    const scene = ready();
    const sides = origins(scene);
    const share = effectOf(SURGE_FAILED, "cpGain");
    expect(failSurge(scene).view.ascension.multiplier).toBeCloseTo(share);
    expect(origins(scene)).not.toEqual(sides);
    scene.wait(BEACON.waitSeconds - 1).clear(nearest(0.8));
    expect([scene.whyNot(LIGHT), scene.wait(1).whyNot(LIGHT)]).toEqual(["beaconResting", undefined]);
    expect(failSurge(scene).view.ascension.multiplier).toBeCloseTo(share * share);
  });

  test("leaves time to light it again before the next wave", () => {
    const scene = ready().lightCalmBeacon();
    scene.untilHeard("beaconFailed");
    const { waves, beacon } = scene.view;
    expect(waves.nextAt).toBeGreaterThan(beacon.wait!.end);
  });

  function failures(setting: Setting, times: number) {
    const scene = ready(setting);
    return Array.from({ length: times }, () => {
      scene.realm.beacon.until = 0;
      const { phase, beacon } = failSurge(scene).view;
      return [phase, beacon.failuresLeft];
    });
  }

  test.each(["hard", "insane"] as const)("on %s, the last that is allowed ends the run", (difficulty) => {
    const most = effectOf(DIFFICULTIES[difficulty], "mostFailures");
    const survived = Array.from({ length: most - 1 }, (_, turn) => ["playing", most - 1 - turn]);
    expect(failures({ difficulty }, most)).toEqual([...survived, ["defeated", 0]]);
  });

  test("on Normal, none does", () => {
    expect(failures({}, 5)).toEqual(Array(5).fill(["playing", null]));
  });
});

test("towers that are smothered when the surge is won catch light again", () => {
  const scene = new Scene().clear(nearest(0.8));
  const tower = scene.buildTower(at(10));
  scene.lightCalmBeacon().realm.beacon.until = scene.realm.tick + 2;
  smother(scene.realm, tower);
  scene.untilHeard("beaconHeld");
  expect(tower).toMatchObject({ state: "lit", embers: null });
});
