// Trials of flares, towers and cartographers against shadows and fronts.
import { sumBy } from "#core/maths";
import { EXPERIENCE } from "#games/realm/content/people";
import type { Fork } from "#games/realm/content/places";
import type { ShadowKind } from "#games/realm/content/shadow-kinds";
import { smother } from "#games/realm/systems/towers";
import { dummy, fall, harmTo, holdOff, letThrough, raiseWall, sendFront } from "../fronts";
import { type Scene, around, at, nearest } from "../scene";
import type { Begin, Trial } from "./trials";

const SPOT = at(15);
const FLARE = { type: "throwFlare", tile: SPOT } as const;

const afield = (begin: Begin) => begin().chart(around(SPOT, 9)).clear([SPOT]);

function smothered(begin: Begin) {
  const scene = afield(begin);
  smother(scene.realm, scene.buildTower(SPOT));
  return scene;
}

const untilEmbersEnd = (scene: Scene) => scene.until(() => !scene.realm.towers[0]?.embers);

export const waitForAFlare: Trial = (begin) => {
  const scene = afield(begin).give(FLARE);
  return scene.until(() => !scene.whyNot(FLARE));
};

export const priceOfAFlare: Trial = (begin) => {
  const scene = afield(begin);
  return scene.cost("gold", () => scene.give(FLARE));
};

export const heldByAFlare: Trial = (begin) => afield(begin).give(FLARE).view.held;

export const timeAFlareBurns: Trial = (begin) => afield(begin).give(FLARE).untilHeard("flareOut");

export const harmFromAFlare: Trial = (begin) => {
  const scene = afield(begin);
  return harmTo(dummy(scene, SPOT), () => scene.give(FLARE).wait(2));
};

export const relitByAFlare: Trial = (begin) =>
  smothered(begin).give(FLARE).wait(1).heard("towerRelit").length;

export const timeSmothered: Trial = (begin) => untilEmbersEnd(smothered(begin));

export const towersOutlastingTheirEmbers: Trial = (begin) => {
  const scene = smothered(begin);
  untilEmbersEnd(scene);
  return scene.view.towers.length;
};

export const heldByAFork =
  (fork: Fork): Trial =>
  (begin) => {
    const scene = afield(begin);
    scene.buildTower(SPOT, fork);
    return scene.wait(60).view.held;
  };

export const harmFromATower =
  (kind: ShadowKind, where: "open" | "wall"): Trial =>
  (begin) => {
    // Strong enough that rounding hides no difference.
    const scene = afield(begin).buy("towerDamage", 3);
    scene.buildTower(SPOT);
    if (where === "wall") raiseWall(scene, SPOT + 5);
    return harmTo(dummy(scene, SPOT + 4, kind), () => scene.wait(3));
  };

export const harmTakenAtAPost: Trial = (begin) => {
  const scene = afield(begin).stand(SPOT);
  scene.send({ kind: "stand", front: raiseWall(scene, at(-15)).id, tile: SPOT });
  scene.summon(SPOT + 1, "giant");
  scene.untilHeard("struck");
  return scene.heard("struck")[0]!.damage;
};

export const timeToFall: Trial = (begin) => {
  const scene = begin().send({ kind: "home" });
  scene.untilHeard("rested");
  scene.stand(SPOT).summon(SPOT + 1);
  return scene.untilHeard("lost");
};

export const timeToReturn: Trial = (begin) => fall(begin().stand(SPOT)).untilHeard("arrived");

export const lanternsDropped: Trial = (begin) => {
  const scene = begin().stand(SPOT);
  scene.hero.experience = EXPERIENCE.leastDropped;
  return fall(scene).view.lanterns.length;
};

export const harmFromABlow: Trial = (begin) => {
  const scene = begin().buy("combatTraining", 10);
  return harmTo(dummy(scene, at(1)), () => scene.untilHeard("struck"));
};

/** To the nearest twentieth, so that rounding a harder blow makes no difference. */
export const shareOfABlowSwept: Trial = (begin) => {
  const scene = begin().buy("combatTraining", 20);
  const [foe, bystander] = [dummy(scene, at(1)), dummy(scene, at(2))];
  scene.untilHeard("struck");
  return Math.round((20 * (bystander.mostHp - bystander.hp)) / (foe.mostHp - foe.hp));
};

export const goldStolen: Trial = (begin) => {
  const scene = begin();
  scene.summon(at(2), "thief");
  return scene.cost("gold", () => scene.untilHeard("robbed"));
};

export const goldPlundered: Trial = (begin) => {
  const scene = begin().dismissHero();
  return scene.cost("gold", () => letThrough(scene, sendFront(scene, { from: at(12) })));
};

/** Over several waves, since some spoils are not paid in amounts. */
export const spoilsOffered: Trial = (begin) => {
  const scene = begin();
  for (let wave = 0; wave < 3; wave++) holdOff(scene, scene.callWave());
  return sumBy(
    scene.realm.waves.spoils.flat().flatMap(({ amounts }) => Object.values(amounts)),
    Number,
  );
};

export const flameLost: Trial = (begin) =>
  1 - begin().clear(nearest(0.8)).lightCalmBeacon().lose(nearest(0.5)).wait(2).view.beacon.flame;
