import { describe, expect, test } from "vitest";
import { MERCHANT, ROUTE } from "#games/realm/content/folk";
import { IMPROVEMENT } from "#games/realm/content/places";
import { CAMP, Scene, about, at, block } from "../scene";

const MINE = at(10);
const market = () => new Scene({ nodes: [["iron", MINE]] }).clear(block(0, 10));
const trip = (scene: Scene) => scene.gain("gold", () => scene.untilHeard("paid"));

describe("opening a route", () => {
  test("the camp, nodes, ruins and towers can all be ends, 5 or more held tiles apart", () => {
    const scene = new Scene({
      nodes: [
        ["herbs", at(5)],
        ["iron", at(-4)],
      ],
      sites: [["ruin", at(10)]],
    });
    scene.clear(block(-5, 15)).buildTower(at(15));
    scene.openRoute(CAMP, at(5));
    scene.openRoute(at(10), at(15));
    expect(scene.view.routes.map(({ from, to, tiles }) => [from.kind, to.kind, tiles])).toEqual([
      ["camp", "herbs", 5],
      ["ruin", "tower", 5],
    ]);
    expect(scene.whyNot({ type: "openRoute", from: CAMP, to: at(-4) })).toBe("routeTooShort");
  });

  test("every merchant costs more than the last, on whichever route, and a route takes 3", () => {
    const scene = new Scene({
      nodes: [
        ["iron", MINE],
        ["iron", at(-6)],
      ],
    }).clear(block(-6, 10));
    const { id: route } = scene.openRoute(CAMP, MINE);
    scene.give({ type: "addMerchant", route }).give({ type: "addMerchant", route });
    expect(scene.whyNot({ type: "addMerchant", route })).toBe("routeFull");
    scene.openRoute(CAMP, at(-6));
    const { gold, growth } = MERCHANT.price;
    expect(scene.heard("spent").map(({ amounts }) => amounts.gold)).toEqual(
      [0, 1, 2, 3].map((owned) => Math.round(gold * growth ** owned)),
    );
  });

  test("the first route to the map's rim pays 10 Influence, once", () => {
    const scene = new Scene({
      nodes: [
        ["iron", MINE],
        ["gold", at(28)],
      ],
    }).clear(block(0, 28));
    const reward = (from: number, to: number) => scene.gain("influence", () => scene.openRoute(from, to));
    expect([reward(CAMP, MINE), reward(CAMP, at(28)), reward(MINE, at(28))]).toEqual([0, 10, 0]);
  });

  test("closing one frees its merchants for the next", () => {
    const scene = market();
    scene.give({ type: "closeRoute", route: scene.openRoute(CAMP, MINE).id });
    expect(scene.view).toMatchObject({ routes: [], merchants: [], spareMerchants: 1 });
    expect(scene.cost("gold", () => scene.openRoute(MINE, CAMP))).toBe(0);
    expect(scene.view.offers.merchant.price.gold).toBeGreaterThan(MERCHANT.price.gold);
  });
});

describe("merchants", () => {
  test("a round trip of 10 tiles pays 20 Gold, at 0.4 s a tile and a stay at each end, as previewed", () => {
    const scene = market();
    const { pays, seconds } = scene.preview({ type: "openRoute", from: CAMP, to: MINE });
    scene.openRoute(CAMP, MINE);
    expect([trip(scene), pays]).toEqual([20, { gold: 20 }]);
    expect(scene.untilHeard("paid")).toBe(20 * 0.4 + 2 * MERCHANT.staySeconds);
    expect(seconds).toBeCloseTo(20 * 0.4 + 2 * MERCHANT.staySeconds);
  });

  test("a road of level 3 pays three shares more, and is quicker", () => {
    const scene = market();
    const { id: target } = scene.openRoute(CAMP, MINE);
    const prices = [0, 1, 2].map(() =>
      scene.cost("knowledge", () => scene.give({ type: "improve", target })),
    );
    expect(prices).toEqual(
      [0, 1, 2].map((level) => Math.round(IMPROVEMENT.knowledge.route * IMPROVEMENT.growth ** level)),
    );
    expect(trip(scene)).toBeCloseTo(MERCHANT.goldPerTile * 10 * (1 + 3 * ROUTE.payPerLevel));
    expect(scene.untilHeard("paid")).toBeLessThan(20 * 0.4 + 2 * MERCHANT.staySeconds);
  });

  test("a short road keeps itself open", () => {
    const scene = market();
    scene.openRoute(CAMP, MINE);
    expect(scene.wait(120).heard("groundLost")).toEqual([]);
  });

  test("one killed on the way back drops the trip's Gold", () => {
    const scene = market().dismissHero();
    scene.openRoute(CAMP, MINE);
    scene.until(() => scene.realm.merchants[0]!.laden);
    scene.realm.merchants[0]!.hp = 5;
    scene.summon(at(11));
    scene.untilHeard("lost");
    expect(scene.view).toMatchObject({ merchants: [], drops: [{ kind: "coin", value: 20 }] });
  });
});

describe("a road that the fog has cut", () => {
  function cut(scene = market()) {
    scene.openRoute(CAMP, MINE);
    scene.until(() => scene.realm.merchants[0]!.laden);
    return scene.lose([at(5)]).wait(MERCHANT.staySeconds + 1);
  }

  test("is laid again round the gap if it can be", () => {
    const scene = cut(market().clear(block(0, 10, 1)));
    expect(scene.view.routes).toMatchObject([{ blocked: false, tiles: 12 }]);
    expect(trip(scene)).toBe(24);
  });

  test("is otherwise blocked, with a warning, until it is cleared", () => {
    const scene = cut();
    expect(scene.view).toMatchObject({ routes: [{ blocked: true }], merchants: [{ doing: "blocked" }] });
    expect(scene.heard("routeBlocked")).toMatchObject([{ tile: at(5) }]);
    expect(trip(scene.clear([at(5)]))).toBe(20);
    expect(scene.heard("routeCleared")).toHaveLength(1);
  });

  test("loses its merchant when the fog takes the tile that they wait on", () => {
    const scene = cut();
    expect(scene.untilHeard("lost")).toEqual(about(39));
    expect(scene.heard("lost")).toMatchObject([{ who: "merchant", cause: "fog" }]);
  });
});

test("a route closes when its tower falls, and a wood camp that only it kept goes too", () => {
  const scene = new Scene({ forest: [at(-2)], nodes: [["iron", at(0, 2)]] }).clear(block(0, 15));
  const tower = scene.buildTower(at(15));
  const worker = scene.hireWorker(at(-2));
  scene.openRoute(at(-2), at(15));
  scene.give({ type: "moveWorker", worker: worker.id, tile: at(0, 2) });
  expect(scene.view.nodes).toHaveLength(2);
  tower.hp = 1;
  scene.summon(at(16));
  scene.untilHeard("routeClosed");
  expect(scene.view).toMatchObject({ routes: [], spareMerchants: 1, nodes: [{ kind: "iron" }] });
});
