// Each gauge finds one figure by playing a scene and watching what happens. None reads the figure itself.
import { distance } from "#core/grid";
import { newProfile } from "#games/catalogue";
import { CARTOGRAPHER, MERCHANT } from "#games/realm/content/folk";
import { TOWER } from "#games/realm/content/places";
import { SHADOWS } from "#games/realm/content/shadow-kinds";
import { STATS, type Stat } from "#games/realm/content/stats";
import { FOG, SHADOW } from "#games/realm/content/threats";
import { seconds } from "#games/realm/content/time";
import { UPGRADES } from "#games/realm/content/upgrades";
import { realmGame } from "#games/realm/definition";
import { WEAR } from "#games/realm/state/realm";
import { dropAt } from "#games/realm/systems/drops";
import * as trials from "#tests/sim-worker/games/realm/content/trials";
import type { Begin, Trial } from "#tests/sim-worker/games/realm/content/trials";
import {
  CAMP,
  EVERYWHERE,
  LAND,
  Scene,
  around,
  at,
  block,
  effectOf,
} from "#tests/sim-worker/games/realm/scene";

export const plain: Begin = (setting) => new Scene(setting);

/** Far from the camp's light and pull. */
export const AFIELD = at(17);

/** The distance to the furthest tile that something has reached. It looks away from the camp. */
function reachOf(centre: number, isReached: (tile: number) => unknown) {
  const beyond = around(centre, 11).filter((tile) => tile % LAND.width >= centre % LAND.width);
  return Math.max(0, ...beyond.filter(isReached).map((tile) => distance(LAND, centre, tile)));
}

export const heldReach = (scene: Scene, centre: number) =>
  reachOf(centre, (tile) => scene.ground(tile) === "held");

/** As a share of what an expedition with no bonus gets. */
export const relative =
  (trial: Trial): Trial =>
  (begin) =>
    trial(begin) / trial(plain);

const startsWith =
  (currency: "gold" | "torches"): Trial =>
  (begin) =>
    new Scene({ newcomer: true, profile: realmGame.settle(begin().realm, newProfile()) }).purse(currency);

function rested(begin: Begin) {
  const scene = begin();
  Object.assign(scene.hero, { hp: 1, stamina: 0 });
  scene.send({ kind: "go", tile: at(1) }).untilHeard("rested");
  return scene.hero;
}

/** One step on to `AFIELD`, through fog on every side. */
function stepAfield(begin: Begin, terrain = "grass") {
  const scene = begin({ [terrain]: EVERYWHERE }).fund({ torches: 100 });
  scene
    .stand(AFIELD - 1)
    .lose(around(AFIELD, 11))
    .walkTo(AFIELD);
  return scene;
}

const lanternReach = (begin: Begin, terrain?: string) => heldReach(stepAfield(begin, terrain), AFIELD);

/** The Torches and seconds spent on a step towards the camp that lifts just the one tile. */
function liftOne(begin: Begin, east: number) {
  const scene = begin().keep(block(4, 26, -7, 7).filter((tile) => tile !== at(east)));
  scene.hero.stride = { ...scene.hero.stride, from: at(east + 2), to: at(east + 2) };
  scene.send({ kind: "go", tile: at(east + 1) });
  const torches = scene.cost("torches", () => scene.step());
  return { torches, seconds: scene.until(() => scene.ground(at(east)) === "held") };
}

export const timeToStep =
  (terrain: string): Trial =>
  (begin) => {
    const scene = begin({ [terrain]: EVERYWHERE }).keep(around(CAMP, 12));
    scene.send({ kind: "go", tile: at(1) }).step();
    return seconds(scene.hero.stride.end - scene.hero.stride.start);
  };

const crossing =
  (terrain: string): Trial =>
  (begin) =>
    timeToStep(terrain)(begin) / timeToStep("grass")(begin);

const timeToFade = (begin: Begin, terrain: "grass" | "forest" | "water") =>
  trials.timeToLose(terrain)(begin) - FOG.fadeSeconds;

function chartAStep(begin: Begin, terrain: string, currency: "gold" | "knowledge" | "torches") {
  const scene = begin({ [terrain]: EVERYWHERE });
  const before = scene.stand(at(7)).view.charted;
  const gain = scene.gain(currency, () => scene.send({ kind: "go", tile: at(8) }).wait(2));
  return { gain, tiles: scene.view.charted - before };
}

/** Coins are strewn about, and the furthest to be drawn in is found. */
function pullOf(scene: Scene, centre: number) {
  const coins = new Map(around(centre, 11).map((tile) => [tile, dropAt(scene.realm, tile, "coin", 1)]));
  scene.wait(0.25);
  return reachOf(centre, (tile) => coins.get(tile)!.stride.to === centre);
}

function harvest(begin: Begin, kind: "iron" | "wood" = "iron") {
  const scene = begin({ nodes: [[kind, at(2)]] });
  const worker = scene.hireWorker(at(2));
  scene.until(() => worker.doing === "harvesting");
  const time = scene.until(() => worker.doing !== "harvesting");
  const load = scene.gain(kind === "iron" ? "gold" : "torches", () => scene.untilHeard("paid"));
  return { time, load, scene };
}

const keepsFresh =
  (who: "worker" | "merchant"): Trial =>
  (begin) => {
    const scene = begin({ nodes: [["iron", AFIELD]] }).clear(block(0, 24, -5, 5));
    if (who === "worker") scene.hireWorker(AFIELD);
    else scene.openRoute(CAMP, AFIELD);
    scene.until(() => scene.realm[`${who}s`][0]!.stride.to === AFIELD);
    scene.realm.land.wear.fill(WEAR.fading);
    scene.step();
    return reachOf(AFIELD, (tile) => scene.realm.land.wear[tile]! < WEAR.fading);
  };

export function towerAfield(begin: Begin, terrain = "grass") {
  const scene = begin({ [terrain]: EVERYWHERE })
    .chart(around(AFIELD, 11))
    .clear([AFIELD]);
  return { scene, tower: scene.buildTower(AFIELD) };
}

function towerReach(begin: Begin, terrain?: string) {
  const { scene, tower } = towerAfield(begin, terrain);
  return heldReach(scene, AFIELD) - (tower.level - 1) * TOWER.radiusPerLevel;
}

/** The health that a body loses to the first blow that lands on it. */
export function firstBlow(scene: Scene, body: { hp: number }) {
  const before = body.hp;
  for (let tick = 0; tick < 100 && body.hp === before; tick++) scene.step();
  return before - body.hp;
}

export const toughShadow = (scene: Scene, tile: number) =>
  Object.assign(scene.summon(tile), { hp: 999, mostHp: 999 });

function bounty(begin: Begin, currency: "influence" | "torches") {
  const scene = begin().buy("combatTraining");
  scene.summon(at(2)).hp = 1;
  return scene.gain(currency, () => scene.wait(5));
}

export const GAUGES: Partial<Record<Stat, Trial>> = {
  startingGold: startsWith("gold"),
  startingTorches: startsWith("torches"),
  torchCap(begin) {
    const scene = begin();
    while (!scene.run.order({ type: "buyTorches", amount: "lot" }));
    return scene.wait(20).purse("torches");
  },
  campTorches: (begin) => begin().fund({ torches: 0 }).wait(9).purse("torches") / 9,
  campRadius: (begin) => heldReach(begin(), CAMP),
  campHealing: (begin) => (trials.healedByTheFire(begin) - 10) / 5,
  goldPrices(begin) {
    const scene = begin({ nodes: [["iron", at(6)]] }).keep(block(0, 6));
    return scene.cost("gold", () => scene.openRoute(CAMP, at(6))) / MERCHANT.price.gold;
  },
  cpGain: relative((begin) => {
    const scene = begin().clear(EVERYWHERE);
    scene.realm.beacon.state = "held";
    scene.realm.milestones.push("ascension");
    scene.wait(1);
    return scene.gain("cp", () => scene.give({ type: "ascend" }));
  }),

  // Thick fog takes long enough to be timed closely, and its price says how thick it is.
  cartographerSpeed(begin) {
    const [near, far] = [liftOne(begin, 8), liftOne(begin, 24)];
    return ((far.torches / near.torches) * STATS.liftSeconds.base) / far.seconds;
  },
  cartographerHp: (begin) => rested(begin).hp,
  stamina: (begin) => rested(begin).stamina,
  attackDamage(begin) {
    const scene = begin();
    return firstBlow(scene, toughShadow(scene, at(2)));
  },
  lightRadius: (begin) => lanternReach(begin),
  summitLight: (begin) => lanternReach(begin, "mountain") - lanternReach(begin),
  hintRadius(begin) {
    const scene = stepAfield(begin);
    return reachOf(AFIELD, (tile) => scene.realm.land.hinted[tile]) - heldReach(scene, AFIELD);
  },
  hiddenSight(begin) {
    const scene = stepAfield((setting) =>
      begin({ ...setting, sites: block(18, 26).map((tile) => ["hoard", tile]) }),
    );
    return scene.view.sites.length;
  },
  liftTorches: (begin) => liftOne(begin, 8).torches,
  liftSeconds: (begin) => liftOne(begin, 8).seconds,
  thickening: (begin) => (liftOne(begin, 18).torches / liftOne(begin, 8).torches - 1) / 10,
  reliftCost(begin) {
    const charted: Begin = (setting) => begin(setting).chart([at(8)]);
    return liftOne(charted, 8).torches / liftOne(begin, 8).torches;
  },
  roughRestTime(begin) {
    const scene = begin().stand(at(25));
    scene.hero.stamina = 0;
    scene.send({ kind: "go", tile: at(26) }).until(() => scene.hero.doing === "resting");
    return scene.untilHeard("rested") / CARTOGRAPHER.restSeconds;
  },
  torchRefund(begin) {
    const scene = begin().stand(at(7));
    return 1 + scene.gain("torches", () => scene.walkTo(at(8)));
  },
  stepsPerMarker(begin) {
    const scene = begin().keep(block(0, 12, -3, 3));
    scene.walkTo(at(12));
    const [first = 0, second = 0] = scene.realm.markers;
    return second - first;
  },
  /** A lantern opens one end of a blind alley, which is made longer until the rest stays dark. */
  pocketSize(begin) {
    for (let length = 7; ; length++) {
      const alley = block(-20, length - 21, 15);
      const scene = begin().fund({ torches: 100 }).stand(at(-23, 15));
      scene.keep(block(-26, 26, 9, 16).filter((tile) => !alley.includes(tile))).walkTo(at(-21, 15));
      const dark = alley.filter((tile) => scene.ground(tile) === "unknown");
      if (dark.length > 0) return dark.length - 1;
    }
  },
  scrollValue: relative((begin) => chartAStep(begin, "grass", "knowledge").gain),
  goldPerChartedTile(begin) {
    const { gain, tiles } = chartAStep(begin, "grass", "gold");
    return gain / tiles;
  },
  torchesPerChartedForest(begin) {
    const { gain, tiles } = chartAStep(begin, "forest", "torches");
    return (gain - chartAStep(begin, "grass", "torches").gain) / tiles;
  },
  pickupRadius: (begin) => pullOf(begin().stand(AFIELD), AFIELD),
  campPull: (begin) => pullOf(begin().dismissHero(), CAMP),

  forestTime: crossing("forest"),
  waterTime: crossing("water"),
  mountainTime: crossing("mountain"),
  fogDelay: (begin) => timeToFade(begin, "grass"),
  forestHold: (begin) => timeToFade(begin, "forest") / timeToFade(begin, "grass"),
  waterHold: (begin) => timeToFade(begin, "water") / timeToFade(begin, "grass"),

  harvestSeconds: (begin) => harvest(begin).time,
  workerSpeed(begin) {
    const { time, scene } = harvest(begin);
    const eachLevel = effectOf(UPGRADES.workerEfficiency.perLevel, "harvestSeconds");
    return (STATS.harvestSeconds.base * eachLevel ** (scene.realm.upgrades.workerEfficiency ?? 0)) / time;
  },
  workerYield: relative((begin) => harvest(begin).load),
  woodYield: relative((begin) => harvest(begin, "wood").load / harvest(begin).load),
  workersPerNode: trials.workersAtOneNode,
  workerLight: keepsFresh("worker"),
  merchantYield: relative(trials.goldFromTrade),
  merchantLight: keepsFresh("merchant"),
  thorns(begin) {
    const scene = begin({ nodes: [["iron", at(1)]] }).dismissHero();
    scene.hireWorker(at(1));
    return firstBlow(scene, toughShadow(scene, at(2)));
  },

  towerRadius: (begin) => towerReach(begin),
  summitTowerReach: (begin) => towerReach(begin, "mountain") - towerReach(begin),
  towerDamage(begin) {
    const { scene } = towerAfield(begin);
    const shadow = toughShadow(scene, AFIELD + 2);
    scene.wait(4);
    return (shadow.mostHp - shadow.hp) / 4;
  },
  towerUpkeep(begin) {
    const { scene } = towerAfield(begin);
    return scene.cost("torches", () => scene.wait(10)) / 10;
  },
  towerPriceGrowth(begin) {
    const scene = begin();
    const [first, second] = [at(1), at(2)].map((tile) => scene.cost("gold", () => scene.buildTower(tile)));
    return second / first;
  },
  towerStartLevel: (begin) => towerAfield(begin).tower.level,
  shadowTimeInLight(begin) {
    const scene = begin();
    const shadow = toughShadow(scene, at(3));
    scene.until(() => shadow.stride.to === at(2));
    return seconds(shadow.stride.end - shadow.stride.start) / SHADOWS.wraith.stepSeconds;
  },

  ruinRadius(begin) {
    const scene = begin({ sites: [["ruin", AFIELD]] }).chart(around(AFIELD, 11));
    scene.stand(AFIELD - 1).investigate(AFIELD);
    return heldReach(scene, AFIELD);
  },
  ruinRepeatShare(begin) {
    const scene = begin({ sites: [["ruin", at(2)]] });
    return trials.payFromARevisit(begin) / scene.gain("knowledge", () => scene.investigate(at(2)));
  },

  shadowRate: (begin) => SHADOW.everySeconds / trials.timeBetweenShadows(begin),
  huntRange(begin) {
    const scene = begin();
    const shadows = block(1, 16).map((tile) => scene.summon(tile));
    scene.wait(SHADOW.emergeSeconds);
    return shadows.filter(({ doing }) => doing !== "leaving").length;
  },
  shadowHpBonus: (begin) => begin().summon(at(5)).hp - SHADOW.hpPerLevel,
  shadowDamage(begin) {
    const scene = begin();
    toughShadow(scene, at(1));
    return firstBlow(scene, scene.hero);
  },
  shadowBounty: relative((begin) => bounty(begin, "influence")),
  torchesPerShadow: (begin) => bounty(begin, "torches"),
};

/** How far a gauge may be from the truth. Reach falls on whole tiles, and time on whole ticks or quarter seconds. */
export function leewayOf(stat: Stat, value: number) {
  if (stat === "fogDelay") return 0.5;
  if (stat === "shadowRate") return 0.03 * value;
  // The ratio of two steps, of which the quicker may last only seven ticks.
  if (/^(forest|water|mountain)Time$/.test(stat)) return 0.1 * value;
  const leeways = {
    tiles: 0.35,
    seconds: 0.03,
    share: 0.005 + 0.015 * value,
    count: 0.01,
    perSecond: 0.01,
    flag: 0,
  };
  return leeways[STATS[stat].unit];
}
