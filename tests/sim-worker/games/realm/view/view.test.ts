import { describe, expect, test } from "vitest";
import { INCOME_WINDOW_SECONDS } from "#games/realm/content/currencies";
import { CAMP, Scene, at, block } from "../scene";
import { recordOf } from "#core/objects";
import { CURRENCIES } from "#games/realm/content/currencies";

describe("the rates on screen", () => {
  function busy() {
    const scene = new Scene({
      nodes: [
        ["gold", at(2)],
        ["herbs", at(-2)],
        ["amber", at(8)],
      ],
    }).keep(block(0, 8));
    for (const tile of [at(2), at(-2), at(8)]) scene.hireWorker(tile);
    scene.openRoute(CAMP, at(8));
    scene.buildTower(at(0, 1));
    return scene.wait(10);
  }

  test("are what the purse gained over the last stretch, less the towers' upkeep", () => {
    const scene = busy();
    const before = scene.view.purse;
    const { purse, income, upkeep } = scene.wait(INCOME_WINDOW_SECONDS).view;
    for (const currency of ["gold", "knowledge", "torches", "influence"] as const) {
      const net = income[currency] - (currency === "torches" ? upkeep : 0);
      expect(net).toBeGreaterThan(0);
      expect(net * INCOME_WINDOW_SECONDS).toBeCloseTo(purse[currency] - before[currency]);
    }
  });

  test("are right from the first second", () => {
    expect(new Scene().wait(3).view.income.torches).toBeCloseTo(1 / 3);
  });

  test("leave out one-off rewards, purchases, and Torches lost over the cap", () => {
    const scene = new Scene({ sites: [["ruin", at(2)]] }).fund({ torches: 95 });
    scene.give({ type: "buyTorches", amount: "lot" }).investigate(at(2));
    expect(scene.wait(2).view.income).toEqual(recordOf(CURRENCIES, () => 0));
  });
});

test("a shadow shows on held ground and in the fog that borders it, and no further", () => {
  const scene = new Scene();
  const [inside, bordering, hidden] = [at(3), at(4, 1), at(5)].map((tile) => scene.summon(tile).id);
  expect(scene.view.shadows.map(({ id }) => id)).toEqual([inside, bordering]);
  expect(scene.buy("combatTraining").whyNot(scene.order({ kind: "attack", shadow: hidden! }))).toBe("gone");
});

test("an offer in the view is the price and the verdict that its command gets", () => {
  const scene = new Scene({ nodes: [["iron", at(2)]] }).fund({ gold: 70 });
  const { offers, upgrades } = scene.view;
  for (const [{ price, refusal }, command] of [
    [offers.cartographer, { type: "hireCartographer" }],
    [offers.worker, { type: "assignWorker", tile: at(2) }],
    [offers.tower, { type: "buildTower", tile: at(1) }],
    [offers.torchHandful, { type: "buyTorches", amount: "handful" }],
    [upgrades.workGangs, { type: "buyUpgrade", upgrade: "workGangs" }],
  ] as const) {
    expect(scene.run.consider(command)).toMatchObject({ refusal, preview: { price } });
  }
});
