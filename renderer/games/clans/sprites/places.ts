// All that stands still on the land.
import type { Hex } from "#core/hex";
import { memoize } from "#core/memoize";
import { type Vector, moved } from "#core/vector";
import { UNKNOWN, isImprovement } from "#games/clans/content/ground";
import { isBuilding, isWonder } from "#games/clans/content/items";
import { WILD } from "#games/clans/content/seats";
import { UNITS } from "#games/clans/content/units";
import { cityAt, soldierAt } from "#games/clans/rulebook/board";
import { groundAt } from "#games/clans/rulebook/ground";
import type { ClansView } from "#games/clans/view/types";
import type { Art } from "#stage/sprites/art";
import { ghostly } from "#stage/sprites/palette";
import { appearanceOf } from "../appearance";
import {
  cityArt,
  improvementArt,
  lairArt,
  quarterArt,
  resourceArt,
  scaffoldArt,
  villageArt,
  wonderArt,
} from "../art/places/places";
import { remembered, shrinker } from "./art/finishes";
import { worldPoint } from "./positions";
import type { Painter, Scene } from "./scene";

interface Place extends Vector {
  picture: Art;
  depth: number;
  /** Left out from afar. */
  isMinor: boolean;
  alpha?: number;
}

const RESOURCE_SPOT = { bare: { x: -8, y: 6 }, built: { x: -13, y: 10 } };
const ANNEX_SPOT = { x: 13, y: 8 };
/** How faint a place is behind a soldier, who matters more. */
const BEHIND_SOLDIER = 0.4;
const annex = shrinker(0.6);

/** The tier of the beast that was last seen in each lair. */
type Keepers = Map<Hex, number>;

/** One whose city has never been seen is an empty yard. */
function quarterPicture(view: ClansView, hex: Hex): Art {
  const city = view.cities.find(({ built }) => built.some((each) => each.hex === hex));
  const buildings = city?.built.flatMap(({ id, hex: at }) => (at === hex && isBuilding(id) ? id : [])) ?? [];
  return quarterArt((city && view.clans[city.seat]?.id) ?? view.clan.id, buildings);
}

function worksPicture(view: ClansView, hex: Hex, keepers: Keepers): Art | undefined {
  const { works, pillaged } = groundAt(view, hex);
  const city = cityAt(view, hex);
  if (city) return cityArt(...appearanceOf(city, view.clans[city.seat]));
  if (isImprovement(works)) return improvementArt(works, pillaged);
  if (isWonder(works)) return wonderArt(works);
  if (works === "quarter") return quarterPicture(view, hex);
  if (works === "village") return villageArt();
  if (works !== "lair") return undefined;
  const keeper = soldierAt(view, hex);
  if (keeper?.seat === WILD) keepers.set(hex, UNITS[keeper.kind].tier);
  return lairArt(keepers.get(hex) ?? 1);
}

function placesOn(view: ClansView, hex: Hex, keepers: Keepers): Place[] {
  const { works, resource } = groundAt(view, hex);
  const middle = worldPoint(view, hex);
  const asSeen = (picture: Art): Art => (view.sight[hex] ? picture : remembered(picture));
  const picture = worksPicture(view, hex, keepers);
  const alpha = works !== "city" && works !== "lair" && soldierAt(view, hex) ? BEHIND_SOLDIER : 1;
  const places: Place[] = [];
  if (picture)
    places.push({
      ...middle,
      picture: asSeen(picture),
      depth: middle.y,
      isMinor: isImprovement(works),
      alpha,
    });
  if (!resource) return places;
  const at = moved(middle, picture ? RESOURCE_SPOT.built : RESOURCE_SPOT.bare);
  return [...places, { ...at, picture: asSeen(resourceArt(resource)), depth: at.y, isMinor: true }];
}

/** Only what is at the head of a queue has been begun. */
function scaffolds(view: ClansView): Place[] {
  return view.ownCities.flatMap((city) =>
    city.queue.flatMap(({ hex }, index) => {
      if (hex === null || hex === city.hex) return [];
      const isBeside = groundAt(view, hex).works !== null;
      const at = moved(worldPoint(view, hex), ANNEX_SPOT, isBeside ? 1 : 0);
      const picture = isBeside ? annex(scaffoldArt()) : scaffoldArt();
      return {
        ...at,
        picture: index === 0 ? picture : ghostly(picture),
        depth: at.y - index / 100,
        isMinor: true,
      };
    }),
  );
}

/** A village or a lair stays until whoever finds it is seen to arrive. */
function drawFinds({ view, acts, standing }: Scene, keepers: Keepers): void {
  for (const { event } of acts) {
    if (event.type !== "noted" || event.hex === null) continue;
    const { x, y } = worldPoint(view, event.hex);
    if (event.note.type === "villageFound") standing.draw(villageArt(), x, y, { depth: y });
    if (event.note.type === "lairCleared")
      standing.draw(lairArt(keepers.get(event.hex) ?? 1), x, y, { depth: y });
  }
}

export function placePainter(): Painter {
  const keepers: Keepers = new Map();
  const placesIn = memoize((view: ClansView) => {
    const places = scaffolds(view);
    view.hexes.forEach((code, hex) => code !== UNKNOWN && places.push(...placesOn(view, hex, keepers)));
    return places;
  });
  return (scene) => {
    for (const { picture, x, y, depth, isMinor, alpha } of placesIn(scene.view))
      if (!isMinor || scene.distance !== "far") scene.standing.draw(picture, x, y, { depth, alpha });
    drawFinds(scene, keepers);
  };
}
