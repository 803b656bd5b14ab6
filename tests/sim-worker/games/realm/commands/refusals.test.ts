import { expect, test } from "vitest";
import { entriesOf, recordOf } from "#core/objects";
import type { Refusal } from "#games/realm/commands/refusals";
import type { Command } from "#games/realm/commands/schema";
import { CARTOGRAPHER } from "#games/realm/content/folk";
import { RELIC_IDS } from "#games/realm/content/relics";
import { STATS } from "#games/realm/content/stats";
import { BEACON } from "#games/realm/content/threats";
import { smother } from "#games/realm/systems/towers";
import { failSurge, letThrough, sendFront } from "../fronts";
import { CAMP, EVERYWHERE, Scene, type Setting, TILES, at, block, nearest } from "../scene";
import { Surface } from "#games/realm/content/surfaces";
import { UPGRADES } from "#games/realm/content/upgrades";
import { LANTERN_ROAD } from "#games/realm/content/warrants";

const [IRON, GOLD, RUIN, HOARD, DEEP] = [at(2), at(8), at(-2), at(0, 2), at(0, -10)];
const VILLAGE = at(0, 8);

/** Sets the scene, and returns the command to be refused, with any details that the refusal must give. */
type Case = (scene: Scene) => Command | [Command, object];

const go = (scene: Scene, tile: number, queue?: boolean) => scene.order({ kind: "go", tile }, queue);
const investigate = (scene: Scene, tile: number) =>
  scene.order({ kind: "investigate", site: scene.idAt(tile) });
const routeToGold = (scene: Scene) => scene.clear(block(0, 8)).openRoute(CAMP, GOLD);
const flare = (tile: number): Command => ({ type: "throwFlare", tile });
const market = (scene: Scene): Command => ({
  type: "rebuildVillage",
  site: scene.idAt(VILLAGE),
  work: "market",
});
const craft = (tile: number): Command => ({ type: "craft", tile });
const leap = (scene: Scene, tile: number): Command => ({
  type: "leap",
  unit: scene.hero.id,
  tower: scene.idAt(tile),
});
const ITINERARY = { destination: 0, difficulty: "normal", depth: 0, heirloom: null, veteran: null } as const;
const rediscover = (scene: Scene) => (scene.stand(VILLAGE).investigate(VILLAGE), scene.dismissHero());

const CASES: Record<Refusal["reason"], Case> = {
  runOver: (scene) => go(scene.holdBeacon().give({ type: "ascend" }), IRON),
  offMap: (scene) => go(scene, TILES),
  gone: (scene) => ({ type: "improve", target: scene.idAt(GOLD) }),
  fallen(scene) {
    scene.stand(at(20)).hero.hp = 1;
    scene.summon(at(21));
    scene.untilHeard("lost");
    return go(scene, IRON);
  },
  tooManyOrders(scene) {
    for (let order = 0; order < CARTOGRAPHER.mostOrders; order++)
      scene.give(go(scene, IRON + (order % 2), true));
    return go(scene, GOLD, true);
  },
  deepFogSealed: (scene) => go(scene.become("explorer"), DEEP),
  needsExplorer: (scene) => go(scene.unsealDeepFog(), DEEP),
  noWay: (scene) => go(scene, at(0, -15)),
  nothingToExplore: (scene) => scene.chart(EVERYWHERE).order({ kind: "explore" }),
  untrained: (scene) => scene.order({ kind: "attack", shadow: scene.summon(IRON).id }),
  callingNotLearnt: (scene) => ({ type: "specialise", unit: scene.buy("scout").hero.id, calling: "mapper" }),
  partyFull(scene) {
    while (scene.view.cartographers.length < 5) scene.give({ type: "hireCartographer" });
    return { type: "hireCartographer" };
  },
  notHeld: (scene) => scene.lose([at(5)]) && { type: "buildTower", tile: at(5) },
  occupied: () => ({ type: "buildTower", tile: IRON }),
  stillBuilding: (scene) => ({
    type: "douseTower",
    tower: scene.give({ type: "buildTower", tile: at(1) }).idAt(at(1)),
    doused: true,
  }),
  nothingToGather: () => ({ type: "assignWorker", tile: at(1) }),
  nodeFull: (scene) =>
    scene.hireWorker(IRON) && scene.hireWorker(IRON) && { type: "assignWorker", tile: IRON },
  alreadyThere: (scene) => ({ type: "moveWorker", worker: scene.hireWorker(IRON).id, tile: IRON }),
  noHeldPath: (scene) => scene.clear([GOLD]) && { type: "assignWorker", tile: GOLD },
  notAPlace: (scene) => scene.clear(block(0, 7)) && { type: "openRoute", from: CAMP, to: at(7) },
  routeExists: (scene) => routeToGold(scene) && { type: "openRoute", from: GOLD, to: CAMP },
  routeFull(scene) {
    const another = { type: "addMerchant", route: routeToGold(scene).id } as const;
    return scene.give(another).give(another) && another;
  },
  atMostLevel: (scene) => scene.buy("scout") && { type: "buyUpgrade", upgrade: "scout" },
  noLitTowers: () => ({ type: "buyUpgrade", upgrade: "territoryLock" }),
  torchesFull: (scene) => scene.fund({ torches: 96 }) && { type: "buyTorches", amount: "lot" },
  alreadyKnown: () => ({ type: "buyHint", tile: CAMP }),
  siteExhausted: (scene) => (scene.become("explorer").investigate(HOARD), investigate(scene, HOARD)),
  relicNotOffered: () => ({ type: "chooseRelic", relic: "bedroll" }),
  slotsFull(scene) {
    for (const relic of RELIC_IDS.slice(1, 1 + STATS.relicSlots.base)) scene.grant(relic);
    scene.realm.relicOffers = [[RELIC_IDS[0]!]];
    return { type: "chooseRelic", relic: RELIC_IDS[0]! };
  },
  forkFirst: (scene) => ({ type: "improve", target: scene.buildTower(at(1)).id }),
  alreadyForked: (scene) => ({ type: "forkTower", tower: scene.buildTower(at(1), "wide").id, fork: "stone" }),
  notRediscovered: (scene) => market(scene.clear([VILLAGE])),
  alreadyBuilt: (scene) => market(rediscover(scene).give(market(scene))),
  seized(scene) {
    letThrough(scene, sendFront(rediscover(scene), { from: VILLAGE + 4, to: VILLAGE, kind: "village" }));
    return market(scene);
  },
  noNewBoon: () => ({ type: "receiveBoons", boons: [] }),
  notCharted: () => flare(GOLD),
  smothered(scene) {
    const tower = scene.buildTower(at(1));
    smother(scene.realm, tower);
    return { type: "douseTower", tower: tower.id, doused: false };
  },
  notSmothered: (scene) => scene.order({ kind: "relight", tower: scene.buildTower(at(1)).id }),
  spoilNotOffered: () => ({ type: "chooseSpoil", spoil: "gold" }),
  waveUnderWay: (scene) => scene.clear(nearest(0.8)).callWave() && { type: "lightBeacon" },
  ruledOut: (scene) =>
    scene.buy("levies") && [{ type: "buyUpgrade", upgrade: "powderWorks" }, { by: "levies" }],
  flareNotReady: (scene) =>
    scene.give(flare(CAMP)).wait(2) && [flare(CAMP), { seconds: Math.ceil(STATS.flareCooldown.base - 2) }],
  beaconResting: (scene) =>
    failSurge(scene).wait(2).clear(nearest(0.8)) && [
      { type: "lightBeacon" },
      { seconds: BEACON.waitSeconds - 2 },
    ],
  beaconAlreadyLit: (scene) =>
    scene.clear(nearest(0.8)).give({ type: "lightBeacon" }) && { type: "lightBeacon" },
  tooPoor: (scene) =>
    scene.fund({ torches: 9 }) && [
      { type: "buildTower", tile: at(1) },
      { currency: "torches", need: 10 },
    ],
  locked: () => [{ type: "ascend" }, { unlock: "ascension" }],
  routeTooShort: () => [{ type: "openRoute", from: IRON, to: RUIN }, { need: 5 }],
  siteResting: (scene) => (scene.investigate(RUIN), [investigate(scene.wait(18), RUIN), { seconds: 42 }]),
  tooLittleCharted: () => [{ type: "lightBeacon" }, { percent: 80 }],
  tooLittleHeld: (scene) =>
    scene.chart(nearest(0.8)) && [
      { type: "lightBeacon" },
      { percent: Math.round(100 * STATS.heldToLight.base) },
    ],
  errandNotDone: (scene) => scene.clear(nearest(0.8)) && { type: "lightBeacon" },
  runNotOver: () => ({ type: "setItinerary", itinerary: ITINERARY }),
  tooDeep: (scene) =>
    scene.holdBeacon().give({ type: "ascend" }) && {
      type: "setItinerary",
      itinerary: { ...ITINERARY, depth: 1 },
    },
  notHere: () => ({ type: "hireCartographer" }),
  noCraft: () => craft(at(1)),
  needsSummit: () => craft(at(1)),
  needsWater: () => craft(at(1)),
  nothingToBurn: () => craft(at(1)),
  noLavaInReach: () => craft(at(1)),
  needsDryLand: () => ({ type: "buildTower", tile: at(1) }),
  ruinedGround(scene) {
    scene.realm.land.surface[at(1)] = Surface.basalt;
    return { type: "buildTower", tile: at(1) };
  },
  noWarrant: () => [{ type: "callWave" }, { warrant: "challenge" }],
  notOnOffer: () => [
    { type: "buyUpgrade", upgrade: "veteran" },
    { ascensions: UPGRADES.veteran.fromAscensions },
  ],
  towerNotLit: (scene) => leap(scene.give({ type: "buildTower", tile: at(1) }), at(1)),
  notReady(scene) {
    for (const tile of [at(1), at(-1)]) scene.buildTower(tile);
    return [leap(scene.give(leap(scene, at(1))), at(-1)), { seconds: LANTERN_ROAD.cooldownSeconds }];
  },
  skyNotClear: (scene) => scene.bring("rain") && { type: "callWeather", kind: "frost" },
};

const inLand = (region: Setting["region"]): Setting => ({ region, natural: true });
const WARRANTED = { profile: { upgrades: { lanternRoad: 1, weatherBell: 1 } } };

/** For the cases that need more than the first region has. */
const SETTINGS: Partial<Record<Refusal["reason"], Setting>> = {
  errandNotDone: { errand: "villagers", goals: [at(14)] },
  notHere: { errand: "ford", goals: [at(9)], profile: { ascensions: 13 } },
  needsSummit: inLand("crimsonPeaks"),
  nothingToBurn: inLand("verdantWilds"),
  needsWater: inLand("azureExpanse"),
  needsDryLand: { ...inLand("azureExpanse"), water: [at(1)] },
  noLavaInReach: inLand("obsidianDomain"),
  ...recordOf(["towerNotLit", "notReady", "skyNotClear"], () => WARRANTED),
};

test.each(entriesOf(CASES))("%s is said, foreseen by the preview, and changes nothing", (reason, prepare) => {
  const scene = new Scene({
    nodes: [
      ["iron", IRON],
      ["gold", GOLD],
    ],
    sites: [
      ["ruin", RUIN],
      ["hoard", HOARD],
      ["smiths", VILLAGE],
    ],
    deep: block(-30, 29, -10),
    ...SETTINGS[reason],
  });
  const [command, details] = [prepare(scene)].flat();
  const [hash, logged] = [scene.run.hash(), scene.run.recording.commands.length];
  expect(scene.run.consider(command).refusal).toEqual({ reason, ...details });
  expect(scene.run.order(command)).toEqual({ reason, ...details });
  expect([scene.run.hash(), scene.run.recording.commands.length]).toEqual([hash, logged]);
});

test.each<[string, (scene: Scene) => Command]>([
  ["workers", () => ({ type: "assignWorker", tile: IRON })],
  ["towers", () => ({ type: "buildTower", tile: at(1) })],
  ["routes", () => ({ type: "openRoute", from: CAMP, to: IRON })],
  ["explore", (scene) => scene.order({ kind: "explore" })],
  ["combat", () => ({ type: "buyUpgrade", upgrade: "combatTraining" })],
  ["flares", () => flare(CAMP)],
  ["advancedEquipment", () => ({ type: "buyUpgrade", upgrade: "merchantPacks" })],
  ["masterTechniques", () => ({ type: "buyUpgrade", upgrade: "rapidExploration" })],
])("a newcomer is told that %s is still locked", (unlock, command) => {
  const scene = new Scene({ newcomer: true, nodes: [["iron", IRON]] });
  expect(scene.run.order(command(scene))).toEqual({ reason: "locked", unlock });
});

test.each([
  null,
  "ascend",
  { type: "constructor" },
  { type: "buildTower" },
  { type: "buildTower", tile: -1 },
  { type: "buildTower", tile: 1.5 },
  { type: "buildTower", tile: NaN },
  { type: "buyUpgrade", upgrade: "__proto__" },
  { type: "forkTower", tower: 1, fork: "tall" },
  { type: "renamePlace", place: 1, name: null },
  { type: "order", unit: 1, order: { kind: "patrol", waypoints: [] } },
])("%j is malformed", (input) => {
  expect(new Scene().run.order(input)).toEqual({ reason: "malformed" });
});
