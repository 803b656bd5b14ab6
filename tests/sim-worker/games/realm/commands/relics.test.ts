import { expect, test } from "vitest";
import { INVESTIGATION } from "#games/realm/content/places";
import { RELIC_IDS, RELIC_PAIRS, type RelicId } from "#games/realm/content/relics";
import { STATS } from "#games/realm/content/stats";
import { relicsLeft } from "#games/realm/systems/relics";
import { Scene, at } from "../scene";

const [FIRST, SECOND] = RELIC_PAIRS.bombardier.relics;
const FILLERS = RELIC_IDS.filter((relic) => relic !== FIRST && relic !== SECOND);

function holding(relics: RelicId[], offer: RelicId) {
  const scene = new Scene();
  for (const relic of relics) scene.grant(relic);
  scene.realm.relicOffers = [[offer]];
  return scene;
}

const full = (relic: RelicId, offer: RelicId) =>
  holding([relic, ...FILLERS.slice(0, STATS.relicSlots.base - 1)], offer);

test("with every slot full, a relic is had by giving one up, which may be found again", () => {
  const scene = full("hearthstone", FIRST);
  expect(scene.whyNot({ type: "chooseRelic", relic: FIRST })).toBe("slotsFull");
  expect(scene.whyNot({ type: "chooseRelic", relic: FIRST, giveUp: SECOND })).toBe("gone");
  expect(scene.whyNot({ type: "chooseRelic", relic: FIRST, giveUp: FIRST })).toBe("gone");
  scene.give({ type: "chooseRelic", relic: FIRST, giveUp: "hearthstone" });

  expect(scene.view).toMatchObject({
    relics: [...FILLERS.slice(0, STATS.relicSlots.base - 1), FIRST],
    relicOffer: [],
  });
  expect(scene.heard("relicGivenUp")).toMatchObject([{ relic: "hearthstone" }]);
  expect(scene.wait(60).view.held).toBe(new Scene().view.held);
  expect(relicsLeft(scene.realm)).toContain("hearthstone");
});

test("a pair is announced when it is made, and is broken by giving up either half", () => {
  const scene = full(FIRST, SECOND);
  const price = () => scene.view.offers.flare.price.gold!;
  const usual = price();
  scene.give({ type: "chooseRelic", relic: SECOND, giveUp: FILLERS[0]! });
  expect([scene.heard("pairMade"), price() < usual]).toEqual([
    [{ type: "pairMade", pair: "bombardier" }],
    true,
  ]);
  scene.realm.relicOffers = [["hearthstone"]];
  scene.give({ type: "chooseRelic", relic: "hearthstone", giveUp: FIRST });
  expect([scene.heard("pairMade").length, price()]).toEqual([1, usual]);
});

test("one half given up for the other makes no pair", () => {
  expect(
    full(FIRST, SECOND).give({ type: "chooseRelic", relic: SECOND, giveUp: FIRST }).heard("pairMade"),
  ).toEqual([]);
});

test("a choice can be declined, which pays once and brings on the next", () => {
  const scene = new Scene({
    sites: [
      ["ruin", at(2)],
      ["ruin", at(-2)],
    ],
  });
  for (const tile of [at(2), at(-2)]) scene.investigate(tile);
  const [, second] = scene.realm.relicOffers;
  const decline = () => scene.give({ type: "declineRelics" });
  expect(scene.gain("influence", decline)).toBe(INVESTIGATION.declineReward.influence);
  expect(scene.view).toMatchObject({ relics: [], relicOffer: second, fragmentsOnOffer: [2] });
  expect(decline().whyNot({ type: "declineRelics" })).toBe("relicNotOffered");
});
