import type { Tile } from "#core/grid";
import { sumBy } from "#core/maths";
import { entriesOf } from "#core/objects";
import { type Ranks, SURGE } from "../content/fronts";
import { SHADOWS } from "../content/shadow-kinds";
import type { Shadow } from "../state/entities";
import type { Front } from "../state/fronts";
import type { Realm } from "../state/realm";
import { planApproaches } from "../systems/fronts/approaches";
import { frontHp, shadowsOf } from "../systems/fronts/front";
import { defendersOf, oddsAgainst } from "../systems/fronts/odds";
import { reaches } from "../systems/towers";
import type { ApproachView, FrontView, RealmView } from "./types";
import { isAtFord } from "../systems/land";

function towersAlong(realm: Realm, path: Tile[]): number {
  return realm.towers.filter((tower) => path.some((tile) => reaches(realm, tower, tile))).length;
}

function totalHp(ranks: Ranks, wraithHp: number): number {
  return sumBy(entriesOf(ranks), ([kind, count]) => count * Math.ceil(wraithHp * SHADOWS[kind].hp));
}

function ranksOf(shadows: Shadow[]): Ranks {
  const ranks: Ranks = {};
  for (const { kind } of shadows) ranks[kind] = (ranks[kind] ?? 0) + 1;
  return ranks;
}

function arrivalOf({ doing, warning, stride, path, step, stepTicks }: Front): number | null {
  if (doing === "halted" || doing === "arrived") return null;
  return Math.max(warning.end, stride.end) + (path.length - 1 - step) * stepTicks;
}

function viewFront(realm: Realm, front: Front): FrontView {
  const { id, target, path, step, stride, doing, warning } = front;
  const mostHp = totalHp(front.ranks, front.hp);
  const shadows = shadowsOf(realm, front);
  const ranks = doing === "gathering" ? front.ranks : ranksOf(shadows);
  const hp = doing === "gathering" ? mostHp : sumBy(shadows, (shadow) => shadow.hp);
  return {
    id,
    target,
    path,
    step,
    stride,
    doing,
    warning,
    arrivesAt: arrivalOf(front),
    ranks,
    hp,
    mostHp,
    towers: towersAlong(realm, path.slice(step)),
    defenders: defendersOf(realm, front).length,
    odds: target.kind === "beacon" ? null : oddsAgainst(realm, front, ranks, hp),
  };
}

export function viewApproaches(realm: Realm): ApproachView[] {
  return planApproaches(realm).map((approach) => ({
    ...approach,
    mostHp: totalHp(approach.ranks, frontHp(realm, SURGE.strength)),
    towers: towersAlong(realm, approach.path),
  }));
}

export function viewFronts(realm: Realm): Pick<RealmView, "fronts" | "waves" | "flares" | "flareWait"> {
  const { held, lost, called, nextAt, spoils } = realm.waves;
  const { flareWait, stats } = realm;
  return {
    fronts: realm.fronts.map((front) => viewFront(realm, front)),
    waves: {
      held,
      lost,
      called,
      nextAt: realm.beacon.state === "unlit" && !isAtFord(realm) ? nextAt : null,
      spoils: spoils[0] ?? [],
    },
    flares: realm.flares.map((flare) => ({ ...flare, radius: stats.flareRadius })),
    flareWait: realm.tick < flareWait.end ? flareWait : null,
  };
}
