// In the Golden Expanse all work flags away from water, the dunes drift, and some hints are lies.
import { type Tile, distance, tileAt, xOf, yOf } from "#core/grid";
import { leastBy } from "#core/maths";
import { DUNES } from "../../content/natures";
import { Surface } from "../../content/surfaces";
import { HEADINGS } from "../../content/weather";
import type { Wayfarer } from "../../state/errand";
import type { Realm } from "../../state/realm";
import { announce } from "../announce";
import { byId, every } from "../entities";
import { addWayfarer, travel } from "../errands/wayfarers";
import { isCharted, isOutlined } from "../land";
import { addOutwork, putRight } from "./outworks";
import { oasesFound, resurface } from "./surfaces";

/** The camp's well, or an oasis that is nearer. */
export function wellFor(realm: Realm, cistern: Tile): Tile {
  return leastBy([realm.camp, ...oasesFound(realm)], (well) => distance(realm, well, cistern))!;
}

/** Each cistern has its own carrier, who has just brought the first load. */
export function digCistern(realm: Realm, tile: Tile): void {
  const { id } = addOutwork(realm, "cistern", tile);
  addWayfarer(realm, "carrier", tile, wellFor(realm, tile), id).doing = "walking";
}

export function carryWater(realm: Realm, carrier: Wayfarer): void {
  const cistern = byId(realm.outworks, carrier.ref!)!;
  if (!travel(realm, carrier)) return;
  const isLaden = carrier.to === cistern.tile;
  if (isLaden) putRight(realm, cistern);
  else carrier.from = carrier.to;
  carrier.to = isLaden ? wellFor(realm, cistern.tile) : cistern.tile;
}

/** Dunes that blow off one edge of the map come in at the other. */
function driftDunes(realm: Realm): void {
  const { width, height } = realm;
  const [east, south] = HEADINGS[realm.sky.wind.heading]!;
  realm.dunes = realm.dunes.map((tile) =>
    tileAt(realm, (xOf(realm, tile) + east + width) % width, (yOf(realm, tile) + south + height) % height),
  );
}

/** A mirage fades when its ground is charted, or watered. */
function dispelMirages(realm: Realm): void {
  const fades = ({ tile }: { tile: Tile }): boolean =>
    isCharted(realm, tile) || realm.land.surface[tile] === Surface.watered;
  for (const { tile } of realm.mirages.filter(fades))
    if (isOutlined(realm, tile)) announce(realm, { type: "mirageFaded", tile });
  realm.mirages = realm.mirages.filter((mirage) => !fades(mirage));
}

export function tendDesert(realm: Realm): void {
  if (!every(realm, 1)) return;
  const isDry = (oasis: Tile): boolean => realm.land.surface[oasis] !== Surface.watered;
  const drifts = every(realm, DUNES.driftSeconds);
  if (drifts) driftDunes(realm);
  if (drifts || oasesFound(realm).some(isDry)) resurface(realm);
  dispelMirages(realm);
}
