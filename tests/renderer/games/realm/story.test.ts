import { expect, test } from "vitest";
import { REGION_IDS } from "#games/realm/content/regions";
import { ALL_FRAGMENTS } from "#games/realm/content/story";
import type { RealmView } from "#games/realm/view/types";
import { storyOf } from "#screens/realm/panels/words";
import { fragmentCaption, fragmentsOf, storyOutlook } from "#screens/realm/story/fragments";
import { english } from "#tests/support/english";

test("every fragment belongs to one region, and has words of its own", () => {
  const titles = REGION_IDS.flatMap(fragmentsOf).map((fragment) => storyOf(fragment).title);
  expect(titles.toSorted()).toEqual(
    Object.values(english.story)
      .map(({ title }) => title)
      .toSorted(),
  );
  expect(new Set(titles).size).toBe(ALL_FRAGMENTS);
});

test("a region's own fragment is numbered within its region", () => {
  expect([6, 30].map(fragmentCaption)).toEqual(["Fragment 6 of 24", "Crimson Peaks: its own story, 2 of 4"]);
});

test("a region says whether it has more to tell now, later or never", () => {
  const outlook = (ascensions: number, storyFragments: number, localFragments: number[]) =>
    storyOutlook({ region: "crimsonPeaks", ascensions, storyFragments, localFragments } as RealmView);
  expect(outlook(1, 6, [29])).toBe(english.realm.story.waiting);
  expect(outlook(1, 6, [29, 30])).toContain("no more to tell for now");
  expect(outlook(2, 6, [29, 30])).toBe(english.realm.story.waiting);
  expect(outlook(2, 8, [29, 30, 31, 32])).toContain("told all");
});
