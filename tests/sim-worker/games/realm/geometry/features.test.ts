import { describe, expect, it } from "vitest";
import { tileAt } from "#core/grid";
import { type Country, UNCHARTED } from "#games/realm/geometry/country";
import { findFeatures } from "#games/realm/geometry/features";
import { findWaters } from "#games/realm/geometry/rivers";

/** Meadow, forest, water and mountain are . T ~ ^, and anything else is uncharted. Camp is at the top left. */
function surveyFrom(...rows: string[]): Country {
  const terrain = Uint8Array.from(rows.join(""), (mark) =>
    ".T~^".includes(mark) ? ".T~^".indexOf(mark) : UNCHARTED,
  );
  return {
    width: rows[0]!.length,
    height: rows.length,
    camp: 0,
    terrain,
    held: new Uint8Array(terrain.length),
  };
}

const found = (chartedMap: Country) =>
  findFeatures(chartedMap, "heartlands").map(({ kind, tiles }) => `${kind} ${tiles.length}`);

describe("finding features", () => {
  it("names connected areas by kind and size, and passes over scraps", () => {
    const chartedMap = surveyFrom(
      "^^^^^^.^^.TTTTT",
      "^^^^^^.^^.TTTTT",
      "......^...TTTTT",
      "~~~.T..~~......",
      "~~~.T..~~......",
    );
    expect(found(chartedMap)).toEqual(["lake 6", "range 12", "peak 4", "forest 15"]);
  });

  it("tells a river from the lake that it feeds, and runs it from its spring", () => {
    const chartedMap = surveyFrom(
      "............",
      "~~~....~~~~.",
      "~~~~~~~~....",
      "~~~..~......",
      ".....~......",
      "............",
    );
    const { rivers, still } = findWaters(chartedMap);
    expect(still).toHaveLength(9);
    expect(rivers.map(({ course, rises }) => [course[0], course.at(-1), rises])).toEqual([
      [tileAt(chartedMap, 10, 1), tileAt(chartedMap, 2, 2), true],
      [tileAt(chartedMap, 5, 4), tileAt(chartedMap, 5, 2), true],
    ]);
  });

  it("gives no spring to a river that comes out of the fog", () => {
    expect(findWaters(surveyFrom("?.....?", "?~~~~~?", "?.....?")).rivers).toMatchObject([{ rises: false }]);
  });

  it("calls land an island only once all its shore is charted", () => {
    const shore = ["~~~~~~", "~~~~~~"];
    expect(found(surveyFrom(...shore, "~~..~~", "~~..~~", ...shore))).toContain("island 4");
    expect(found(surveyFrom(...shore, "~~..??", "~~..~~", ...shore))).not.toContain("island 4");
  });

  it("parts a great plain among several names, and suits them to the region", () => {
    const chartedMap = surveyFrom(...Array<string>(20).fill(".".repeat(40)));
    expect(found(chartedMap)).toEqual(Array(4).fill("plain 200"));
    expect(findFeatures(chartedMap, "goldenExpanse")[0]!.kind).toBe("desert");
  });

  it("calls no part of a sea a lake", () => {
    const arm = "~".repeat(20) + "?".repeat(15) + "~".repeat(5);
    const chartedMap = surveyFrom(...Array<string>(22).fill(arm), ...Array<string>(2).fill("~".repeat(40)));
    expect(new Set(findFeatures(chartedMap, "heartlands").map(({ kind }) => kind))).toEqual(new Set(["sea"]));
  });

  it("keeps a feature's anchor as more of it is charted", () => {
    const anchor = (row: string) => findFeatures(surveyFrom(row, row, row), "heartlands")[0]!.anchor;
    expect(anchor("..TTTTT????")).toBe(anchor("..TTTTTTTTT"));
  });
});
