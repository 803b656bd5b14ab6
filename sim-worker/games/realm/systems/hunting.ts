// How shadows move: after their prey, along with their wall, or away.
import { type Tile, disc, distance, neighbours } from "#core/grid";
import { leastBy } from "#core/maths";
import { GIANT_TRAIL, SHADOWS, THIEF } from "../content/shadow-kinds";
import { SHADOW } from "../content/threats";
import { seconds, ticks } from "../content/time";
import type { Shadow } from "../state/entities";
import type { Front } from "../state/fronts";
import type { Realm } from "../state/realm";
import { byId, stepTo, tileOf } from "./entities";
import { isInFlare } from "./flares";
import { stationsIn } from "./fronts/front";
import { redrawShroud } from "./light";
import { type Prey, findPrey } from "./prey";
import { fadeShadow } from "./shadows";
import { CREEPER } from "../content/natures";
import { sow } from "./natures/thicket";

/** Shadows float over any terrain, straight at their goal. */
function driftTowards(realm: Realm, shadow: Shadow, goal: Tile, stepSeconds: number): void {
  const here = tileOf(shadow);
  const next =
    here === goal ? here : leastBy(neighbours(realm, here), (tile) => distance(realm, tile, goal))!;
  const slowing = realm.cover.lit[next] ? realm.stats.shadowTimeInLight : 1;
  stepTo(realm, shadow, next, stepSeconds * slowing);
  shadow.nextActAt = shadow.stride.end;
  if (shadow.kind === "creeper" && realm.nature === "thicket")
    sow(realm, disc(realm, here, CREEPER.sowRadius));
  if (shadow.kind !== "giant" || next === here) return;
  const others = realm.trails.filter(({ tile }) => tile !== here);
  realm.trails = [...others, { tile: here, until: realm.tick + ticks(GIANT_TRAIL.seconds) }];
  redrawShroud(realm);
}

/** The wall carries even a giant along at its own pace. */
function keepStation(realm: Realm, shadow: Shadow, front: Front): void {
  const stations = stationsIn(realm, front);
  const pace = Math.min(SHADOWS[shadow.kind].stepSeconds, seconds(front.stepTicks));
  shadow.doing = "marching";
  driftTowards(realm, shadow, stations[shadow.id % stations.length]!, pace);
}

function attack(realm: Realm, shadow: Shadow, prey: Prey): void {
  const isWindingUp = SHADOWS[shadow.kind].windsUp && shadow.doing !== "attacking";
  shadow.doing = "attacking";
  shadow.nextActAt = realm.tick + ticks(SHADOWS[shadow.kind].attackSeconds);
  if (!isWindingUp) prey.seize(shadow);
}

function act(realm: Realm, shadow: Shadow): void {
  if (shadow.loot > 0) {
    shadow.doing = "fleeing";
    shadow.facing = null;
    return driftTowards(realm, shadow, shadow.origin, THIEF.ladenStepSeconds);
  }
  const front = shadow.front === null ? undefined : byId(realm.fronts, shadow.front);
  const prey = findPrey(realm, shadow, front);
  const { stepSeconds } = SHADOWS[shadow.kind];
  shadow.facing = prey?.tile ?? null;
  if (!prey && front) return keepStation(realm, shadow, front);
  if (!prey) {
    shadow.doing = "leaving";
    return driftTowards(realm, shadow, shadow.origin, stepSeconds);
  }
  shadow.lastSawPreyAt = realm.tick;
  if (distance(realm, tileOf(shadow), prey.tile) <= SHADOW.attackRange) return attack(realm, shadow, prey);
  shadow.doing = "hunting";
  driftTowards(realm, shadow, prey.tile, stepSeconds);
}

/** A shadow of a front lasts as long as the front does. */
function hasFaded({ tick }: Realm, { front, loot, emergedAt, lastSawPreyAt }: Shadow): boolean {
  if (front !== null) return false;
  if (loot > 0) return tick >= lastSawPreyAt + ticks(THIEF.escapeSeconds);
  return (
    tick >= emergedAt + ticks(SHADOW.lifeSeconds) || tick >= lastSawPreyAt + ticks(SHADOW.patienceSeconds)
  );
}

/** Shadows hunt until they are banished, grow old, or find nothing to hunt. In a flare's light they can do nothing. */
export function moveShadows(realm: Realm): void {
  for (const shadow of realm.shadows) {
    if (isInFlare(realm, tileOf(shadow))) {
      shadow.doing = "dazzled";
      // Its time does not run out while it is pinned, or a thief would get away from under the flare.
      shadow.lastSawPreyAt = Math.min(realm.tick, shadow.lastSawPreyAt + 1);
    } else if (hasFaded(realm, shadow)) {
      fadeShadow(realm, shadow);
    } else if (realm.tick >= shadow.nextActAt) {
      act(realm, shadow);
    }
  }
}

export function clearTrails(realm: Realm): void {
  if (realm.trails.every(({ until }) => until > realm.tick)) return;
  realm.trails = realm.trails.filter(({ until }) => until > realm.tick);
  redrawShroud(realm);
}
