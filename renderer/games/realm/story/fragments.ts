// The story as it is shown: region by region, the Queen's fragments and then the region's own.
import type { RegionId } from "#games/realm/content/regions";
import {
  ALL_FRAGMENTS,
  FRAGMENTS_PER_REGION,
  STORY_FRAGMENTS,
  type StoryRead,
  localFragmentsOf,
  nextFragment,
  regionOfFragment,
} from "#games/realm/content/story";
import type { RealmView } from "#games/realm/view/types";
import { t } from "../text";

export function isLocal(fragment: number): boolean {
  return fragment > STORY_FRAGMENTS;
}

export function isFound({ storyFragments, localFragments }: StoryRead, fragment: number): boolean {
  return isLocal(fragment) ? localFragments.includes(fragment) : fragment <= storyFragments;
}

export function fragmentsOf(region: RegionId): number[] {
  const all = Array.from({ length: ALL_FRAGMENTS }, (_, index) => index + 1);
  return all.filter((fragment) => regionOfFragment(fragment) === region);
}

function placeOfLocal(fragment: number): { region: string; number: number } {
  const region = regionOfFragment(fragment);
  return {
    region: t(`content.regions.${region}.name`),
    number: localFragmentsOf(region).indexOf(fragment) + 1,
  };
}

/** The Queen's fragments are numbered through the whole story, and a region's own within that region. */
export function fragmentName(fragment: number, title: string): string {
  return isLocal(fragment)
    ? t("realm.story.numberedLocal", { ...placeOfLocal(fragment), title })
    : t("realm.story.numbered", { number: fragment, title });
}

export function fragmentCaption(fragment: number): string {
  return isLocal(fragment)
    ? t("realm.story.local", { ...placeOfLocal(fragment), all: FRAGMENTS_PER_REGION })
    : t("realm.story.fragment", { number: fragment, all: STORY_FRAGMENTS });
}

/** Whether the ruins of the run's own region have more to tell: now, later or never. */
export function storyOutlook(view: RealmView): string {
  if (nextFragment(view) !== undefined) return t("realm.story.waiting");
  const isTold = fragmentsOf(view.region).every((fragment) => isFound(view, fragment));
  return t(`realm.story.${isTold ? "told" : "resting"}`, {
    region: t(`content.regions.${view.region}.name`),
  });
}
