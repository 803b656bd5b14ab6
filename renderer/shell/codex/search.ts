import MiniSearch, { type SearchOptions } from "minisearch";
import type { Chapter, Entry } from "#kit/codex/types";
import { t } from "#locales/text";

/** What a match counts for in each part of an entry. `tails` lets "stone" find Lodestone. */
const WEIGHTS = { name: 16, aliases: 16, about: 2, tails: 2, rest: 1 };
const SHORTEST_STEM = 3;
/** The share of a word's letters that may be wrong, when nothing matches as typed. */
const MISTYPED = 0.2;

const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });

/** Without case or accents, so that a search need not match either. */
function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();
}

function tokenize(text: string): string[] {
  return [...segmenter.segment(plain(text))].filter((part) => part.isWordLike).map((part) => part.segment);
}

function tailsOf(word: string): string[] {
  return Array.from({ length: Math.max(0, word.length - SHORTEST_STEM) }, (_, index) =>
    word.slice(index + 1),
  );
}

/** Takes off the endings that the language lists, so that all the forms of a word meet. */
function stemmer(): (word: string) => string {
  const endings = plain(t("codex.endings")).split(" ");
  const stem = (word: string): string => {
    const ending = endings.find(
      (end) => end && word.endsWith(end) && word.length - end.length >= SHORTEST_STEM,
    );
    return ending ? stem(word.slice(0, -ending.length)) : word;
  };
  return stem;
}

export function wordsOf({ name, about, sections }: Entry): string[] {
  const inSections = sections.flatMap(({ title, text, figures = [] }) => [
    ...[title, text].filter((words) => words !== undefined),
    ...figures.flatMap((figure) => [figure.name, figure.value]),
  ]);
  return [name, about, ...inSections];
}

/**
 * Gives the entries that hold every word of a query, or its start. The one that it names is first.
 * Of two that match alike, the one with more links is the likelier: a tower, before an upgrade for towers.
 */
export function searchOver(
  chapters: Chapter[],
  linksOf: (entry: Entry) => number,
): (query: string) => Entry[] {
  const stem = stemmer();
  const stemsOf = (text: string): string => tokenize(text).map(stem).join(" ");
  const pages = chapters.flatMap((chapter) =>
    chapter.entries.filter(({ gap }) => !gap).map((entry) => ({ chapter, entry, links: linksOf(entry) })),
  );
  const index = new MiniSearch({
    fields: Object.keys(WEIGHTS),
    tokenize,
    // The whole word is kept too, for a query that stops inside its ending.
    processTerm: (word) => [...new Set([word, stem(word)])],
    searchOptions: {
      processTerm: stem,
      boost: WEIGHTS,
      boostDocument: (id: number) => Math.log(Math.E + pages[id]!.links),
      combineWith: "AND",
      prefix: true,
    },
  });
  index.addAll(
    pages.map(({ chapter, entry }, id) => {
      const [name, about, ...rest] = wordsOf(entry);
      const tails = tokenize(entry.name).flatMap(tailsOf).join(" ");
      return { id, name, about, aliases: entry.aliases, tails, rest: [chapter.name, ...rest].join("\n") };
    }),
  );

  /** Where two games share a name, the one that comes first in the book is opened. */
  const glossaryPlaceOf = (entry: Entry): number => {
    const { glossary } = chapters.find(({ entries }) => entries.includes(entry))!;
    return chapters.findIndex((chapter) => chapter.glossary === glossary);
  };

  return (query) => {
    const find = (options?: SearchOptions): Entry[] =>
      index.search(query, options).map(({ id }) => pages[id as number]!.entry);
    const asTyped = find();
    const found = asTyped.length > 0 ? asTyped : find({ fuzzy: MISTYPED });
    const wanted = stemsOf(query);
    const named = found.filter(({ name }) => stemsOf(name) === wanted);
    named.sort((a, b) => glossaryPlaceOf(a) - glossaryPlaceOf(b));
    // Mine and Mining have the same stem.
    const spelt = named.filter(({ name }) => plain(name) === plain(query.trim()));
    return [...new Set([...spelt, ...named, ...found])];
  };
}
