import { NATURES } from "../content/natures";
import { craftOffer } from "../commands/crafts";
import { ACTIVE_WARRANTS, warrantOffer } from "../commands/warrants";
import { WAYFARERS } from "../content/errands";
import type { Wayfarer } from "../state/errand";
import type { Outwork } from "../state/nature";
import type { Realm } from "../state/realm";
import { deepestOpen, destinationsOf, itineraryOf, standingAfter } from "../systems/destinations";
import { tileOf } from "../systems/entities";
import { goalsOf, isErrandDone } from "../systems/errands/progress";
import { hasWarrant, isCharted } from "../systems/land";
import { spellOf } from "../systems/natures/cycle";
import { firesSeenFrom } from "../systems/natures/shine";
import { oasesFound } from "../systems/natures/surfaces";
import { worldSize } from "../world/generate";
import type { CampaignView, GreatMapView, NatureView, OutworkView, WayfarerView } from "./campaign-types";

function viewNature(realm: Realm): NatureView | null {
  if (!realm.nature) return null;
  return {
    id: realm.nature,
    craft: NATURES[realm.nature].craft,
    offer: craftOffer(realm),
    spell: spellOf(realm),
    oases: oasesFound(realm),
    flows: realm.flows.filter(({ tile }) => isCharted(realm, tile)).map((flow) => ({ ...flow })),
  };
}

/** An uncharted tile's surface would give its terrain away. */
function viewSurface({ nature, land: { surface, ground } }: Realm): Uint8Array {
  const seen = new Uint8Array(surface.length);
  if (nature) for (let tile = 0; tile < seen.length; tile++) if (ground[tile]) seen[tile] = surface[tile]!;
  return seen;
}

function viewOutwork(realm: Realm, outwork: Outwork): OutworkView {
  const isBurning = outwork.kind === "summitFire" && outwork.working;
  return { ...outwork, links: isBurning ? firesSeenFrom(realm, outwork.tile) : [] };
}

function viewWayfarer(realm: Realm, wayfarer: Wayfarer): WayfarerView {
  const { id, kind, hp, stride, path, doing, from, to, ref } = wayfarer;
  const isLaden = kind === "carrier" && realm.outworks.some((each) => each.id === ref && each.tile === to);
  const inSight = kind === "forgotten" || isCharted(realm, tileOf(wayfarer));
  return {
    id,
    kind,
    hp,
    mostHp: WAYFARERS[kind].hp,
    stride,
    path,
    doing,
    from,
    to,
    ref,
    laden: isLaden,
    inSight,
  };
}

function viewGreatMap(realm: Realm): GreatMapView {
  const { ascensions } = standingAfter(realm);
  return {
    destinations: destinationsOf(realm).map((each) => ({ ...each, ...worldSize({ ...each, ascensions }) })),
    itinerary: itineraryOf(realm),
    deepestOpen: deepestOpen(realm),
  };
}

export function viewCampaign(realm: Realm): CampaignView {
  const { twist, reward, depth, baggage, turnedBack, errand } = realm;
  const { ended, deepest } = standingAfter(realm);
  const warrants = ACTIVE_WARRANTS.filter((id) => hasWarrant(realm, id));
  return {
    twist,
    reward,
    depth,
    baggage,
    turnedBack,
    ended,
    deepest,
    errand: {
      kind: errand.kind,
      goals: goalsOf(realm),
      road: errand.road,
      named: errand.named,
      done: isErrandDone(realm),
    },
    wayfarers: realm.wayfarers.map((wayfarer) => viewWayfarer(realm, wayfarer)),
    nature: viewNature(realm),
    surface: viewSurface(realm),
    outworks: realm.outworks.map((outwork) => viewOutwork(realm, outwork)),
    warrantOffers: Object.fromEntries(warrants.map((id) => [id, warrantOffer(realm, id)])),
    greatMap: realm.phase === "playing" ? null : viewGreatMap(realm),
  };
}
