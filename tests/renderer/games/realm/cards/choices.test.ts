// @vitest-environment happy-dom
// The choices that a run offers, made through their panels.
import { describe, expect, test } from "vitest";
import { FORK_IDS } from "#games/realm/content/places";
import { RELIC_IDS, RELIC_PAIRS } from "#games/realm/content/relics";
import { nameOfPlace } from "#screens/realm/names";
import { RelicChoice } from "#screens/realm/panels/dialogs/relic-choice";
import { Watch } from "#screens/realm/panels/fronts/watch";
import { Commissions } from "#screens/realm/panels/hud/commissions";
import { surveyNewsOf } from "#screens/realm/panels/survey-news";
import { numbersIn, settled, textOf } from "#tests/renderer/games/cards";
import { about, around, at, block } from "#tests/sim-worker/games/realm/scene";
import { english } from "#tests/support/english";
import { villageAfield } from "./defence-gauges";
import { Desk, coinsIn, takings, toATenth } from "./desk";
import { AFIELD, firstBlow, heldReach, plain, toughShadow, towerAfield } from "./gauges";

const { content } = english;
/** The last line of a fork's or a work's card. */
const givenBy = (card: Element) => numbersIn(textOf(card.lastElementChild!));

test.each(FORK_IDS)("a %s tower costs, reaches and burns as its card says", async (fork) => {
  const { scene, tower } = towerAfield(plain);
  const desk = new Desk(scene);
  await desk.select({ kind: "tower", id: tower.id });
  const card = desk.button(content.forks[fork].name);
  const [reach, damage] = givenBy(card);
  await settled(() => card.focus());
  expect(desk.context.weighed.value?.command).toMatchObject({ type: "forkTower", fork });

  scene.lose(around(AFIELD, 11)).clear([AFIELD]);
  await desk.buy(card);
  expect(desk.context.weighed.value).toBeNull();
  scene.wait(1);
  expect(heldReach(scene, AFIELD)).toEqual(about(reach, 0.35));
  expect(firstBlow(scene, toughShadow(scene, AFIELD + 2))).toBe(damage);
});

test("each of a village's works gives what its card says", async () => {
  const { scene, site } = villageAfield(plain);
  const desk = new Desk(scene);
  await desk.select({ kind: "site", id: site });
  const build = async (work: keyof typeof content.works) => {
    const given = givenBy(desk.button(content.works[work].name));
    await desk.buy(desk.button(content.works[work].name));
    return given;
  };

  const [reach] = await build("lamp");
  expect(heldReach(scene.wait(1), AFIELD)).toEqual(about(reach, 0.35));
  const [damage] = await build("militia");
  const [gold, seconds] = await build("market");
  expect(scene.gain("gold", () => scene.wait(seconds))).toBe(gold);
  expect(firstBlow(scene, toughShadow(scene, AFIELD + 1))).toBe(damage);
});

describe("a choice of relics", () => {
  const [held, wanted] = RELIC_PAIRS.bombardier.relics;

  async function offering(relics: typeof RELIC_IDS) {
    const scene = plain();
    scene.realm.relics = relics;
    scene.realm.relicOffers.push([wanted]);
    const desk = new Desk(scene);
    await desk.show(RelicChoice);
    return desk;
  }

  test("says which pair a relic would make", async () => {
    expect(textOf((await offering([held])).page)).toContain(content.pairs.bombardier.name);
  });

  test("asks which to give up, and a run with more than its slots keeps as many", async () => {
    const [first, ...rest] = RELIC_IDS.slice(0, plain().realm.stats.relicSlots + 2);
    const desk = await offering([first, ...rest]);
    await desk.press(desk.button(content.relics[wanted].name));
    await desk.press(desk.button(content.relics[first].name));
    expect(desk.scene.realm.relics).toEqual([...rest, wanted]);
  });

  test("can be left, for what its button says", async () => {
    const desk = await offering([]);
    const button = desk.button(english.realm.relics.decline);
    const pays = coinsIn(button);
    expect(await takings(desk.scene, () => desk.press(button))).toEqual(toATenth(pays));
    expect(desk.scene.view.relicOffer).toEqual([]);
  });
});

test("spoils can be put off, and then pay what their button says", async () => {
  const scene = plain();
  scene.realm.waves.spoils.push([{ kind: "gold", amounts: { gold: 123 } }]);
  const desk = new Desk(scene);
  const page = await desk.show(Watch, { children: null });
  await desk.press(page.querySelector(`[aria-label="${english.realm.relics.later}"]`)!);
  expect(page.querySelector("[data-strip]")).toBeNull();
  await desk.press(desk.button(english.fronts.spoils.choose));
  const button = desk.button(english.fronts.spoils.kinds.gold);
  const pays = coinsIn(button);
  expect(await takings(scene, () => desk.press(button))).toEqual(toATenth(pays));
});

test("a commission counts its marks, and the Gold that is left to earn", async () => {
  const scene = plain();
  const marks = [at(2), at(-9)].map((tile, index) => ({ tile, pays: { gold: 10 + index }, reached: false }));
  scene.realm.commissions = [{ id: scene.realm.nextId++, kind: "bounds", feature: null, marks, reward: {} }];
  const desk = new Desk(scene);
  expect(numbersIn(textOf(await desk.show(Commissions)))).toEqual([0, 2, 21]);
  scene.walkTo(at(2));
  expect(numbersIn(textOf(await desk.settle()))).toEqual([1, 2, 11]);
});

test("a place is renamed from its ground's panel, and the name stays text", async () => {
  const lake = block(8, 11, -1, 1);
  const scene = plain({ water: lake, surveyed: true }).chart(lake);
  scene.untilHeard("placeNamed");
  const desk = new Desk(scene);
  const page = await desk.select({ kind: "tile", tile: at(9) });
  expect(textOf(page)).toContain(nameOfPlace(scene.view, scene.view.places[0]!));

  await desk.press(desk.button("Rename"));
  const field = page.querySelector("input")!;
  await settled(() => Object.assign(field, { value: "<b>湖</b>\t{x}" }).dispatchEvent(new Event("input")));
  await desk.press(desk.button("Rename", page.querySelector("dialog")!));
  expect(page.querySelector("h2")!.textContent).toBe("<b>湖</b> {x}");
});

test("one who is lost for good is still named in the news", () => {
  const event = { type: "lost", who: "cartographer", id: 999, tile: 0, cause: "shadow" } as const;
  expect(surveyNewsOf(event, plain().view, new Map([[999, "maren"]]))?.text).toBe("Maren has fallen");
});
