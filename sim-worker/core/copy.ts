import { isTypedArray } from "./typed-array";

/** A deep copy of plain data and grids, many times quicker than packing it. */
export function copyOf<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  if (isTypedArray(value)) return value.slice() as Value;
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = copyOf(copy[key]);
  return copy;
}

type Parts = Record<string | number, unknown>;

/** As `copyOf`, but each part that is still as it was in `last`, an earlier copy, is that copy's. Grids are always new. */
export function copyAgain<Value>(value: Value, last: unknown): Value {
  if (typeof value !== "object" || value === null) return value;
  if (typeof last !== "object" || last === null || isTypedArray(value)) return copyOf(value);
  if (Array.isArray(value) !== Array.isArray(last) || isTypedArray(last)) return copyOf(value);
  if (Array.isArray(value)) return itemsAgain(value, last as unknown[]) as Value;
  return fieldsAgain(value as Parts, last as Parts) as Value;
}

function itemsAgain(items: unknown[], last: unknown[]): unknown[] {
  if (items.length !== last.length) return items.map((item, at) => copyAgain(item, last[at]));
  let copy = last;
  for (let at = 0; at < items.length; at++) {
    if (items[at] === last[at]) continue;
    const item = copyAgain(items[at], last[at]);
    if (item === last[at]) continue;
    if (copy === last) copy = last.slice();
    copy[at] = item;
  }
  return copy;
}

function fieldsAgain(fields: Parts, last: Parts): Parts {
  let copy = last;
  let unmatched = Object.keys(last).length;
  for (const key in fields) {
    const was = last[key];
    if (was === undefined) return copyOf(fields);
    unmatched--;
    if (fields[key] === was) continue;
    const field = copyAgain(fields[key], was);
    if (field === was) continue;
    if (copy === last) copy = { ...last };
    copy[key] = field;
  }
  return unmatched === 0 ? copy : copyOf(fields);
}
