import { afterEach, expect, test } from "vitest";
import { smother } from "#games/realm/systems/towers";
import { POINTER } from "#screens/realm/controls/intent";
import { BASICS } from "#screens/realm/guide/basics";
import { CAMPAIGN } from "#screens/realm/guide/campaign";
import { CHOICES } from "#screens/realm/guide/choices";
import { DEFENCE } from "#screens/realm/guide/defence";
import { nextGoal } from "#screens/realm/guide/goals";
import { finish, remember, skip, wasSkipped } from "#screens/realm/guide/record";
import { RealmTeacher } from "#screens/realm/guide/teacher";
import type { Tool } from "#screens/realm/selection";
import { realmSettings } from "#screens/realm/settings";
import { Scene, around, at, nearest } from "#tests/sim-worker/games/realm/scene";

afterEach(() => realmSettings.change({ guideFinished: false, lessonsPassed: [] }));

/** A player who is done with the basics. */
function pupil(scene: Scene) {
  const teacher = new RealmTeacher([...BASICS, ...CHOICES].map(({ id }) => id));
  const teach = (tool: Tool = POINTER) => teacher.teach({ ...scene.view, tool });
  const taught = (id: string, tool?: Tool) => {
    scene.until(() => teach(tool)?.lesson.id === id, 90);
    return teach(tool)!.subject as { tile: number };
  };
  return { teach, taught };
}

function awaitingWave() {
  const scene = new Scene().keep(around(at(0), 9));
  scene.realm.waves.nextAt = 0;
  scene.untilHeard("frontAnnounced");
  return scene;
}

test("doing as the guide says holds the first wave", () => {
  const scene = awaitingWave();
  const { teach, taught } = pupil(scene);
  const wave = scene.view.fronts[0]!;
  expect([teach()?.lesson.id, nextGoal(scene.view).id]).toEqual(["wave", "storesWave"]);
  taught("waveCombat");
  scene.buy("combatTraining");
  const post = taught("stand").tile;
  expect(wave.path).toContain(post);
  scene.send({ kind: "stand", front: wave.id, tile: post });
  taught("flare");
  scene.give({ type: "throwFlare", tile: taught("throwFlare", { kind: "flare" }).tile });
  taught("spoils");
  scene.give({ type: "chooseSpoil", spoil: scene.view.waves.spoils[0]!.kind });
  expect([scene.view.waves.held, teach()]).toEqual([1, null]);
});

test("the post that is pointed at lies in a tower's light", () => {
  const scene = awaitingWave().buy("combatTraining");
  const { path } = scene.view.fronts[0]!;
  const { id } = scene.buildTower(path.at(-9)!);
  const { tile, radius } = scene.view.towers.find((tower) => tower.id === id)!;
  expect(around(tile, radius)).toContain(pupil(scene).taught("stand").tile);
});

test("with no tower on the wave's path, the guide shows where one would light it", () => {
  const scene = awaitingWave().buy("combatTraining");
  const { taught } = pupil(scene);
  scene.send({ kind: "stand", front: scene.view.fronts[0]!.id, tile: taught("stand").tile });
  taught("guardTower");
  scene.buildTower(taught("placeGuardTower", { kind: "tower" }).tile);
  expect(scene.view.fronts[0]!.towers).toBe(1);
});

test("while a front is on the map, nothing else is taught", () => {
  const scene = new Scene().keep(around(at(0), 9));
  const teacher = new RealmTeacher(DEFENCE.map(({ id }) => id));
  expect(teacher.teach({ ...scene.view, tool: POINTER })).not.toBeNull();
  scene.realm.waves.nextAt = 0;
  scene.untilHeard("frontAnnounced");
  expect(teacher.teach({ ...scene.view, tool: POINTER })).toBeNull();
});

test("a wave that gets through is followed by the lesson and the goal of razing its lair", () => {
  const scene = awaitingWave().buy("combatTraining").dismissHero();
  scene.untilHeard("waveLost");
  expect(pupil(scene).taught("winBack")).toEqual({ kind: "lair", id: scene.view.lairs[0]!.id });
  expect(nextGoal(scene.view).id).toBe("winBack");
});

test("relighting and the surge are taught even after an Ascension", () => {
  const scene = new Scene({ profile: { ascensions: 1 } }).buy("combatTraining").keep(nearest(0.8));
  const teacher = new RealmTeacher(["beacon", ...[...CAMPAIGN, ...CHOICES].map(({ id }) => id)]);
  const lesson = () => teacher.teach({ ...scene.view, tool: POINTER })?.lesson.id;
  const tower = scene.buildTower(at(3));
  smother(scene.realm, tower);
  expect([lesson(), nextGoal(scene.view).id]).toEqual(["relight", "relight"]);
  scene.send({ kind: "relight", tower: tower.id });
  expect(lesson()).toBeUndefined();
  scene.give({ type: "lightBeacon" });
  expect(lesson()).toBe("surge");
  scene.untilHeard("towerRelit");
  expect(nextGoal(scene.view).id).toBe("meetFront");
});

test("finishing the basics leaves the guide on, and skipping it does not", () => {
  for (const { id } of BASICS) remember(id);
  finish();
  expect(wasSkipped()).toBe(false);
  skip();
  expect(wasSkipped()).toBe(true);
});
