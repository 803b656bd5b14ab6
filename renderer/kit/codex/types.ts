// What a game hands the codex. It is all worded already, so the shell needs to know nothing of the game.
import type { Glyph } from "#ui/icon";

/** A named number, as one line of a section. */
export interface Figure {
  name: string;
  value: string;
  /** The id of the entry that the name leads to. */
  link?: string;
}

export interface Passage {
  title?: string;
  /** The name of any other entry in it becomes a link. */
  text?: string;
  figures?: Figure[];
  /** Whether the section stands for something that the player has yet to find. */
  gap?: boolean;
}

/** Paints the picture at the head of a page, over the whole canvas. */
export type Illustration = (sheet: CanvasRenderingContext2D) => void;

export interface Entry {
  /** Unique among all the games. */
  id: string;
  name: string;
  /** Other words that a reader may search for it by. They are not shown. */
  aliases?: string;
  icon: Glyph;
  /** The `src` of a small picture that stands for it in the index, in place of its icon. */
  emblem?: () => string;
  illustration?: Illustration;
  about: string;
  sections: Passage[];
  /** The ids of related entries. Each will lead back here too. */
  see?: string[];
  /** Whether the entry stands for something that the player has yet to find. */
  gap?: boolean;
}

export interface Chapter {
  name: string;
  icon: Glyph;
  entries: Entry[];
  /** Names in its text lead only to chapters with the same glossary, so that a Worker of one game is not another's. */
  glossary?: string;
}
