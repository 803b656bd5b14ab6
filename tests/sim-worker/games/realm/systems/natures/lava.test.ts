import { expect, test } from "vitest";
import { CINDER, LAVA, NATURES } from "#games/realm/content/natures";
import { Scene, around, at, fromCamp } from "../../scene";

const VENT = at(22);
const TOWER = at(14);
const SLUICE = at(22, 12);

function domain() {
  const scene = new Scene({ region: "obsidianDomain", natural: true, vents: [VENT] }).chart(around(VENT, 18));
  scene.clear([TOWER]).buildTower(TOWER);
  return scene;
}

test("by night towers reach less far", () => {
  const scene = domain();
  const byDay = scene.view.towers[0]!.radius;
  scene.realm.flows = [];
  scene.untilHeard("hardSpellBegan");
  expect([scene.now, scene.view.towers[0]!.radius < byDay]).toEqual([NATURES.lava.cycle!.easySeconds, true]);
  scene.untilHeard("hardSpellEnded");
  expect(scene.view.towers[0]!.radius).toBe(byDay);
});

test("a vent sleeps until it is charted", () => {
  const scene = new Scene({ region: "obsidianDomain", natural: true, vents: [VENT] }).wait(
    2 * LAVA.firstAtSeconds,
  );
  expect([scene.heard("lavaComing"), scene.view.nature!.flows]).toEqual([[], []]);
});

test("lava shows its course, lights its way, fells the tower, and cools to ground that nothing stands on", () => {
  const scene = domain();
  scene.untilHeard("lavaComing");
  const { course } = scene.view.nature!.flows[0]!;
  expect([course[0], course.at(-1)]).toEqual([VENT, TOWER]);
  expect(scene.untilHeard("lost")).toBeGreaterThan(LAVA.warningSeconds);
  expect([scene.heard("lost")[0]!.cause, scene.ground(at(22, 3)), scene.surface(course[2]!)]).toEqual([
    "fire",
    "held",
    "lava",
  ]);
  scene.untilHeard("lavaComing");
  expect(scene.surface(course[2]!)).toBe("basalt");
  expect(scene.clear([course[2]!]).whyNot({ type: "buildTower", tile: course[2]! })).toBe("ruinedGround");
});

test("with no tower to make for, it stops short of the camp", () => {
  const scene = new Scene({ region: "obsidianDomain", natural: true, vents: [at(12)] }).chart([at(12)]);
  scene.until(() => scene.realm.flows[0]!.doing === "cooling");
  expect(Math.min(...scene.realm.flows[0]!.molten.map(fromCamp))).toBeGreaterThan(LAVA.campSanctuary);
});

test("a sluice leads it away, to pool and hold that ground for good", () => {
  const scene = domain();
  expect(scene.whyNot({ type: "craft", tile: SLUICE })).toBe("noLavaInReach");
  scene.untilHeard("lavaComing");
  expect(scene.preview({ type: "craft", tile: at(12) }).towers).toBe(1);
  const { path, towers } = scene.preview({ type: "craft", tile: SLUICE });
  scene.give({ type: "craft", tile: SLUICE }).untilHeard("lavaPooled");
  scene.wait(400);
  expect([towers, scene.realm.flows[0]!.molten, scene.realm.towers.length]).toEqual([0, path, 1]);
  expect(scene.ground(at(22 - Math.floor(LAVA.poolRadius), 12))).toBe("held");
});

test("a cinder breaks a sluice, and the lava is loose again", () => {
  const scene = domain().dismissHero();
  scene.untilHeard("lavaComing");
  scene.give({ type: "craft", tile: SLUICE }).untilHeard("lavaPooled");
  scene.summon(at(25, 12), "cinder");
  scene.untilHeard("outworkGone");
  scene.untilHeard("lavaComing");
  expect(scene.realm.flows[0]).toMatchObject({ sluice: null, molten: [] });
});

test("lava burns whoever stands in it", () => {
  const scene = domain();
  scene.until(() => scene.surface(VENT) === "lava");
  const { hp } = scene.hero;
  expect(scene.stand(VENT).wait(2).hero.hp).toBeLessThan(hp);
});

test("a cinder bursts on the cartographer who banishes it", () => {
  const scene = domain().buy("combatTraining").stand(at(-15));
  Object.assign(scene.summon(at(-16), "cinder"), { hp: 1 });
  const { hp } = scene.hero;
  scene.untilHeard("cinderBurst");
  expect(hp - scene.hero.hp).toBe(CINDER.burstDamage);
});
