// Carriers on their way, the routes of the seat's posts, and what the maps that have come report.
import type { Hex } from "#core/hex";
import { memoize } from "#core/memoize";
import { type Vector, moved } from "#core/vector";
import { CARRIERS, isCarrier } from "#games/clans/content/couriers";
import { isWater } from "#games/clans/content/ground";
import { UNITS } from "#games/clans/content/units";
import { groundAt } from "#games/clans/rulebook/ground";
import { carrierOf, isUnderWay, postOf, progressOf, reportsIn } from "#games/clans/rulebook/post/posts";
import type { MapPost } from "#games/clans/state/posts";
import type { Carrier, ClansView } from "#games/clans/view/types";
import { between } from "#stage/geometry";
import { clamp01, frameAt } from "#stage/maths";
import { chevronArt, crossArt, dotArt } from "#stage/sprites/marks";
import { PAINT, sketched } from "#stage/sprites/palette";
import { flowing, spacedAlong } from "#stage/sprites/polyline";
import { badgeArt } from "#stage/sprites/signs";
import { formatNumber } from "#ui";
import { courierArt } from "../art/units/couriers/couriers";
import { UNIT_FRAMES, boatArt, unitArt } from "../art/units/units";
import { coloursOf } from "../land/colours";
import { t } from "../text";
import { drawOnHex, drawSign } from "./areas";
import { tokenArt, unitBadgeArt } from "./art/badges";
import { remembered, shrinker } from "./art/finishes";
import { hexRingArt } from "./art/hex-marks";
import { worldPoint } from "./positions";
import { type Painter, SIGN_DEPTH, type Scene } from "./scene";

const toScale = shrinker(0.56);
const small = shrinker(0.72);
/** From the middle of a hex: clear of the units there, and of a carrier who is going the other way. */
const FEET = { outward: { x: -13, y: 5 }, homeward: { x: 13, y: 1 }, operator: { x: -25, y: 8 } };
/** In front of all places, and behind the units. */
const DEPTH = 5e4;
const OVERHEAD = -33;
const SECONDS_PER_HEX = 0.3;
/** In units of the signs. */
const SPACING = 13;
/** A signal is drawn as an arc, which rises by this share of its length. */
const ARC = { rise: 0.18, points: 12 };

/** Where the post is picked out on the map: at its carrier, or else where it starts. */
export function hexOfPost(post: MapPost): Hex | undefined {
  return carrierOf(post)?.hex ?? post.route[0];
}

function arcBetween(from: Vector, to: Vector): Vector[] {
  const rise = ARC.rise * Math.hypot(to.x - from.x, to.y - from.y);
  return Array.from({ length: ARC.points + 1 }, (_, step) => {
    const share = step / ARC.points;
    return moved(between(from, to, share), { x: 0, y: -4 * rise * share * (1 - share) });
  });
}

function lineOf(view: ClansView, post: MapPost): Vector[] {
  const hexes = post.route.slice(isCarrier(post.means) ? progressOf(post) : 0);
  const points = hexes.map((hex) => worldPoint(view, hex));
  if (isCarrier(post.means) || post.means === "telegraph") return flowing(points);
  return points.slice(1).flatMap((to, leg) => arcBetween(points[leg]!, to));
}

/** The way ahead, with the turns that it takes to each stop. */
function drawRoute(scene: Scene, post: MapPost): void {
  const { view, signs } = scene;
  const colour = coloursOf(view.clans[post.from]?.id).light;
  spacedAlong(lineOf(view, post), SPACING * signs.magnify).forEach(({ x, y, heading }, at) =>
    signs.draw(at % 3 === 2 ? chevronArt(colour) : dotArt(colour), x, y, {
      turn: heading,
      depth: SIGN_DEPTH.yields,
    }),
  );
  drawOnHex(scene, hexRingArt(colour), post.route.at(-1)!);
  if (!isCarrier(post.means)) return;
  post.stops
    .slice(post.travelled)
    .forEach((stop, turn) => drawSign(scene, badgeArt(formatNumber(turn + 1), null), post.route[stop]!));
}

function drawPost(scene: Scene, post: MapPost): void {
  const { view, standing, tones, selectedHex, pointed, distance } = scene;
  const { from, means, route, cut } = post;
  const hex = hexOfPost(post);
  const isPicked = hex === selectedHex || (hex === pointed && isCarrier(means));
  if (isPicked && (isUnderWay(post) || !isCarrier(means))) drawRoute(scene, post);
  if (cut) {
    drawSign(scene, tokenArt("post", tones.bad), cut.hex, 16, -9);
    drawSign(scene, crossArt(tones.bad, 5), cut.hex, 16, 7);
  }
  if (!means || isCarrier(means) || distance === "far" || !view.sight[route[0]!]) return;
  const { x, y } = moved(worldPoint(view, route[0]!), FEET.operator);
  standing.draw(toScale(courierArt(means, view.clans[from]!.id, 0)), x, y, { depth: DEPTH + y });
}

function drawReports(scene: Scene): void {
  const { view, standing, signs, distance } = scene;
  for (const { id, seat, kind, hex, turn } of reportsIn(view)) {
    const clan = view.clans[seat]?.id ?? null;
    const { x, y } = worldPoint(view, hex);
    const age = small(badgeArt(t("clansPost.age", { count: view.turn - turn }), null));
    if (kind === null) {
      if (distance !== "far") drawSign(scene, age, hex, 20);
      continue;
    }
    const isInCity = groundAt(view, hex).works === "city";
    const badge = small(unitBadgeArt(clan, UNITS[kind].role, null));
    const at = distance === "far" ? { x, y } : { x: x + (isInCity ? 24 : 0), y: y + (isInCity ? 6 : -17) };
    signs.draw(badge, at.x, at.y, { depth: SIGN_DEPTH.badge, alpha: 0.8 });
    if (distance === "far" || isInCity) continue;
    standing.draw(toScale(sketched(unitArt(kind, clan, id % 2 === 1, 0))), x, y + 14, { depth: DEPTH + y });
    signs.draw(age, x, y + 19, { depth: SIGN_DEPTH.health });
  }
}

/** Those in sight, and those of the seat's own posts, whose whereabouts it can reckon. */
const carriersKnown = memoize((view: ClansView): Carrier[] => [
  ...view.carriers,
  ...view.posts.flatMap((post) => carrierOf(post) ?? []).filter(({ hex }) => !view.sight[hex]),
]);

/** The hexes that a carrier is seen to cross, and when it began to. */
interface Stage {
  hexes: Hex[];
  began: number;
}

/** Along its route if that is known. One who has only just set out is simply there. */
function stageTo(view: ClansView, carrier: Carrier, from: Hex | undefined): Hex[] {
  const { hex } = carrier;
  const route = postOf(view, carrier)?.route;
  if (from === undefined) return [hex];
  if (!route) return groundAt(view, hex).works === "city" ? [hex] : [from, hex];
  const [start, end] = [route.indexOf(from), route.indexOf(hex)];
  return start >= 0 && start < end ? route.slice(start, end + 1) : [hex];
}

/** Returns whether it is still moving. */
function drawCarrier(scene: Scene, carrier: Carrier, { hexes, began }: Stage, now: number): boolean {
  const { view, standing, signs, still, distance } = scene;
  const { seat, to, kind } = carrier;
  const legs = hexes.length - 1;
  const gone = still ? legs : Math.min(legs, (now - began) / SECONDS_PER_HEX);
  const leg = Math.max(0, Math.min(legs - 1, Math.floor(gone)));
  const [from, onto] = [worldPoint(view, hexes[leg]!), worldPoint(view, hexes[leg + 1] ?? hexes[leg]!)];
  const { x, y } = moved(
    between(from, onto, clamp01(gone - leg)),
    seat < (to ?? 0) ? FEET.outward : FEET.homeward,
  );
  const clan = view.clans[seat]?.id ?? null;
  const lift = distance === "far" ? 0 : OVERHEAD;
  signs.draw(small(tokenArt("post", clan ? coloursOf(clan).light : PAINT.parchment)), x, y + lift, {
    depth: SIGN_DEPTH.badge,
  });
  if (distance === "far") return gone < legs;

  const under = hexes[Math.round(gone)]!;
  const frame = gone < legs ? 1 + frameAt(gone % 1, UNIT_FRAMES - 1) : 0;
  const isAfloat = isWater(groundAt(view, under)) && !CARRIERS[kind].flies;
  const picture = toScale(isAfloat ? boatArt(clan) : courierArt(kind, clan, frame));
  const goal = postOf(view, carrier)?.route.at(-1);
  const flip = (gone < legs || goal === undefined ? onto : worldPoint(view, goal)).x < from.x;
  standing.draw(view.sight[under] ? picture : remembered(picture), x, y, { flip, depth: DEPTH + y });
  return gone < legs;
}

/** `wake` asks for another frame. */
export function postPainter(wake: () => void): Painter {
  let stages = new Map<string, Stage>();
  return (scene) => {
    const { view } = scene;
    const now = performance.now() / 1000;
    const earlier = stages;
    stages = new Map();
    for (const post of view.posts) drawPost(scene, post);
    drawReports(scene);
    for (const carrier of carriersKnown(view)) {
      const key = [carrier.seat, carrier.to].join();
      const last = earlier.get(key);
      const from = last?.hexes.at(-1);
      const stage = from === carrier.hex ? last! : { hexes: stageTo(view, carrier, from), began: now };
      stages.set(key, stage);
      if (drawCarrier(scene, carrier, stage, now)) wake();
    }
  };
}
