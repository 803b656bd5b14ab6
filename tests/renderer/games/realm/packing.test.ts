// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { newRealmProfile } from "#games/realm/content/profile";
import { RUNS_BEFORE_THE_FORD } from "#games/realm/content/regions";
import { realmGame } from "#games/realm/definition";
import { type Baggage, NO_BAGGAGE } from "#games/realm/state/campaign";
import { packable } from "#screens/realm/great-map/itinerary";
import { Scene, at } from "#tests/sim-worker/games/realm/scene";

function afterTheFord(veteran: Baggage["veteran"]) {
  const profile = { ascensions: RUNS_BEFORE_THE_FORD, baggage: { ...NO_BAGGAGE, veteran } };
  const scene = new Scene({ errand: "ford", goals: [at(1)], profile });
  scene.realm.beacon.state = "held";
  return scene.give({ type: "ascend" }).buy("veteran");
}

test("a Veteran bought after Wren's Ford offers the one who mapped it", () => {
  const scene = afterTheFord(null);
  const { id, person } = scene.hero;
  expect(packable(scene.view).veterans).toMatchObject([{ id }]);
  scene.give({ type: "setItinerary", itinerary: { ...scene.view.greatMap!.itinerary, veteran: id } });
  expect(realmGame.settle(scene.realm, newRealmProfile()).baggage.veteran).toMatchObject({ person });
});

test("a veteran who was chosen before Wren's Ford keeps their place", () => {
  const { view } = afterTheFord({ person: "maren", trait: "hardy", experience: 900 });
  expect(packable(view).veterans).toEqual([]);
});
