// How the words go on to the scrap. It knows no alphabet, so it serves for any translation.

/** A letter, with the spaces and stops that follow it. */
export interface Letter {
  text: string;
  line: number;
}

const LETTER = /[^\p{L}\p{N}]*[\p{L}\p{N}][^\p{L}\p{N}]*/gu;

export function lettersOf(lines: string[]): Letter[] {
  return lines.flatMap((words, line) => (words.match(LETTER) ?? []).map((text) => ({ text, line })));
}

function bare(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();
}

/** How many letters are written after a key. Case and accents do not matter, and a wrong key leaves no blot. */
export function afterKey(letters: Letter[], written: number, key: string): number {
  const next = letters[written];
  return next && bare(next.text) === bare(key) ? written + 1 : written;
}

/** How many are written after a press of the pen: a letter of the name, or a word of what follows it. */
export function afterPen(letters: Letter[], written: number): number {
  const last = letters.findIndex(
    ({ text, line }, at) =>
      at >= written && (line === 0 || /\s$/.test(text) || letters[at + 1]?.line !== line),
  );
  return last < 0 ? written : last + 1;
}
