import { expect, test } from "vitest";
import type { Entry } from "#kit/codex/types";
import { Codex } from "#shell/codex/codex";

const entry = (name: string, about = "", rest: Partial<Entry> = {}): Entry => ({
  id: name,
  name,
  about,
  icon: {},
  sections: [],
  ...rest,
});
const entries = [
  entry("Lamp", "", { sections: [{ figures: [{ name: "Gold a night", value: "3", link: "Gold" }] }] }),
  entry("Café", "Takes gold."),
  entry("Gold Seam"),
  entry("Gold"),
  entry("Pick (iron)", "", { see: ["Lamp"] }),
  entry("Gold, not yet found", "", { gap: true }),
];
const codex = new Codex([{ name: "Things", icon: {}, entries }]);
const found = (query: string) => codex.search(query).map(({ name }) => name);

test("a search puts the very name first, then names, descriptions and figures, and skips gaps", () => {
  expect(found("gold")).toEqual(["Gold", "Gold Seam", "Café", "Lamp"]);
});

test("a search needs every word, in any order, case or accent, and takes signs as they are", () => {
  expect(found("  GOLD cafe ")).toEqual(["Café"]);
  expect(found("(iron")).toEqual(["Pick (iron)"]);
  expect(found(".*")).toEqual([]);
});

test("a search finds a word by its other forms, its start, the end of a name, or with a letter wrong", () => {
  for (const query of ["lamps", "la", "amp", "lanp"]) expect(found(query), query).toEqual(["Lamp"]);
  expect(found("taking")).toEqual(["Café"]);
  expect(found("lanterns")).toEqual([]);
});

test("a language that writes no spaces is searched by its words", () => {
  const chapter = { name: "物", icon: {}, entries: [entry("塔", "霧を払う灯りです"), entry("森")] };
  expect(new Codex([chapter]).search("灯り").map(({ name }) => name)).toEqual(["塔"]);
});

test("text links the first mention of each other entry, by its longest whole name", () => {
  const spans = codex.spansOf("A Lamp by a Gold Seam: Golden Gold, Gold and a Pick (iron).", entries[0]!);
  const marked = spans.map(({ text, link }) => (link ? `<${link.id}>` : text));
  expect(marked.join("")).toBe("A Lamp by a <Gold Seam>: Golden <Gold>, Gold and a <Pick (iron)>.");
});

test("a link is related in both directions", () => {
  const related = (id: string) => codex.relatedTo(codex.find(id)!).map(({ name }) => name);
  expect([related("Gold"), related("Lamp"), related("Pick (iron)")]).toEqual([
    ["Lamp"],
    ["Pick (iron)"],
    ["Lamp"],
  ]);
});

test("a name that two glossaries share leads to the reader's own, and a search opens the earlier", () => {
  const theirs = [entry("Mine", "", { id: "mine", see: ["gold"] }), entry("Gold", "", { id: "gold" })];
  const both = new Codex([
    ...codex.chapters,
    { name: "Theirs", icon: {}, entries: theirs, glossary: "theirs" },
  ]);
  const linksOn = (page: Entry) =>
    both.spansOf("Gold, a Lamp, a Mine", page).flatMap(({ link }) => link?.id ?? []);
  expect([linksOn(entries[1]!), linksOn(theirs[0]!)]).toEqual([["Gold", "Lamp"], ["gold"]]);
  expect(
    both
      .search("gold")
      .map(({ id }) => id)
      .slice(0, 2),
  ).toEqual(["Gold", "gold"]);
});
