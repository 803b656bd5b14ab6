// A way to earn each achievement. The stage is set by hand, and the deed is done by commands.
// Each feat yields its scene one step short of the achievement, and then takes that step.
import { newProfile } from "#games/catalogue";
import { ACHIEVEMENTS as TABLE, type AchievementId } from "#games/realm/content/achievements";
import { EXPERIENCE } from "#games/realm/content/people";
import { FORK_IDS, HIDDEN_SITE_KINDS } from "#games/realm/content/places";
import { RELIC_PAIRS } from "#games/realm/content/relics";
import type { ShadowKind } from "#games/realm/content/shadow-kinds";
import { BEACON } from "#games/realm/content/threats";
import { ticks } from "#games/realm/content/time";
import { WEATHER_KINDS } from "#games/realm/content/weather";
import { VILLAGE_KINDS, WORK_IDS } from "#games/realm/content/wilds";
import { realmGame } from "#games/realm/definition";
import { addAnimal } from "#games/realm/systems/animals";
import { smother } from "#games/realm/systems/towers";
import { failSurge, fall, holdOff, letThrough, razeLair, sendFront } from "../fronts";
import { CAMP, EVERYWHERE, LAND, Scene, type Setting, TILES, around, at, block, nearest } from "../scene";
import { STATS } from "#games/realm/content/stats";

export type Feat = () => Generator<Scene, Scene | void>;

const FORTUNE = { gold: 1e9, knowledge: 1e9, torches: 100 };
const rich = (setting?: Setting) => new Scene(setting).fund(FORTUNE);
const cleared = (setting?: Setting) => rich(setting).keep(EVERYWHERE);

const holdDeeper = (depth: number) =>
  holdBeacon(rich({ depth, profile: { ended: true, deepest: depth - 1 } }));

/** Does a thing so many times, and stops short of the last. */
function* repeat(scene: Scene, times: number, act: (turn: number) => unknown) {
  for (let turn = 0; turn < times - 1; turn++) act(turn);
  yield scene;
  act(times - 1);
}

/** Goes on acting until the count is reached, and stops short at every turn on the way. */
function* reach(scene: Scene, goal: number, count: () => number, act: () => unknown) {
  while (count() < goal) {
    yield scene;
    act();
  }
}

const build = (scene: Scene, tile: number) => scene.fund(FORTUNE).buildTower(tile);
const improve = (scene: Scene, target: number) => scene.give({ type: "improve", target });
const visit = (scene: Scene, tile: number) => scene.stand(tile).investigate(tile);

/** Clears the map but for some tiles, and leaves the hero beside the first of them. */
function allBut(unknown: number[], start: number) {
  return rich()
    .keep(EVERYWHERE.filter((tile) => !unknown.includes(tile)))
    .stand(start);
}

/** Charts one more tile than `known`, by walking to the fog's edge. */
function* chartBeyond(scene: Scene, known: number) {
  const far = EVERYWHERE.filter((tile) => scene.ground(tile) === "unknown");
  yield scene.keep(far.slice(0, known - scene.realm.charted));
  scene.walkTo(at(0, 4));
}

/** A shadow with one blow left in it, beside whoever is to give that blow. */
function banish(scene: Scene, tile: number, kind?: ShadowKind) {
  scene.summon(tile, kind).hp = 1;
  scene.untilHeard("shadowBanished");
}

function* banishByTower(scene: Scene, count: number) {
  for (let shadow = 1; shadow < count; shadow++) scene.summon(at(9)).hp = 1;
  scene.until(() => scene.realm.shadows.length === 0);
  yield scene;
  banish(scene, at(9));
}

function guarded() {
  const scene = cleared().dismissHero();
  build(scene, at(8));
  return scene;
}

function* razeLairs(lairs: number[]) {
  const scene = cleared({ lairs }).buy("combatTraining", 20);
  yield* repeat(scene, lairs.length, (lair) => {
    scene.stand(lairs[lair]! - 1).send({ kind: "attack", shadow: scene.idAt(lairs[lair]!) });
    scene.untilHeard("lairRazed");
  });
}

const VILLAGES = [at(10), at(-10), at(0, 10)];
const withVillages = () => cleared({ sites: VILLAGES.map((tile, index) => [VILLAGE_KINDS[index]!, tile]) });

/** In three rows, each small enough to be charted from its summit. */
const SUMMITS = [-12, -6, 8].flatMap((y) => [-24, -18, -12, -6, 0, 6, 12, 18, 24].map((x) => at(x, y)));
const withPeaks = () => rich({ surveyed: true, mountain: SUMMITS.flatMap((tile) => around(tile, 1.5)) });
const climb = (scene: Scene, summit: number) =>
  scene
    .fund(FORTUNE)
    .stand(summit - 2)
    .walkTo(summit);

export function lightBeacon(scene: Scene) {
  return scene.clear(nearest(0.8)).lightCalmBeacon();
}

/** Keeps the ground clear by hand, up to the last tick of the surge. */
export function outlastSurge(scene: Scene) {
  while (scene.realm.tick < scene.realm.beacon.until - 1) {
    if (scene.realm.tick % ticks(10) === 0) scene.clear(nearest(0.8));
    scene.step();
  }
  return scene;
}

function* holdBeacon(scene: Scene) {
  yield outlastSurge(lightBeacon(scene));
  scene.step();
}

/** Under no vow yet: the milestones that would show a route or a second cartographer are still to come. */
export function novice() {
  return new Scene({ newcomer: true, nodes: [["iron", at(6)]] }).fund(FORTUNE).clear(nearest(0.8)).wait(1);
}

const keepVow: Feat = () => holdBeacon(novice());

export function withRealm(changes: Partial<Scene["realm"]>) {
  const scene = rich();
  Object.assign(scene.realm, changes);
  return scene;
}

export const FEATS: Record<AchievementId, Feat> = {
  inkOnTheFingers: () => chartBeyond(rich(), TABLE.inkOnTheFingers.goal - 1),
  *fullCompany() {
    const scene = rich().give({ type: "hireCartographer" }).give({ type: "hireCartographer" });
    const callings = ["scout", "mapper", "explorer"] as const;
    yield* repeat(scene, 3, (turn) => {
      const [unit, calling] = [scene.realm.cartographers[turn]!.id, callings[turn]!];
      scene.buy(calling).give({ type: "specialise", unit, calling });
    });
  },
  *augur() {
    const scene = rich();
    yield* repeat(scene, TABLE.augur.goal, (hint) =>
      scene.give({ type: "buyHint", tile: at(-20 + 4 * hint, 12) }),
    );
  },
  *breadcrumbs() {
    const scene = cleared().become("mapper");
    scene.send({ kind: "patrol", waypoints: [at(-28, -17), at(28, -17), at(28, 17), at(-28, 17)] });
    const markers = () => scene.realm.markers.length;
    yield* reach(scene, TABLE.breadcrumbs.goal, markers, () => scene.untilHeard("markerPlaced"));
  },
  *antiquarian() {
    const ruins = [at(10), at(-10), at(0, 10)];
    const scene = cleared({ sites: ruins.map((tile) => ["ruin", tile]) });
    yield* repeat(scene, ruins.length, (ruin) => visit(scene, ruins[ruin]!));
  },
  *offTheRecord() {
    const sites = block(5, 8);
    const scene = cleared({ sites: HIDDEN_SITE_KINDS.map((kind, index) => [kind, sites[index]!]) });
    scene.become("explorer").walkTo(at(6, 2));
    yield* repeat(scene, sites.length, (site) => scene.investigate(sites[site]!));
  },
  *fourCorners() {
    const scene = allBut([TILES - 1], TILES - 1 - 3);
    yield scene;
    scene.walkTo(TILES - 1);
  },
  *namerOfPlaces() {
    const scene = withPeaks();
    yield* repeat(scene, TABLE.namerOfPlaces.goal, (peak) => {
      climb(scene, SUMMITS[peak]!);
      scene.until(() => scene.view.places.length > peak);
    });
  },
  *byRoyalCommand() {
    const scene = withPeaks();
    yield* repeat(scene, TABLE.byRoyalCommand.goal, () =>
      climb(scene, scene.wait(1).view.commissions[0]!.marks[0]!.tile),
    );
  },
  *noBlankSpaces() {
    const scene = allBut([at(12)], at(9));
    yield scene;
    scene.walkTo(at(12));
  },

  *stringOfLights() {
    const scene = cleared();
    yield* repeat(scene, TABLE.stringOfLights.goal, (tower) => build(scene, at(2 * tower, 4)));
  },
  *highGround() {
    const scene = cleared({ mountain: block(0, 20, 4) });
    build(scene, at(0, -4));
    yield* repeat(scene, TABLE.highGround.goal, (tower) => build(scene, at(2 * tower, 4)));
  },
  *manyHands() {
    const woods = block(-15, 15, 4);
    const scene = cleared({ forest: woods });
    yield* repeat(scene, TABLE.manyHands.goal, (worker) => scene.hireWorker(woods[worker]!));
  },
  *motherLode() {
    const scene = cleared({ nodes: [["iron", at(3)]] });
    yield* repeat(scene, TABLE.motherLode.goal, () => improve(scene, scene.idAt(at(3))));
  },
  *setInStone() {
    const scene = rich().clear(EVERYWHERE);
    const plots = [-24, -12, 0, 12, 24].flatMap((x) => [-14, 1, 14].map((y) => at(x, y)));
    for (const tile of plots) scene.fund(FORTUNE).give({ type: "buildTower", tile });
    scene.fund(FORTUNE).wait(3);
    for (const { id } of scene.realm.towers)
      improve(scene.give({ type: "forkTower", tower: id, fork: "wide" }), id);
    yield scene;
    scene.buy("territoryLock");
  },
  *threeKindsOfLight() {
    const scene = cleared();
    scene.buildTower(at(0, -4), FORK_IDS[0]);
    yield* repeat(scene, FORK_IDS.length, (turn) => scene.buildTower(at(2 * turn, 4), FORK_IDS[turn]));
  },
  *smokeFromTheChimneys() {
    const scene = withVillages();
    for (const tile of VILLAGES) visit(scene, tile);
    const [first, second] = VILLAGES.map((tile) => scene.idAt(tile)) as [number, number];
    scene.give({ type: "rebuildVillage", site: second, work: WORK_IDS.at(-1)! });
    yield* repeat(scene, WORK_IDS.length, (turn) =>
      scene.give({ type: "rebuildVillage", site: first, work: WORK_IDS[turn]! }),
    );
  },
  *lighthouse() {
    const scene = cleared();
    const { id, level } = scene.buildTower(at(5), "wide");
    yield* repeat(scene, TABLE.lighthouse.goal - level, () => improve(scene, id));
  },
  *clearSkies() {
    const held = (TABLE.clearSkies.goal / 100) * TILES - 1;
    const scene = rich().lose(EVERYWHERE).keep(EVERYWHERE.slice(0, held));
    yield scene;
    scene.stand(held - 3 * LAND.width).walkTo(held);
  },

  *longRoad() {
    const { goal } = TABLE.longRoad;
    const ends = [at(-20, 5), at(goal - 21, 5), at(goal - 20, 5)] as const;
    const scene = cleared({ nodes: ends.map((tile) => ["iron", tile]) });
    yield* repeat(scene, 2, (route) => scene.openRoute(ends[0], ends[route + 1]!));
  },
  *marketTown() {
    const ends = block(-2, 2, 8);
    const scene = cleared({ nodes: ends.map((tile) => ["iron", tile]) });
    yield* repeat(scene, TABLE.marketTown.goal, (route) => scene.openRoute(CAMP, ends[route]!));
  },
  *queensHighway() {
    const scene = cleared({ nodes: [["iron", at(8)]] });
    const { id } = scene.openRoute(CAMP, at(8));
    yield* repeat(scene, TABLE.queensHighway.goal, () => improve(scene, id));
  },
  *farShore() {
    const ends = [at(26), at(27, 1)];
    const scene = cleared({ nodes: ends.map((tile) => ["iron", tile]) });
    yield* repeat(scene, 2, (route) => scene.openRoute(CAMP, ends[route]!));
  },
  *merchantPrince() {
    const ends = [at(28), at(-28), at(28, 1), at(-28, 1)];
    const scene = cleared({ nodes: ends.map((tile) => ["iron", tile]), region: "goldenExpanse" });
    scene.buy("merchantPacks", 3);
    for (const end of ends) {
      const route = scene.openRoute(CAMP, end).id;
      for (let level = 0; level < 20; level++) improve(scene, route);
      scene.give({ type: "addMerchant", route }).give({ type: "addMerchant", route });
    }
    const start = scene.purse("gold");
    const takings = () => scene.purse("gold") - start;
    yield* reach(scene, TABLE.merchantPrince.goal, takings, () => scene.untilHeard("paid"));
  },
  *dragonsBed() {
    const scene = new Scene({ nodes: [["iron", at(2)]] }).fund({ gold: TABLE.dragonsBed.goal - 1 });
    scene.hireWorker(at(2));
    yield scene.fund({ gold: TABLE.dragonsBed.goal - 1 });
    scene.untilHeard("paid");
  },

  nightWatch: () => banishByTower(guarded(), TABLE.nightWatch.goal),
  *masterAtArms() {
    const scene = rich();
    yield* repeat(scene, TABLE.masterAtArms.goal, () => scene.buy("combatTraining"));
  },
  *coldSteel() {
    const scene = guarded().buy("combatTraining");
    banish(scene, at(9));
    scene.stand(at(-10));
    yield* repeat(scene, TABLE.coldSteel.goal, () => banish(scene, at(-11)));
  },
  *stormbreaker() {
    const scene = guarded();
    banish(scene, at(9));
    yield* banishByTower(lightBeacon(scene), TABLE.stormbreaker.goal);
  },
  *holdTheLine() {
    const scene = rich();
    yield* repeat(scene, TABLE.holdTheLine.goal, () => holdOff(scene, scene.callWave()));
  },
  *stopThief() {
    const scene = guarded();
    banish(scene, at(9), "thief");
    const thief = scene.summon(at(-2), "thief");
    scene.untilHeard("robbed");
    yield scene;
    thief.hp = 1;
    scene.give({ type: "throwFlare", tile: thief.stride.to }).untilHeard("shadowBanished");
  },
  *theHarderTheyFall() {
    const scene = guarded();
    banish(scene, at(9));
    yield* repeat(scene, TABLE.theHarderTheyFall.goal, () => banish(scene, at(11), "giant"));
  },
  smokedOut: () => razeLairs([at(16)]),
  quietNights: () => razeLairs([at(16), at(-16), at(0, 16)]),

  *allWeathers() {
    const scene = rich();
    yield* repeat(scene, WEATHER_KINDS.length, (turn) => {
      scene.bring(WEATHER_KINDS[turn]!).untilHeard("weatherEnded");
    });
  },
  *againstTheTide() {
    const scene = rich().buy("greaterLight", 8).buy("swiftMovement", 10).bring("fogTide");
    const known = scene.realm.charted;
    scene.send({ kind: "explore" });
    const charted = () => scene.realm.charted - known;
    yield* reach(scene, TABLE.againstTheTide.goal, charted, () => scene.fund(FORTUNE).untilHeard("lifted"));
  },
  *darkOfTheMoon() {
    const scene = guarded();
    banish(scene, at(9));
    yield* banishByTower(scene.bring("darkMoon"), TABLE.darkOfTheMoon.goal);
  },
  *goodShepherd() {
    const meadow = around(at(12), 7);
    const scene = rich().clear(meadow).dismissHero();
    build(scene, at(12));
    yield* repeat(scene, TABLE.goodShepherd.goal, () => {
      scene.fund(FORTUNE).clear(meadow).wait(15);
      addAnimal(scene.realm, "hare", at(19));
      scene.realm.animals.at(-1)!.nextActAt += ticks(5);
      scene.untilHeard("animalSheltered");
    });
  },
  *notForgotten() {
    const scene = withVillages();
    yield* repeat(scene, VILLAGES.length, (village) => visit(scene, VILLAGES[village]!));
  },
  *fairDay() {
    const scene = withVillages();
    for (const tile of VILLAGES) visit(scene, tile);
    yield* repeat(scene, TABLE.fairDay.goal, (village) => scene.openRoute(CAMP, VILLAGES[village]!));
  },

  homespun: keepVow,
  letThemLie: keepVow,
  gentleLight: keepVow,
  tightPurse: () => holdBeacon(novice().buy("torchCapacity")),
  *fewButBright() {
    const scene = novice();
    for (let tower = 0; tower < TABLE.fewButBright.limit; tower++) build(scene, at(tower - 5, 4));
    yield* holdBeacon(scene);
  },
  loneLantern: keepVow,
  *notOneStepBack() {
    const scene = novice();
    holdOff(scene, scene.callWave());
    yield* holdBeacon(scene);
  },
  everyoneHome: keepVow,

  keeperOfTheFlame: () => holdBeacon(rich()),
  sameSky: () => holdBeacon(withRealm({ daily: "2026-01-31" })),
  seaGirt: () => holdBeacon(withRealm({ shape: "island" })),
  islandHopper: () => holdBeacon(withRealm({ shape: "archipelago" })),
  valleyOfLamps: () => holdBeacon(withRealm({ shape: "valley" })),
  whereRoadsMeet: () => holdBeacon(withRealm({ shape: "crossroads" })),
  wetInk: () => chartBeyond(withRealm({ tick: ticks(60 * TABLE.wetInk.limit - 10) }), TILES / 2 - 1),
  beforeDusk: () => holdBeacon(withRealm({ tick: ticks(60 * TABLE.beforeDusk.limit - BEACON.surgeSeconds) })),
  hardGoing: () => holdBeacon(rich({ difficulty: "hard" })),
  againstAllReason: () => holdBeacon(rich({ difficulty: "insane" })),

  *oursAgain() {
    const scene = rich().buy("greaterLight", 8).grant("palimpsest");
    const retaken = () => scene.heard("lifted").reduce((sum, { tiles }) => sum + tiles.length, 0);
    scene
      .lose(EVERYWHERE)
      .send({ kind: "patrol", waypoints: [at(-24, -14), at(24, -14), at(24, 14), at(-24, 14)] });
    yield* reach(scene, TABLE.oursAgain.goal, retaken, () => scene.untilHeard("lifted"));
  },
  *takeUpTheLantern() {
    const scene = cleared({ difficulty: "hard" }).stand(at(10));
    scene.summon(at(11));
    scene.untilHeard("lost");
    yield scene;
    scene.give({ type: "hireCartographer" });
  },
  *wonBack() {
    const scene = cleared().dismissHero();
    const lair = letThrough(scene, sendFront(scene, { from: at(12) }));
    yield scene;
    razeLair(scene, lair);
  },
  *lamplighter() {
    const scene = cleared();
    const tower = build(scene, at(1));
    yield* repeat(scene, TABLE.lamplighter.goal, () => {
      smother(scene.realm, tower);
      scene.carryOut({ kind: "relight", tower: tower.id });
    });
  },
  *stillWarm() {
    const scene = cleared().stand(at(10));
    scene.hero.experience = EXPERIENCE.leastDropped;
    fall(scene).untilHeard("arrived");
    yield scene;
    scene.walkTo(at(10));
  },
  secondWind: () => holdBeacon(failSurge(rich()).wait(BEACON.waitSeconds)),
  *byAThread() {
    const scene = lightBeacon(rich());
    while (!scene.view.beacon.guttering)
      scene
        .lose(nearest(0.8))
        .clear(nearest(STATS.heldToLight.base - 0.1))
        .wait(1);
    yield outlastSurge(scene.clear(nearest(0.8)));
    scene.step();
  },

  *wellMatched() {
    const [first, second] = RELIC_PAIRS.bombardier.relics;
    const scene = rich().grant(first).grant("bedroll");
    yield scene;
    scene.grant(second);
  },
  *wholeStory() {
    const scene = cleared({
      sites: [["ruin", at(8)]],
      profile: { ascensions: 12, storyFragments: TABLE.wholeStory.goal - 1 },
    });
    yield scene;
    visit(scene, at(8));
  },
  *worldsEnd() {
    const scene = rich({ profile: { ascensions: TABLE.worldsEnd.goal - 1 } }).holdBeacon();
    yield scene;
    scene.give({ type: "ascend" });
    return new Scene({ profile: realmGame.settle(scene.realm, newProfile()) });
  },
  *sheWasHere() {
    const scene = rich({ errand: "ford", goals: [at(1)], road: [at(1)], profile: { ascensions: 13 } });
    scene.wait(1).give({ type: "writeName" });
    while (!scene.view.errand.done)
      scene.stand(scene.realm.wayfarers.find(({ doing }) => doing !== "arrived")!.to).wait(1);
    yield scene;
    scene.give({ type: "lightBeacon" });
  },
  deeperStill: () => holdDeeper(TABLE.deeperStill.goal),
  bottomOfTheFog: () => holdDeeper(TABLE.bottomOfTheFog.goal),
  *armchairExplorer() {
    const scene = rich().give({ type: "setRehire", on: true });
    yield scene.wait(60 * TABLE.armchairExplorer.limit - 2);
    scene.wait(2);
  },
  *lightsOut() {
    const scene = cleared();
    yield* repeat(scene, TABLE.lightsOut.goal, (turn) => {
      scene.give({ type: "douseTower", tower: build(scene, at(2 * turn, 4)).id, doused: true });
    });
  },
  *singedEdges() {
    const scene = cleared({ forest: [at(10)] }).stand(at(9));
    yield scene.bring("wildfire");
    scene.walkTo(at(10));
    scene.untilHeard("burnt");
  },
  *wormTurns() {
    const scene = cleared({ nodes: [["iron", at(12)]] }).dismissHero();
    const worker = scene.grant("thornMail").hireWorker(at(12));
    scene.until(() => worker.doing === "harvesting");
    yield scene;
    banish(scene, at(13));
  },
};
