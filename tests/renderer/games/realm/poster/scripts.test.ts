import { describe, expect, it } from "vitest";
import { distance, tilesWhere } from "#core/grid";
import type { ArchivedMap } from "#games/realm/archive/archived-map";
import { unpackMap } from "#games/realm/archive/codec";
import { UNCHARTED } from "#games/realm/geometry/country";
import { INKED_AT, asItWasCharted, chartingOrder, fromTheBeacon } from "#screens/realm/poster/inking/scripts";
import { layOut, pointOf } from "#screens/realm/poster/layout";
import { furnitureSizes } from "#screens/realm/poster/paint/furniture";
import { subjectOf } from "#screens/realm/poster/subject";
import { FRAME } from "#stage/print/border";
import { A2 } from "#stage/print/paper";
import { FIRST_VERSION_MAP } from "#tests/support/archives";

const map = unpackMap(FIRST_VERSION_MAP) as ArchivedMap;
const subject = subjectOf(map, "Avalon");
const layout = layOut(map, FRAME, furnitureSizes(subject));
const charted = tilesWhere(map, (tile) => map.terrain[tile] !== UNCHARTED);
const isRising = (values: number[]) => values.every((value, at) => at === 0 || value >= values[at - 1]!);

describe("an archived map's poster", () => {
  it("explains the lava, its vents and the caravan's road, and says what the errand was", () => {
    const meanings = subject.legend.map(({ meaning }) => meaning);
    expect(meanings).toEqual(expect.arrayContaining(["Lava", "Vent", "Waystation", "Caravan’s Road"]));
    expect(subject.words.errand).toContain("caravan");
  });

  it("writes the name of Wren's Ford at the ford", () => {
    const { landmarks } = subjectOf(
      { ...map, errand: "ford", landmarks: [{ kind: "ford", tile: map.camp + 1 }] },
      "",
    );
    expect(landmarks.find(({ sign }) => sign === "ford")).toMatchObject({
      tile: map.camp + 1,
      name: "Wren’s Ford",
    });
  });
});

describe("a time-lapse", () => {
  it("charts the ground in the order that it was charted", () => {
    const order = chartingOrder(map);
    const byStep = charted
      .filter((tile) => map.chartedAt[tile])
      .sort((a, b) => map.chartedAt[a]! - map.chartedAt[b]!);
    expect(isRising(byStep.map((tile) => order[tile]!))).toBe(true);
    expect(order[byStep[0]!]).toBeCloseTo((map.chartedAt[byStep[0]!]! * map.stepSeconds) / map.seconds);
    expect(order[byStep.at(-1)!]).toBe(1);
  });

  it("inks ground with no times outward from the camp, and before any that has one", () => {
    const outward = charted.toSorted((a, b) => distance(map, map.camp, a) - distance(map, map.camp, b));
    const untimed = chartingOrder({ ...map, chartedAt: map.chartedAt.map(() => 0) });
    expect(isRising(outward.map((tile) => untimed[tile]!))).toBe(true);
    expect([untimed[map.camp], untimed[outward.at(-1)!]]).toEqual([0, 1]);

    const chartedAt = map.chartedAt.map((step) => (step < 20 ? 0 : step));
    const order = chartingOrder({ ...map, chartedAt });
    const times = (isTimed: boolean) =>
      charted.filter((tile) => chartedAt[tile]! > 0 === isTimed).map((tile) => order[tile]!);
    expect(Math.max(...times(false))).toBeLessThanOrEqual(Math.min(...times(true)));
  });

  it("begins at the camp, and has cleared the whole page by the time the ink dries", () => {
    const { groundAt } = asItWasCharted(map, layout);
    expect(groundAt(pointOf(layout, map, map.camp))).toBeLessThan(0.05);
    expect(groundAt({ x: 0, y: 0 })).toBeCloseTo(INKED_AT);
  });
});

describe("victory", () => {
  it("never looks past the paper's edge, wherever the beacon is, and ends on the whole of it", () => {
    for (const camp of [charted[0]!, map.camp, charted.at(-1)!]) {
      const { viewAt } = fromTheBeacon({ ...map, camp }, layout);
      for (let progress = 0; progress < 1; progress += 0.1) {
        const { centre, zoom } = viewAt(progress);
        expect(Math.abs(centre.x / A2.width - 0.5) + 0.5 / zoom).toBeLessThan(0.5001);
        expect(Math.abs(centre.y / A2.height - 0.5) + 0.5 / zoom).toBeLessThan(0.5001);
      }
      expect(viewAt(1)).toEqual({ centre: { x: A2.width / 2, y: A2.height / 2 }, zoom: 1 });
    }
  });
});
