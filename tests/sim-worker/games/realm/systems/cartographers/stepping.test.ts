import { describe, expect, test } from "vitest";
import { CARTOGRAPHER } from "#games/realm/content/folk";
import { STATS } from "#games/realm/content/stats";
import {
  CAMP,
  EVERYWHERE,
  Scene,
  type Setting,
  about,
  around,
  at,
  block,
  fromCamp,
} from "#tests/sim-worker/games/realm/scene";

const LIFT = { torches: STATS.liftTorches.base, seconds: STATS.liftSeconds.base };
const HOMELAND = Math.floor(CARTOGRAPHER.homeland.radius);
const AFIELD = HOMELAND + 4;
/** What the lantern newly reaches on a step east from AFIELD. */
const AHEAD = block(AFIELD + 2, AFIELD + 2, -1, 1);

/** How many tiles of the thinnest fog the three that a step east from `x` lifts are worth. */
const fogAhead = (x: number) =>
  block(x + 2, x + 2, -1, 1)
    .map((tile) => 1 + STATS.thickening.base * (fromCamp(tile) - CARTOGRAPHER.homeland.radius))
    .reduce((sum, thickness) => sum + thickness);

function stepEast(scene: Scene) {
  let seconds = 0;
  const torches = scene.cost("torches", () => (seconds = scene.walkTo(scene.hero.stride.to + 1)));
  return { torches, seconds };
}

describe("walking", () => {
  test.each([
    ["grass", 0.75],
    ["forest", 0.95],
    ["water", 1.5],
    ["mountain", 1.5],
  ])("a step over held %s is free, and takes %f s", (terrain, seconds) => {
    expect(stepEast(new Scene({ [terrain]: EVERYWHERE }))).toEqual({ torches: 0, seconds });
  });

  test("the path goes round ground known to be slow, and through ground not known to be", () => {
    const ridge = block(15, 19);
    const pathOf = (scene: Scene) => scene.preview(scene.order({ kind: "go", tile: at(22) })).path!;
    expect(pathOf(new Scene({ mountain: ridge }))).toEqual(block(0, 22));
    const known = pathOf(new Scene({ mountain: ridge }).clear(block(0, 22, -1, 1)));
    expect(known.filter((tile) => ridge.includes(tile))).toEqual([]);
  });

  test("queued waypoints are walked in turn, with no pause between them", () => {
    const scene = new Scene().keep(around(CAMP, 7));
    scene.send({ kind: "go", tile: at(3) }).send({ kind: "go", tile: at(3, 3) }, true);
    scene.until(() => scene.hero.stride.to === at(3));
    scene.untilHeard("orderDone");
    expect([scene.hero.stride.to, scene.now]).toEqual([at(3, 3), about(6 * 0.75, 0.1)]);
  });

  test("a new order replaces the queue, and Halt clears it", () => {
    const scene = new Scene().send({ kind: "go", tile: at(3) }).send({ kind: "go", tile: at(3, 3) }, true);
    expect(scene.send({ kind: "go", tile: at(-5) }).hero.orders).toEqual([{ kind: "go", tile: at(-5) }]);
    scene.wait(1).give({ type: "halt", unit: scene.hero.id }).wait(5);
    expect(scene.hero).toMatchObject({ doing: "idle", orders: [], stride: { to: at(-2) } });
  });
});

describe("lifting fog", () => {
  test("the lantern lights three by three", () => {
    const scene = new Scene();
    scene.walkTo(at(6));
    expect(block(4, 8, -2, 2).filter((tile) => scene.ground(tile) === "held")).toEqual(block(4, 7, -1, 1));
  });

  test("near camp a step costs 1 Torch and no extra time", () => {
    expect(stepEast(new Scene().stand(at(HOMELAND - 1)))).toEqual({ torches: 1, seconds: 0.75 });
  });

  test.each([HOMELAND, 20])(
    "from %i tiles out, each tile lifted costs Torches and time, by its distance",
    (x) => {
      expect(stepEast(new Scene().stand(at(x)))).toEqual({
        torches: about(fogAhead(x) * LIFT.torches, 0.01),
        seconds: about(fogAhead(x) * LIFT.seconds + 0.75, 0.05),
      });
    },
  );

  test("however wide the lantern, no step costs more than the store can hold", () => {
    const scene = new Scene().buy("greaterLight", 8).stand(at(22)).fund({ torches: 100 });
    scene.send({ kind: "go", tile: at(23) });
    expect(scene.cost("torches", () => scene.step())).toEqual(about(100 * CARTOGRAPHER.dearestStep, 0.05));
  });

  test("the fog being burnt is shown, and lifts only when the burning is done", () => {
    const scene = new Scene().stand(at(AFIELD));
    scene.send({ kind: "go", tile: at(AFIELD + 1) }).step();
    expect(scene.view.cartographers[0]).toMatchObject({ doing: "burning", burning: AHEAD });
    expect(scene.until(() => scene.ground(AHEAD[0]!) === "held")).toEqual(
      about(fogAhead(AFIELD) * LIFT.seconds, 0.05),
    );
  });

  test("a change of mind gives the Torches back, and the same order again loses no time", () => {
    const onward = { kind: "go", tile: at(AFIELD + 1) } as const;
    const scene = new Scene().stand(at(AFIELD));
    const { task } = scene.send(onward).wait(0.25).hero;
    expect(scene.send(onward).wait(0.25).hero).toMatchObject({ doing: "burning", task });
    const refund = scene.gain("torches", () => scene.give({ type: "halt", unit: scene.hero.id }));
    expect(refund).toBeCloseTo(fogAhead(AFIELD) * LIFT.torches);
  });

  test("with too few Torches the unit waits, says why, and goes on when they arrive", () => {
    const scene = new Scene().stand(at(AFIELD)).fund({ torches: 0 });
    scene.send({ kind: "go", tile: at(AFIELD + 4) }).wait(1);
    expect(scene.hero).toMatchObject({ doing: "needsTorches", stride: { to: at(AFIELD) } });
    expect(scene.heard("outOfTorches")).toHaveLength(1);
    scene.give({ type: "buyTorches", amount: "handful" }).untilHeard("orderDone");
    expect(scene.hero.stride.to).toBe(at(AFIELD + 4));
  });

  test("with no Torches, held ground beside the fog can still be walked", () => {
    const scene = new Scene().keep(block(0, 20)).stand(at(AFIELD)).fund({ torches: 0 });
    expect(scene.walkTo(at(AFIELD + 2))).toBe(1.5);
  });

  test("the way home is free, goes through regrown fog and lifts none", () => {
    const scene = new Scene()
      .chart(block(0, 20, -1, 1))
      .stand(at(20))
      .fund({ torches: 0 });
    expect(scene.cost("torches", () => expect(scene.carryOut({ kind: "home" })).toBe(15))).toBe(0);
    expect([scene.hero.stride.to, scene.ground(at(10))]).toEqual([CAMP, "lost"]);
  });
});

describe("scrolls", () => {
  const [north, middle, south] = AHEAD as [number, number, number];
  const knowledgeFromStep = (scene: Scene) =>
    scene.stand(at(AFIELD)).gain("knowledge", () => {
      // A post, since a walk that ended beside a ruin would go on to search it.
      scene.send({ kind: "guard", tile: at(AFIELD + 1) }).untilHeard("lifted");
      scene.wait(2);
    });

  test.each<[string, Setting, number]>([
    ["grass", {}, 1],
    ["forest", { forest: [north] }, 2],
    ["water", { water: [south] }, 3],
    ["mountain beside forest", { mountain: [middle], forest: [north, south] }, 3],
    ["a ruin", { sites: [["ruin", north]], mountain: [south] }, 5],
  ])("a step that charts %s drops one, which needs no click", (_, setting, knowledge) => {
    const scene = new Scene(setting);
    expect(knowledgeFromStep(scene)).toBe(knowledge);
    expect(scene.heard("dropCollected")).toHaveLength(1);
  });

  test("deep fog adds 1", () => {
    const scene = new Scene({ forest: [north], deep: AHEAD }).unsealDeepFog().become("explorer");
    expect(knowledgeFromStep(scene)).toBe(3);
  });

  test("ground charted before pays nothing twice", () => {
    const scene = new Scene().chart(AHEAD);
    expect(knowledgeFromStep(scene)).toBe(0);
    expect(scene.ground(middle)).toBe("held");
  });
});

describe("pockets", () => {
  const MOST = STATS.pocketSize.base;

  /** One step closes off a row of this many tiles. */
  function closeOff(size: number, setting: Setting = {}) {
    const scene = new Scene(setting);
    const open = block(4, 4 + size, 10);
    scene.clear(block(0, 6 + size, 8, 12).filter((tile) => !open.includes(tile)));
    scene.stand(at(2, 10)).walkTo(at(3, 10));
    return scene.ground(at(4 + size, 10));
  }

  test("a small enclosed pocket charts itself", () => expect(closeOff(MOST)).toBe("held"));
  test("one tile larger, it does not", () => expect(closeOff(MOST + 1)).toBe("unknown"));
  test("deep fog never does", () => expect(closeOff(1, { deep: [at(5, 10)] })).toBe("unknown"));
});

describe("deep fog", () => {
  const deep = block(AFIELD + 2, 29, -20, 19);

  test("before it is unsealed not even an Explorer's light lifts it", () => {
    const scene = new Scene({ deep }).become("explorer").stand(at(AFIELD));
    scene.walkTo(at(AFIELD + 1));
    expect(scene.ground(AHEAD[1]!)).toBe("unknown");
  });

  test("afterwards only an Explorer's does, for twice the Torches and time", () => {
    const novice = new Scene({ deep }).unsealDeepFog().stand(at(AFIELD));
    novice.walkTo(at(AFIELD + 1));
    expect(novice.ground(AHEAD[1]!)).toBe("unknown");

    const explorer = new Scene({ deep }).unsealDeepFog().become("explorer").stand(at(AFIELD));
    expect(stepEast(explorer)).toEqual({
      torches: about(2 * fogAhead(AFIELD) * LIFT.torches, 0.01),
      seconds: about((2 * fogAhead(AFIELD) * LIFT.seconds + 0.75) / 0.85, 0.06),
    });
    expect(explorer.ground(AHEAD[1]!)).toBe("held");
  });

  test("others find a way round it", () => {
    const pocket = around(at(12), 3);
    const scene = new Scene({ deep: pocket });
    const { path } = scene.preview(scene.order({ kind: "go", tile: at(18) }));
    expect([path!.at(-1), path!.filter((tile) => pocket.includes(tile))]).toEqual([at(18), []]);
  });
});
