// @vitest-environment happy-dom
// Every figure on a card is read from the page, and held to what a gauge then finds in play.
import { describe, expect, test } from "vitest";
import { entriesOf, keysOf } from "#core/objects";
import { newProfile } from "#games/catalogue";
import { BOONS } from "#games/realm/content/boons";
import { CARTOGRAPHER } from "#games/realm/content/folk";
import { REGIONS, REGION_IDS } from "#games/realm/content/regions";
import { RELIC_IDS } from "#games/realm/content/relics";
import { STATS } from "#games/realm/content/stats";
import { TECHNIQUE_PAIRS, UPGRADES, UPGRADE_IDS, rivalOf } from "#games/realm/content/upgrades";
import { realmGame } from "#games/realm/definition";
import { MapHouse } from "#screens/realm/great-map/map-house";
import { RelicChoice } from "#screens/realm/panels/dialogs/relic-choice";
import { SpecialiseTab } from "#screens/realm/panels/tabs/specialise";
import { FiguresPage, RelicsPage } from "#screens/realm/panels/tabs/stats-records";
import { RealmPage } from "#screens/realm/panels/tabs/stats-survey";
import { UpgradeCard } from "#screens/realm/panels/tabs/upgrade-card";
import { UpgradesTab } from "#screens/realm/panels/tabs/upgrades";
import { factIn, figuresOf, numbersIn, textOf } from "#tests/renderer/games/cards";
import { Scene, about } from "#tests/sim-worker/games/realm/scene";
import { english } from "#tests/support/english";
import { Desk, coinsIn, takings, toATenth } from "./desk";
import { DRESSINGS, veteran } from "./dressings";
import { leewayOf, plain, timeToStep } from "./gauges";
import { GAUGES, expectSentence } from "./sentences";

const { content } = english;
const STAT_NAMED = new Map(entriesOf(content.stats).map(([stat, name]) => [name, stat]));
const SOLD = UPGRADE_IDS.filter((id) => UPGRADES[id].perLevel.length > 0 && UPGRADES[id].group !== "warrant");
const CALLINGS = ["scout", "mapper", "explorer"] as const;

function expectGauged(stat, shown, begin) {
  expect.soft(GAUGES[stat]!(begin), stat).toEqual(about(shown, leewayOf(stat, shown)));
}

/** Each fact that is about a figure, with its value now and after one more level. */
function changesIn(element) {
  const stats = [...element.querySelectorAll("dt")].flatMap(
    ({ textContent }) => STAT_NAMED.get(textContent) ?? [],
  );
  return stats
    .filter((stat) => STATS[stat].unit !== "flag")
    .map((stat) => {
      const [now, next = now] = figuresOf(element, content.stats[stat]);
      return { stat, now, next };
    });
}

const having = (begin, id) => (setting) => begin(setting).buy(id);

describe.each(DRESSINGS)("on %s", (_, begin) => {
  test.each(SOLD)("the card for %s gives its price, and each figure before and after", async (id) => {
    const desk = new Desk(begin());
    const card = (await desk.show(UpgradeCard, { id })).querySelector("button")!;
    const tip = await desk.hover(card);
    const changes = changesIn(tip);
    expect(coinsIn(factIn(tip, "Cost"))).toEqual(coinsIn(card));
    if (rivalOf(id)) expect(textOf(card)).toContain(textOf(tip.querySelector("p")!));
    else expect(numbersIn(textOf(card))[0]).toBe(changes[0].next);
    await desk.buy(card);
    for (const { stat, now, next } of changes) {
      expectGauged(stat, now, begin);
      expectGauged(stat, next, having(begin, id));
    }
  });

  test("the price of all the levels left is what they then cost", async () => {
    const desk = new Desk(begin());
    const card = (await desk.show(UpgradeCard, { id: "workGangs" })).querySelector("button")!;
    const price = coinsIn(factIn(await desk.hover(card), "All levels left"));
    const paid = await takings(desk.scene, () => desk.scene.buy("workGangs", UPGRADES.workGangs.mostLevels!));
    expect(paid).toEqual(toATenth(price, -1));
  });

  test("the page of figures gives each as it is in play", async () => {
    const page = await new Desk(begin()).show(FiguresPage);
    const lines = [...page.querySelectorAll("li")].map(textOf);
    for (const stat of keysOf(GAUGES)) {
      const line = lines.find((text) => text.replace(/[\d.]+.*/, "").trim() === content.stats[stat])!;
      expectGauged(stat, numbersIn(line)[0], begin);
    }
  });

  test.each(CALLINGS)("the %s's card gives its price, and the figures of one who takes it", async (id) => {
    const desk = new Desk(begin());
    const card = (await desk.show(SpecialiseTab)).querySelector(`[data-guide="upgrade-${id}"]`)!;
    const traits = [...card.querySelectorAll("li")].map(textOf).filter((text) => /\d/.test(text));
    await desk.buy(desk.button("Learn", card));
    expect(desk.scene.hero.calling).toBe(id);

    const called = (setting) => begin(setting).become(id);
    for (const trait of traits) {
      const [stat, [shown]] = [STAT_NAMED.get(trait.replace(/\d.*/, "").trim()), numbersIn(trait)];
      expectGauged(stat, shown, called);
      if (stat !== "cartographerSpeed") continue;
      expect(timeToStep("grass")(called)).toEqual(about(CARTOGRAPHER.stepSeconds / shown, 0.028));
    }
    expect(traits.length).toBeGreaterThan(1);
  });
});

describe("each figure in a sentence is what the thing then does", () => {
  const quotes = (string) => string.includes("{{");
  /** A share of a blow needs a blow to be a share of. */
  const startFor = (string) =>
    string.includes("attackDamage") ? (setting) => plain(setting).buy("combatTraining", 3) : plain;

  test.each(SOLD.filter((id) => id !== "combatTraining" && quotes(content.upgrades[id].about)))(
    "the upgrade %s",
    async (id) => {
      const desk = new Desk(plain());
      const tip = await desk.hover((await desk.show(UpgradeCard, { id })).querySelector("button")!);
      const before = startFor(content.upgrades[id].about);
      expectSentence(textOf(tip), content.upgrades[id].about, before, having(before, id));
    },
  );

  test("Combat Training, whose first level gives more than the rest", async () => {
    const page = await new Desk(plain()).show(SpecialiseTab);
    const [first, second] = [1, 2].map((level) =>
      GAUGES.attackDamage!(() => plain().buy("combatTraining", level)),
    );
    expect(numbersIn(/fight shadows:.*?level/.exec(textOf(page))![0])).toEqual([first, second - first]);
  });

  test.each(RELIC_IDS.filter((id) => quotes(content.relics[id].about)))("the relic %s", async (id) => {
    const scene = plain();
    scene.realm.relicOffers.push([id]);
    const page = await new Desk(scene).show(RelicChoice);
    const before = startFor(content.relics[id].about);
    expectSentence(textOf(page), content.relics[id].about, before, (setting) => before(setting).grant(id));
  });

  test.each(CALLINGS)("the calling %s", async (id) => {
    const page = await new Desk(plain()).show(SpecialiseTab);
    expectSentence(textOf(page), content.callings[id].about, plain, (setting) => plain(setting).become(id));
  });

  test.each(REGION_IDS.slice(1))("the climate of %s", async (region) => {
    const there = (setting) => plain({ ...setting, region });
    expectSentence(
      textOf(await new Desk(there({})).show(RealmPage)),
      content.regions[region].climate,
      plain,
      there,
    );
  });

  test.each(keysOf(BOONS))("the boon %s", async (id) => {
    const blessed = (setting) => plain({ ...setting, profile: { boons: [id] } });
    const text = textOf(await new Desk(blessed({})).show(RelicsPage));
    const [{ stat }] = BOONS[id];
    const [was, is] = [GAUGES[stat]!(plain), GAUGES[stat]!(blessed)];
    const [found, leeway] = text.includes("%") ? [is / was - 1, 0.01] : [is - was, leewayOf(stat, is)];
    expect(found).toEqual(about(numbersIn(text)[0], leeway));
  });
});

test.each(TECHNIQUE_PAIRS)("learning %s rules out %s, whose card says so", async (one, other) => {
  const desk = new Desk(plain());
  const page = await desk.show(UpgradesTab);
  const cardOf = (id) => page.querySelector<HTMLElement>(`[data-guide="upgrade-${id}"]`)!;
  await desk.buy(cardOf(one));
  expect(textOf(cardOf(other))).toContain(`Ruled out by ${content.upgrades[one].name}`);
  expect(await takings(desk.scene, () => desk.press(cardOf(other)))).toEqual({});
});

test("Master Craftsmen's card owns that it shortens the harvest", async () => {
  const desk = new Desk(plain());
  const tip = await desk.hover(
    (await desk.show(UpgradeCard, { id: "masterCraftsmen" })).querySelector("button")!,
  );
  expect(changesIn(tip).map(({ stat }) => stat)).toEqual(["workerSpeed", "harvestSeconds"]);
});

test.each(SOLD.filter((id) => UPGRADES[id].group === "legacy"))(
  "in the Map House, the card for %s gives the figures of the next run",
  async (id) => {
    const profile = {
      ascensions: REGIONS.obsidianDomain.fromAscensions - 1,
      upgrades: { swiftMovement: 1 },
      boons: keysOf(BOONS),
    };
    const scene = veteran({ profile }).holdBeacon();
    const desk = new Desk(scene);
    scene.give({ type: "ascend" });
    await desk.show(MapHouse);

    const nextRun = () => {
      const left = realmGame.settle(scene.realm, newProfile());
      return (setting) => new Scene({ ...setting, difficulty: "hard", profile: left });
    };
    const card = desk.button(content.upgrades[id].name);
    const [changes, without] = [changesIn(await desk.hover(card)), nextRun()];
    expect(numbersIn(textOf(card))[0]).toBe(changes[0].next);
    await desk.buy(card);
    for (const { stat, now, next } of changes) {
      expectGauged(stat, now, without);
      expectGauged(stat, next, nextRun());
    }
  },
);
