import { describe, expect, test } from "vitest";
import { NAMING } from "#games/realm/content/features";
import { realmGame } from "#games/realm/definition";
import { Scene, type Setting, block } from "../scene";

const LAKE = block(6, 9, -2, 1);
const WOOD = block(-12, -7, -2, 2);
const surveyed = (setting?: Setting) => new Scene({ surveyed: true, water: LAKE, forest: WOOD, ...setting });

describe("a stretch of country", () => {
  test("is named when its last tile is charted, and pays once by its size", () => {
    const scene = surveyed().chart(LAKE.slice(1));
    expect(scene.wait(3).view.places).toEqual([]);
    expect(scene.gain("knowledge", () => scene.chart(LAKE).wait(5))).toBe(
      Math.round(NAMING.reward.knowledge + LAKE.length * NAMING.rewardPerTile.knowledge),
    );
    expect(scene.view.places).toMatchObject([{ kind: "lake", name: null }]);
    expect(scene.view.places[0]!.tiles.toSorted()).toEqual(LAKE.toSorted());
  });

  test("waits its turn when another is charted with it, and open ground has no name", () => {
    const scene = surveyed().chart(block(-30, 29, -20, 19));
    const counts = [0, 1, 2].map(() => scene.wait(1).view.places.length);
    expect([counts, scene.view.places.map(({ kind }) => kind)]).toEqual([
      [1, 2, 2],
      ["lake", "forest"],
    ]);
  });

  test("needs none of its deep fog charted, and has no name if it lies mostly there", () => {
    const named = (deep: number[]) =>
      surveyed({ deep })
        .chart(LAKE.filter((tile) => !deep.includes(tile)))
        .wait(1).view.places.length;
    expect([named(block(9, 9, -2, 1)), named(block(7, 9, -2, 1))]).toEqual([1, 0]);
  });
});

describe("renaming", () => {
  function named() {
    const scene = surveyed().chart(LAKE).wait(1);
    const place = scene.view.places[0]!.id;
    return { scene, rename: (name: string) => scene.run.order({ type: "renamePlace", place, name }) };
  }

  test.each([
    "霧の湖",
    "بحيرة الضباب",
    "\u{1F9ED} Lake \u{1F468}\u200D\u{1F469}\u200D\u{1F467}",
    "half an emoji \uD83E",
    '<b>"Mere"</b> {name} \\',
    "__proto__",
    "W".repeat(NAMING.longestName),
  ])("%j is kept as it was typed, through a save, and pays nothing", (name) => {
    const { scene, rename } = named();
    expect(scene.gain("knowledge", () => (expect(rename(name)).toBeNull(), scene.wait(2)))).toBe(0);
    const saved = new TextEncoder().encode(JSON.stringify(realmGame.pack(scene.realm)));
    const loaded = realmGame.unpack(JSON.parse(new TextDecoder().decode(saved)));
    expect(realmGame.view(loaded).places).toMatchObject([{ name }]);
  });

  test.each([
    "two\nlines",
    "two\u2028lines",
    "two\u2029parts",
    "a\ttab",
    "nul\0",
    "\u001B[31mred",
    "\u0085",
    "W".repeat(NAMING.longestName + 1),
  ])("%j is refused", (name) => {
    expect(named().rename(name)).toEqual({ reason: "malformed" });
  });

  test("spaces round a name are dropped, and a blank one gives the first name back", () => {
    const { scene, rename } = named();
    const names = [" Mere ", "", "Tarn", " \u3000"].map((name) => (rename(name), scene.view.places[0]!.name));
    expect(names).toEqual(["Mere", null, "Tarn", null]);
  });

  test("what is no place cannot be renamed", () => {
    const { scene } = named();
    expect(scene.whyNot({ type: "renamePlace", place: scene.hero.id, name: "Mere" })).toBe("gone");
  });
});
