// What waves and the surge's fronts have in common: a wall that gathers, marches, and breaks with its last shadow.
import { type Tile, disc, distance } from "#core/grid";
import { FRONT, type Ranks } from "../../content/fronts";
import { SHADOW_KINDS } from "../../content/shadow-kinds";
import { seconds, ticks } from "../../content/time";
import type { RealmEvent } from "../../events";
import type { Cartographer, Shadow } from "../../state/entities";
import type { Front, Target } from "../../state/fronts";
import type { Realm } from "../../state/realm";
import { announce } from "../announce";
import { restore } from "../cartographers/party";
import { spanOf, standingAt, stepTo, takeId, tileOf, without } from "../entities";
import { isInFlare } from "../flares";
import { headway } from "../land";
import { redrawShroud } from "../light";
import { fadeShadow, summonShadow } from "../shadows";
import { WARDSTONE } from "../../content/warrants";

type FrontEvent = Extract<RealmEvent, { type: `front${string}` }>["type"];

interface Marching {
  target: Target;
  path: Tile[];
  ranks: Ranks;
  strength: number;
  warningSeconds: number;
  marchSeconds: number;
}

function tell(realm: Realm, type: FrontEvent, front: Front): void {
  announce(realm, { type, id: front.id, target: front.target.kind, tile: tileOf(front) });
}

/** A figure that rises with the headway. */
export function scaledByChart(
  realm: Realm,
  { base, atFullyCharted }: { base: number; atFullyCharted: number },
): number {
  return base + (atFullyCharted - base) * headway(realm);
}

/** It follows the headway and the difficulty, and never what the player has built. */
export function frontHp(realm: Realm, strength: number): number {
  const { shadowHpBonus, frontStrength } = realm.stats;
  return Math.ceil((scaledByChart(realm, FRONT.hp) + shadowHpBonus) * frontStrength * strength);
}

export function announceFront(realm: Realm, marching: Marching): void {
  const { target, path, ranks, strength, warningSeconds, marchSeconds } = marching;
  const front: Front = {
    id: takeId(realm),
    target,
    path,
    step: 0,
    stride: standingAt(realm, path[0]!),
    stepTicks: Math.max(1, ticks(marchSeconds / (path.length - 1))),
    doing: "gathering",
    warning: spanOf(realm, warningSeconds),
    ranks,
    hp: frontHp(realm, strength),
  };
  realm.fronts.push(front);
  tell(realm, "frontAnnounced", front);
}

export function shadowsOf(realm: Realm, front: Front): Shadow[] {
  return realm.shadows.filter((shadow) => shadow.front === front.id);
}

/** The tiles that its shadows spread over. */
export function stationsIn(realm: Realm, front: Front): Tile[] {
  return disc(realm, tileOf(front), FRONT.radius - 0.5);
}

function setOut(realm: Realm, front: Front): void {
  const stations = stationsIn(realm, front);
  for (const kind of SHADOW_KINDS) {
    for (let count = front.ranks[kind] ?? 0; count > 0; count--)
      summonShadow(realm, stations[realm.nextId % stations.length]!, kind, front);
  }
  front.doing = "marching";
  redrawShroud(realm);
  tell(realm, "frontSetOut", front);
}

/** A wardstone halts even a giant's wall, and begins to crack as it does. */
function meetsWardstone(realm: Realm, front: Front): boolean {
  const stone = realm.outworks.find(
    ({ kind, tile }) => kind === "wardstone" && distance(realm, tile, tileOf(front)) <= FRONT.radius,
  );
  if (stone) stone.spell ??= spanOf(realm, WARDSTONE.holdSeconds);
  return stone !== undefined;
}

function isBarred(realm: Realm, front: Front): boolean {
  if (meetsWardstone(realm, front)) return true;
  const bars = (unit: Cartographer): boolean =>
    unit.doing !== "fallen" && distance(realm, tileOf(unit), tileOf(front)) <= FRONT.lanternReach;
  const isDriven = realm.shadows.some((shadow) => shadow.front === front.id && shadow.kind === "giant");
  return (!isDriven && realm.cartographers.some(bars)) || isInFlare(realm, tileOf(front), FRONT.radius / 2);
}

function march(realm: Realm, front: Front): void {
  const next = front.path[front.step + 1];
  if (isBarred(realm, front)) {
    if (front.doing !== "halted") tell(realm, "frontHalted", front);
    front.doing = "halted";
  } else if (next === undefined) {
    front.doing = "arrived";
    tell(realm, "frontArrived", front);
  } else {
    front.doing = "marching";
    front.step++;
    stepTo(realm, front, next, seconds(front.stepTicks));
    redrawShroud(realm);
  }
}

/** The wall lifts, and any shadows still in it fade. */
export function disperse(realm: Realm, front: Front): void {
  for (const shadow of shadowsOf(realm, front)) fadeShadow(realm, shadow);
  realm.fronts = without(realm.fronts, front);
  redrawShroud(realm);
}

/** Those who saw it through take heart, and are healed. */
export function breakFront(realm: Realm, front: Front): void {
  disperse(realm, front);
  for (const unit of realm.cartographers) if (unit.doing !== "fallen") restore(realm, unit);
  tell(realm, "frontBroken", front);
}

export function isSpent(realm: Realm, front: Front): boolean {
  return front.doing !== "gathering" && realm.shadows.every((shadow) => shadow.front !== front.id);
}

export function moveFronts(realm: Realm): void {
  for (const front of realm.fronts) {
    if (front.doing === "gathering") {
      if (realm.tick >= front.warning.end) setOut(realm, front);
    } else if (front.doing !== "arrived" && realm.tick >= front.stride.end) {
      march(realm, front);
    }
  }
}
