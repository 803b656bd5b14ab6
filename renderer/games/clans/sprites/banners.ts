// Each city's banner, which is also where the city is clicked.
import { hexBeside } from "#core/hex";
import { memoize } from "#core/memoize";
import type { Vector } from "#core/vector";
import { isEnemy, ownCity, soldierAt } from "#games/clans/rulebook/board";
import { costOf, turnsToMake } from "#games/clans/rulebook/production";
import { cityHealth } from "#games/clans/rulebook/strength";
import type { City, CityFacts } from "#games/clans/state/entities";
import type { ClansView } from "#games/clans/view/types";
import { signMagnification } from "#kit/canvas/sprite-layers";
import { TILE_SIZE, inWorld } from "#stage/geometry";
import { clamp01 } from "#stage/maths";
import type { Art } from "#stage/sprites/art";
import { PAINT } from "#stage/sprites/palette";
import { barArt } from "#stage/sprites/signs";
import { formatNumber } from "#ui";
import { shotsOf } from "../controls/reach";
import { cityAsShown } from "../effects/figures";
import { t } from "../text";
import { cityName, itemName } from "../words/names";
import { tokenArt } from "./art/badges";
import { BANNER_HALF_HEIGHT, type Banner, bannerArt, nameplateArt } from "./art/banners";
import { remembered } from "./art/finishes";
import { worldPoint } from "./positions";
import { type Distance, SIGN_DEPTH, type Scene, distanceAt } from "./scene";
import { healthColour } from "./units";

/** From the middle of its hex up to the foot of a banner. */
const LIFT = 24;
/** To its middle, when it is let down over the city. */
const LOW_LIFT = 13;
const NORTHERN_SIDES = [4, 5];
const SHOT = { apart: 6, radius: 11 };
const HEALTH_BAR = { width: 56, height: 5 };

function workOf(view: ClansView, city: City): Banner["work"] {
  const [item] = city.queue;
  const { unrest, governed } = city;
  if (unrest > 0)
    return { words: t("clansMap.banner.unrest", { turns: unrest }), share: 0, colour: PAINT.flame };
  if (!item) return governed ? null : { words: t("clansMap.banner.idle"), share: 0, colour: PAINT.gold };
  const [name, turns] = [itemName(item.id), turnsToMake(view, city, [item.id])];
  return {
    words: turns === null ? name : t("clansMap.banner.making", { name, turns }),
    share: clamp01(city.production / costOf(view, item.id)),
    colour: PAINT.parchment,
  };
}

const worksIn = memoize(
  (view: ClansView) => new Map(view.ownCities.map((city) => [city.id, workOf(view, city)])),
);

/** Its banner then shrinks to a name and comes down, sooner than hide the soldier who stands behind it. */
function isCrowded(view: ClansView, { hex }: CityFacts): boolean {
  return NORTHERN_SIDES.some((side) => soldierAt(view, hexBeside(view, hex, side)));
}

function pictureOf(view: ClansView, city: CityFacts, distance: Distance, rim: Banner["rim"] = null): Art {
  const clan = view.clans[city.seat]?.id ?? city.name.clan;
  const [name, isCapital] = [cityName(city.name), city.capitalOf !== null];
  if (distance === "far" || isCrowded(view, city)) return nameplateArt(clan, name, isCapital);
  const work = (distance === "near" && city.seat === view.seat && worksIn(view).get(city.id)) || null;
  return bannerArt({ clan, name, size: formatNumber(city.size), isCapital, rim, work });
}

function anchorOf(view: ClansView, city: CityFacts, picture: Art, magnify: number): Vector {
  const { x, y } = worldPoint(view, city.hex);
  return { x, y: y - (isCrowded(view, city) ? LOW_LIFT : LIFT + picture.down * magnify) };
}

export function bannerMagnification(zoom: number): number {
  return signMagnification(zoom, 1.1);
}

function hasShot(view: ClansView, { id }: CityFacts): boolean {
  const city = view.toMove === view.seat && ownCity(view, id);
  return city ? shotsOf(view)(city).length > 0 : false;
}

export interface BannerHit {
  city: CityFacts;
  /** On the token beside it, which shows that the city could shoot. */
  isOnShot: boolean;
}

/** The banner at a map point. */
export function bannerAt(view: ClansView, point: Vector, tilePixels: number): BannerHit | undefined {
  const [{ x, y }, magnify] = [inWorld(point), bannerMagnification(tilePixels / TILE_SIZE)];
  for (const city of view.cities.toReversed()) {
    const picture = pictureOf(view, city, distanceAt(tilePixels));
    const anchor = anchorOf(view, city, picture, magnify);
    const [across, down] = [(x - anchor.x) / magnify, (y - anchor.y) / magnify];
    const isOnShot =
      Math.hypot(across - picture.right - SHOT.apart, down) < SHOT.radius && hasShot(view, city);
    const isOnPlate =
      Math.abs(across) < picture.right && down > -BANNER_HALF_HEIGHT - 2 && down < picture.down - 2;
    if (isOnShot || isOnPlate) return { city, isOnShot };
  }
  return undefined;
}

/** The selected city has its panel instead, and its banner would hide the land behind it. */
export function drawBanners(scene: Scene): void {
  const { view, signs, tones, distance } = scene;
  const [{ magnify }, options] = [signs, { depth: SIGN_DEPTH.banner }];
  for (const facts of view.cities) {
    const city = cityAsShown(scene.acts, facts);
    if (city.id === scene.city?.id) continue;
    const picture = pictureOf(view, city, distance, isEnemy(view, city.seat) ? tones.bad : null);
    const { x, y } = anchorOf(view, city, picture, magnify);
    signs.draw(view.sight[city.hex] ? picture : remembered(picture), x, y, options);

    const share = city.health / cityHealth(city);
    const bar = barArt(healthColour(tones, share), HEALTH_BAR.width, HEALTH_BAR.height, share);
    const barOffset = (BANNER_HALF_HEIGHT + 3) * (isCrowded(view, city) ? 1 : -1.25);
    if (share < 1) signs.draw(bar, x, y + barOffset * magnify, options);
    if (scene.isMyTurn && hasShot(view, city))
      signs.draw(tokenArt("shot", tones.warning), x + (picture.right + SHOT.apart) * magnify, y, {
        depth: SIGN_DEPTH.order,
      });
  }
}
