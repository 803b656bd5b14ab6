// What the guide points at.
import { type Tile, disc, distance, neighbours, stepsBetween, tilesWhere } from "#core/grid";
import { leastBy } from "#core/maths";
import { ROUTE } from "#games/realm/content/folk";
import { Ground, groundOf, hasFlag } from "#games/realm/content/tile-code";
import type { UpgradeId } from "#games/realm/content/upgrades";
import type { FrontView, NodeView, RealmView, ShadowView } from "#games/realm/view/types";
import { type Target, placesOf } from "../controls/locate";
import { isCharted, isHeld } from "../lookups";

/** A thing on the map, or the first of these `data-guide` marks that is on the page. */
export type Subject = Target | { kind: "overlay"; marks: string[] };

export const spot = (tile: Tile | undefined): Subject | undefined =>
  tile === undefined ? tile : { kind: "tile", tile };
const tilesOf = (things: { tile: Tile }[]): Tile[] => things.map(({ tile }) => tile);
export const overlay = (...marks: string[]): Subject => ({ kind: "overlay", marks });

export function nearestCamp(view: RealmView, tiles: Tile[]): Tile | undefined {
  return leastBy(tiles, (tile) => distance(view, view.camp, tile));
}

export function glint(view: RealmView): Tile | undefined {
  return nearestCamp(view, tilesOf(view.hints.filter(({ kind }) => kind === "riches")));
}

export function firstFog(view: RealmView): Tile | undefined {
  const fog = disc(view, view.camp, 5, (tile) => !isHeld(view, tile));
  return glint(view) ?? nearestCamp(view, fog);
}

/** Held ground that is joined to the camp. */
function homeGround(view: RealmView): Set<Tile> {
  const reached = new Set([view.camp]);
  for (const tile of reached) {
    for (const next of neighbours(view, tile)) if (isHeld(view, next)) reached.add(next);
  }
  return reached;
}

export function idleNode(view: RealmView, wanted: (node: NodeView) => unknown): Subject | undefined {
  if (view.offers.worker.refusal) return undefined;
  const home = homeGround(view);
  const open = view.nodes.filter((node) => node.workers === 0 && home.has(node.tile) && wanted(node));
  return spot(nearestCamp(view, tilesOf(open)));
}

export function toLearn(view: RealmView, upgrade: UpgradeId): Subject | false {
  return !view.upgrades[upgrade].refusal && overlay(`upgrade-${upgrade}`, "tab-specialise");
}

function freeGround(view: RealmView): Tile[] {
  const taken = new Set(tilesOf(placesOf(view)));
  return tilesWhere(view, (tile) => isHeld(view, tile) && !taken.has(tile));
}

export function towerSite(view: RealmView): Tile | undefined {
  const unlit = (tile: Tile): boolean => isCharted(view, tile) && !hasFlag(view.tiles[tile]!, "lit");
  return leastBy(
    freeGround(view),
    (tile) => -disc(view, tile, view.figures.towerRadius.value).filter(unlit).length,
  );
}

export function farPlace(view: RealmView): Tile | undefined {
  const isFar = (tile: Tile): boolean =>
    isHeld(view, tile) && stepsBetween(view, view.camp, tile) >= ROUTE.shortest;
  return nearestCamp(view, tilesOf([...view.towers, ...view.nodes]).filter(isFar));
}

/** A shadow that is in the fog, taking shape or slipping away is drawn too faintly to be pointed at. */
export function plainestShadow(view: RealmView): Subject | undefined {
  const plain = view.shadows.filter(
    ({ doing, stride }) =>
      (doing === "hunting" || doing === "attacking") && isHeld(view, stride.from) && isHeld(view, stride.to),
  );
  const fromParty = ({ stride }: ShadowView): number =>
    Math.min(...view.cartographers.map((unit) => distance(view, unit.stride.to, stride.to)));
  const shadow = leastBy(plain, fromParty);
  return shadow && { kind: "shadow", id: shadow.id };
}

export function boundsMark({ commissions }: RealmView): Tile | undefined {
  return commissions.find(({ kind }) => kind === "bounds")?.marks.find(({ reached }) => !reached)?.tile;
}

export function nearestMark(view: RealmView): Tile | undefined {
  const left = view.commissions.flatMap(({ marks }) => marks.filter(({ reached }) => !reached));
  return nearestCamp(view, tilesOf(left));
}

export function towerToFork({ towers }: RealmView): Subject | undefined {
  const tower = towers.find(({ forking, state }) => state === "lit" && forking && !forking.refusal);
  return tower && { kind: "tower", id: tower.id };
}

export function villageToRebuild({ sites }: RealmView): Subject | undefined {
  const site = sites.find(({ village }) => village && !village.rebuild.refusal);
  return site && { kind: "site", id: site.id };
}

export function unsearchedRuin({ sites }: RealmView): Tile | undefined {
  return sites.find(({ kind, visited }) => kind === "ruin" && !visited)?.tile;
}

/** The middle of the widest patch that has faded by itself. */
export function lostGround(view: RealmView): Tile | undefined {
  const isLost = (tile: Tile): boolean =>
    groundOf(view.tiles[tile]!) === Ground.lost && !hasFlag(view.tiles[tile]!, "shrouded");
  return leastBy(tilesWhere(view, isLost), (tile) => -disc(view, tile, 2, isLost).length);
}

function hasNobodyToSend({ cartographers }: RealmView): boolean {
  return cartographers.every(({ doing }) => doing === "fallen");
}

/** Bare ground on the front's path, in the light of the most towers, and then as near its target as may be. */
export function postAgainst(view: RealmView, { path, step }: FrontView): Tile | undefined {
  if (hasNobodyToSend(view)) return undefined;
  const taken = new Set(tilesOf(placesOf(view)));
  const ahead = path.slice(step).filter((tile) => isCharted(view, tile) && !taken.has(tile));
  // A click beside the target would land on its picture, or on those who work there.
  const clear = ahead.filter((tile) => distance(view, tile, path.at(-1)!) > 2);
  const lightsOn = (tile: Tile): number =>
    view.towers.filter((tower) => tower.state === "lit" && distance(view, tower.tile, tile) <= tower.radius)
      .length;
  return leastBy((clear.length > 0 ? clear : ahead).toReversed(), (tile) => -lightsOn(tile));
}

/** Where a tower would light the post against a front, as far from its path as may be, so as not to be smothered. */
export function siteBeside(view: RealmView, front: FrontView): Tile | undefined {
  const post = postAgainst(view, front);
  if (post === undefined) return undefined;
  const inReach = freeGround(view).filter(
    (tile) => distance(view, tile, post) < view.figures.towerRadius.value,
  );
  return leastBy(inReach, (tile) => -Math.min(...front.path.map((step) => distance(view, tile, step))));
}

export function droppedLantern(view: RealmView): Subject | undefined {
  return hasNobodyToSend(view) ? undefined : spot(view.lanterns[0]?.tile);
}

export function smotheredTower(view: RealmView): Subject | undefined {
  if (hasNobodyToSend(view)) return undefined;
  const tower = leastBy(view.towers, ({ embers }) => embers?.end ?? Infinity);
  return tower && { kind: "tower", id: tower.id };
}

/** The lair that a wave has left, once somebody could raze it. */
export function waveLair(view: RealmView): Subject | undefined {
  if (hasNobodyToSend(view) || view.upgrades.combatTraining.level === 0) return undefined;
  const lair = view.lairs.find(({ plunder }) => plunder);
  return lair && { kind: "lair", id: lair.id };
}
