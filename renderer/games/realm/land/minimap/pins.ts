// What the minimap marks, and where.
import type { Tile } from "#core/grid";
import { isVillage } from "#games/realm/content/wilds";
import type { RealmView, SiteView, TowerView } from "#games/realm/view/types";
import type { MARKS } from "./marks";

type MarkKind = keyof typeof MARKS;
export type Pin = readonly [kind: MarkKind, tile: Tile];

function pinsAt(kind: MarkKind, things: { tile: Tile }[]): Pin[] {
  return things.map(({ tile }) => [kind, tile]);
}

function sitePins({ kind, tile, visited }: SiteView): Pin[] {
  if (isVillage(kind)) return [[visited ? "village" : "lostVillage", tile]];
  return visited ? [] : [["unsearched", tile]];
}

function towerPin({ tile, state, embers }: TowerView): Pin {
  return [embers ? "smotheredTower" : state === "lit" ? "tower" : "darkTower", tile];
}

/** Goals are known from the start, and so show through any fog. */
function goalPins({ errand }: RealmView): Pin[] {
  return errand.goals.map(({ tile, done }) => [done ? "doneGoal" : "goal", tile]);
}

/** The most urgent come last, to be drawn on top. */
export function pinsOf(view: RealmView): Pin[] {
  const marks = view.commissions.flatMap((commission) => commission.marks);
  return [
    ...view.fires.map((tile): Pin => ["fire", tile]),
    ...view.sites.flatMap(sitePins),
    ...pinsAt(
      "unsearched",
      view.hints.filter(({ kind }) => kind === "ruin"),
    ),
    ...pinsAt(
      "lair",
      view.lairs.filter(({ hp }) => hp > 0),
    ),
    ...pinsAt("vent", view.nature?.flows ?? []),
    ...view.outworks.map(({ tile, working }): Pin => [working ? "outwork" : "idleOutwork", tile]),
    ...view.towers.map(towerPin),
    ["camp", view.camp],
    ...pinsAt(
      "pennant",
      marks.filter(({ reached }) => !reached),
    ),
    ...goalPins(view),
    ...view.wayfarers
      .filter(({ doing }) => doing !== "arrived")
      .map(({ kind, stride }): Pin => [kind === "carrier" ? "carrier" : "wayfarer", stride.to]),
    ...pinsAt("lantern", view.lanterns),
    ...view.fronts.map(({ stride }): Pin => ["front", stride.to]),
    ...view.shadows.filter(({ front }) => front === null).map(({ stride }): Pin => ["shadow", stride.to]),
    ...pinsAt("flare", view.flares),
    ...view.cartographers
      .filter(({ doing }) => doing !== "fallen")
      .map(({ stride }): Pin => ["cartographer", stride.to]),
  ];
}
