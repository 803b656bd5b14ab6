import { localFragmentsOf, nextFragment } from "../content/story";
import type { Realm } from "../state/realm";
import { announce } from "./announce";

/** Returns the fragment that is found, if there was one to find. */
export function tellFragment(realm: Realm): number | undefined {
  const fragment = nextFragment(realm);
  if (fragment === undefined) return undefined;
  if (localFragmentsOf(realm.region).includes(fragment)) realm.localFragments.push(fragment);
  else realm.storyFragments++;
  announce(realm, { type: "storyFound", fragment });
  return fragment;
}
