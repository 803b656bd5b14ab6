import { expect, test } from "vitest";
import { loadChapters } from "../../../renderer/games/registry";
import { Codex, wordsOf } from "../../../renderer/shell/codex/codex";
import { STORY_FRAGMENTS } from "../../../sim-worker/games/realm/content/places";

test("every entry of every game is worded and pictured, and every link leads somewhere", async () => {
  const codex = new Codex(await loadChapters({ storyFragments: STORY_FRAGMENTS }));
  expect(new Set(codex.entries.map(({ id }) => id)).size).toBe(codex.entries.length);
  for (const entry of codex.entries) {
    const words = [codex.chapterOf(entry).name, ...wordsOf(entry)];
    const unworded = words.filter(
      (text) =>
        !text || /\b(codex|content|realm|homeward|delve\w*|atlas\w*)\.\w|\{\{|undefined|NaN/.test(text),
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
