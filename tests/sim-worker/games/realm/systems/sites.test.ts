import { describe, expect, test } from "vitest";
import { HIDDEN_SITE_KINDS, INVESTIGATION, SITES, type SiteKind } from "#games/realm/content/places";
import { STATS } from "#games/realm/content/stats";
import { Scene, type Setting, around, at, block } from "../scene";
import { STORY_FRAGMENTS, localFragmentsOf } from "#games/realm/content/story";

const SITE = at(12);

/** The hero stands just within reach of a site on held ground. */
function beside(kind: SiteKind, tier = 1, setting: Setting = {}) {
  const scene = new Scene({ sites: [[kind, SITE, tier]], ...setting }).keep(block(0, 12));
  return kind === "ruin" ? scene.stand(at(7)) : scene.stand(at(11)).become("explorer");
}

const lastPay = (scene: Scene) => scene.heard("paid").findLast(({ source }) => source === "site")!.amounts;
const investigation = (scene: Scene) => ({ kind: "investigate", site: scene.idAt(SITE) }) as const;

describe("ruins", () => {
  test.each([
    [1, 20, 7],
    [2, 25, 9],
    [3, 30, 11],
  ])("tier %i pays %i Knowledge and %i Influence", (tier, knowledge, influence) => {
    const scene = beside("ruin", tier);
    expect(scene.view.sites[0]!.reward).toEqual({ knowledge, influence });
    const seconds = 5 + (tier - 1) * INVESTIGATION.secondsPerTier;
    expect(scene.gain("knowledge", () => expect(scene.investigate(SITE)).toBe(seconds))).toBe(knowledge);
    expect(lastPay(scene)).toEqual({ knowledge, influence });
  });

  test("the cartographer walks to within 5 tiles first", () => {
    const scene = beside("ruin").stand(at(1));
    scene.investigate(SITE);
    expect(scene.hero.stride.to).toBe(at(7));
  });

  test("one under fog is approached until the lantern clears it", () => {
    const scene = beside("ruin").lose([SITE]);
    scene.investigate(SITE);
    expect([scene.hero.stride.to, scene.view.tally.ruinsInvestigated]).toEqual([at(11), 1]);
  });

  test("one under fog can be investigated by a cartographer who stands on it", () => {
    const scene = beside("ruin").stand(SITE).lose([SITE]);
    scene.investigate(SITE);
    expect([scene.view.tally.ruinsInvestigated, scene.ground(SITE)]).toEqual([1, "held"]);
  });

  test("the first visit gives a story fragment and a choice of one of three relics", () => {
    const scene = beside("ruin");
    scene.investigate(SITE);
    const { relicOffer, storyFragments } = scene.view;
    expect([new Set(relicOffer).size, storyFragments]).toEqual([3, 1]);
    scene.give({ type: "chooseRelic", relic: relicOffer[1]! });
    expect(scene.view).toMatchObject({ relics: [relicOffer[1]], relicOffer: [] });
    expect(scene.whyNot({ type: "chooseRelic", relic: relicOffer[0]! })).toBe("relicNotOffered");
  });

  test("offers wait their turn and never repeat a relic, and the story stops at its end", () => {
    const ruins = block(-2, 2, 2);
    const scene = new Scene({
      sites: ruins.map((tile) => ["ruin", tile]),
      profile: {
        ascensions: 12,
        storyFragments: STORY_FRAGMENTS - 1,
        localFragments: localFragmentsOf("obsidianDomain"),
      },
    });
    for (const tile of ruins) scene.investigate(tile);
    const offered = ruins.flatMap(() => {
      const { relicOffer } = scene.view;
      scene.give({ type: "chooseRelic", relic: relicOffer[0]! });
      return relicOffer;
    });
    expect(new Set(offered).size).toBe(15);
    expect(scene.heard("storyFound")).toEqual([{ type: "storyFound", fragment: STORY_FRAGMENTS }]);
  });

  test("after each 60 s it pays a share of the currencies, and nothing else", () => {
    const scene = beside("ruin");
    scene.investigate(SITE);
    expect(scene.until(() => !scene.whyNot(scene.order(investigation(scene))))).toBe(60);
    scene.investigate(SITE);
    const share = STATS.ruinRepeatShare.base;
    expect(lastPay(scene)).toEqual({ knowledge: 20 * share, influence: 7 * share });
    expect(scene.view).toMatchObject({ storyFragments: 1, tally: { ruinsInvestigated: 1 } });
    expect([scene.realm.relicOffers.length, scene.view.sites[0]!.state]).toEqual([1, "resting"]);
  });

  test("once investigated, it keeps radius 2 clear", () => {
    const scene = new Scene({ sites: [["ruin", SITE]] }).clear(around(SITE, 3)).stand(at(7));
    scene.investigate(SITE);
    scene.wait(60);
    expect(around(SITE, 3).filter((tile) => scene.ground(tile) === "held")).toEqual(around(SITE, 2));
  });

  test("a recall loses all progress", () => {
    const scene = beside("ruin");
    scene.send(investigation(scene)).wait(4).give({ type: "halt", unit: scene.hero.id });
    expect(scene.heard("investigationInterrupted")).toHaveLength(1);
    expect(scene.wait(5).view.sites[0]).toMatchObject({ state: "ready", visited: false });
    expect(scene.investigate(SITE)).toBe(5);
  });

  test("so does a fall", () => {
    const scene = beside("ruin");
    scene.hero.hp = 5;
    scene.summon(at(8));
    scene.send(investigation(scene)).untilHeard("investigationInterrupted");
    expect(scene.wait(10).view.sites[0]).toMatchObject({ state: "ready", visited: false });
  });

  test("one in deep fog charts its surroundings", () => {
    const scene = beside("ruin", 1, { deep: around(SITE, 6) }).unsealDeepFog();
    scene.investigate(SITE);
    const reach = INVESTIGATION.deepChartRadius;
    expect(around(SITE, reach).filter((tile) => scene.ground(tile) !== "held")).toEqual([]);
    expect(scene.ground(SITE + Math.floor(reach) + 1)).toBe("unknown");
  });
});

describe("hidden sites", () => {
  test.each(HIDDEN_SITE_KINDS)("a %s pays by its tier, once, and is no ruin", (kind) => {
    const scene = beside(kind, 2);
    scene.investigate(SITE);
    const { reward, rewardPerTier } = SITES[kind];
    for (const currency of ["gold", "knowledge", "influence"] as const) {
      expect(lastPay(scene)[currency] ?? 0).toBe(
        (reward[currency] ?? 0) + 2 * (rewardPerTier[currency] ?? 0),
      );
    }
    expect(scene.wait(61).whyNot(scene.order(investigation(scene)))).toBe("siteExhausted");
    expect(scene.view).toMatchObject({ relicOffer: [], tally: { ruinsInvestigated: 0 } });
  });

  test("a lookout charts far around it, but not sealed deep fog", () => {
    const scene = beside("lookout", 1, { deep: [at(14)] });
    scene.investigate(SITE);
    const reach = Math.floor(SITES.lookout.charts!);
    expect([scene.ground(at(12, reach)), scene.ground(at(14))]).toEqual(["held", "unknown"]);
  });

  test("a shrine holds its ground", () => {
    const scene = beside("shrine");
    scene.investigate(SITE);
    expect(scene.wait(60).ground(at(12, Math.floor(SITES.shrine.holds!)))).toBe("held");
  });
});

test("a fragment waits with its choice of relics, and a ruin with no story left adds none", () => {
  const ruins = [at(3), at(-3), at(0, 3)];
  const scene = new Scene({
    sites: ruins.map((tile) => ["ruin", tile]),
    profile: { storyFragments: 3, localFragments: [25, 26, 27] },
  });
  for (const tile of ruins) scene.investigate(tile);
  const waiting = ruins.map(() => {
    const { fragmentsOnOffer, relicOffer } = scene.view;
    scene.give({ type: "chooseRelic", relic: relicOffer[0]! });
    return fragmentsOnOffer;
  });
  expect(waiting).toEqual([[4, 28], [28], []]);
});
