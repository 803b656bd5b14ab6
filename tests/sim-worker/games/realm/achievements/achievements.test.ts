import { describe, expect, test } from "vitest";
import { entriesOf } from "#core/objects";
import { newProfile } from "#games/catalogue";
import { ACHIEVEMENTS, ACHIEVEMENT_IDS, type AchievementId } from "#games/realm/content/achievements";
import { BEACON } from "#games/realm/content/threats";
import { ticks } from "#games/realm/content/time";
import { realmGame } from "#games/realm/definition";
import { achievementsDue } from "#games/realm/systems/achievements";
import { NO_ACHIEVEMENTS, rewardOwed } from "#kingdom/achievements";
import { Session } from "#runtime/session";
import { readSave } from "#storage/save-file";
import { cardOf } from "#storage/slots/envelope";
import { fixtureSaves } from "#tests/support/saves";
import { holdOff, letThrough, sendFront } from "../fronts";
import { CAMP, Scene, at, nearest } from "../scene";
import { FEATS, lightBeacon, novice, outlastSurge, withRealm } from "./feats";

const worth = (ids: string[]) => ids.reduce((sum, id) => sum + ACHIEVEMENTS[id as AchievementId].reward, 0);

test("there are at least 45, and each pays 5 to 25 CP", () => {
  expect(ACHIEVEMENT_IDS.length).toBeGreaterThanOrEqual(45);
  expect(ACHIEVEMENT_IDS.filter((id) => ACHIEVEMENTS[id].reward < 5 || ACHIEVEMENTS[id].reward > 25)).toEqual(
    [],
  );
});

test.each(ACHIEVEMENT_IDS)("%s is earned by its deed, and not a step sooner", (id) => {
  const feat = FEATS[id]();
  let step = feat.next();
  let scene = step.value as Scene;
  for (; !step.done; step = feat.next()) expect(achievementsDue(step.value.realm).earned).not.toContain(id);
  scene = (step.value ?? scene).wait(1);
  expect(scene.view.honours.earned).toContain(id);
  expect(scene.heard("achieved").filter(({ achievement }) => achievement === id)).toHaveLength(1);
});

test("the beacon earns no vow that was broken, and no trial that was not met", () => {
  const scene = novice();
  scene.realm.tick = ticks(60 * ACHIEVEMENTS.beforeDusk.limit - BEACON.surgeSeconds);
  scene.stand(at(-15)).summon(at(-16));
  scene.untilHeard("lost");
  scene.clear(nearest(0.8)).grant("bedroll").buy("towerDamage").give({ type: "hireCartographer" });
  scene.give({ type: "closeRoute", route: scene.openRoute(CAMP, at(6)).id });
  for (let tower = 0; tower <= ACHIEVEMENTS.fewButBright.limit; tower++)
    scene.fund({ torches: 100 }).buildTower(at(tower - 5, 4));
  outlastSurge(lightBeacon(scene)).wait(1);

  const { earned } = scene.view.honours;
  const sworn = earned.filter((id) => /vows|trials|comebacks/.test(ACHIEVEMENTS[id as AchievementId].group));
  // The half of the map that the stage began with was charted in no time.
  expect(sworn).toEqual(["wetInk", "keeperOfTheFlame"]);
});

test("Combat Training alone breaks the gentle vow", () => {
  const scene = novice();
  scene.summon(at(-20));
  outlastSurge(lightBeacon(scene.wait(1).buy("combatTraining"))).wait(1);
  expect(scene.view.honours.earned).toContain("tightPurse");
  expect(scene.view.honours.earned).not.toContain("gentleLight");
});

test("one wave let through breaks the vow to hold them all", () => {
  const scene = novice().dismissHero();
  holdOff(scene, scene.callWave());
  letThrough(scene, sendFront(scene, { from: at(12) }));
  outlastSurge(lightBeacon(scene)).wait(1);
  expect(scene.view.honours.earned).toContain("keeperOfTheFlame");
  expect(scene.view.honours.earned).not.toContain("notOneStepBack");
});

test("a race that is run too late keeps its best, and is not earned", () => {
  const scene = withRealm({ tick: ticks(60 * ACHIEVEMENTS.wetInk.limit - 1) });
  scene.chart(nearest(0.4)).wait(1).chart(nearest(0.6)).wait(1);
  expect(scene.view.honours.best.wetInk).toBe(40);
});

test("a fallen cartographer's own return is no comeback", () => {
  const scene = new Scene().stand(at(10));
  scene.summon(at(11));
  scene.untilHeard("arrived");
  expect(scene.wait(1).view.honours.earned).not.toContain("takeUpTheLantern");
});

describe("rewards", () => {
  const swordsman = (profile = newProfile()) =>
    new Scene({ profile }).fund({ cp: 0, gold: 0 }).buy("combatTraining", ACHIEVEMENTS.masterAtArms.goal);

  test("wait for the beacon, are then paid at once, and are no part of what Ascending pays", () => {
    const scene = outlastSurge(lightBeacon(swordsman()));
    expect(scene.purse("cp")).toBe(0);
    expect(scene.view.honours.unpaid).toMatchObject({ masterAtArms: ACHIEVEMENTS.masterAtArms.reward });

    scene.step();
    expect(scene.purse("cp")).toBe(worth(scene.view.honours.earned));
    const grow = () => scene.fund({ gold: ACHIEVEMENTS.dragonsBed.goal }).wait(1);
    expect(scene.gain("cp", grow)).toBe(ACHIEVEMENTS.dragonsBed.reward);
    const promised = scene.view.ascension.cp;
    expect(scene.gain("cp", () => scene.give({ type: "ascend" }))).toBe(promised);
  });

  test("outlast a run that never held its beacon, and are paid once in the kingdom", () => {
    const lost = realmGame.settle(swordsman().realm, newProfile());
    expect(rewardOwed(lost.honours)).toBe(ACHIEVEMENTS.masterAtArms.reward);

    const second = swordsman(lost).holdBeacon();
    expect(second.heard("achieved").map(({ achievement }) => achievement)).not.toContain("masterAtArms");
    expect(second.purse("cp")).toBe(worth(second.view.honours.earned));
    const won = realmGame.settle(second.realm, lost);
    expect(realmGame.settle(second.realm, won)).toEqual(won);

    expect(swordsman(won).holdBeacon().purse("cp")).toBe(0);
  });

  test("that another game owes are paid with the realm's own", () => {
    const honours = { earned: ["deepDelver"], unpaid: { deepDelver: 7 }, best: {} };
    const scene = swordsman({ ...newProfile(), honours }).holdBeacon();
    expect(scene.purse("cp")).toBe(7 + worth(scene.view.honours.earned.slice(1)));
  });
});

test("the best of any run is kept, until the achievement is earned", () => {
  const profile = realmGame.settle(new Scene().buy("combatTraining", 6).realm, newProfile());
  const scene = new Scene({ profile }).buy("combatTraining", 2);
  expect(scene.view.honours.best.masterAtArms).toBe(6);
  expect(scene.buy("combatTraining", 8).view.honours.best).not.toHaveProperty("masterAtArms");
});

test("a run that ended before its achievements existed hands them on, still to be paid", () => {
  const { realm } = new Scene().holdBeacon().give({ type: "ascend" });
  const { honours } = realmGame.settle({ ...realm, honours: NO_ACHIEVEMENTS }, newProfile());
  expect(honours.unpaid).toHaveProperty("everyoneHome");
});

const OWED_TO_OLD_SAVES = {
  "v1-late.cfsave": ["inkOnTheFingers", "stringOfLights"],
  "v1-ascended.cfsave": ["inkOnTheFingers", "keeperOfTheFlame"],
};

test.each(entriesOf(OWED_TO_OLD_SAVES))("%s earns what it already qualifies for", async (name, owed) => {
  const kingdom = readSave(fixtureSaves().find((save) => save.name === name)!.bytes);
  expect(kingdom.profile.honours.earned).toEqual([]);
  const session = await Session.resume(kingdom);
  for (let tick = 0; tick < ticks(1); tick++) session.run.step();
  expect(cardOf(session.save())!.profile.honours.earned).toEqual(expect.arrayContaining(owed));
});
