/** Repeated multiplication, which unlike `Math.pow` gives the same bits on every engine. */
export function power(base: number, wholeExponent: number): number {
  let result = 1;
  for (let round = 0; round < wholeExponent; round++) result *= base;
  return result;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** The first item with the lowest score. Items that score Infinity are never chosen. */
export function leastBy<Item>(items: Iterable<Item>, scoreOf: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let bestScore = Infinity;
  for (const item of items) {
    const score = scoreOf(item);
    if (!(score < bestScore)) continue;
    best = item;
    bestScore = score;
  }
  return best;
}

export function sumBy<Item>(items: Iterable<Item>, valueOf: (item: Item) => number): number {
  let sum = 0;
  for (const item of items) sum += valueOf(item);
  return sum;
}

/** Of at least one value. Infinity counts as any other. */
export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => (a === b ? 0 : a - b));
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}
