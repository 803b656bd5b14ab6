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
