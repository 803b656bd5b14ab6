// Wren's Ford: the river is traced, its name is written, and the forgotten come to be seen.
import { type Tile, disc, distance, nearestTile, neighbours, xOf, yOf } from "#core/grid";
import { leastBy } from "#core/maths";
import { minus, moved, unit } from "#core/vector";
import { WAYFARERS } from "../../content/errands";
import { FORD } from "../../content/ford";
import type { Wayfarer } from "../../state/errand";
import type { Realm } from "../../state/realm";
import { GATHERING } from "../../world/ford";
import { announce } from "../announce";
import { liftFog } from "../charting";
import { stepTo, tileOf } from "../entities";
import { along } from "../natures/shine";
import { addWayfarer, hasCompany } from "./wayfarers";

const WREN = GATHERING.length - 1;

function fordOf({ errand }: Realm): Tile {
  return errand.goals.at(-1)!;
}

/** The marks are traced in order, from the spring down, and each inks the stretch above it. */
export function traceRiver(realm: Realm): void {
  const { errand } = realm;
  const tile = errand.goals[errand.traced];
  if (tile === undefined) return;
  if (!realm.cartographers.some((walker) => distance(realm, tileOf(walker), tile) <= FORD.reach)) return;
  liftFog(realm, tile, along(realm, errand.road.slice(0, errand.road.indexOf(tile) + 1), FORD.bankRadius));
  announce(realm, { type: "riverTraced", mark: errand.traced++, tile });
}

function summon(realm: Realm, who: number): void {
  const pointOf = (tile: Tile): { x: number; y: number } => ({ x: xOf(realm, tile), y: yOf(realm, tile) });
  const place = pointOf(GATHERING[who]!);
  const { x, y } = moved(place, unit(minus(place, pointOf(fordOf(realm)))), FORD.approach);
  // Wren comes the way that she meant to: over the ford.
  const from =
    who === WREN
      ? nearestTile(realm, xOf(realm, fordOf(realm)), place.y + FORD.approach)
      : nearestTile(realm, x, y);
  const { id, kind } = Object.assign(addWayfarer(realm, "forgotten", from, GATHERING[who]!, who), {
    doing: "walking",
  });
  announce(realm, { type: "wayfarerFound", id, kind, tile: from });
}

export function writeName(realm: Realm): void {
  const tile = fordOf(realm);
  realm.errand.named = true;
  liftFog(realm, tile, disc(realm, tile, FORD.nameRadius));
  announce(realm, { type: "nameWritten", tile });
  for (let who = 0; who < WREN; who++) summon(realm, who);
}

export function countSeen(realm: Realm): number {
  return realm.wayfarers.filter(({ kind, doing }) => kind === "forgotten" && doing === "arrived").length;
}

/** Each walks to their place, and waits there for a lantern. Wren comes when all the rest have been seen. */
export function gatherForgotten(realm: Realm, one: Wayfarer): void {
  const tile = tileOf(one);
  if (tile !== one.to) {
    const next = leastBy(neighbours(realm, tile), (near) => distance(realm, near, one.to))!;
    return stepTo(realm, one, next, WAYFARERS.forgotten.stepSeconds);
  }
  one.doing = hasCompany(realm, one, FORD.reach) ? "arrived" : "waiting";
  if (one.doing === "waiting") return;
  announce(realm, { type: "forgottenSeen", id: one.id, who: one.ref!, tile });
  if (countSeen(realm) === WREN) summon(realm, WREN);
}
