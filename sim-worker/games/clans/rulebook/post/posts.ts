// What a clan can tell of its posts: where each map is, when it is due, and what it will bring.
import type { Hex } from "#core/hex";
import { sumBy } from "#core/maths";
import { memoizeInPlace } from "#core/memoize";
import type { Seat } from "#engine/turns";
import { COURIERS, COURIER_IDS, type CourierId, POST, isCarrier, tierOf } from "../../content/couriers";
import { IMPROVEMENTS } from "../../content/improvements";
import { STRUCTURES } from "../../content/items";
import type { TechId } from "../../content/techs";
import type { CityFacts, Clan } from "../../state/entities";
import type { MapPost, Report } from "../../state/posts";
import type { Carrier, ClansView } from "../../view/types";
import type { Refusal } from "../refusals";
import { serves } from "./signals";

export function postBetween<Thing extends { from: Seat; to: Seat }>(
  all: readonly Thing[],
  from: Seat,
  to: Seat,
): Thing | undefined {
  return all.find((each) => each.from === from && each.to === to);
}

export function isUnderWay({ travelled, stops }: MapPost): boolean {
  return travelled < stops.length;
}

/** The place in its route that the map has got to. */
export function progressOf({ travelled, stops }: MapPost): number {
  return stops[travelled - 1] ?? 0;
}

/** Undefined unless someone is on the way with the map. */
export function carrierOf(post: MapPost): Carrier | undefined {
  const { from: seat, to, means: kind, route } = post;
  return isCarrier(kind) && isUnderWay(post) ? { seat, to, kind, hex: route[progressOf(post)]! } : undefined;
}

/** Where the post is picked out on the map: at its carrier, or else where it starts. */
export function hexOfPost(post: MapPost): Hex | undefined {
  return carrierOf(post)?.hex ?? post.route[0];
}

export function carriersIn(posts: readonly MapPost[], seat: Seat, sight: Uint8Array): Carrier[] {
  const carriers: Carrier[] = [];
  for (const post of posts) {
    const carrier = carrierOf(post);
    const isParty = post.from === seat || post.to === seat;
    if (carrier && sight[carrier.hex]) carriers.push(isParty ? carrier : { ...carrier, to: null });
  }
  return carriers;
}

/** The map arrives as its giver ends this turn. */
export function dueTurn({ left, stops }: MapPost): number {
  return left + stops.length;
}

export function techFor(means: CourierId): TechId {
  const { building, works } = COURIERS[means];
  return (building ? STRUCTURES[building].tech : IMPROVEMENTS[works!].tech)!;
}

/** The best that the cities have a building for. */
export function bestCourier(cities: readonly CityFacts[]): CourierId | null {
  return COURIER_IDS.findLast((means) => cities.some((city) => serves(city, means))) ?? null;
}

/** Another clan's is as its last turn ended. */
export function courierOf(view: ClansView, seat: Seat): CourierId | null {
  return seat === view.seat ? bestCourier(view.ownCities) : (view.clans[seat]?.courier ?? null);
}

/** Why the clan could not send a map. */
export function postRefusal(view: ClansView, from: Seat): Refusal | null {
  if (courierOf(view, from)) return null;
  return { reason: from === view.seat ? "noCourier" : "partnerHasNoCourier" };
}

export interface NextTier {
  means: CourierId;
  /** `works` is the towers or the line. With `pace`, it has all that it needs, but is slower on this route. */
  lacks: "tech" | "building" | "works" | "pace";
}

/** The first better means that the seat could put up a building for, or else the very next. Undefined while one is cut. */
export function nextTier(view: ClansView, to: Seat): NextTier | undefined {
  const post = postBetween(view.posts, view.seat, to);
  if (post?.cut) return undefined;
  const lackOf = (means: CourierId): NextTier["lacks"] => {
    const { building, works } = COURIERS[means];
    if (!view.clan.techs.includes(techFor(means))) return "tech";
    if (building && !view.ownCities.some((city) => serves(city, means))) return "building";
    return works ? "works" : "pace";
  };
  const better = COURIER_IDS.slice(tierOf(post?.means ?? courierOf(view, view.seat))).map((means) => ({
    means,
    lacks: lackOf(means),
  }));
  return better.find(({ lacks }) => lacks === "building") ?? better[0];
}

/** In percent of the seat's science, before the bound on them all. */
export function lettersAsked(posts: readonly MapPost[], seat: Seat): number {
  return sumBy(posts, ({ from, to, means }) =>
    means && (from === seat || to === seat) ? COURIERS[means].letters : 0,
  );
}

/** The science that the post's present map brings one of its ends. */
export function lettersFor(clan: Clan, posts: readonly MapPost[], { means, stops }: MapPost): number {
  if (!means) return 0;
  const percent = COURIERS[means].letters * Math.min(1, POST.mostLetters / lettersAsked(posts, clan.seat));
  return Math.max(1, Math.round((clan.lastScience * percent * Math.max(1, stops.length)) / 100));
}

/** What others have reported that the seat cannot see for itself. */
export const reportsIn = memoizeInPlace(({ reports, sight, units }: ClansView): Report[] =>
  reports.filter(({ id, hex }) => !sight[hex] && !units.some((unit) => unit.id === id)),
);

/** Those in sight, and those of the seat's own posts, whose whereabouts it can reckon. */
export const carriersKnown = memoizeInPlace((view: ClansView): Carrier[] => [
  ...view.carriers,
  ...view.posts.flatMap((post) => carrierOf(post) ?? []).filter(({ hex }) => !view.sight[hex]),
]);

export function carriersAt(view: ClansView, hex: Hex): Carrier[] {
  return carriersKnown(view).filter((carrier) => carrier.hex === hex);
}

/** Undefined for a carrier between other clans. */
export function postOf({ posts }: ClansView, { seat, to }: Carrier): MapPost | undefined {
  return to === null ? undefined : postBetween(posts, seat, to);
}
