import { describe, expect, test } from "vitest";
import { entriesOf } from "#core/objects";
import { DEEPEST, HANDICAPS } from "#games/realm/content/deeper-fog";
import { type RealmProfile, newRealmProfile } from "#games/realm/content/profile";
import { REGIONS, REGION_IDS, regionAfter } from "#games/realm/content/regions";
import type { RewardId } from "#games/realm/content/rewards";
import { STATS } from "#games/realm/content/stats";
import { TWISTS } from "#games/realm/content/twists";
import { realmGame } from "#games/realm/definition";
import type { Itinerary } from "#games/realm/state/campaign";
import { Scene, type Setting } from "../scene";

function won(profile: Partial<RealmProfile> = {}, setting: Setting = {}) {
  const scene = new Scene({ profile, ...setting });
  scene.realm.beacon.state = "held";
  return scene.give({ type: "ascend" });
}
const choice = ({ view }: Scene, changes: Partial<Itinerary>) =>
  ({ type: "setItinerary", itinerary: { ...view.greatMap!.itinerary, ...changes } }) as const;
const nextRun = ({ realm }: Scene) =>
  realmGame.start(realmGame.sequel(realm)!, realmGame.settle(realm, newRealmProfile()));

describe("the Great Map", () => {
  test.each(Array.from({ length: 12 }, (_, ascensions) => ascensions))(
    "after %i Ascensions and one more, offers three destinations in the region, unlike in everything",
    (ascensions) => {
      const { destinations } = won({ ascensions }).view.greatMap!;
      expect(destinations.map(({ region }) => region)).toEqual(Array(3).fill(regionAfter(ascensions + 1)));
      for (const field of ["seed", "shape", "errand", "twist", "reward"] as const)
        expect(new Set(destinations.map((each) => each[field])).size).toBe(3);
    },
  );

  test("leads to the run that was chosen, whose land is the one that was sketched", () => {
    const scene = won({ ascensions: 5 });
    const { errand, ...chosen } = scene.view.greatMap!.destinations[2]!;
    const next = nextRun(scene.give(choice(scene, { destination: 2, difficulty: "hard" })));
    expect(next).toMatchObject({ ...chosen, errand: { kind: errand }, difficulty: "hard", nature: "tide" });
    const sketch = (realmGame.report!(scene.realm, "sketches") as { terrain: Uint8Array }[])[2]!;
    expect(sketch.terrain.filter((kind, tile) => kind !== next.land.terrain[tile]).length).toBeLessThan(50);
  });

  test("refuses a choice in the middle of a run, and anything that is not on offer", () => {
    const scene = won().fund({ cp: 0 });
    expect(new Scene().whyNot(choice(scene, {}))).toBe("runNotOver");
    const wrong = [
      { destination: 3 },
      { depth: 1 },
      { heirloom: "bedroll" as const },
      { veteran: scene.hero.id },
    ];
    expect(wrong.map((changes) => scene.whyNot(choice(scene, changes)))).toEqual([
      "gone",
      "tooDeep",
      "noWarrant",
      "noWarrant",
    ]);
  });

  test("gives no achievement for a difficulty that has only been chosen", () => {
    const scene = won();
    const next = nextRun(scene.give(choice(scene, { difficulty: "insane" })));
    for (let tick = 0; tick < 40; tick++) realmGame.step(next);
    expect(next.honours.earned).toContain("keeperOfTheFlame");
    expect(next.honours.earned).not.toContain("hardGoing");
  });

  test("has the shop show the figures of the run that was chosen", () => {
    const scene = won({ ascensions: 3 });
    for (const destination of [0, 1, 2]) {
      const { changes } = scene.give(
        choice(scene, { destination, difficulty: destination ? "easy" : "insane" }),
      ).view.upgrades.fogDelay;
      expect(changes[0]!.now).toBe(nextRun(scene).stats.fogDelay);
    }
  });

  test("after turning back, offers the same map and the others, with nothing won", () => {
    const first = won({ ascensions: 1 });
    const realm = nextRun(first.give(choice(first, { destination: 1 })));
    const plan = realmGame.plan(realm, { type: "turnBack" });
    if (!plan.refusal) plan.commit();
    const seeds = first.view.greatMap!.destinations.map(({ seed }) => seed);
    expect(realmGame.view(realm).greatMap!.destinations.map(({ seed }) => seed)).toEqual([
      seeds[1],
      seeds[0],
      seeds[2],
    ]);
    expect(realmGame.settle(realm, newRealmProfile())).toMatchObject({
      ascensions: 2,
      baggage: realm.baggage,
    });
  });

  test.each([12, 13, 40])("after %i Ascensions and one more, has only Wren's Ford left", (ascensions) => {
    const scene = won({ ascensions });
    expect(scene.view.greatMap!.destinations.map(({ errand }) => errand)).toEqual(["ford"]);
    expect(nextRun(scene).errand.kind).toBe("ford");
  });
});

describe("after the ending", () => {
  const ENDED = { ascensions: 14, ended: true };

  test("any region can be played", () => {
    const scene = won(ENDED);
    for (const [at, region] of REGION_IDS.entries())
      expect(nextRun(scene.give(choice(scene, { destination: 3 * at })))).toMatchObject({
        region,
        nature: REGIONS[region].nature,
      });
  });

  test("each level of deeper fog that is won opens the next, down to the twentieth", () => {
    const opened = (deepest: number, depth: number) =>
      won({ ...ENDED, deepest }, { depth }).view.greatMap!.deepestOpen;
    expect([opened(0, 0), opened(0, 1), opened(7, 2), opened(19, 20), DEEPEST]).toEqual([1, 2, 8, 20, 20]);
  });

  test("each level changes one more figure than the last, and pays more", () => {
    const statsAt = (depth: number) =>
      new Scene({ profile: { ...ENDED, deepest: DEEPEST }, depth }).realm.stats;
    for (const [above, { stat }] of HANDICAPS.entries()) {
      const [before, after] = [statsAt(above), statsAt(above + 1)];
      expect(
        entriesOf(after)
          .flatMap(([id, value]) => (value === before[id] ? [] : [id]))
          .toSorted(),
      ).toEqual([stat, "cpGain"].toSorted());
    }
  });
});

test.each(entriesOf(TWISTS))(
  "the twist %s changes the figures of both its gift and its cost",
  (twist, { gift, cost }) => {
    const [plain, twisted] = [new Scene(), new Scene({ twist })].map(
      (scene) => scene.buy("combatTraining").realm.stats,
    );
    for (const effects of [gift, cost]) {
      expect(effects).not.toEqual([]);
      expect(effects.filter(({ stat }) => plain![stat] === twisted![stat])).toEqual([]);
    }
  },
);

describe("a reward", () => {
  const after = (reward: RewardId) => realmGame.view(nextRun(won({}, { reward })));

  test("is in hand as the next run begins", () => {
    expect(after("stores").purse.gold).toBeGreaterThan(STATS.startingGold.base);
    expect(after("library").purse.knowledge).toBeGreaterThan(0);
    expect(after("recruits").cartographers.length).toBeGreaterThan(1);
    expect(after("trove").relicOffer).toHaveLength(3);
    expect(after("bounty")).toMatchObject({
      purse: { gold: STATS.startingGold.base, knowledge: 0 },
      relicOffer: [],
    });
  });

  test("or is paid with this run's CP", () => {
    const [plain, bounty] = [undefined, "bounty" as const].map(
      (reward) => new Scene({ reward }).view.ascension.multiplier,
    );
    expect(bounty).toBeGreaterThan(plain!);
  });
});

test("a run starts again from its own setup and profile, baggage and all", () => {
  const scene = new Scene({
    reward: "recruits",
    profile: { ascensions: 14, ended: true, upgrades: { heirloom: 1, veteran: 1 } },
  }).grant("censer");
  scene.hero.experience = 500;
  scene.realm.beacon.state = "held";
  scene.give({ type: "ascend" });
  const next = nextRun(
    scene.give(choice(scene, { destination: 10, depth: 1, heirloom: "censer", veteran: scene.hero.id })),
  );
  expect(next).toMatchObject({
    relics: ["censer"],
    cartographers: [{ person: scene.hero.person, experience: 500 }, {}],
  });
  const again = realmGame.start(realmGame.setupOf(next), realmGame.settle(next, newRealmProfile()));
  expect(realmGame.pack(again)).toEqual(realmGame.pack(next));
});
