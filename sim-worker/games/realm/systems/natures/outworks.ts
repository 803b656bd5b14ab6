import { type Tile, distance } from "#core/grid";
import { OUTAGE, type OutworkKind, THIRST } from "../../content/natures";
import type { Outwork } from "../../state/nature";
import type { Realm } from "../../state/realm";
import { announce } from "../announce";
import { every, spanOf, takeId, tileOf, without } from "../entities";
import { resurface } from "./surfaces";

type Change = "outworkBuilt" | "outworkOut" | "outworkBack" | "outworkGone";

function changed(realm: Realm, type: Change, { id, kind, tile }: Outwork): void {
  announce(realm, { type, id, kind, tile });
  resurface(realm);
}

export function outworksOf(realm: Realm, kind: OutworkKind): Outwork[] {
  return realm.outworks.filter((outwork) => outwork.kind === kind);
}

/** A cistern is dug with its first load in it. */
export function addOutwork(realm: Realm, kind: OutworkKind, tile: Tile): Outwork {
  const spell = kind === "cistern" ? spanOf(realm, THIRST.loadSeconds) : null;
  const outwork = { id: takeId(realm), kind, tile, working: true, spell };
  realm.outworks = [...realm.outworks, outwork];
  changed(realm, "outworkBuilt", outwork);
  return outwork;
}

export function removeOutwork(realm: Realm, outwork: Outwork): void {
  realm.outworks = without(realm.outworks, outwork);
  changed(realm, "outworkGone", outwork);
}

/** A sluice is broken, a cistern stays dry until its next load, and a fire or a buoy is out for a while. */
export function putOut(realm: Realm, outwork: Outwork): void {
  if (outwork.kind === "sluice") return removeOutwork(realm, outwork);
  outwork.working = false;
  outwork.spell = outwork.kind === "cistern" ? null : spanOf(realm, OUTAGE.seconds);
  changed(realm, "outworkOut", outwork);
}

export function putRight(realm: Realm, outwork: Outwork): void {
  outwork.spell = outwork.kind === "cistern" ? spanOf(realm, THIRST.loadSeconds) : null;
  if (outwork.working) return;
  outwork.working = true;
  changed(realm, "outworkBack", outwork);
}

function isAttended(realm: Realm, { tile }: Outwork): boolean {
  return realm.cartographers.some(
    (unit) => unit.doing !== "fallen" && distance(realm, tileOf(unit), tile) <= OUTAGE.mendRange,
  );
}

export function tendOutworks(realm: Realm): void {
  for (const outwork of realm.outworks) {
    if (!outwork.spell) continue;
    const isOver = realm.tick >= outwork.spell.end;
    if (outwork.kind === "cistern") {
      if (isOver) putOut(realm, outwork);
    } else if (outwork.kind === "wardstone") {
      if (isOver) removeOutwork(realm, outwork);
    } else if (isOver || (every(realm, 1) && isAttended(realm, outwork))) {
      putRight(realm, outwork);
    }
  }
}
