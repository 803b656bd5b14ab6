import { expect, test } from "vitest";
import { packMap, unpackMap } from "#games/realm/archive/codec";
import { mapOf } from "#games/realm/archive/from-view";
import { newRealmProfile } from "#games/realm/content/profile";
import { RUNS_BEFORE_THE_FORD } from "#games/realm/content/regions";
import { Ground } from "#games/realm/content/tile-code";
import { realmGame } from "#games/realm/definition";
import { UNCHARTED } from "#games/realm/geometry/country";
import { subjectOf } from "#screens/realm/poster/subject";
import { english } from "#tests/support/english";

function atTheFord(isFinished: boolean) {
  const profile = { ...newRealmProfile(), ascensions: RUNS_BEFORE_THE_FORD };
  const realm = realmGame.start({ seed: "ford", errand: "ford" }, profile);
  realm.errand.named = isFinished;
  realm.land.ground[realm.errand.goals.at(-1)!] = Ground.held;
  if (isFinished) realm.beacon.state = "held";
  return { realm, map: mapOf(realmGame.view(realm), realm.land.chartedAt) };
}

test("the map of Wren's Ford is whole once the beacon is lit, and is archived so", async () => {
  expect(atTheFord(false).map.terrain).toContain(UNCHARTED);
  const { realm, map } = atTheFord(true);
  expect(unpackMap(await packMap(map))).toMatchObject({ terrain: realm.land.terrain, places: [] });
});

test("its poster has no name but the ford's, and no word of the fog", () => {
  const { landmarks, features, words } = subjectOf(atTheFord(true).map, "Aldermoor");
  expect([...landmarks, ...features].flatMap(({ name }) => name ?? [])).toEqual([english.ford.name]);
  expect(words).toMatchObject({ title: english.ford.name, inFog: [] });
});
