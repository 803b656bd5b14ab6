import { describe, expect, test } from "vitest";
import { WORKER } from "#games/realm/content/folk";
import { IMPROVEMENT, NODE, NODES, NODE_KINDS } from "#games/realm/content/places";
import { FOG } from "#games/realm/content/threats";
import { CAMP, Scene, about, around, at, block } from "../scene";

const NEAR = at(3);
const FAR = at(10);
const load = (scene: Scene) => {
  scene.untilHeard("paid");
  return scene.heard("paid").at(-1)!.amounts;
};

describe("hiring", () => {
  test("workers cost 25, 29, 33, 38, 44, 50 and 58 Gold", () => {
    const forest = block(-3, 3).map((tile) => (tile === CAMP ? at(0, 1) : tile));
    const scene = new Scene({ forest });
    const prices = forest.map((tile) => scene.cost("gold", () => scene.hireWorker(tile)));
    expect(prices).toEqual([25, 29, 33, 38, 44, 50, 58]);
  });

  test("a node takes 2, and up to 5 with Work Gangs", () => {
    const scene = new Scene({ nodes: [["iron", NEAR]] });
    const fill = () => {
      while (!scene.run.order({ type: "assignWorker", tile: NEAR }));
      return scene.view.workers.length;
    };
    expect(fill()).toBe(2);
    while (!scene.view.upgrades.workGangs.maxed) scene.buy("workGangs");
    expect(fill()).toBe(5);
  });
});

describe("gathering", () => {
  test("a trip is 0.3 s a tile each way and 5 s of harvest, as the preview says", () => {
    const scene = new Scene({ nodes: [["iron", NEAR]] });
    const { seconds, pays, path } = scene.preview({ type: "assignWorker", tile: NEAR });
    scene.hireWorker(NEAR);
    expect([pays, path]).toEqual([load(scene), block(0, 3)]);
    const trip = scene.untilHeard("paid");
    expect(trip).toBeCloseTo(6 * 0.3 + 5 + WORKER.depositSeconds);
    expect(seconds).toBeCloseTo(trip);
  });

  test.each([
    ["iron", "gold", 5],
    ["gold", "gold", 10],
    ["herbs", "torches", 3],
  ] as const)("a load of %s is paid straight into the purse: %s %i", (kind, currency, amount) => {
    const scene = new Scene({ nodes: [[kind, NEAR]] });
    scene.hireWorker(NEAR);
    expect(scene.gain(currency, () => load(scene))).toBe(amount);
    expect(scene.view.drops).toEqual([]);
  });

  test.each(NODE_KINDS)("%s pays what its table says", (kind) => {
    const scene = new Scene({ nodes: [[kind, NEAR]] });
    scene.hireWorker(NEAR);
    expect(load(scene)).toEqual(NODES[kind].load);
  });

  test("a node in deep fog is richer", () => {
    const scene = new Scene({ nodes: [["gold", at(4)]], deep: [at(4)] }).clear([at(4)]);
    scene.hireWorker(at(4));
    expect(load(scene)).toEqual({ gold: 10 * NODE.deepRichness });
  });

  test.each([
    ["iron", "gold"],
    ["herbs", "torches"],
  ] as const)("two levels on %s each add a share to its %s", (kind, currency) => {
    const expected = {
      [currency]: expect.closeTo(NODES[kind].load[currency]! * (1 + 2 * NODES[kind].yieldPerLevel)),
    };
    const scene = new Scene({ nodes: [[kind, NEAR]] });
    const improve = () =>
      scene.cost("knowledge", () => scene.give({ type: "improve", target: scene.idAt(NEAR) }));
    const { knowledge, growth } = IMPROVEMENT;
    expect([improve(), improve()]).toEqual([knowledge.node, Math.round(knowledge.node * growth)]);
    scene.hireWorker(NEAR);
    expect(load(scene)).toEqual(expected);
  });

  test("any forest can be a wood camp, which goes back to forest when its worker leaves", () => {
    const scene = new Scene({ forest: [at(-2)], nodes: [["iron", NEAR]] });
    const worker = scene.hireWorker(at(-2));
    expect(load(scene)).toEqual(NODES.wood.load);
    scene.give({ type: "moveWorker", worker: worker.id, tile: NEAR });
    expect(scene.view.nodes.map(({ kind }) => kind)).toEqual(["iron"]);
  });

  test("a spent node is back in 30 s, and its worker keeps the path open meanwhile", () => {
    const scene = new Scene({ nodes: [["iron", FAR]] }).clear(block(0, 10));
    scene.hireWorker(FAR);
    const earned = scene.gain("gold", () => {
      scene.untilHeard("nodeSpent");
      expect(scene.untilHeard("nodeRegrown")).toBe(30);
    });
    expect(earned).toBe(5 * NODE.loads);
    expect(scene.heard("groundLost")).toEqual([]);
    expect(load(scene)).toEqual({ gold: 5 });
  });

  test("moving a worker is free, and a load already shouldered is delivered first", () => {
    const scene = new Scene({
      nodes: [
        ["iron", NEAR],
        ["gold", at(-3)],
      ],
    });
    const worker = scene.hireWorker(NEAR);
    scene.until(() => scene.view.workers[0]!.carrying);
    expect(
      scene.cost("gold", () => scene.give({ type: "moveWorker", worker: worker.id, tile: at(-3) })),
    ).toBe(0);
    expect([load(scene), load(scene)]).toEqual([{ gold: 5 }, { gold: 10 }]);
  });

  test("a harvest cut short by a move yields nothing", () => {
    const scene = new Scene({
      nodes: [
        ["gold", NEAR],
        ["iron", at(-3)],
      ],
    });
    const worker = scene.hireWorker(NEAR);
    scene.until(() => worker.doing === "harvesting");
    expect(load(scene.give({ type: "moveWorker", worker: worker.id, tile: at(-3) }))).toEqual({ gold: 5 });
  });
});

describe("against the fog", () => {
  function cutOff() {
    const scene = new Scene({ nodes: [["iron", FAR]] }).clear(block(0, 10));
    const worker = scene.hireWorker(FAR);
    scene.until(() => worker.doing === "harvesting");
    scene.lose([at(5)]).untilHeard("wayCut");
    return { scene, worker };
  }

  test("a short busy path keeps itself open, and no more than itself", () => {
    const scene = new Scene({ nodes: [["iron", FAR]] }).clear(block(0, 10, 0, 1));
    scene.hireWorker(FAR);
    scene.wait(100);
    expect([at(6), at(6, 1), at(6, -1)].map((tile) => scene.ground(tile))).toEqual([
      "held",
      "lost",
      "unknown",
    ]);
  });

  test("a long one does not", () => {
    const winding = [...block(0, 28), ...block(28, 28, 1, 18), ...block(-28, 28, 18)];
    const scene = new Scene({ nodes: [["iron", at(-28, 18)]] }).clear(winding);
    scene.hireWorker(at(-28, 18));
    expect(scene.untilHeard("wayCut")).toBeLessThan(60);
  });

  test("a worker whose way is cut takes another if there is one", () => {
    const scene = new Scene({ nodes: [["iron", FAR]] }).clear(block(0, 10, 0, 1));
    scene.hireWorker(FAR);
    expect(load(scene.wait(0.5).lose([at(5)]))).toEqual({ gold: 5 });
    expect([scene.ground(at(5)), scene.heard("wayCut")]).toEqual(["lost", []]);
  });

  test("with none it waits, refreshes nothing, and is lost with its tile", () => {
    const { scene } = cutOff();
    expect(scene.untilHeard("lost")).toEqual(about(40));
    expect(scene.heard("lost")).toMatchObject([{ who: "worker", cause: "fog", tile: FAR }]);
    expect(scene.heard("nodeFogged")).toMatchObject([{ kind: "iron", tile: FAR }]);
    expect([scene.heard("wayCut").length, scene.view.workers]).toEqual([1, []]);
  });

  test("it goes on if the way is cleared in time", () => {
    expect(load(cutOff().scene.wait(20).clear(block(0, 10)))).toEqual({ gold: 5 });
  });

  test("a node under fog stays where it is, unusable until it is cleared", () => {
    const scene = new Scene({ nodes: [["iron", at(4)]] }).clear([at(4)]);
    scene.untilLost(at(4));
    expect([scene.view.nodes[0]!.tile, scene.heard("nodeFogged")]).toEqual([at(4), []]);
    expect(scene.whyNot({ type: "assignWorker", tile: at(4) })).toBe("notHeld");
    scene.walkTo(at(3));
    expect(scene.whyNot({ type: "assignWorker", tile: at(4) })).toBeUndefined();
  });

  test("a standing order rehires a lost worker, at the usual price, once the way is open", () => {
    const { scene } = cutOff();
    scene.give({ type: "setRehire", on: true }).untilHeard("lost");
    expect(scene.wait(5).view).toMatchObject({ workers: [], standing: { awaitingRehire: 1 } });
    expect(scene.cost("gold", () => scene.clear(around(at(6), 5)).untilHeard("arrived"))).toBe(25);
    expect(scene.view).toMatchObject({
      workers: [{ node: scene.idAt(FAR) }],
      standing: { awaitingRehire: 0 },
    });
  });

  test("without the order, nobody is rehired", () => {
    const { scene } = cutOff();
    scene.untilHeard("lost");
    expect(scene.clear(block(0, 10)).wait(5).view.workers).toEqual([]);
  });
});

test("the preview warns of a way that the fog would close, unless a light keeps it", () => {
  const hire = { type: "assignWorker", tile: at(12) } as const;
  const scene = new Scene({ nodes: [["iron", at(12)]] }).clear(block(0, 12));
  expect(scene.preview(hire).exposed).toBe(false);
  scene.wait(scene.realm.stats.fogDelay + FOG.fadeSeconds - 2);
  expect(scene.preview(hire).exposed).toBe(true);
  expect(scene.keep(block(0, 12)).preview(hire).exposed).toBe(false);
});
