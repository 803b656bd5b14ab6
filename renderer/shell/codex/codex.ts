import type { Chapter, Entry } from "#kit/codex/types";
import { searchOver } from "./search";

/** A run of text, which leads somewhere if it is an entry's name. */
export interface Span {
  text: string;
  link?: Entry;
}

/** The entries that a chapter's text can name, and a pattern that finds their names. */
interface Glossary {
  byName: Map<string, Entry>;
  names: RegExp;
}

function glossaryOf(chapters: Chapter[]): Glossary {
  const entries = chapters.flatMap((chapter) => chapter.entries);
  // Of two entries with one name, the earlier is the one meant.
  const byName = new Map(entries.toReversed().map((entry) => [entry.name, entry]));
  const longestFirst = [...byName.keys()].sort((a, b) => b.length - a.length);
  const escaped = longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  return { byName, names: new RegExp(`(?<!\\p{L})(${escaped.join("|")})(?!\\p{L})`, "u") };
}

/** Chapters, with the ways from one entry to another: by id, by search, and by name. */
export class Codex {
  readonly entries: Entry[];
  private readonly byId: Map<string, Entry>;
  private readonly glossaries = new Map<string | undefined, Glossary>();
  private searcher?: (query: string) => Entry[];

  constructor(readonly chapters: Chapter[]) {
    this.entries = chapters.flatMap((chapter) => chapter.entries);
    this.byId = new Map(this.entries.map((entry) => [entry.id, entry]));
    for (const { glossary } of chapters) {
      if (this.glossaries.has(glossary)) continue;
      this.glossaries.set(glossary, glossaryOf(chapters.filter((other) => other.glossary === glossary)));
    }
  }

  find(id: string | undefined): Entry | undefined {
    return id === undefined ? undefined : this.byId.get(id);
  }

  chapterOf(entry: Entry): Chapter {
    return this.chapters.find(({ entries }) => entries.includes(entry))!;
  }

  /** The index is built at the first search, so the book opens no later for it. */
  search(query: string): Entry[] {
    this.searcher ??= searchOver(this.chapters, (entry) => this.relatedTo(entry).length);
    return this.searcher(query);
  }

  /** The entries that it points to, and those that point to it. */
  relatedTo(entry: Entry): Entry[] {
    const pointsHere = (other: Entry): boolean =>
      other.see?.includes(entry.id) ||
      other.sections.some(({ figures }) => figures?.some(({ link }) => link === entry.id));
    const named = (entry.see ?? []).flatMap((id) => this.find(id) ?? []);
    return [...new Set([...named, ...this.entries.filter(pointsHere)])].filter((other) => other !== entry);
  }

  /** Splits text from an entry's page at the first mention of each other entry. */
  spansOf(text: string, on: Entry): Span[] {
    const { byName, names } = this.glossaries.get(this.chapterOf(on).glossary)!;
    const linked = new Set([on.name]);
    const spans: Span[] = [];
    text.split(names).forEach((part, index) => {
      const isLink = index % 2 === 1 && !linked.has(part);
      const last = spans.at(-1);
      if (isLink) spans.push({ text: part, link: byName.get(part) });
      else if (last && !last.link) last.text += part;
      else spans.push({ text: part });
      linked.add(part);
    });
    return spans;
  }
}
