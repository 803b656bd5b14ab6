// What the Great Map offers once a run is over. It follows from the seed, so reloading changes nothing.
import { openStream, shuffled } from "#core/random";
import {
  DESTINATIONS,
  REGIONS,
  REGION_IDS,
  RUNS_BEFORE_THE_FORD,
  type RegionId,
  regionAfter,
} from "../content/regions";
import { REWARD_IDS } from "../content/rewards";
import { LONGEST_SEED } from "../content/setup";
import { TWIST_IDS } from "../content/twists";
import type { Baggage, Itinerary } from "../state/campaign";
import type { SavedRealm } from "../state/realm";
import { byId } from "./entities";
import { hasWarrant, isAtFord } from "./land";
import { DEEPEST } from "../content/deeper-fog";
import type { Destination } from "../view/campaign-types";

/** Where the kingdom stands in the campaign, with this run counted if it is won. */
export function standingAfter(realm: SavedRealm): Pick<SavedRealm, "ascensions" | "ended" | "deepest"> {
  const isWon = realm.phase === "ascended";
  return {
    ascensions: realm.ascensions + +isWon,
    ended: realm.ended || (isWon && isAtFord(realm)),
    deepest: Math.max(realm.deepest, isWon ? realm.depth : 0),
  };
}

/** After the ending, each level of deeper fog that is won opens the next. */
export function deepestOpen(realm: SavedRealm): number {
  const { ended, deepest } = standingAfter(realm);
  return ended ? Math.min(DEEPEST, deepest + 1) : 0;
}

/** The kingdom's seed and the run's number, with a letter for each destination but the first. */
function seedFor({ seed }: SavedRealm, ascensions: number, index: number): string {
  const suffix = ` #${ascensions + 1}${index === 0 ? "" : String.fromCharCode("a".charCodeAt(0) + index)}`;
  return seed.replace(/ #\d+[b-z]?$/, "").slice(0, LONGEST_SEED - suffix.length) + suffix;
}

/** No two in a region share an errand, a twist or a reward, nor a shape while there are enough. */
function offersIn(realm: SavedRealm, region: RegionId, ascensions: number, first: number): Destination[] {
  const stream = openStream(seedFor(realm, ascensions, first), "destinations");
  const shapes = shuffled(stream, REGIONS[region].shapes);
  const errands = shuffled(stream, REGIONS[region].errands);
  const twists = shuffled(stream, TWIST_IDS);
  const rewards = shuffled(stream, REWARD_IDS);
  return Array.from({ length: DESTINATIONS }, (_, index) => ({
    seed: seedFor(realm, ascensions, first + index),
    region,
    shape: shapes[index % shapes.length]!,
    errand: errands[index]!,
    twist: twists[index]!,
    reward: rewards[index]!,
  }));
}

function offersAfter(realm: SavedRealm): Destination[] {
  const { ascensions, ended } = standingAfter(realm);
  if (ended)
    return REGION_IDS.flatMap((region, at) => offersIn(realm, region, ascensions, at * DESTINATIONS));
  if (ascensions === 0) return [];
  if (ascensions < RUNS_BEFORE_THE_FORD) return offersIn(realm, regionAfter(ascensions), ascensions, 0);
  const seed = seedFor(realm, ascensions, 0);
  return [{ seed, region: "heartlands", shape: "kingdom", errand: "ford", twist: null, reward: null }];
}

/** After a defeat the same map comes first, and then the others that were on offer with it. */
export function destinationsOf(realm: SavedRealm): Destination[] {
  if (realm.phase !== "defeated") return offersAfter(realm);
  const { seed, region, shape, errand, twist, reward } = realm;
  const others = offersAfter(realm).filter((other) => other.seed !== seed);
  return [{ seed, region, shape, errand: errand.kind, twist, reward }, ...others];
}

/** What the player has chosen, or else the first destination, played as this run was. */
export function itineraryOf({ itinerary, difficulty, depth }: SavedRealm): Itinerary {
  return itinerary ?? { destination: 0, difficulty, depth, heirloom: null, veteran: null };
}

/** A run that is not won hands on what it was given. */
export function baggageAfter(realm: SavedRealm): Baggage {
  if (realm.phase !== "ascended") return realm.baggage;
  const { heirloom, veteran: id } = itineraryOf(realm);
  const unit = id !== null && hasWarrant(realm, "veteran") ? byId(realm.cartographers, id) : undefined;
  const veteran = unit ? { person: unit.person, trait: unit.trait, experience: unit.experience } : null;
  const packed = { wonOn: realm.difficulty, reward: realm.reward, heirloom, veteran };
  // Nothing is taken to Wren's Ford, so what was packed for it waits for the run after.
  return isAtFord(realm) ? { ...realm.baggage, ...(veteran && { veteran }) } : packed;
}
