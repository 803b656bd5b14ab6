// The routes of the seat's posts, and what the maps that have come report.
import { type Vector, moved } from "#core/vector";
import { isCarrier } from "#games/clans/content/couriers";
import { UNITS } from "#games/clans/content/units";
import { groundAt } from "#games/clans/rulebook/ground";
import { hexOfPost, isUnderWay, progressOf, reportsIn } from "#games/clans/rulebook/post/posts";
import type { MapPost } from "#games/clans/state/posts";
import type { ClansView } from "#games/clans/view/types";
import { between } from "#stage/geometry";
import { chevronArt, crossArt, dotArt } from "#stage/sprites/marks";
import { sketched } from "#stage/sprites/palette";
import { flowing, spacedAlong } from "#stage/sprites/polyline";
import { badgeArt } from "#stage/sprites/signs";
import { formatNumber } from "#ui";
import { courierArt } from "../art/units/couriers/couriers";
import { unitArt } from "../art/units/units";
import { t } from "../text";
import { drawOnHex, drawSign } from "./areas";
import { tokenArt, unitBadgeArt } from "./art/badges";
import { shrinker } from "./art/finishes";
import { hexRingArt } from "./art/hex-marks";
import { OVER_PLACES, worldPoint } from "./positions";
import { SIGN_DEPTH, type Scene } from "./scene";

const toScale = shrinker(0.56);
const small = shrinker(0.72);
/** From the middle of the city that sends. */
const OPERATOR_SPOT = { x: -25, y: 8 };
/** In units of the signs. */
const SPACING = 10;
/** A signal is drawn as an arc, which rises by this share of its length. */
const ARC = { rise: 0.18, points: 12 };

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
  const colour = scene.tones.plan;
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
  const { x, y } = moved(worldPoint(view, route[0]!), OPERATOR_SPOT);
  standing.draw(toScale(courierArt(means, view.clans[from]!.id, 0)), x, y, { depth: OVER_PLACES + y });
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
    standing.draw(sketched(toScale(unitArt(kind, clan, id % 2 === 1, 0))), x, y + 14, {
      depth: OVER_PLACES + y,
    });
    signs.draw(age, x, y + 19, { depth: SIGN_DEPTH.health });
  }
}

export function drawPosts(scene: Scene): void {
  for (const post of scene.view.posts) drawPost(scene, post);
  drawReports(scene);
}
