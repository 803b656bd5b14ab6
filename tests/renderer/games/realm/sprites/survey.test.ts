import { describe, expect, test } from "vitest";
import { disc, tileAt } from "#core/grid";
import { pennantArt, reachedPennantArt } from "#screens/realm/art/pennant";
import { lettersOf, placeNameArt } from "#screens/realm/art/place-names";
import { pinsOf } from "#screens/realm/land/minimap/pins";
import { drawCommissions } from "#screens/realm/sprites/commissions";
import { layOutNames, uncrowded } from "#screens/realm/sprites/name-layout";
import { PlaceNames } from "#screens/realm/sprites/written-names";
import { TILE_SIZE } from "#stage/geometry";
import { stage, view } from "./stage";

const MAP = { width: 60, height: 40, camp: 0, nodes: [], sites: [] };
const wood = (id: number, y: number, name = "Badger Wood") => {
  const anchor = tileAt(MAP, 30, y);
  return { id, kind: "forest" as const, anchor, tiles: disc(MAP, anchor, 3), name };
};
const layOut = (...places: Parameters<typeof layOutNames<ReturnType<typeof wood>>>[1]) =>
  layOutNames(MAP, places, ({ name }) => name);

describe("a place's name", () => {
  test("runs beside its river", () => {
    const tiles = Array.from({ length: 12 }, (_, step) => tileAt(MAP, 10 + step, 10 + step));
    const [name] = layOutNames(MAP, [{ id: 1, kind: "river", tiles }], () => "The Lode");
    expect(name!.angle).toBeCloseTo(Math.PI / 4);
    expect(Math.abs(name!.x - name!.y)).toBeGreaterThan(TILE_SIZE);
  });

  test("makes way for an older one, and is left out from afar if they would meet", () => {
    const names = layOut(wood(1, 20), wood(2, 20));
    expect(names[0]).toEqual(layOut(wood(1, 20))[0]);
    expect(Math.abs(names[1]!.y - names[0]!.y)).toBeGreaterThan(names[0]!.size);
    expect([1, 2].map((magnify) => uncrowded(names, magnify).length)).toEqual([2, 1]);
  });

  test("stays within a few tiles however wide its letters are", () => {
    const { left, right } = placeNameArt(layOut(wood(1, 20, "森".repeat(40)))[0]!);
    expect(left + right).toBeLessThan(12 * TILE_SIZE);
  });

  test("is never cut inside a character, nor where its letters join", () => {
    expect(lettersOf("e\u0301\u{1F469}\u200D\u{1F33E}森")).toHaveLength(3);
    expect(lettersOf("غابة")).toHaveLength(1);
  });

  test("is written afresh when it is new or changed, but not when a save is opened", () => {
    const names = new PlaceNames();
    const agesAt = (clock: number, ...places: ReturnType<typeof wood>[]) => {
      names.update({ ...view, ...MAP, places }, clock);
      return names.at(1).map((name) => names.ageOf(name, clock));
    };
    expect(agesAt(1, wood(1, 10))).toEqual([Infinity]);
    expect(agesAt(2, wood(1, 10), wood(2, 30))).toEqual([Infinity, 0]);
    expect(agesAt(5, wood(1, 10, "Beaver Wood"), wood(2, 30))).toEqual([0, 3]);
  });
});

describe("a commission's marks", () => {
  const marks = [5, 9].map((tile) => ({ tile, pays: {}, reached: tile === 5 }));
  const commissions = [{ id: 1, kind: "bounds" as const, feature: null, marks, reward: {} }];

  test("fly a pennant until they are reached, and are then ticked", () => {
    const { scene, page } = stage({ view: { ...view, commissions } });
    drawCommissions(scene);
    const standing = page.drawn.slice(-2).map(({ picture }) => picture);
    expect(standing[0]).toBe(reachedPennantArt);
    expect(standing[1]!.up).toBe(pennantArt(0).up);
  });

  test("are pinned on the minimap while they wait, as glimpsed ruins are", () => {
    const pins = pinsOf({ ...view, commissions, sites: [], hints: [{ tile: 3, kind: "ruin" }] });
    expect(pins.filter(([kind]) => kind === "pennant" || kind === "unsearched")).toEqual([
      ["unsearched", 3],
      ["pennant", 9],
    ]);
  });
});
