import { describe, expect, test } from "vitest";
import { distance } from "#core/grid";
import type { Order } from "#games/realm/commands/schema";
import { CARTOGRAPHER } from "#games/realm/content/folk";
import { INVESTIGATION } from "#games/realm/content/places";
import {
  CAMP,
  EVERYWHERE,
  LAND,
  Scene,
  around,
  at,
  block,
  fromCamp,
  nearest,
} from "#tests/sim-worker/games/realm/scene";

describe("explore", () => {
  test("charts all that it can reach, and then says that it is done", () => {
    const scene = new Scene({ deep: EVERYWHERE.filter((tile) => fromCamp(tile) > 7) });
    scene.carryOut({ kind: "explore" });
    expect(scene.view.charted).toBe(around(CAMP, 7).length);
    expect(scene.heard("orderDone")).toHaveLength(1);
  });

  test("two who explore go different ways", () => {
    const scene = new Scene().give({ type: "hireCartographer" });
    for (const { id } of scene.view.cartographers) {
      scene.give({ type: "order", unit: id, order: { kind: "explore" } });
    }
    const [first, second] = scene.wait(6).view.cartographers;
    expect(distance(LAND, first!.stride.to, second!.stride.to)).toBeGreaterThan(4);
  });

  test.each([
    ["east", 1, 0],
    ["west", -1, 0],
    ["north", 0, -1],
    ["south-west", -1, 1],
  ])("told to go %s, it charts that side of the camp", (_, east, south) => {
    const scene = new Scene().send({ kind: "explore", toward: at(10 * east, 10 * south) }).wait(40);
    const charted = EVERYWHERE.filter((tile) => scene.ground(tile) !== "unknown" && fromCamp(tile) > 5);
    const nearer = (sign: number) => (tile: number) =>
      distance(LAND, tile, at(10 * sign * east, 10 * sign * south));
    expect(charted.length).toBeGreaterThan(10);
    expect(charted.filter((tile) => nearer(1)(tile) >= nearer(-1)(tile))).toEqual([]);
  });

  test("with no fog left on that side, it goes on with the rest", () => {
    const scene = new Scene({ deep: EVERYWHERE.filter((tile) => fromCamp(tile) > 7) });
    scene.carryOut({ kind: "explore", toward: at(20) });
    expect(scene.view.charted).toBe(around(CAMP, 7).length);
  });

  test("waits out the surge, and then goes on", () => {
    const scene = new Scene().clear(nearest(0.8)).send({ kind: "explore" }).lightCalmBeacon();
    expect(scene.wait(5).hero).toMatchObject({ doing: "idle", stride: { to: CAMP } });
    scene.untilHeard("beaconFailed");
    expect(scene.wait(10).hero.stride.to).not.toBe(CAMP);
  });
});

describe("an errand", () => {
  const STANDING: Order[] = [
    { kind: "explore" },
    { kind: "guard", tile: at(-2) },
    { kind: "patrol", waypoints: [at(-1), at(-2)] },
  ];

  test.each(STANDING)("goes ahead of $kind, which is taken up again afterwards", (standing) => {
    const scene = new Scene()
      .send(standing)
      .send({ kind: "go", tile: at(3) })
      .send({ kind: "home" }, true);
    expect(scene.hero.orders).toEqual([{ kind: "go", tile: at(3) }, { kind: "home" }, standing]);
    scene.until(() => scene.hero.stride.to === at(3));
    scene.untilHeard("rested");
    expect(scene.wait(1).hero).toMatchObject({ orders: [{ kind: standing.kind }], doing: "walking" });
    expect(scene.heard("orderDone")).toEqual([]);
  });

  test("replaces the last errand, but only another standing order or Halt ends the standing one", () => {
    const [explore, guard] = STANDING as [Order, Order];
    const scene = new Scene()
      .send(explore)
      .send({ kind: "go", tile: at(3) })
      .send({ kind: "home" });
    expect(scene.hero.orders).toEqual([{ kind: "home" }, explore]);
    expect(scene.send(guard, true).hero.orders).toEqual([{ kind: "home" }, guard]);
    expect(scene.give({ type: "halt", unit: scene.hero.id }).hero.orders).toEqual([]);
  });
});

describe("a walk", () => {
  const RUIN = at(7);
  const searches = (scene: Scene) => scene.heard("investigated").length;

  test("to a ruin that was only a guess ends in searching it, the first time only", () => {
    const scene = new Scene({ sites: [["ruin", RUIN]] });
    scene.walkTo(RUIN);
    expect(searches(scene)).toBe(1);
    scene.wait(INVESTIGATION.cooldownSeconds).walkTo(RUIN - 1);
    expect(searches(scene)).toBe(1);
  });

  test("past a ruin, or to a site that is still hidden, searches nothing", () => {
    const beyond = RUIN + Math.floor(INVESTIGATION.onArrival) + 1;
    const scene = new Scene({
      sites: [
        ["ruin", RUIN],
        ["hoard", beyond],
      ],
    });
    scene.walkTo(beyond);
    expect(scene.heard("investigationBegun")).toEqual([]);
  });

  test("by two to the same ruin has one of them search it", () => {
    const scene = new Scene({ sites: [["ruin", RUIN]] }).give({ type: "hireCartographer" });
    for (const { id } of scene.realm.cartographers)
      scene.give({ type: "order", unit: id, order: { kind: "go", tile: RUIN } });
    scene.until(() => scene.realm.cartographers.every(({ orders }) => orders.length === 0));
    expect([searches(scene), scene.heard("orderFailed")]).toEqual([1, []]);
  });
});

describe("patrol", () => {
  test("walks its loop again and again, and so keeps the fog off it", () => {
    const waypoints = [at(10), at(14), at(14, 4)];
    const scene = new Scene()
      .clear(block(6, 20, -3, 7))
      .stand(at(9))
      .send({ kind: "patrol", waypoints });
    const visits = Array.from({ length: 6 }, () => waypoints).flat();
    for (const tile of visits) scene.until(() => scene.hero.stride.to === tile, 40);
    expect(scene.now).toBeGreaterThan(45);
    expect(waypoints.map((tile) => scene.ground(tile))).toEqual(["held", "held", "held"]);
    expect(scene.ground(at(20)), "off the loop").toBe("lost");
  });

  test("a loop of one place is stood at, not walked on the spot", () => {
    const scene = new Scene().send({ kind: "patrol", waypoints: [at(1), at(1)] });
    expect(scene.wait(2).hero).toMatchObject({ doing: "idle", stride: { to: at(1) } });
  });

  test("is given up, with a warning, when deep fog takes a waypoint", () => {
    const scene = new Scene({ deep: [at(6)] }).clear([at(6)]);
    scene.send({ kind: "patrol", waypoints: [at(1), at(6)] }).lose([at(6)]);
    scene.untilHeard("orderFailed");
    expect(scene.hero.orders).toEqual([]);
  });
});

describe("guard", () => {
  const POST = at(12);
  const posted = (scene: Scene) =>
    scene
      .keep(block(4, 24, -3, 3))
      .stand(POST)
      .send({ kind: "guard", tile: POST });

  test("goes out to meet a shadow, and comes back", () => {
    const scene = posted(new Scene().buy("combatTraining"));
    scene.summon(POST + CARTOGRAPHER.guardRadius);
    scene.untilHeard("shadowBanished");
    expect(scene.hero.stride.to).not.toBe(POST);
    expect(scene.wait(6).hero).toMatchObject({ doing: "idle", stride: { to: POST } });
  });

  test("is not drawn off by one beyond its beat", () => {
    const scene = posted(new Scene().buy("combatTraining"));
    scene.summon(POST + CARTOGRAPHER.guardRadius + 3);
    expect(scene.wait(5).hero.stride.to).toBe(POST);
  });

  test("only stands there if untrained", () => {
    const scene = posted(new Scene());
    scene.summon(POST + 4);
    expect(scene.wait(5).hero.stride.to).toBe(POST);
  });
});
