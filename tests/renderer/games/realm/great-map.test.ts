// @vitest-environment happy-dom
import { h } from "preact";
import { expect, test, vi } from "vitest";
import { newRealmProfile } from "#games/realm/content/profile";
import { RUNS_BEFORE_THE_FORD } from "#games/realm/content/regions";
import { RELIC_IDS } from "#games/realm/content/relics";
import { SHAPES, SHAPE_IDS } from "#games/realm/content/shapes";
import { UPGRADES, WARRANT_IDS } from "#games/realm/content/upgrades";
import { realmGame } from "#games/realm/definition";
import { ShellContext } from "#kit/shell";
import { BetweenRuns } from "#screens/realm/great-map/between-runs";
import { type Plans, usePlans } from "#screens/realm/great-map/itinerary";
import { FORD_STOP, STOPS, nextStop } from "#screens/realm/great-map/journey";
import { MapHouse } from "#screens/realm/great-map/map-house";
import { SHEET, sheetFor } from "#screens/realm/great-map/paint/sketch";
import { UpgradesTab } from "#screens/realm/panels/tabs/upgrades";
import { SHELL } from "#shell/services";
import { find, numbersIn, settled, textOf } from "#tests/renderer/games/cards";
import { Scene } from "#tests/sim-worker/games/realm/scene";
import { english } from "#tests/support/english";
import { Desk } from "./cards/desk";

const { content, greatMap } = english;

const ascend = (scene: Scene) => scene.holdBeacon().give({ type: "ascend" });

/** The plans as they were first drawn, and each run that they have started. */
async function planning(scene: Scene) {
  const started = vi.fn();
  const shell = { ...SHELL, startNextRun: async () => started(realmGame.sequel!(scene.realm)) };
  let plans: Plans | undefined;
  function Planner() {
    const latest = usePlans();
    plans ??= latest;
    return null;
  }
  await new Desk(scene).show(() => h(ShellContext.Provider, { value: shell }, h(Planner, {})));
  return { plans: plans!, started };
}

test("the Great Map has a place for each run, and then only Wren's Ford", () => {
  expect(STOPS).toHaveLength(RUNS_BEFORE_THE_FORD);
  expect(nextStop({ ascensions: 1, ended: false })).toMatchObject({ run: 2, region: "crimsonPeaks" });
  expect(nextStop({ ascensions: RUNS_BEFORE_THE_FORD + 7, ended: false })).toBe(FORD_STOP);
  expect(nextStop({ ascensions: RUNS_BEFORE_THE_FORD + 1, ended: true })).toBeNull();
});

test.each(SHAPE_IDS)("the sketch of a land shaped as %s keeps its proportions", (shape) => {
  const land = SHAPES[shape].stretch;
  const { width, height } = sheetFor({ width: 60 * land.width, height: 40 * land.height });
  expect(width / height).toBeCloseTo((1.5 * land.width) / land.height, 1);
  expect(Math.max(width / SHEET.width, height / SHEET.height)).toBe(1);
});

test("choices made faster than they are answered all count, and setting out twice starts one run", async () => {
  const scene = ascend(new Scene());
  const { plans, started } = await planning(scene);
  await settled(() => {
    plans.choose({ destination: 2 });
    plans.choose({ difficulty: "easy" });
    const leaving = [plans.setOut(), plans.setOut()];
    plans.choose({ destination: 1 });
    return Promise.all(leaving);
  });
  const { seed, errand } = scene.view.greatMap!.destinations[2]!;
  expect(started.mock.calls).toEqual([[expect.objectContaining({ seed, errand, difficulty: "easy" })]]);
});

test("a player who owns the warrants and chooses nothing takes a relic and the most seasoned hand", async () => {
  const scene = new Scene({ profile: { upgrades: { heirloom: 1, veteran: 1 } } });
  scene.grant(RELIC_IDS[0]!).give({ type: "hireCartographer" });
  const seasoned = Object.assign(scene.realm.cartographers.at(-1)!, { experience: 5000 });
  const { plans } = await planning(ascend(scene));
  await settled(() => plans.setOut());
  expect(scene.realm.itinerary).toMatchObject({ heirloom: RELIC_IDS[0], veteran: seasoned.id });
});

test("a player who has seen the Map House is not sent back to it, even after another look at the recap", async () => {
  const desk = new Desk(ascend(new Scene()));
  desk.scene.fund({ cp: 1000 });
  const never = () => new Promise(() => {});
  Object.assign(desk.context.run, { archives: never, report: never });
  const shell = { ...SHELL, startNextRun: vi.fn() };
  const screen = () =>
    h(ShellContext.Provider, { value: shell }, h(BetweenRuns, { print: null, onRecap() {} }));
  await desk.show(() => screen());
  await desk.press(desk.button(greatMap.tabs.house));
  await desk.show(() => screen());
  await desk.press(desk.button(greatMap.setOut));
  expect(shell.startNextRun).toHaveBeenCalledOnce();
});

test("the Map House marks the new warrants, sells each at its price, and says when the rest will come", async () => {
  const desk = new Desk(ascend(new Scene({ profile: { ascensions: 1 } })));
  const page = await desk.show(MapHouse);
  for (const id of WARRANT_IDS) {
    const [{ name }, from] = [content.upgrades[id], UPGRADES[id].fromAscensions!];
    if (from > 2) expect(numbersIn(textOf(find(page, "li", name)))).toEqual([from]);
    else expect(textOf(desk.button(`^${name}`)).includes(greatMap.new)).toBe(from === 2);
  }
  desk.scene.fund({ cp: 1000 });
  await desk.settle();
  const card = desk.button(`^${content.upgrades.warden.name}`);
  await desk.buy(card);
  expect(textOf(card)).toContain(greatMap.house.granted);
});

test.each(["turning back", "a defeat"])("the Map House still sells after %s", async (end) => {
  const scene = new Scene({ profile: { ascensions: 2 } });
  scene.fund({ cp: 1000 });
  if (end === "turning back") scene.give({ type: "turnBack" });
  else scene.realm.phase = "defeated";
  const desk = new Desk(scene);
  await desk.show(MapHouse);
  await desk.buy(desk.button(`^${content.upgrades.warden.name}`));
  expect(realmGame.settle(scene.realm, newRealmProfile()).upgrades.warden).toBe(1);
});

test.each([0, 3])(
  "after %i Ascensions, the upgrades tab lists only the warrants on offer",
  async (ascensions) => {
    const page = await new Desk(new Scene({ profile: { ascensions } })).show(UpgradesTab);
    expect(WARRANT_IDS.filter((id) => page.querySelector(`[data-guide="upgrade-${id}"]`))).toEqual(
      WARRANT_IDS.filter((id) => UPGRADES[id].fromAscensions! <= ascensions),
    );
  },
);
