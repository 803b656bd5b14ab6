// What is worth building, and what workers should lay, for the maps that a clan has promised.
import type { Hex } from "#core/hex";
import { BUILDINGS } from "../content/buildings";
import { COURIERS, COURIER_IDS, type CourierId, POST, isCarrier, tierOf } from "../content/couriers";
import { UNKNOWN } from "../content/ground";
import type { JobId } from "../content/improvements";
import { type ItemId, type StructureId, isBuilding } from "../content/items";
import { groundAt } from "../rulebook/ground";
import { jobRefusal } from "../rulebook/jobs";
import { tripOf } from "../rulebook/post/carriers";
import { courierOf, lettersAsked, techFor } from "../rulebook/post/posts";
import { carriesWire, hasTower, serves, towerRoute, wireRoute } from "../rulebook/post/signals";
import { knows } from "../rulebook/research";
import type { MapPost } from "../state/posts";
import type { ClansView } from "../view/types";
import { distanceHome } from "./safety";
import { YIELD_WORTH } from "./worth";

const WORTH = {
  /** Of having any means, and so a map to bargain with. */
  firstMeans: 3,
  /** Of a partner's fresher news, for each tier gained. */
  tier: 1.5,
  /** For each hex. */
  postRoad: 1.2,
  telegraphLine: 1.6,
  semaphoreTower: 3,
};
/** Workers go no further than this from a city to lay a link, and begin none that lacks more hexes than that. */
const REACH = { fromHome: 7, mostLacking: 12 };
/** A hex that must be built on counts as this many that need not. */
const OUTLAY = 8;

const SENDERS = new Set(COURIER_IDS.map((means) => COURIERS[means].building));

/** The buildings that are good for little but the post. */
export function isPostBuilding(id: ItemId): boolean {
  return isBuilding(id) && id !== "stables" && SENDERS.has(id);
}

function leadsTo(id: StructureId, goal: StructureId | undefined): boolean {
  return goal !== undefined && (goal === id || (isBuilding(goal) && leadsTo(id, BUILDINGS[goal].after)));
}

function ownPosts({ posts, seat }: ClansView): MapPost[] {
  return posts.filter(({ from }) => from === seat);
}

/** Of sending by that means, each turn. */
function meansWorth(view: ClansView, means: CourierId): number {
  const { posts, seat, clan } = view;
  const bettered = ownPosts(view).filter((post) => tierOf(post.means) < tierOf(means));
  const after = posts.map((post) => (bettered.includes(post) ? { ...post, means } : post));
  const [from, to] = [posts, after].map((each) => Math.min(POST.mostLetters, lettersAsked(each, seat)));
  return (YIELD_WORTH.science * clan.lastScience * (to! - from!)) / 100 + WORTH.tier * bettered.length;
}

/** What the building would do for the post, or the best that the clan could then build after it. One of each is enough. */
export function postWorth(view: ClansView, id: StructureId): number {
  if (!isBuilding(id) || !SENDERS.has(id)) return 0;
  if (view.ownCities.some(({ built, queue }) => [...built, ...queue].some((each) => each.id === id)))
    return 0;
  const opened = COURIER_IDS.filter(
    (means) =>
      leadsTo(id, COURIERS[means].building) &&
      knows(view.clan, techFor(means)) &&
      !view.ownCities.some((each) => serves(each, means)),
  );
  if (opened.length === 0) return 0;
  const hasFriends = view.relations.some(
    ({ seats, stance }) => stance === "peace" && seats.includes(view.seat),
  );
  const first = hasFriends && !courierOf(view, view.seat) ? WORTH.firstMeans : 0;
  return first + Math.max(...opened.map((means) => meansWorth(view, means)));
}

/** As `Task` is. */
interface Link {
  hex: Hex;
  job: JobId;
  worth: number;
}

function canLay(view: ClansView, hex: Hex, job: JobId): boolean {
  return (
    view.hexes[hex] !== UNKNOWN &&
    groundAt(view, hex).works !== "lair" &&
    !jobRefusal(view, hex, job) &&
    distanceHome(view, hex) <= REACH.fromHome
  );
}

function lineTasks(view: ClansView, post: MapPost): Link[] | undefined {
  const route = wireRoute(view, post, (hex) => (canLay(view, hex, "telegraphLine") ? OUTLAY : Infinity));
  const lacking = route?.slice(0, -1).filter((hex) => !carriesWire(groundAt(view, hex)));
  return lacking && lacking.length <= REACH.mostLacking
    ? lacking.map((hex) => ({ hex, job: "telegraphLine", worth: WORTH.telegraphLine }))
    : undefined;
}

/** No tower takes the place of anything else, or stands on a resource. */
function towerTasks(view: ClansView, post: MapPost): Link[] | undefined {
  const jobAt = (hex: Hex): JobId | undefined => {
    const { works, resource } = groundAt(view, hex);
    const job = works === "semaphoreTower" ? "repair" : works || resource ? undefined : "semaphoreTower";
    return job && canLay(view, hex, job) ? job : undefined;
  };
  return towerRoute(view, post, (hex) => (jobAt(hex) ? OUTLAY : Infinity))?.flatMap((hex) => {
    const job = hasTower(groundAt(view, hex)) ? undefined : jobAt(hex);
    return job ? { hex, job, worth: WORTH.semaphoreTower } : [];
  });
}

function postRoadTasks(view: ClansView, { means, route }: MapPost): Link[] {
  if (!isCarrier(means)) return [];
  const rider = { seat: view.seat, kind: "rider" } as const;
  const way = means === "rider" ? route : tripOf(view, rider, [route[0]!, route.at(-1)!]).route;
  return way
    .filter((hex) => canLay(view, hex, "postRoad"))
    .map((hex) => ({ hex, job: "postRoad", worth: WORTH.postRoad }));
}

/** For each promised map, the works of the best means that they could open. */
export function postTasks(view: ClansView): Link[] {
  return ownPosts(view).flatMap((post) => {
    const isWanted = (means: CourierId): boolean =>
      tierOf(means) >= tierOf(post.means) &&
      knows(view.clan, techFor(means)) &&
      (!COURIERS[means].building || view.ownCities.some((city) => serves(city, means)));
    return (
      (isWanted("telegraph") ? lineTasks(view, post) : undefined) ??
      (isWanted("semaphore") ? towerTasks(view, post) : undefined) ??
      (isWanted("rider") ? postRoadTasks(view, post) : [])
    );
  });
}
