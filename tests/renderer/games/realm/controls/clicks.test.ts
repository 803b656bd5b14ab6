import { describe, expect, test } from "vitest";
import { type HandState, hitTest } from "#screens/realm/controls/hit-test";
import { POINTER, alternateIntent, mainIntent } from "#screens/realm/controls/intent";
import { alongStride } from "#screens/realm/controls/locate";
import { sketch, standing, tile } from "../sketch";

const view = sketch({
  cartographers: [
    { id: 1, stride: { from: tile(1, 2), to: tile(2, 2), start: 0, end: 10 } },
    { id: 2, stride: { from: tile(5, 15), to: tile(6, 15), start: 0, end: 10 } },
  ],
  nodes: [
    { id: 10, tile: tile(8, 2), workers: 0, mostWorkers: 2 },
    { id: 11, tile: tile(8, 5), workers: 2, mostWorkers: 2 },
    { id: 12, tile: tile(15, 2), workers: 0, mostWorkers: 2 },
  ],
  sites: [{ id: 20, tile: tile(4, 8), kind: "ruin", state: "ready" }],
  towers: [{ id: 30, tile: tile(1, 12) }],
  workers: [
    { id: 40, stride: standing(tile(8, 2)) },
    { id: 41, stride: standing(tile(5, 5)) },
  ],
  shadows: [{ id: 50, stride: standing(tile(10, 18)) }],
  drops: [
    { id: 60, kind: "scroll", stride: standing(tile(11, 10)) },
    { id: 61, kind: "coin", stride: standing(tile(10, 18)) },
    { id: 62, kind: "coin", stride: standing(tile(9, 2)) },
  ],
  commissions: [{ marks: [{ tile: tile(17, 14), reached: false }] }],
  routes: [{ id: 70, path: [tile(3, 2), tile(4, 2), tile(5, 2)] }],
});

function point(x: number, y: number, changes: Partial<HandState> = {}) {
  const hand = { tool: POINTER, activeUnit: 1, selection: null, queue: false, ...changes };
  const hit = hitTest(view, { x, y }, (_, { stride }) => alongStride(view, stride, 5), hand)!;
  return {
    hit,
    click: () => mainIntent(view, hit, hand),
    rightClick: () => alternateIntent(view, hit, hand, false),
    longPress: () => alternateIntent(view, hit, hand, true),
  };
}
const go = (to: number) => ({ type: "order", unit: 1, order: { kind: "go", tile: to } });

describe("with no tool", () => {
  test("fog and ground send the active cartographer, and Shift or a long press queues", () => {
    expect(point(16.5, 8.5).click()).toEqual({ verb: "explore", command: go(tile(16, 8)) });
    expect(point(7.5, 12.5).click()).toEqual({ verb: "walk", command: go(tile(7, 12)) });
    const queued = { ...go(tile(16, 8)), queue: true };
    expect(point(16.5, 8.5, { queue: true }).click().command).toEqual(queued);
    expect(point(16.5, 8.5).longPress().command).toEqual(queued);
  });

  test("a click on a commission's pennant walks to its foot", () => {
    expect(point(17.5, 13.6).click().command).toEqual(go(tile(17, 14)));
  });

  test("nothing is hit off the map", () => {
    expect(point(-0.1, 3).hit).toBeNull();
    expect(point(3, 20).hit).toBeNull();
  });

  test("a walker is hit where it is drawn, head included", () => {
    expect(point(6, 14.9).click()).toEqual({ verb: "select", select: { kind: "cartographer", id: 2 } });
    expect(point(6.6, 15.5).hit.target).toBeNull();
    expect(point(6, 15.5).rightClick().command).toEqual({ type: "specialise", unit: 2 });
  });

  test("of a cartographer and the place behind it, the nearer is hit", () => {
    expect(point(2.5, 2.5).click().select).toEqual({ kind: "camp" });
    expect(point(2.1, 2.5).click().select).toEqual({ kind: "cartographer", id: 1 });
  });

  test("a node takes a worker, past the worker and the coin on it", () => {
    expect(point(8.6, 2.5).click()).toMatchObject({
      select: { kind: "node", id: 10 },
      command: { type: "assignWorker", tile: tile(8, 2) },
    });
  });

  test("a full node, or a right-click, only selects; a node under fog is walked to", () => {
    expect(point(8.5, 5.5).click()).toEqual({ verb: "select", select: { kind: "node", id: 11 } });
    expect(point(8.5, 2.5).rightClick()).toEqual({ verb: "select", select: { kind: "node", id: 10 } });
    expect(point(15.5, 2.5).click().command).toEqual(go(tile(15, 2)));
  });

  test("a ruin is investigated, and a shadow is attacked even with a drop on it", () => {
    expect(point(4.5, 8.5).click().command).toMatchObject({ order: { kind: "investigate", site: 20 } });
    expect(point(10.5, 18.5).click().command).toMatchObject({ order: { kind: "attack", shadow: 50 } });
  });

  test("a drop takes near misses on clear ground, but never a click on the fog or a queued one", () => {
    expect(point(10.3, 10.5).click().command).toEqual({ type: "collect", drop: 60 });
    expect(point(12.3, 10.5).click().command).toEqual(go(tile(12, 10)));
    expect(point(11.5, 10.5, { queue: true }).click().verb).toBe("walk");
  });

  test("a tower's lantern, a worker and a road are selected, but the road's verge is walked to", () => {
    expect(point(1.5, 11.5).click().select).toEqual({ kind: "tower", id: 30 });
    expect(point(5.5, 5.5).click().select).toEqual({ kind: "worker", id: 41 });
    expect(point(5, 2.6).click().select).toEqual({ kind: "route", id: 70 });
    expect(point(5, 2.9).click().verb).toBe("walk");
  });
});

describe("with a tool", () => {
  test("a tower goes on the tile whoever stands there, and Shift keeps the tool", () => {
    const tool = { kind: "tower" } as const;
    expect(point(5.5, 5.5, { tool }).click()).toMatchObject({
      command: { type: "buildTower", tile: tile(5, 5) },
      tool: POINTER,
    });
    expect(point(5.5, 5.5, { tool, queue: true }).click().tool).toBe(tool);
    expect(point(5.5, 5.5, { tool }).rightClick()).toEqual({ verb: "nothing", tool: POINTER });
  });

  test("a route is two clicks, each snapping to a place", () => {
    const { tool, command } = point(3.4, 2.5, { tool: { kind: "route", from: null } }).click();
    expect([tool, command]).toEqual([{ kind: "route", from: view.camp }, undefined]);
    expect(point(4.5, 9.4, { tool }).click().command).toEqual({
      type: "openRoute",
      from: view.camp,
      to: tile(4, 8),
    });
  });

  test("a patrol is laid point by point, and closed on its first or its last", () => {
    const first = point(3.5, 4.5, { tool: { kind: "patrol", waypoints: [] } }).click();
    expect(point(3.5, 4.5, { tool: first.tool }).click()).toEqual({ verb: "nothing" });
    const { tool } = point(7.5, 9.5, { tool: first.tool }).click();
    const order = { kind: "patrol", waypoints: [tile(3, 4), tile(7, 9)] };
    expect(point(3.5, 4.5, { tool }).click()).toMatchObject({ command: { order }, tool: POINTER });
    expect(point(7.5, 9.5, { tool }).click().command).toMatchObject({ order });
  });

  test.each([
    [{ kind: "worker" }, { type: "assignWorker", tile: tile(8, 2) }],
    [{ kind: "hint" }, { type: "buyHint", tile: tile(8, 2) }],
    [{ kind: "rally" }, { type: "setRally", tile: tile(8, 2) }],
    [{ kind: "guard" }, { type: "order", unit: 1, order: { kind: "guard", tile: tile(8, 2) } }],
    [
      { kind: "moveWorker", worker: 41 },
      { type: "moveWorker", worker: 41, tile: tile(8, 2) },
    ],
  ] as const)("%o gives its own command", (tool, command) => {
    expect(point(8.5, 2.5, { tool }).click().command).toEqual(command);
  });
});
