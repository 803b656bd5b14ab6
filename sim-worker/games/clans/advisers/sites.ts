// Where to found a city.
import { tilesWhere } from "#core/grid";
import { type Hex, hexDistance, hexSpread, hexesWithin } from "#core/hex";
import { sumBy } from "#core/maths";
import { CITY } from "../content/cities";
import { UNKNOWN, isWater } from "../content/ground";
import { RESOURCES, type ResourceId } from "../content/resources";
import { weigh } from "../content/yields";
import { groundAt, naturalYields } from "../rulebook/ground";
import { foundingRefusal } from "../rulebook/jobs";
import { Gait } from "../rulebook/steps";
import { luxuriesOf } from "../rulebook/supply";
import type { ClansView } from "../view/types";
import { distanceHome } from "./safety";
import { YIELD_WORTH } from "./worth";

const WORTH = {
  /** A hex is worth its yield less what its citizen eats, times this, by its distance from the city. */
  rings: [1, 1.4, 0.8],
  upkeep: 2,
  unknown: 1.5,
  bonus: 1,
  strategic: 5,
  luxury: 4,
  newLuxury: 12,
  hills: 3,
  /** For each hex beyond the least that cities stand apart. */
  fromHome: -3,
  nearLair: -10,
  nearRival: -6,
  /** For each step that the founder must take. */
  walk: -1.6,
};
const FURTHEST = 11;
const LAIR_DISTANCE = 3;
const RIVAL_DISTANCE = 5;
/** No poorer place is worth a founder. */
const LEAST_WORTH = 18;

export interface Site {
  hex: Hex;
  worth: number;
}

function landWorth(view: ClansView, site: Hex, luxuries: readonly ResourceId[]): number {
  const held = [...luxuries];
  return sumBy(hexesWithin(view, site, WORTH.rings.length - 1), (hex) => {
    const ground = groundAt(view, hex);
    const { resource, owner } = ground;
    if (view.hexes[hex] === UNKNOWN) return WORTH.unknown;
    if (owner !== null) return 0;
    const spare = Math.max(0, weigh(naturalYields(ground), YIELD_WORTH) - WORTH.upkeep);
    const worth =
      spare * WORTH.rings[hexDistance(view, site, hex)]! * (isWater(ground) && !resource ? 0.5 : 1);
    if (!resource) return worth;
    const { kind } = RESOURCES[resource];
    const isNew = kind === "luxury" && !held.includes(resource);
    held.push(resource);
    return worth + (isNew ? WORTH.newLuxury : WORTH[kind]);
  });
}

function placeWorth(view: ClansView, hex: Hex, lairs: readonly Hex[]): number {
  const hasLair = lairs.some((lair) => hexDistance(view, lair, hex) <= LAIR_DISTANCE);
  const hasRival = view.cities.some(
    (city) => city.seat !== view.seat && hexDistance(view, city.hex, hex) <= RIVAL_DISTANCE,
  );
  const stretch = view.ownCities.length > 0 ? Math.max(0, distanceHome(view, hex) - CITY.spacing - 1) : 0;
  return (
    (groundAt(view, hex).relief === "hills" ? WORTH.hills : 0) +
    (hasLair ? WORTH.nearLair : 0) +
    (hasRival ? WORTH.nearRival : 0) +
    stretch * WORTH.fromHome
  );
}

/** The best places that a founder could walk to from here, best first, and each far enough from the better ones. */
export function adviseSites(view: ClansView, from: Hex, most: number, taken: readonly Hex[] = []): Site[] {
  const gait = new Gait(view, { id: -1, kind: "founder", promotions: [], treasure: null });
  const isNear = (hex: Hex): boolean => hexDistance(view, from, hex) <= FURTHEST;
  const steps = hexSpread(
    view,
    [from],
    (hex) => view.hexes[hex] !== UNKNOWN && isNear(hex) && gait.admits(hex),
  );
  const luxuries = luxuriesOf(view);
  const lairs = tilesWhere(
    view,
    (hex) => view.hexes[hex] !== UNKNOWN && groundAt(view, hex).works === "lair",
  );
  const sites: (Site & { appeal: number })[] = [];
  for (const [hex, far] of steps) {
    if (groundAt(view, hex).owner !== null || foundingRefusal(view, hex)) continue;
    const worth = landWorth(view, hex, luxuries) + placeWorth(view, hex, lairs);
    if (worth >= LEAST_WORTH) sites.push({ hex, worth, appeal: worth + far * WORTH.walk });
  }
  const chosen: Site[] = [];
  for (const site of sites.sort((a, b) => b.appeal - a.appeal)) {
    const others = [...taken, ...chosen.map(({ hex }) => hex)];
    if (others.every((hex) => hexDistance(view, hex, site.hex) >= CITY.spacing)) chosen.push(site);
    if (chosen.length === most) break;
  }
  return chosen;
}
