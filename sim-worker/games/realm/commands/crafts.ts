// Each region's craft: what its resource is spent on.
import { type Tile, disc, distance } from "#core/grid";
import { BLAZE, type CraftId, NATURES, THIRST } from "../content/natures";
import { Surface } from "../content/surfaces";
import { Terrain } from "../content/terrain";
import type { Realm } from "../state/realm";
import { isCharted, isParched, isSummit } from "../systems/land";
import { allLights, tilesOf } from "../systems/light";
import { courseTo, digSluice, flowToLead, towersInTheWay } from "../systems/natures/lava";
import { addOutwork } from "../systems/natures/outworks";
import { type Light, firesSeenFrom, lightsOfLava, lightsOfOutwork } from "../systems/natures/shine";
import { setBlaze, thicketNear } from "../systems/natures/thicket";
import { digCistern, wellFor } from "../systems/natures/thirst";
import { priceAfter } from "../systems/purse";
import type { Offer, Preview } from "../view/types";
import { isBuiltOn, previewLights, whyNotBuild } from "./building";
import { type Args, type RealmPlan, firstRefusal, isOnMap, offer, purchase, refuse } from "./plans";
import type { Refusal } from "./refusals";

type Draft = { objection: Refusal } | { preview: Preview; make(): void };

function draftFire(realm: Realm, tile: Tile): Draft {
  const objection = firstRefusal(
    !isSummit(realm, tile) && "needsSummit",
    isBuiltOn(realm, tile) && "occupied",
  );
  if (objection) return { objection };
  const lights = lightsOfOutwork(realm, { kind: "summitFire", tile });
  return {
    preview: { ...previewLights(realm, lights), links: firesSeenFrom(realm, tile) },
    make: () => addOutwork(realm, "summitFire", tile),
  };
}

function draftBlaze(realm: Realm, tile: Tile): Draft {
  const tiles = thicketNear(realm, tile);
  if (tiles.length === 0) return { objection: { reason: "nothingToBurn" } };
  const isNear = (light: Light): boolean => distance(realm, light.tile, tile) <= light.radius + BLAZE.radius;
  const shoneOn = new Set(
    allLights(realm)
      .filter(isNear)
      .flatMap((light) => tilesOf(realm, light)),
  );
  const gained = tiles.filter((each) => shoneOn.has(each)).length;
  return { preview: { tiles, gained, radius: BLAZE.radius }, make: () => setBlaze(realm, tile) };
}

/** What it gains is reckoned at high tide, when no other light holds open water. */
function draftBuoy(realm: Realm, tile: Tile): Draft {
  const { terrain, surface } = realm.land;
  const objection = firstRefusal(
    terrain[tile] !== Terrain.water && "needsWater",
    isBuiltOn(realm, tile) && "occupied",
  );
  if (objection) return { objection };
  const isKept = (at: Tile): boolean =>
    surface[at] === Surface.lane ||
    (realm.cover.lit[at] === 1 && (surface[at] === Surface.flat || surface[at] === Surface.shoal));
  return {
    preview: previewLights(realm, lightsOfOutwork(realm, { kind: "buoy", tile }), isKept),
    make: () => addOutwork(realm, "buoy", tile),
  };
}

function draftCistern(realm: Realm, tile: Tile): Draft {
  const objection = whyNotBuild(realm, tile);
  if (objection) return { objection };
  const radius = THIRST.cisternReach;
  const tiles = disc(realm, tile, radius, (at) => isParched(realm, at));
  const towers = realm.towers.filter((tower) => tiles.includes(tower.tile)).length;
  return {
    preview: { tiles, radius, watered: tiles.length, towers, links: [wellFor(realm, tile)] },
    make: () => digCistern(realm, tile),
  };
}

function draftSluice(realm: Realm, tile: Tile): Draft {
  if (isBuiltOn(realm, tile)) return { objection: { reason: "occupied" } };
  const flow = flowToLead(realm, tile);
  if (!flow) return { objection: { reason: "noLavaInReach" } };
  const path = courseTo(realm, flow, tile);
  const lights = lightsOfLava({ molten: path, doing: "pooled" });
  return {
    preview: { ...previewLights(realm, lights), path, towers: towersInTheWay(realm, path).length },
    make: () => digSluice(realm, flow, tile),
  };
}

const DRAFTS: Record<CraftId, (realm: Realm, tile: Tile) => Draft> = {
  summitFire: draftFire,
  blaze: draftBlaze,
  buoy: draftBuoy,
  cistern: draftCistern,
  sluice: draftSluice,
};

export function craftOffer(realm: Realm, objection: Refusal | null = null): Offer {
  if (!realm.nature) return offer(realm, {}, "noCraft");
  const { craft, price } = NATURES[realm.nature];
  const standing = realm.outworks.filter(({ kind }) => kind === craft).length;
  const base = { [price.resource]: price.amount * realm.stats.craftPrice };
  return offer(realm, priceAfter(realm, base, price.growth, standing), objection);
}

export function planCraft(realm: Realm, { tile }: Args<"craft">): RealmPlan {
  if (!realm.nature) return refuse("noCraft");
  if (!isOnMap(realm, tile)) return refuse("offMap");
  const draft: Draft = isCharted(realm, tile)
    ? DRAFTS[NATURES[realm.nature].craft](realm, tile)
    : { objection: { reason: "notCharted" } };
  if ("objection" in draft) return refuse(draft.objection, { price: craftOffer(realm).price });
  return purchase(realm, craftOffer(realm), draft.make, draft.preview);
}
