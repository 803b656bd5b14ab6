// Fronts and fights, staged by hand so that a test holds however strong the fog is tuned to be.
import { stepsBetween } from "#core/grid";
import type { Ranks, TargetKind } from "#games/realm/content/fronts";
import type { ShadowKind } from "#games/realm/content/shadow-kinds";
import { type Lair, MOST_COUNT } from "#games/realm/state/entities";
import type { Front } from "#games/realm/state/fronts";
import { spanOf } from "#games/realm/systems/entities";
import { bowedPath } from "#games/realm/systems/fronts/course";
import { announceFront, shadowsOf } from "#games/realm/systems/fronts/front";
import { CAMP, LAND, type Scene, nearest } from "./scene";

/** More health than any test wears down. */
export const TOUGH = 5000;

interface Sending {
  from: number;
  to?: number;
  kind?: TargetKind;
  id?: number;
  ranks?: Ranks;
}

/** A front of tough shadows that has just set out, straight for its target at a tile a second. */
export function sendFront(
  scene: Scene,
  { from, to = CAMP, kind = "stores", id, ranks = { wraith: 1 } }: Sending,
) {
  announceFront(scene.realm, {
    target: { kind, tile: to, id: id ?? null },
    path: bowedPath(LAND, from, to, 0),
    ranks,
    strength: 1,
    warningSeconds: 0,
    marchSeconds: stepsBetween(LAND, from, to),
  });
  const front = scene.realm.fronts.at(-1)!;
  front.hp = TOUGH;
  return setOut(scene, front);
}

/** Cuts its warning short. */
export function setOut(scene: Scene, front: Front) {
  front.warning = spanOf(scene.realm, 0);
  scene.until(() => front.doing !== "gathering");
  return front;
}

/** Its shadows stay where they are, and harm nobody. */
export function pacify(scene: Scene, front: Front) {
  for (const shadow of shadowsOf(scene.realm, front)) shadow.nextActAt = MOST_COUNT;
  return front;
}

/** A wall that stands on a tile, with one harmless shadow in it. */
export function raiseWall(scene: Scene, tile: number) {
  const wall = pacify(scene, sendFront(scene, { from: tile }));
  wall.stride = { ...wall.stride, end: MOST_COUNT };
  return wall;
}

/** Takes its shadows off the map, so that it breaks. */
export function rout(scene: Scene, front: Front) {
  scene.realm.shadows = scene.realm.shadows.filter((shadow) => shadow.front !== front.id);
  scene.step();
  return scene;
}

/** Has it set out with one blow left in each shadow, and gives that blow with a flare. */
export function holdOff(scene: Scene, front: Front) {
  const [tile] = setOut(scene, front).path as [number];
  for (const shadow of shadowsOf(scene.realm, front)) shadow.hp = 1;
  scene.realm.flareWait = { start: 0, end: 0 };
  scene.chart([tile]).give({ type: "throwFlare", tile }).untilHeard("frontBroken");
  return scene;
}

/** Returns the newest lair. */
export function letThrough(scene: Scene, wave: Front) {
  scene.until(() => !scene.realm.fronts.includes(wave));
  return scene.realm.lairs.at(-1)!;
}

/** The hero walks up to it from wherever they are, and gives it its last blow. */
export function razeLair(scene: Scene, lair: Lair) {
  lair.hp = 1;
  scene.buy("combatTraining").carryOut({ kind: "attack", shadow: lair.id });
  return scene;
}

/** Lights the beacon, and loses all the ground until the flame is out. No wave follows. */
export function failSurge(scene: Scene) {
  scene
    .clear(nearest(0.8))
    .lightCalmBeacon()
    .lose(nearest(0.8).filter((tile) => !scene.realm.cover.lit[tile]));
  scene.untilHeard("beaconFailed");
  scene.realm.waves.nextAt = MOST_COUNT;
  return scene;
}

/** A tough shadow that stands still and never fades. */
export function dummy(scene: Scene, tile: number, kind?: ShadowKind) {
  const never = MOST_COUNT / 2;
  return Object.assign(scene.summon(tile, kind), {
    hp: TOUGH,
    mostHp: TOUGH,
    nextActAt: never,
    emergedAt: never,
    lastSawPreyAt: never,
  });
}

export function harmTo(body: { hp: number }, action: () => unknown) {
  const before = body.hp;
  action();
  return before - body.hp;
}

/** A shadow fells the hero where they stand, and is gone. */
export function fall(scene: Scene) {
  scene.hero.hp = 1;
  scene.summon(scene.hero.stride.to + 1).hp = TOUGH;
  scene.untilHeard("lost");
  scene.realm.shadows = [];
  return scene;
}
