import { expect, test } from "vitest";
import { type Letter, afterKey, afterPen, lettersOf } from "#screens/realm/ford/writing";

const shown = (letters: Letter[], written: number) =>
  letters
    .slice(0, written)
    .map(({ text }) => text)
    .join("");

function typed(lines: string[], keys: string) {
  const letters = lettersOf(lines);
  return shown(
    letters,
    [...keys].reduce((written, key) => afterKey(letters, written, key), 0),
  );
}

test("typing needs no capitals, stops or accents, and a wrong key writes nothing", () => {
  expect(typed(["Wren’s Ford."], "wrens ford")).toBe("Wren’s Ford.");
  expect(typed(["Wren’s Ford."], "WxRe")).toBe("Wre");
  expect(typed(["Gué d’Éloi"], "gue d'eloi and more")).toBe("Gué d’Éloi");
});

test("the pen writes the name by letters and the rest by words, in any script", () => {
  const letters = lettersOf(["鷦の瀬", "She was here."]);
  const presses = [];
  for (let written = 0; written < letters.length;)
    presses.push(shown(letters, (written = afterPen(letters, written))));
  expect(presses).toEqual(["鷦", "鷦の", "鷦の瀬", "鷦の瀬She ", "鷦の瀬She was ", "鷦の瀬She was here."]);
  expect(afterPen(letters, letters.length)).toBe(letters.length);
});
