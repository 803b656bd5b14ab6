import { describe, expect, test } from "vitest";
import { distance, stepsBetween } from "#core/grid";
import { FRONT, SPOILS, SPOIL_KINDS, WAVE, WAVE_LAIR } from "#games/realm/content/fronts";
import { INVESTIGATION } from "#games/realm/content/places";
import { SHADOWS, COMMON_KINDS } from "#games/realm/content/shadow-kinds";
import { DIFFICULTIES, DIFFICULTY_IDS } from "#games/realm/content/threats";
import { ticks } from "#games/realm/content/time";
import { realmGame } from "#games/realm/definition";
import { MOST_LISTED } from "#games/realm/state/entities";
import { chooseTarget } from "#games/realm/systems/fronts/targets";
import {
  holdOff,
  letThrough,
  pacify,
  razeLair,
  rout,
  sendFront,
  setOut,
} from "#tests/sim-worker/games/realm/fronts";
import {
  CAMP,
  EVERYWHERE,
  LAND,
  Scene,
  type Setting,
  about,
  around,
  at,
  block,
  effectOf,
  fromCamp,
  nearest,
} from "#tests/sim-worker/games/realm/scene";
import { STATS } from "#games/realm/content/stats";

const OUT = Math.ceil(WAVE.campSanctuary) + 5;
const [MINE, GREEN, NEAR] = [at(OUT), at(-OUT), at(0, 2)];

function settled(setting?: Setting) {
  const nodes: Setting["nodes"] = [
    ["iron", MINE],
    ["iron", NEAR],
  ];
  return new Scene({ nodes, sites: [["smiths", GREEN]], ...setting })
    .keep(around(CAMP, OUT + 4))
    .dismissHero();
}

function rediscover(scene: Scene) {
  scene.stand(GREEN).investigate(GREEN);
  return scene.dismissHero();
}

describe("a wave's timing", () => {
  test("the first is announced, sets out and arrives when the view says, and the next follows on time", () => {
    const scene = new Scene({ waves: true }).dismissHero();
    const { firstAtSeconds, warningSeconds, marchSeconds } = WAVE;
    const everySeconds = STATS.waveSeconds.base;
    expect(scene.view.waves.nextAt).toBe(ticks(firstAtSeconds - warningSeconds));
    const announced = scene.untilHeard("frontAnnounced");
    expect(announced).toBe(firstAtSeconds - warningSeconds);
    const { arrivesAt } = scene.view.fronts[0]!;
    expect(scene.realm.shadows).toEqual([]);
    expect(scene.untilHeard("frontSetOut")).toBe(warningSeconds);
    expect(scene.untilHeard("frontArrived")).toEqual(about(marchSeconds, 1));
    expect(scene.realm.tick).toEqual(about(arrivesAt!, 1));
    scene.untilHeard("frontAnnounced");
    expect(scene.now).toBe(announced + everySeconds);
  });

  test("none comes while another is out, or once the beacon burns", () => {
    const scene = new Scene().dismissHero();
    const wave = scene.callWave();
    scene.realm.waves.nextAt = 0;
    expect(scene.wait(5).realm.fronts).toEqual([wave]);

    const lit = new Scene().clear(nearest(0.8)).lightCalmBeacon();
    lit.realm.waves.nextAt = 0;
    expect(lit.wait(5).view).toMatchObject({ fronts: [], waves: { nextAt: null } });
    const won = new Scene().holdBeacon();
    won.realm.waves.nextAt = 0;
    expect(won.wait(5).view.fronts).toEqual([]);
  });
});

describe("a wave's target", () => {
  test("is a busy node, a rediscovered village or a road", () => {
    const mining = settled();
    mining.hireWorker(MINE);
    expect(mining.callWave().target).toEqual({ kind: "node", id: mining.idAt(MINE), tile: MINE });

    const rebuilding = rediscover(settled());
    expect(rebuilding.callWave().target).toEqual({
      kind: "village",
      id: rebuilding.idAt(GREEN),
      tile: GREEN,
    });

    const trading = settled();
    const { id, path } = trading.openRoute(CAMP, MINE);
    const { target } = trading.callWave();
    expect([target.kind, target.id, path.slice(1, -1).includes(target.tile)]).toEqual(["road", id, true]);
  });

  test("is the stores when all else is idle, unsearched, under fog or close to the camp", () => {
    const scene = settled();
    scene.hireWorker(NEAR);
    expect(chooseTarget(scene.realm).kind).toBe("stores");
    scene.hireWorker(MINE);
    expect(scene.lose([MINE]).callWave().target).toEqual({ kind: "stores", id: null, tile: CAMP });
  });

  test("is likelier the more that it is worth, and is not the last wave's if there is another", () => {
    const scene = rediscover(settled());
    scene.hireWorker(MINE);
    const drawn = Array.from({ length: 400 }, () => chooseTarget(scene.realm).kind);
    const [village, worker] = [WAVE.appetite.village ** 2, WAVE.appetite.worker ** 2];
    expect(drawn.filter((kind) => kind === "village").length / 400).toEqual(
      about(village / (village + worker), 0.08),
    );

    const targets = [0, 1, 2, 3].map(() => {
      const wave = scene.callWave();
      rout(scene, setOut(scene, wave));
      return wave.target.tile;
    });
    expect(targets.filter((tile, turn) => tile === targets[turn + 1])).toEqual([]);
  });

  test.each([
    ["fog", around(CAMP, OUT + 4)],
    ["the map's edge, when all is held", EVERYWHERE],
  ])("is reached by single steps from %s, well away", (_, held) => {
    const scene = settled().keep(held);
    scene.hireWorker(MINE);
    const { path } = scene.callWave();
    expect(path.at(-1)).toBe(MINE);
    expect(distance(LAND, path[0]!, MINE)).toBeGreaterThanOrEqual(WAVE.distance);
    expect(fromCamp(path[0]!)).toBeGreaterThanOrEqual(WAVE.distance);
    expect(path.slice(1).filter((tile, step) => stepsBetween(LAND, tile, path[step]!) !== 1)).toEqual([]);
  });
});

describe("a wave's strength", () => {
  function laterWave(share: number, setting?: Setting, build: (scene: Scene) => unknown = () => {}) {
    const scene = new Scene(setting).chart(nearest(share));
    build(scene);
    scene.realm.waves.held = 1;
    const { ranks, hp } = scene.callWave();
    return { ranks, hp };
  }

  test("the first is small however late it comes, and sets out with what was announced", () => {
    const scene = new Scene().chart(nearest(0.7));
    const wave = scene.callWave();
    const { ranks, mostHp } = scene.view.fronts[0]!;
    expect(ranks).toEqual(WAVE.first.ranks);
    expect(wave.hp).toEqual(about(laterWave(0.7).hp * WAVE.first.strength, 1));
    setOut(scene, wave);
    expect(scene.view.fronts[0]).toMatchObject({ ranks, hp: mostHp });
  });

  test.each([0.1, 0.4, 0.9])("with %f charted, follows the share", (share) => {
    const { ranks, hp } = laterWave(share);
    expect(hp).toEqual(about(FRONT.hp.base + share * (FRONT.hp.atFullyCharted - FRONT.hp.base), 2));
    expect(Object.keys(ranks)).toEqual(COMMON_KINDS.filter((kind) => share >= WAVE.ranks[kind].from));
    for (const kind of COMMON_KINDS.filter((each) => ranks[each])) {
      const { from, least, step } = WAVE.ranks[kind];
      expect(ranks[kind]).toBe(least + Math.floor((share - from) / step));
    }
  });

  test.each(DIFFICULTY_IDS.filter((id) => id !== "normal"))("follows the difficulty on %s", (difficulty) => {
    const share = effectOf(DIFFICULTIES[difficulty], "frontStrength");
    expect(laterWave(0.5, { difficulty }).hp).toEqual(about(share * laterWave(0.5).hp, 2));
  });

  test("never follows what has been built, bought or held", () => {
    const fortify = (scene: Scene) => {
      scene.keep(nearest(0.5)).buy("combatTraining", 10).buy("towerDamage", 3).grant("dragonSalt");
      scene.give({ type: "hireCartographer" });
      for (const tile of block(-1, 1, 2)) scene.buildTower(tile, "fierce");
    };
    expect(laterWave(0.5, {}, fortify)).toEqual(laterWave(0.5));
  });

  test("each kind has its share of a wraith's health", () => {
    const scene = new Scene();
    const { hp } = sendFront(scene, { from: at(20), ranks: { wraith: 1, snuffer: 1, thief: 1, giant: 1 } });
    expect(scene.view.shadows.map(({ kind, mostHp }) => [kind, mostHp])).toEqual(
      COMMON_KINDS.map((kind) => [kind, Math.ceil(hp * SHADOWS[kind].hp)]),
    );
  });
});

describe("a wall", () => {
  const POST = at(10);
  const wallAt = (scene: Scene) => scene.view.fronts[0]!.stride.to;

  test("is fog while it passes, and only lit ground comes back behind it", () => {
    const [lit, unlit] = [at(14), at(19)];
    const scene = new Scene().clear(block(10, 22, -5, 5)).dismissHero();
    scene.buildTower(at(13, 4));
    pacify(scene, sendFront(scene, { from: at(22) }));
    scene.until(() => wallAt(scene) === lit);
    expect(scene.ground(lit)).toBe("lost");
    scene.until(() => wallAt(scene) === at(8));
    expect([scene.ground(lit), scene.ground(unlit)]).toEqual(["held", "lost"]);
  });

  test("halts for a lantern, and goes on when that is gone", () => {
    const scene = new Scene().stand(POST);
    pacify(scene, sendFront(scene, { from: at(20) }));
    scene.untilHeard("frontHalted");
    expect(wallAt(scene.wait(10))).toBe(POST + Math.floor(FRONT.lanternReach));
    expect(scene.view.fronts[0]).toMatchObject({ doing: "halted", arrivesAt: null });
    expect(scene.heard("frontHalted")).toHaveLength(1);
    expect(scene.dismissHero().wait(1).view.fronts[0]!.doing).toBe("marching");
  });

  test("with a giant in it, halts for a flare and not for a lantern", () => {
    const scene = new Scene().chart(block(0, 20)).stand(POST);
    pacify(scene, sendFront(scene, { from: at(16), ranks: { giant: 1 } }));
    scene.until(() => wallAt(scene) === POST);
    expect(scene.heard("frontHalted")).toEqual([]);
    scene.give({ type: "throwFlare", tile: POST }).untilHeard("flareOut");
    expect([scene.heard("frontHalted").length, wallAt(scene)]).toEqual([1, POST]);
    expect(wallAt(scene.wait(1))).toBeLessThan(POST);
  });

  test("kept out long enough, blows over and counts as held", () => {
    const scene = new Scene().stand(POST);
    pacify(scene, sendFront(scene, { from: at(16) }));
    expect(scene.untilHeard("waveHeld")).toBe(WAVE.patienceSeconds);
    expect(scene.view).toMatchObject({ fronts: [], shadows: [], tally: { shadowsBanished: 0 } });
  });
});

describe("one who stands against a front", () => {
  const POST = at(10);

  function posted() {
    const scene = new Scene().chart(block(-5, 29, -6, 6)).buy("combatTraining");
    const wave = sendFront(scene, { from: at(28) });
    wave.stepTicks *= 2;
    return { scene, wave, stand: { kind: "stand", front: wave.id, tile: POST } as const };
  }

  test("runs to the post through charted fog, for nothing, tired or not, and heals there", () => {
    const { scene, stand } = posted();
    Object.assign(scene.hero, { stamina: 0, hp: 1 });
    const run = () =>
      scene.send(stand).until(() => scene.hero.stride.to === POST && scene.hero.doing === "idle");
    expect(scene.cost("torches", run)).toBe(0);
    expect([scene.ground(POST), scene.view.fronts[0]!.defenders]).toEqual(["lost", 1]);
    const { hp } = scene.hero;
    expect(scene.wait(2).hero).toMatchObject({ hp: hp + 2 * FRONT.restAtPost, stride: { to: POST } });
  });

  test("is braced for its blows, and comes back to the post after a fall", () => {
    const { scene, stand } = posted();
    scene.send(stand).untilHeard("lost");
    const { shadowDamage, harmAtPost } = scene.realm.stats;
    const blows = scene.heard("struck").filter(({ who }) => who === "cartographer");
    expect(new Set(blows.map(({ damage }) => damage))).toEqual(
      new Set([Math.ceil(shadowDamage * harmAtPost)]),
    );
    expect(scene.hero.orders).toEqual([stand]);
  });

  test("is not left stranded in deep fog when it breaks", () => {
    const scene = new Scene({ deep: block(6, 29, -20, 19) }).chart(block(-5, 29, -6, 6));
    const wave = pacify(scene, sendFront(scene, { from: at(28) }));
    scene.send({ kind: "guard", tile: at(-1) }).send({ kind: "stand", front: wave.id, tile: POST });
    scene.until(() => scene.hero.stride.to === POST);
    rout(scene, wave).until(() => scene.hero.stride.to === at(-1), 30);
    expect(scene.heard("orderFailed")).toEqual([]);
  });

  test("goes back to their standing order, healed, when it breaks", () => {
    const { scene, wave, stand } = posted();
    scene
      .send({ kind: "guard", tile: at(-1) })
      .send(stand)
      .wait(3).hero.hp = 1;
    const [hero] = rout(scene, wave).view.cartographers;
    expect(hero!.hp).toBe(hero!.mostHp);
    scene.until(() => scene.hero.stride.to === at(-1));
    expect(scene.hero.orders).toEqual([{ kind: "guard", tile: at(-1) }]);
  });
});

describe("a wave that is held off", () => {
  test("pays one of a choice of spoils, and choices wait their turn", () => {
    const scene = new Scene();
    for (let wave = 0; wave < 2; wave++) holdOff(scene, scene.callWave());
    expect(scene.view).toMatchObject({ fronts: [], lairs: [], waves: { held: 2, lost: 0 } });
    for (let wave = 0; wave < 2; wave++) {
      const offered = scene.view.waves.spoils.map(({ kind }) => kind);
      expect(new Set(offered).size).toBe(SPOILS.choices);
      const other = SPOIL_KINDS.find((kind) => !offered.includes(kind))!;
      expect(scene.whyNot({ type: "chooseSpoil", spoil: other })).toBe("spoilNotOffered");
      scene.give({ type: "chooseSpoil", spoil: offered[0]! });
    }
    expect(scene.view.waves.spoils).toEqual([]);
  });

  function offered(kind: (typeof SPOIL_KINDS)[number]) {
    const scene = new Scene({ trait: "hardy" }).chart(nearest(0.5));
    while (!scene.view.waves.spoils.some((spoil) => spoil.kind === kind)) {
      scene.realm.waves.spoils = [];
      rout(scene, sendFront(scene, { from: at(12) }));
    }
    return { scene, take: () => scene.give({ type: "chooseSpoil", spoil: kind }) };
  }

  test.each(["gold", "knowledge", "influence"] as const)("its %s grows with the share charted", (kind) => {
    const { scene, take } = offered(kind);
    const base = (SPOILS.amounts[kind] as Record<string, number>)[kind]!;
    expect(scene.gain(kind, take)).toBe(Math.round(base * (1 + SPOILS.growth / 2)));
  });

  test("its relic is a choice of relics, and its drill teaches the party", () => {
    expect(offered("relic").take().view.relicOffer).toHaveLength(INVESTIGATION.relicChoices);
    expect(offered("drill").take().hero.experience).toBe(SPOILS.drill);
  });

  test("pays no more once as many spoils wait as a save can hold", () => {
    const scene = new Scene();
    scene.realm.waves.spoils = Array(MOST_LISTED).fill([{ kind: "drill", amounts: {} }]);
    holdOff(scene, scene.callWave());
    expect(realmGame.unpack(realmGame.pack(scene.realm)).waves.spoils).toHaveLength(MOST_LISTED);
  });
});

describe("a wave that is let through", () => {
  test("buries a node and its workers under a lair, until that is razed", () => {
    const scene = settled();
    const worker = scene.hireWorker(MINE);
    scene.until(() => worker.doing === "harvesting");
    const lair = letThrough(scene, sendFront(scene, { from: MINE + 3, to: MINE, kind: "node" }));
    expect(scene.wait(1).view).toMatchObject({ workers: [], shadows: [], waves: { lost: 1, spoils: [] } });
    expect([distance(LAND, lair.tile, MINE), scene.whyNot({ type: "assignWorker", tile: MINE })]).toEqual([
      1,
      "notHeld",
    ]);

    razeLair(scene.stand(at(2)), lair);
    expect([scene.view.lairs, scene.heard("placeWonBack").length, scene.heard("lairRazed")]).toEqual([
      [],
      1,
      [],
    ]);
    expect(scene.keep(block(0, OUT - 3)).whyNot({ type: "assignWorker", tile: MINE })).toBeUndefined();
  });

  test("seizes a village, whose market, lamp and militia do nothing until it is won back", () => {
    const scene = rediscover(settled());
    for (const work of ["market", "lamp", "militia"] as const)
      scene.give({ type: "rebuildVillage", site: scene.idAt(GREEN), work });
    const [before] = scene.view.sites;
    const lair = letThrough(scene, sendFront(scene, { from: GREEN - 3, to: GREEN, kind: "village" }));
    expect(scene.gain("gold", () => scene.wait(60))).toBe(0);
    expect(scene.view.sites[0]!.village).toMatchObject({ seized: true, militiaAt: null });
    expect(scene.view.sites[0]!.holds).toBeLessThan(before!.holds);

    expect(razeLair(scene.stand(at(-2)), lair).view.sites).toEqual([before]);
    expect(scene.ground(GREEN)).toBe("held");
  });

  test("takes a road with its merchants, unless the road has been closed", () => {
    const lossesOnTheRoad = (closes: boolean) => {
      const scene = settled();
      const { id } = scene.openRoute(CAMP, MINE);
      const wave = pacify(scene, sendFront(scene, { from: at(OUT - 2, 4), to: MINE - 2, kind: "road", id }));
      if (closes) scene.give({ type: "closeRoute", route: id });
      letThrough(scene, wave);
      expect(scene.view).toMatchObject({ routes: [], merchants: [], lairs: [{ tile: MINE - 2 }] });
      return [scene.view.tally.losses.merchant, scene.view.spareMerchants];
    };
    expect([lossesOnTheRoad(false), lossesOnTheRoad(true)]).toEqual([
      [1, 0],
      [0, 1],
    ]);
  });

  test("carries a share of the stores off to a lair, which gives back no more than it took", () => {
    const scene = settled().fund({ gold: 1000 });
    const raid = () => letThrough(scene, sendFront(scene, { from: at(0, 14) }));
    const lair = raid();
    expect(scene.purse("gold")).toBe(1000 - Math.floor(1000 * WAVE.plunder));
    expect(scene.heard("waveLost")[0]!.plunder.torches).toBeGreaterThan(0);
    expect(lair.tile).toBe(at(0, Math.ceil(WAVE_LAIR.fromStores)));

    expect([raid(), scene.view.lairs.length], "a second raid by the same way").toEqual([lair, 1]);
    expect(razeLair(scene.stand(at(0, 2)), lair).purse("gold")).toBe(1000);
  });

  test("leaves a lair that no tower harms, and fog that no tower or lantern lifts", () => {
    const scene = settled();
    const lair = letThrough(scene, sendFront(scene, { from: at(0, 14) }));
    scene.buildTower(lair.tile + 4);
    scene.stand(at(0, 2)).walkTo(lair.tile);
    expect([lair.hp, scene.ground(lair.tile)]).toEqual([lair.mostHp, "lost"]);
  });

  test("leaves a lair that can be found and razed, even in uncharted fog that a giant has trodden", () => {
    const scene = new Scene().dismissHero();
    const den = at(Math.ceil(WAVE_LAIR.fromStores));
    const lair = letThrough(scene, sendFront(scene, { from: den + 4, ranks: { giant: 3 } }));
    expect(scene.realm.trails.some(({ tile }) => distance(LAND, tile, den) <= 1)).toBe(true);
    expect(scene.view.lairs).toMatchObject([{ tile: den }]);
    expect(razeLair(scene.stand(CAMP), lair).view.lairs).toEqual([]);
  });

  test("leaves its lair outside the deep fog, where anyone can reach it", () => {
    const scene = settled({ deep: block(OUT, 29, -20, 19) });
    const lair = letThrough(scene, sendFront(scene, { from: MINE + 3, to: MINE, kind: "node" }));
    expect(razeLair(scene.wait(1).stand(CAMP), lair).view.lairs).toEqual([]);
  });

  test("hours of them leave only a ring of lairs, and a realm that still saves", () => {
    const scene = new Scene().dismissHero();
    for (let wave = 0; wave < 100; wave++) {
      const front = pacify(scene, setOut(scene, scene.callWave()));
      front.stepTicks = 1;
      letThrough(scene, front);
    }
    const { lairs, waves } = realmGame.unpack(realmGame.pack(scene.realm));
    expect(waves.lost).toBe(100);
    expect(lairs.length).toBeLessThan((2 * Math.PI * (WAVE_LAIR.fromStores + 1)) / WAVE_LAIR.fogRadius);
  });
});
