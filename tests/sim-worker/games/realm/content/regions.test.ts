import { expect, test } from "vitest";
import { entriesOf } from "#core/objects";
import { CARTOGRAPHER } from "#games/realm/content/folk";
import { EXPANSE, REGIONS, REGION_IDS, type RegionId, regionAfter } from "#games/realm/content/regions";
import { STATS } from "#games/realm/content/stats";
import { mapGrowth } from "#games/realm/world/generate";
import { Scene, about, at, effectOf } from "../scene";
import * as trials from "./trials";
import { type Difference, less, more } from "./trials";
import { CRAFT_IDS, NATURES } from "#games/realm/content/natures";
import { NATIVE_KINDS } from "#games/realm/content/shadow-kinds";
import { ANIMAL_KINDS } from "#games/realm/content/wilds";

const RULES: Record<RegionId, Difference[]> = {
  heartlands: [more(trials.healedByTheFire)],
  crimsonPeaks: [
    more((begin) => {
      const on = (terrain: "grass" | "mountain") => trials.heldByATower(terrain, "charted")(begin);
      return on("mountain") - on("grass");
    }),
  ],
  verdantWilds: [less(trials.timeToLose("forest")), more(trials.gathered("wood"))],
  azureExpanse: [less(trials.timeToCross("water")), less(trials.timeToLose("water"))],
  goldenExpanse: [more(trials.goldFromTrade), less(trials.timeToTire)],
  obsidianDomain: [less(trials.timeBetweenShadows), more(trials.bounty("gold"))],
};

test("the region changes at 1, 3, 5, 8 and 12 Ascensions, and each has a trial", () => {
  const tiers = Array.from({ length: 15 }, (_, ascensions) => REGION_IDS.indexOf(regionAfter(ascensions)));
  expect(tiers).toEqual([0, 1, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5]);
  expect(Object.keys(RULES)).toEqual(REGION_IDS);
});

test("each later region has a craft that its own resource pays for, a shadow, and animals, all its own", () => {
  const later = REGION_IDS.slice(1).map((id) => ({ ...REGIONS[id], ...NATURES[REGIONS[id].nature!] }));
  expect([later.map(({ craft }) => craft), later.map(({ native }) => native)]).toEqual([
    CRAFT_IDS,
    NATIVE_KINDS,
  ]);
  expect(later.filter(({ price, resource }) => price.resource !== resource)).toEqual([]);
  expect(REGION_IDS.flatMap((id) => REGIONS[id].animals)).toEqual(ANIMAL_KINDS);
});

test.each(entriesOf(RULES))(
  "%s has a climate of its own, which its neighbour lacks",
  (region, differences) => {
    const neighbour = REGION_IDS[Math.abs(REGION_IDS.indexOf(region) - 1)];
    for (const { trial, moves } of differences) {
      const [here, there] = [region, neighbour].map((id) =>
        trial((setting) => new Scene({ ...setting, region: id })),
      );
      expect(Math.sign(here! - there!)).toBe(moves);
    }
  },
);

test.each(REGION_IDS)("far from camp, the fog of %s is as much thicker as its table says", (region) => {
  const scene = new Scene({ region }).stand(at(18)).clear([at(20, -1), at(20, 1)]);
  const expanse = effectOf(EXPANSE, "thickening") ** mapGrowth(REGIONS[region].fromAscensions);
  const thickening = STATS.thickening.base * expanse * (1 + REGIONS[region].thickerFog / 100);
  const torches = STATS.liftTorches.base * (1 + thickening * (20 - CARTOGRAPHER.homeland.radius));
  expect(scene.cost("torches", () => scene.walkTo(at(19)))).toEqual(about(torches, 0.01));
});

test("as the map grows, towers reach further and their price climbs more slowly", () => {
  const [first, last] = [0, 12].map((ascensions) => {
    const held = trials.heldByATower(
      "grass",
      "charted",
    )((setting) => new Scene({ ...setting, profile: { ascensions } }));
    const scene = new Scene({ profile: { ascensions } }).fund({ torches: 100 });
    for (const tile of [1, 2, 3, -1, -2, -3])
      scene.give({ type: "buildTower", tile: scene.view.camp + tile });
    return { held, price: scene.view.offers.tower.price.gold! };
  });
  expect([last!.held > first!.held, last!.price < first!.price]).toEqual([true, true]);
});

test.each([
  ["the fog returns sooner", trials.timeToLose("grass")],
  ["shadows come more often", trials.timeBetweenShadows],
])("at each harder difficulty %s", (_, trial) => {
  const times = (["easy", "normal", "hard", "insane"] as const).map((difficulty) =>
    trial((setting) => new Scene({ ...setting, difficulty })),
  );
  expect([...new Set(times)].toSorted((a, b) => b - a)).toEqual(times);
});
