import { expect, test } from "vitest";
import type { RealmProfile } from "#games/realm/content/profile";
import { RUNS_BEFORE_THE_FORD, regionAfter } from "#games/realm/content/regions";
import { ALL_FRAGMENTS, STORY_FRAGMENTS, regionOfFragment } from "#games/realm/content/story";
import { tellFragment } from "#games/realm/systems/story";
import { Scene } from "../scene";

/** All that a run has to tell one who searches every ruin. */
function toldIn(profile: Partial<RealmProfile>) {
  const { realm } = new Scene({ profile });
  const told: number[] = [];
  for (let fragment; (fragment = tellFragment(realm));) told.push(fragment);
  return { told, storyFragments: realm.storyFragments, localFragments: realm.localFragments };
}

test("every run of a campaign has something to tell, each fragment in its own region, and the Queen's in order", () => {
  let read = {};
  const runs = Array.from({ length: RUNS_BEFORE_THE_FORD }, (_, ascensions) => {
    const { told, ...rest } = toldIn({ ascensions, ...read });
    read = rest;
    expect(new Set(told.map(regionOfFragment))).toEqual(new Set([regionAfter(ascensions)]));
    return told;
  });
  expect(new Set(runs.flat()).size).toBe(ALL_FRAGMENTS);
  expect(runs.flat().filter((fragment) => fragment <= STORY_FRAGMENTS)).toEqual(
    Array.from({ length: STORY_FRAGMENTS }, (_, at) => at + 1),
  );
});

test("one who has missed some of the Queen's story catches up", () => {
  expect(toldIn({ ascensions: 1, storyFragments: 2 }).told.slice(0, 4)).toEqual([3, 4, 5, 6]);
});

test("a kingdom that has read further keeps it all, and is told the region's own", () => {
  expect(toldIn({ ascensions: 3, storyFragments: 24 })).toMatchObject({ storyFragments: 24, told: [33, 34] });
});
