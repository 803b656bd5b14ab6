import { expect, test } from "vitest";
import { copyAgain, copyOf } from "#core/copy";
import { memoizeInPlace } from "#core/memoize";

const partsOf = (value): unknown[] =>
  typeof value === "object" && value !== null ? [value, ...Object.values(value).flatMap(partsOf)] : [];

const SHAPES = [
  null,
  3,
  [],
  [1, 2],
  [{ a: 1 }, { b: [2] }, null],
  {},
  { a: 1 },
  { b: 1 },
  { a: undefined },
  { a: 1, b: { c: [1] } },
  { a: null, b: { c: [1, 2] } },
  { 0: 1, 1: 2 },
  Uint8Array.of(1, 2),
];

test("a copy made again is true and shares nothing with its source, whatever the last was, and leaves that alone", () => {
  for (const value of SHAPES) {
    for (const earlier of SHAPES) {
      const last = copyOf(earlier);
      const copy = copyAgain(value, last);
      expect(copy).toStrictEqual(value);
      expect(partsOf(copy).filter((part) => partsOf(value).includes(part))).toEqual([]);
      expect(last).toStrictEqual(earlier);
    }
  }
});

test("a copy made again keeps the parts that have not changed", () => {
  const state = { units: [{ hex: 1 }, { hex: 2 }], cities: [{ size: 1 }] };
  const last = copyOf(state);
  state.units[1]!.hex = 3;
  const { units, cities } = copyAgain(state, last);
  expect(cities).toBe(last.cities);
  expect(units[0]).toBe(last.units[0]);
  expect(units[1]).toEqual({ hex: 3 });
});

test("no copy of an object has the answers that are kept on it", () => {
  const listed = memoizeInPlace(({ size }: { size: number }) => [size]);
  const city = { size: 1 };
  const answer = listed(city);
  expect(listed({ ...city, size: 2 })).toEqual([2]);
  expect(listed(copyAgain({ size: 3 }, city))).toEqual([3]);
  expect(listed(city)).toBe(answer);
  expect(city).toStrictEqual({ size: 1 });
});
