// What a point on the map is on. Sprites are hit where they are drawn, not where their tile is.
import type { Tile } from "#core/grid";
import { leastBy } from "#core/maths";
import { type Vector, apart } from "#core/vector";
import { DROPS } from "#games/realm/content/currencies";
import { isVillage } from "#games/realm/content/wilds";
import type { RealmView, RouteView, Stride } from "#games/realm/view/types";
import { centreOf, tileUnder } from "#stage/geometry";
import { chargesOf, marksOf } from "../errand";
import { byId, isHeld } from "../lookups";
import type { Selection, Tool, WalkerKind } from "../selection";
import { type Place, type Target, placesOf } from "./locate";

/** What the player holds as they point. */
export interface HandState {
  tool: Tool;
  activeUnit: number | null;
  selection: Selection | null;
  /** Shift is down: orders join the queue, and a tool stays in hand. */
  queue: boolean;
}

export interface Hit {
  tile: Tile;
  target: Target | null;
}

type MoverKind = WalkerKind | "drop";
interface Mover {
  id: number;
  stride: Stride;
}
export type DrawnAt = (kind: MoverKind, mover: Mover) => Vector;

/** How far a drawing reaches from the centre of its tile. */
interface Outline {
  across: number;
  up: number;
  down: number;
}

const OUTLINES = {
  // Generous: it is moving, and the player is in a hurry.
  shadow: { across: 0.6, up: 0.9, down: 0.5 },
  cartographer: { across: 0.33, up: 0.8, down: 0.35 },
  worker: { across: 0.25, up: 0.55, down: 0.3 },
  merchant: { across: 0.28, up: 0.65, down: 0.3 },
  drop: { across: 0.35, up: 0.45, down: 0.3 },
  animal: { across: 0.35, up: 0.4, down: 0.3 },
  wayfarer: { across: 0.5, up: 0.75, down: 0.4 },
  caravan: { across: 0.95, up: 0.85, down: 0.5 },
  // An outwork, a vent or an oasis.
  tile: { across: 0.5, up: 0.7, down: 0.5 },
  camp: { across: 1.4, up: 1.4, down: 0.5 },
  tower: { across: 0.5, up: 1.2, down: 0.5 },
  node: { across: 0.5, up: 0.5, down: 0.5 },
  site: { across: 0.65, up: 0.85, down: 0.5 },
  village: { across: 0.95, up: 1.1, down: 0.5 },
  // A pennant, or a dropped lantern.
  mark: { across: 0.5, up: 1.1, down: 0.5 },
  lair: { across: 0.8, up: 1.1, down: 0.5 },
} satisfies Record<string, Outline>;
type Drawn = keyof typeof OUTLINES;

const ROAD_HALF_WIDTH = 0.2;
/** A route's end snaps to a place this near. */
const SNAP = 1.2;

function covers(kind: Drawn, centre: Vector, point: Vector): boolean {
  const { across, up, down } = OUTLINES[kind];
  return Math.abs(point.x - centre.x) <= across && point.y >= centre.y - up && point.y <= centre.y + down;
}

function onRoad(view: RealmView, { path }: RouteView, point: Vector): boolean {
  return path.slice(1).some((tile, step) => {
    const [a, b] = [centreOf(view, tile), centreOf(view, path[step]!)];
    const within = (axis: "x" | "y"): boolean =>
      Math.abs(point[axis] - (a[axis] + b[axis]) / 2) <= Math.abs(a[axis] - b[axis]) / 2 + ROAD_HALF_WIDTH;
    return within("x") && within("y");
  });
}

function outlineOf({ sites }: RealmView, { target }: Place): Drawn {
  const site = target.kind === "site" && byId(sites, target.id);
  return site && isVillage(site.kind) ? "village" : (target.kind as Drawn);
}

function placeAt(view: RealmView, point: Vector, places: Place[], snap = 0): Place | undefined {
  const distanceOf = (place: Place): number => apart(centreOf(view, place.tile), point);
  const under = places.filter(
    (place) => covers(outlineOf(view, place), centreOf(view, place.tile), point) || distanceOf(place) < snap,
  );
  return leastBy(under, distanceOf);
}

/** The place that a route could start or end at. */
export function routeEndAt(view: RealmView, point: Vector, snap = SNAP): Place | undefined {
  const ends = placesOf(view).filter(({ trades }) => trades);
  return placeAt(view, point, ends, snap);
}

function withPointer(
  view: RealmView,
  point: Vector,
  drawnAt: DrawnAt,
  tile: Tile,
  hand: HandState,
): Hit | undefined {
  const moverAt = (
    kind: MoverKind,
    movers: Mover[],
    outline: Drawn = kind,
  ): (Hit & { away: number }) | undefined => {
    const under = movers.filter((mover) => covers(outline, drawnAt(kind, mover), point));
    const distanceOf = (mover: Mover): number => apart(drawnAt(kind, mover), point);
    const mover = leastBy(under, distanceOf);
    return mover && { tile, target: { kind, id: mover.id }, away: distanceOf(mover) };
  };
  const foe = moverAt("shadow", view.shadows);
  const place = placeAt(view, point, placesOf(view));
  if (foe || hand.queue) return foe ?? place;

  // A cartographer, their charge and a place matter alike, so the nearest has it. Lesser things never hide one.
  const standing = view.cartographers.filter(({ doing }) => doing !== "fallen");
  const unit = moverAt("cartographer", standing);
  const charge = moverAt(
    "wayfarer",
    chargesOf(view),
    view.errand.kind === "caravan" ? "caravan" : "wayfarer",
  );
  const walker = leastBy([unit ?? [], charge ?? []].flat(), ({ away }) => away);
  if (place && (!walker || apart(centreOf(view, place.tile), point) <= walker.away)) return place;
  const mark = marksOf(view).find((thing) => covers("mark", centreOf(view, thing.tile), point));
  const carriers = view.wayfarers.filter(({ kind }) => kind === "carrier");
  const drawn =
    walker ??
    (mark && { tile: mark.tile, target: null }) ??
    moverAt("drop", view.drops) ??
    moverAt("worker", view.workers) ??
    moverAt("merchant", view.merchants) ??
    moverAt("wayfarer", carriers);
  // A click on the fog is an order to explore, whatever lies near.
  if (drawn || !isHeld(view, tile)) return drawn;

  const distanceOf = (drop: Mover): number => apart(drawnAt("drop", drop), point);
  const inReach = view.drops.filter((drop) => distanceOf(drop) <= DROPS[drop.kind].clickRadius);
  const drop = leastBy(inReach, distanceOf);
  if (drop) return { tile, target: { kind: "drop", id: drop.id } };
  const route = view.routes.find((road) => onRoad(view, road, point));
  return route ? { tile, target: { kind: "route", id: route.id } } : moverAt("animal", view.animals);
}

/** Null off the map. A tool sees only the things that it works on. */
export function hitTest(view: RealmView, point: Vector, drawnAt: DrawnAt, hand: HandState): Hit | null {
  const tile = tileUnder(view, point);
  if (tile === null) return null;
  const find = (): Hit | undefined => {
    switch (hand.tool.kind) {
      case "pointer":
        return withPointer(view, point, drawnAt, tile, hand);
      case "route":
        return routeEndAt(view, point);
      case "worker":
      case "moveWorker":
        return placesOf(view).find((place) => place.tile === tile && place.target.kind === "node");
      default:
        return undefined;
    }
  };
  const found = find();
  return { tile: found?.tile ?? tile, target: found?.target ?? null };
}
