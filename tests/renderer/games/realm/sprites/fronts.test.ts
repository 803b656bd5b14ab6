import { describe, expect, test } from "vitest";
import { tileAt } from "#core/grid";
import type { FrontView } from "#games/realm/view/types";
import { wayAhead } from "#screens/realm/land/courses";
import { Walls } from "#screens/realm/sprites/walls";
import { worldCentre } from "#stage/geometry";
import { view } from "./stage";

const path = Array.from({ length: 9 }, (_, step) => tileAt(view, step + 1, 4));
const gathering: FrontView = {
  ...{ id: 1, target: { kind: "stores", tile: path.at(-1)!, id: null }, path, step: 0 },
  ...{ stride: { from: path[0]!, to: path[0]!, start: 0, end: 0 }, doing: "gathering" },
  ...{ warning: { start: 0, end: 100 }, arrivesAt: 260, ranks: { wraith: 3 } },
  ...{ hp: 9, mostHp: 9, towers: 0, defenders: 0 },
};
const stride = { from: path[2]!, to: path[3]!, start: 140, end: 160 };
const marching: FrontView = { ...gathering, doing: "marching", step: 3, stride };

function show(walls: Walls, fronts: FrontView[], tick: number, seconds: number) {
  walls.update({ ...view, fronts }, tick, seconds);
  return { ...walls.all[0] };
}

test("a front's way runs from part way through its stride to its goal", () => {
  const way = wayAhead(view, marching, 150);
  const [from, to] = [worldCentre(view, stride.from), worldCentre(view, stride.to)];
  expect(way[0]).toEqual({ x: (from.x + to.x) / 2, y: from.y });
  expect(way.at(-1)).toEqual(worldCentre(view, marching.target.tile));
});

describe("a wall", () => {
  test("swells through its warning, facing its goal", () => {
    const walls = new Walls();
    const [early, late] = [10, 100].map((tick) => show(walls, [gathering], tick, 1));
    expect(early!.size).toBeLessThan(0.7);
    expect(late).toMatchObject({ size: 1, heading: { x: 1, y: 0 } });
  });

  test("recoils only while it is halted", () => {
    const walls = new Walls();
    expect(show(walls, [{ ...marching, doing: "halted" }], 160, 2).recoil).toBe(1);
    expect(show(walls, [marching], 160, 2).recoil).toBe(0);
  });

  test("outlasts its front for a moment, and is then forgotten", () => {
    const walls = new Walls();
    show(walls, [marching], 160, 2);
    expect(show(walls, [], 161, 0.5).dissolved).toBeGreaterThan(0);
    show(walls, [], 162, 5);
    expect(walls.all).toEqual([]);
  });
});
