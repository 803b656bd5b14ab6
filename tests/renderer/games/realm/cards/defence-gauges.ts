// Gauges for the figures of flares, fronts, villages and the survey. Like the rest, each plays a scene and watches.
import { FLAME, FLARE, SPOILS, WAVE } from "#games/realm/content/fronts";
import { FORKS, TOWER } from "#games/realm/content/places";
import { SHADOWS } from "#games/realm/content/shadow-kinds";
import type { Stat } from "#games/realm/content/stats";
import { REBUILDING } from "#games/realm/content/wilds";
import { standingAt } from "#games/realm/systems/entities";
import { announceFront } from "#games/realm/systems/fronts/front";
import { offerSpoils } from "#games/realm/systems/fronts/spoils";
import { loseCartographer } from "#games/realm/systems/losses";
import { smother } from "#games/realm/systems/towers";
import type { Begin, Trial } from "#tests/sim-worker/games/realm/content/trials";
import {
  EVERYWHERE,
  type Scene,
  TILES,
  around,
  at,
  block,
  nearest,
} from "#tests/sim-worker/games/realm/scene";
import { AFIELD, GAUGES, firstBlow, heldReach, relative, toughShadow, towerAfield } from "./gauges";

/** A blow so heavy that rounding it hides nothing. */
const HEAVY = 1000;

/** Sets figures other than the one being gauged. */
function tune(scene: Scene, stats: Partial<Record<Stat, number>>) {
  scene.realm.stats = { ...scene.realm.stats, ...stats };
  return scene;
}

const FLARE_AFIELD = { type: "throwFlare", tile: AFIELD } as const;
const chartedAfield = (begin: Begin) => begin().chart(around(AFIELD, 8));

/** A wall that takes one step at most, with one wraith in it. */
function wallAt(scene: Scene, tile: number) {
  const target = { kind: "stores", id: null, tile: at(0) } as const;
  const path = block(0, 25).toReversed();
  const marching = { target, ranks: { wraith: 1 }, strength: 1, warningSeconds: 0, marchSeconds: 10_000 };
  announceFront(scene.realm, { ...marching, path: path.slice(path.indexOf(tile)) });
  scene.until(() => scene.realm.shadows.length);
  Object.assign(scene.realm.shadows[0]!, { hp: 9 * HEAVY, mostHp: 9 * HEAVY });
  return { front: scene.realm.fronts[0]!, wraith: scene.realm.shadows[0]! };
}

export function villageAfield(begin: Begin) {
  const scene = begin({ sites: [["smiths", AFIELD]] }).chart(around(AFIELD, 8));
  scene.stand(AFIELD - 1).investigate(AFIELD);
  return { scene: scene.dismissHero(), site: scene.idAt(AFIELD) };
}

export const DEFENCE_GAUGES: Partial<Record<Stat, Trial>> = {
  flareRadius: (begin) => heldReach(chartedAfield(begin).give(FLARE_AFIELD).wait(1), AFIELD),
  flareSeconds: (begin) => chartedAfield(begin).give(FLARE_AFIELD).untilHeard("flareOut"),
  flareCooldown(begin) {
    const scene = chartedAfield(begin).give(FLARE_AFIELD);
    return scene.until(() => !scene.whyNot(FLARE_AFIELD));
  },
  flareDamage(begin) {
    const scene = chartedAfield(begin);
    const shadow = toughShadow(scene, AFIELD);
    return firstBlow(scene.give(FLARE_AFIELD), shadow);
  },
  flarePrice(begin) {
    const scene = tune(chartedAfield(begin), { goldPrices: HEAVY });
    return scene.cost("gold", () => scene.give(FLARE_AFIELD)) / FLARE.gold / HEAVY;
  },

  emberSeconds(begin) {
    const { scene, tower } = towerAfield(begin);
    smother(scene.realm, tower);
    return scene.until(() => !scene.realm.towers[0]?.embers);
  },
  narrowReach(begin) {
    const { scene, tower } = towerAfield(begin);
    scene.lose(around(AFIELD, 11)).clear([AFIELD]);
    scene.give({ type: "forkTower", tower: tower.id, fork: "fierce" });
    const plain = scene.realm.stats.towerRadius + (tower.level - 1) * TOWER.radiusPerLevel;
    return heldReach(scene.wait(1), AFIELD) - plain - FORKS.fierce.reach;
  },
  harmInWall(begin) {
    const { scene } = towerAfield(begin);
    const { wraith } = wallAt(scene, AFIELD + 4);
    wraith.stride = standingAt(scene.realm, AFIELD + 3);
    return firstBlow(tune(scene, { towerDamage: HEAVY }), wraith) / HEAVY;
  },
  harmAtPost(begin) {
    const scene = chartedAfield(begin).stand(AFIELD);
    const { front } = wallAt(scene, AFIELD + 1);
    tune(scene, { shadowDamage: HEAVY / 25 }).send({ kind: "stand", front: front.id, tile: AFIELD });
    const blow = () => scene.heard("struck").find(({ who }) => who === "cartographer");
    scene.until(blow);
    return blow()!.damage / (HEAVY / 25) / SHADOWS.wraith.damage;
  },
  returnSeconds(begin) {
    const scene = tune(begin(), { fallenReturn: 1 });
    loseCartographer(scene.realm, scene.hero, "shadow");
    return scene.until(() => scene.hero.doing !== "fallen");
  },
  sweep(begin) {
    const scene = begin().buy("combatTraining", 3);
    const shadows = [at(1), at(-1)].map((tile) => toughShadow(scene, tile));
    scene.until(() => shadows.some(({ hp, mostHp }) => hp < mostHp));
    const wounds = shadows.map(({ hp, mostHp }) => mostHp - hp);
    return Math.min(...wounds) / Math.max(...wounds);
  },
  flameDrain(begin) {
    const scene = begin().clear(nearest(0.8)).lightCalmBeacon().lose(EVERYWHERE).clear(nearest(0.1));
    scene.until(() => scene.realm.beacon.flame < FLAME.full);
    const percentShort = 100 * (scene.realm.stats.heldToLight - scene.view.held / TILES);
    return (FLAME.full - scene.realm.beacon.flame) / percentShort / FLAME.drainPerPercentShort;
  },

  theft(begin) {
    const scene = begin().dismissHero();
    scene.callWave();
    scene.untilHeard("frontSetOut");
    scene.fund({ gold: 100 * HEAVY });
    return scene.cost("gold", () => scene.untilHeard("waveLost")) / (100 * HEAVY) / WAVE.plunder;
  },
  spoilsPay: relative((begin) => {
    const scene = begin().clear(nearest(0.4));
    const command = { type: "chooseSpoil", spoil: "gold" } as const;
    while (scene.whyNot(command)) {
      scene.realm.waves.spoils = [];
      offerSpoils(scene.realm);
    }
    return scene.gain("gold", () => scene.give(command));
  }),
  learning(begin) {
    const scene = begin({ trait: "tireless" });
    scene.realm.waves.spoils.push([{ kind: "drill", amounts: {} }]);
    return scene.give({ type: "chooseSpoil", spoil: "drill" }).hero.experience / SPOILS.drill;
  },
  commissionPay(begin) {
    const scene = begin();
    const marks = [{ tile: at(1), pays: { gold: HEAVY }, reached: false }];
    scene.realm.commissions = [
      { id: scene.realm.nextId++, kind: "bounds", feature: null, marks, reward: {} },
    ];
    return scene.gain("gold", () => scene.walkTo(at(1))) / HEAVY;
  },
  namingPay: relative((begin) => {
    const lake = block(6, 24, -12, 12);
    const scene = begin({ water: lake, surveyed: true }).chart(lake);
    return scene.gain("knowledge", () => scene.untilHeard("placeNamed"));
  }),

  rebuildingPrice(begin) {
    const { scene, site } = villageAfield(begin);
    const price = scene.cost("gold", () => scene.give({ type: "rebuildVillage", site, work: "lamp" }));
    return price / REBUILDING.price.gold / GAUGES.goldPrices!(begin);
  },
  militiaDamage(begin) {
    const { scene, site } = villageAfield(begin);
    scene.give({ type: "rebuildVillage", site, work: "militia" });
    return firstBlow(scene, toughShadow(scene, AFIELD + 1));
  },
};
