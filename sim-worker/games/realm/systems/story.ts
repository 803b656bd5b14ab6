import { sumBy } from "#core/maths";
import { REGION_IDS } from "../content/regions";
import { fragmentsDealt, localFragmentsOf } from "../content/story";
import type { Realm } from "../state/realm";
import { announce } from "./announce";

/** The Queen's story first, as far as the campaign has dealt it, and then the region's own. */
function nextFragment({ region, ascensions, storyFragments, localFragments }: Realm): number | undefined {
  if (storyFragments < sumBy(REGION_IDS, (id) => fragmentsDealt(id, ascensions))) return storyFragments + 1;
  return localFragmentsOf(region)
    .slice(0, fragmentsDealt(region, ascensions))
    .find((fragment) => !localFragments.includes(fragment));
}

/** Returns the fragment that is found, if there was one to find. */
export function tellFragment(realm: Realm): number | undefined {
  const fragment = nextFragment(realm);
  if (fragment === undefined) return undefined;
  if (localFragmentsOf(realm.region).includes(fragment)) realm.localFragments.push(fragment);
  else realm.storyFragments++;
  announce(realm, { type: "storyFound", fragment });
  return fragment;
}
