// As a clan's turn ends, each map that it has sent goes on its way, and it sends the next by the quickest means.
import type { Hex } from "#core/hex";
import { leastBy } from "#core/maths";
import type { Seat } from "#engine/turns";
import {
  CARRIERS,
  CARRIER_IDS,
  type CourierId,
  SIGNALS,
  SIGNAL_IDS,
  type SignalId,
  isCarrier,
} from "../../content/couriers";
import { stanceBetween } from "../../rulebook/board";
import { mapsOwed } from "../../rulebook/deals";
import { groundAt } from "../../rulebook/ground";
import { type Trip, tripOf } from "../../rulebook/post/carriers";
import {
  bestCourier,
  carrierOf,
  isUnderWay,
  lettersFor,
  postBetween,
  progressOf,
  techFor,
} from "../../rulebook/post/posts";
import { carriesWire, citiesOf, hasTower, trySignal, serves } from "../../rulebook/post/signals";
import { knows } from "../../rulebook/research";
import type { Clan } from "../../state/entities";
import type { Cut, MapPost } from "../../state/posts";
import type { World } from "../../state/world";
import { tell } from "../news";
import { waylay } from "./catching";
import { copyMap, readMap, takePouch } from "./maps";

type Dispatch = Trip & { means: CourierId };

const capitalHex = (world: World, seat: Seat): Hex => citiesOf(world, seat)[0]!.hex;

/** Where the link that the post was using has been broken. Undefined if it never had one of that kind. */
function breakIn(world: World, { means, route, cut }: MapPost, signal: SignalId): Hex | undefined {
  if (cut?.means === signal && cut.cause === "severed") return cut.hex;
  if (means !== signal) return undefined;
  const isSound = signal === "semaphore" ? hasTower : carriesWire;
  return route.slice(1, -1).find((hex) => !isSound(groundAt(world, hex))) ?? route[0];
}

/** The best signal that gets through, and what stops each better one. */
function trySignals(world: World, post: MapPost): { signal?: Dispatch; cuts: Cut[] } {
  const cuts: Cut[] = [];
  for (const means of SIGNAL_IDS.toReversed()) {
    if (!SIGNALS[means].building && !knows(world.clans[post.from]!, techFor(means))) continue;
    const reach = trySignal(world, post, means);
    if (reach && "route" in reach) {
      const stops = Array.from({ length: SIGNALS[means].delay }, () => reach.route.length - 1);
      return { signal: { means, route: reach.route, stops }, cuts };
    }
    const hex = reach ? reach.jammedAt : breakIn(world, post, means);
    if (hex !== undefined) cuts.push({ means, cause: reach ? "jammed" : "severed", hex });
  }
  return { cuts };
}

/** Of two that are as quick, the later is sent. No carrier is worth looking for beside a signal that takes a turn. */
function quickest(world: World, post: MapPost, signal: Dispatch | undefined): Dispatch | undefined {
  if (signal && signal.stops.length <= 1) return signal;
  const { from: seat, to, caughtAt } = post;
  const cities = citiesOf(world, seat);
  const lairs = world.lairs.map(({ hex }) => hex);
  const trips = CARRIER_IDS.filter((kind) => cities.some((city) => serves(city, kind))).map((kind) => {
    const dangers = [...(CARRIERS[kind].flies ? [] : lairs), ...(caughtAt === null ? [] : [caughtAt])];
    return {
      means: kind,
      ...tripOf(world, { seat, kind }, [cities[0]!.hex, capitalHex(world, to)], dangers),
    };
  });
  return leastBy([...trips, ...(signal ? [signal] : [])].reverse(), ({ stops }) => stops.length);
}

/** A signal brings a map every turn or two, so only its first is announced. */
function deliver(world: World, post: MapPost): void {
  const { from, to, means, heard } = post;
  const pouch = takePouch(world, post)!;
  for (const [seat, partner] of [
    [from, to],
    [to, from],
  ] as const) {
    const amount = lettersFor(world.clans[seat]!, world.posts, post);
    world.clans[seat]!.science += amount;
    if (!isCarrier(means) && means === heard) continue;
    const note = {
      type: "mapArrived",
      subject: `couriers.${means!}`,
      seat: from,
      other: to,
      amount,
    } as const;
    tell(world, seat, note, capitalHex(world, partner));
  }
  Object.assign(post, { heard: means, caughtAt: null });
  readMap(world, to, pouch);
}

function advance(world: World, post: MapPost): void {
  const carrier = carrierOf(post);
  const today = post.route.slice(progressOf(post), post.stops[post.travelled]! + 1);
  if (carrier && today.some((hex) => waylay(world, post, carrier, hex))) return;
  post.travelled++;
  if (!isUnderWay(post)) deliver(world, post);
}

/** It takes the place of any map that is on its way. */
function send(world: World, post: MapPost, dispatch: Dispatch | undefined): void {
  takePouch(world, post);
  Object.assign(post, { means: null, route: [], stops: [], ...dispatch, travelled: 0, left: world.turn });
  if (!dispatch) return;
  world.pouches.push(copyMap(world, post));
  if (!isUnderWay(post)) deliver(world, post);
}

function noteCut(world: World, post: MapPost, cut: Cut | undefined): void {
  const { from: seat, to: other } = post;
  if (cut && (cut.means !== post.cut?.means || cut.cause !== post.cut.cause)) {
    const type = cut.cause === "jammed" ? "postJammed" : "postSevered";
    tell(world, [seat, other], { type, subject: `couriers.${cut.means}`, seat, other }, cut.hex);
  }
  post.cut = cut ?? null;
}

/** A map that has left is still brought when its deal has ended. Returns whether the post goes on. */
function serve(world: World, post: MapPost, isOwed: boolean): boolean {
  const { from, to } = post;
  const isOpen = stanceBetween(world, from, to) !== "war";
  if (!isOpen || [from, to].some((seat) => citiesOf(world, seat).length === 0)) return false;
  const { signal, cuts } = trySignals(world, post);
  noteCut(world, post, cuts[0]);
  if (cuts.some(({ means }) => means === post.means)) takePouch(world, post);
  if (isUnderWay(post)) advance(world, post);
  const turnsLeft = post.stops.length - post.travelled;
  if (isOwed && turnsLeft === 0) send(world, post, quickest(world, post, signal));
  else if (isOwed && signal && signal.stops.length < turnsLeft) send(world, post, signal);
  return isOwed || isUnderWay(post);
}

export function closePosts(world: World, isClosed: (post: Pick<MapPost, "from" | "to">) => boolean): void {
  world.posts = world.posts.filter((post) => !isClosed(post));
  world.pouches = world.pouches.filter((pouch) => !isClosed(pouch));
}

export function runPosts(world: World, clan: Clan): void {
  const { seat: from } = clan;
  clan.courier = bestCourier(citiesOf(world, from));
  const owed = mapsOwed(world).flatMap((debt) => (debt.from === from ? debt.to : []));
  for (const to of owed) {
    if (postBetween(world.posts, from, to)) continue;
    const unsent = { means: null, route: [], stops: [], travelled: 0, left: world.turn };
    world.posts.push({ from, to, ...unsent, heard: null, caughtAt: null, cut: null });
  }
  for (const post of world.posts.filter((each) => each.from === from))
    if (!serve(world, post, owed.includes(post.to)))
      closePosts(world, (each) => each.from === from && each.to === post.to);
}

/** Through the aether, a clan also sees what its partner sees as its own turn begins. */
export function readAether(world: World, { seat }: Clan): void {
  for (const post of world.posts)
    if (post.to === seat && post.means === "aether" && stanceBetween(world, post.from, seat) !== "war")
      readMap(world, seat, copyMap(world, post));
}
