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
  if (Array.isArray(value)) return (Array.isArray(last) ? itemsAgain(value, last) : copyOf(value)) as Value;
  return (last.constructor === Object ? fieldsAgain(value as Parts, last as Parts) : copyOf(value)) as Value;
}

function itemsAgain(items: unknown[], last: unknown[]): unknown[] {
  let copy = items.length === last.length ? last : last.slice(0, items.length);
  for (let at = 0; at < items.length; at++) {
    const item = copyAgain(items[at], last[at]);
    if (at < last.length && item === last[at]) continue;
    if (copy === last) copy = last.slice();
    copy[at] = item;
  }
  return copy;
}

function fieldsAgain(fields: Parts, last: Parts): Parts {
  let copy = last;
  let count = 0;
  for (const key in fields) {
    const was = last[key];
    if (was === undefined) return copyOf(fields);
    count++;
    const field = copyAgain(fields[key], was);
    if (field === was) continue;
    if (copy === last) copy = { ...last };
    copy[key] = field;
  }
  return count === Object.keys(last).length ? copy : copyOf(fields);
}
