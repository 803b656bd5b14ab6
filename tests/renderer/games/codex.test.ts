import { expect, test } from "vitest";
import { REGION_IDS } from "#games/realm/content/regions";
import { STORY_FRAGMENTS, localFragmentsOf } from "#games/realm/content/story";
import { GAMES } from "#screens/registry";
import "#shell/games";
import { Codex } from "#shell/codex/codex";
import { wordsOf } from "#shell/codex/search";

const writers = await Promise.all(Object.values(GAMES).map((game) => game.loadCodex!()));
const found = {
  view: undefined,
  profiles: [{ storyFragments: STORY_FRAGMENTS, localFragments: REGION_IDS.flatMap(localFragmentsOf) }],
};
const codex = new Codex(writers.flatMap((write) => write(found)));

test("every entry of every game is worded and pictured, and every link leads somewhere", () => {
  expect(new Set(codex.entries.map(({ id }) => id)).size).toBe(codex.entries.length);
  for (const entry of codex.entries) {
    const words = [codex.chapterOf(entry).name, ...wordsOf(entry)];
    const unworded = words.filter(
      (text) =>
        !text ||
        /\b(codex|content|realm|homeward|delve\w*|atlas\w*|clans\w*)\.\w|\{\{|⟦|undefined|NaN/.test(text),
    );
    expect(unworded, entry.id).toEqual([]);
    expect(entry.icon, entry.id).toBeDefined();
    const links = entry.sections.flatMap(({ figures = [] }) => figures.flatMap(({ link }) => link ?? []));
    expect(
      [...links, ...(entry.see ?? [])].filter((id) => !codex.find(id)),
      entry.id,
    ).toEqual([]);
  }
});

test.each([
  ["towers", "Lantern Tower"],
  ["tower", "Lantern Tower"],
  ["CP", "Cartography Points"],
  ["ascend", "Ascension"],
  ["ascending", "Ascension"],
  ["ascention", "Ascension"],
  ["torch", "Torches"],
  ["shadows", "Shadow"],
  ["workers", "Worker"],
  ["mason’s", "Mason's Mark"],
  ["routes", "Trade Routes"],
  ["roads", "Road"],
  ["fog", "The Fog"],
  ["camp", "The Camp"],
  ["deep fog", "Deep Fog"],
])("a search for %j opens %s", (query, name) => {
  expect(codex.search(query)[0]?.name).toBe(name);
});

test("every entry is opened by a search for its own name", () => {
  const missed = codex.entries.filter(({ name }) => codex.search(name)[0]?.name !== name);
  expect(missed.map(({ name }) => name)).toEqual([]);
});
