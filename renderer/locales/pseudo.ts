// A stand-in translation, made from the English. Text with no accents on screen was never translated,
// and a box that cuts off its closing bracket is too small for a longer language.

export const PSEUDO_LOCALE = "en-XA";

const PLAIN = "aeiouycnsAEIOUYCNS";
const ACCENTED = "àéîöûýçñšÀÉÎÖÛÝÇÑŠ";
const GROWTH = 0.3;

export type Strings = { [key: string]: string | Strings } | readonly (string | Strings)[];

export function pseudoText(text: string): string {
  const parts = text.split(/(\{\{.*?\}\}|\$t\(.*?\))/);
  const accented = parts.map((part, index) => {
    if (index % 2 === 1) return part;
    return part.replace(/[a-z]+/gi, (word) => {
      const letters = [...word].map((letter) => ACCENTED[PLAIN.indexOf(letter)] ?? letter);
      return letters.join("") + "é".repeat(Math.round(word.length * GROWTH));
    });
  });
  return `[${accented.join("")}]`;
}

export function pseudoStrings(strings: Strings): Strings {
  return Object.fromEntries(
    Object.entries(strings).map(([key, value]) => [
      key,
      typeof value === "string" ? pseudoText(value) : pseudoStrings(value),
    ]),
  );
}
