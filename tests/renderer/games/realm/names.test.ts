import { describe, expect, it } from "vitest";
import { keysOf } from "#core/objects";
import { type PlaceKind, nameOfPlace, placeName } from "#screens/realm/names";
import { english } from "#tests/support/english";

const namesOf = (seed: string, kind: PlaceKind, variant = 0): string[] =>
  Array.from({ length: 20 }, (_, tile) => placeName(seed, kind, tile, variant));

describe("place names", () => {
  it("are the same each time, and differ with the seed and the variant", () => {
    expect(namesOf("fen", "village")).toEqual(namesOf("fen", "village"));
    expect(namesOf("fen", "village")).not.toEqual(namesOf("moor", "village"));
    expect(namesOf("fen", "village")).not.toEqual(namesOf("fen", "village", 1));
  });

  it.each(keysOf(english.places.forms))("for a %s are whole words, and seldom repeat", (kind) => {
    const names = namesOf("{{root}} 霧", kind);
    for (const name of names) expect(name).toMatch(/^[A-Z][A-Za-z’ ]{3,24}$/);
    expect(names.join()).not.toMatch(/(\w)\1\1|hh|ww/);
    expect(new Set(names).size).toBeGreaterThanOrEqual(15);
  });

  it("are not given twice in a map, and stay as more of it is named", () => {
    const rivers = Array.from({ length: 30 }, (_, anchor) => ({ kind: "river" as const, anchor }));
    const namesAmong = (places: typeof rivers): string[] =>
      places.map((place) => nameOfPlace({ seed: "fen", places }, place));
    const names = namesAmong(rivers);
    expect(new Set(rivers.map(({ anchor }) => placeName("fen", "river", anchor))).size).toBeLessThan(
      rivers.length,
    );
    expect([new Set(names).size, names[0]]).toEqual([rivers.length, placeName("fen", "river", 0)]);
    expect(namesAmong(rivers.slice(0, 20))).toEqual(names.slice(0, 20));
  });
});
