import { expect, test } from "vitest";
import type { ArchivedMap } from "#games/realm/archive/archived-map";
import { PERSON_IDS, type PersonId } from "#games/realm/content/people";
import { REGION_IDS } from "#games/realm/content/regions";
import { castOf, chaptersOf } from "#screens/realm/ford/afterwards";

function map(fields: Partial<ArchivedMap>, people: readonly PersonId[], rank = 0) {
  const makers = people.map((person) => ({ person, rank }));
  return { seed: "s", region: "heartlands", errand: "beacon", places: [], makers, ...fields } as ArchivedMap;
}

test("a kingdom that kept only its last map still has a page for each land", () => {
  const chapters = chaptersOf([map({ errand: "ford" }, ["maren"])]);
  expect(chapters.map(({ land, maps, told }) => [land, maps.length, told])).toEqual([
    ...REGION_IDS.map((region) => [region, 0, []]),
    ["wrensFord", 1, ["maren"]],
  ]);
});

test("each life is told once, and they are spread over the lands", () => {
  const chapters = chaptersOf(REGION_IDS.map((region) => map({ region }, PERSON_IDS)));
  expect(chapters.flatMap(({ told }) => told).toSorted()).toEqual([...PERSON_IDS]);
  expect(chapters.map(({ told }) => told.length)).toEqual([2, 2, 2, 2, 2, 2, 0]);
});

test("a name that the player gave comes before those of larger places", () => {
  const places: ArchivedMap["places"] = [
    { kind: "lake", anchor: 1, tiles: [1, 2, 3], name: null },
    { kind: "lake", anchor: 9, tiles: [9], name: "Gran's Pond" },
  ];
  expect(chaptersOf([map({ places }, [])])[0]!.names).toEqual(["Gran's Pond", expect.any(String)]);
});

test("the cast is in order of appearance, each with their highest rank", () => {
  expect(castOf([map({}, ["odile"], 3), map({}, ["cadoc", "odile"], 1)])).toEqual([
    { person: "odile", rank: 3, maps: 2 },
    { person: "cadoc", rank: 1, maps: 1 },
  ]);
});
