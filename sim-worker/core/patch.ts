// A snapshot is the difference between two views, so its size follows what changed and not the size of
// the map. Applying one keeps the identity of every unchanged part, so `===` tells the screen what to redraw.
import { type TypedArray, isTypedArray } from "./typed-array";

export type Patch =
  | { to: unknown }
  | { keys: Record<string, Patch>; dropped?: string[] }
  | { items: [index: number, patch: Patch][]; length: number }
  | { cells: Uint32Array; values: TypedArray };

type Fields = Record<string, unknown>;

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !isTypedArray(value);
}

/** Returns undefined when nothing differs. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (Array.isArray(before) && Array.isArray(after)) return diffItems(before, after);
  if (isFields(before) && isFields(after)) return diffFields(before, after);
  if (isTypedArray(before) && isTypedArray(after)) return diffCells(before, after);
  return { to: after };
}

function diffItems(before: unknown[], after: unknown[]): Patch | undefined {
  const items: [number, Patch][] = [];
  for (let index = 0; index < after.length; index++) {
    const patch = diff(before[index], after[index]);
    if (patch) items.push([index, patch]);
  }
  return items.length > 0 || before.length !== after.length ? { items, length: after.length } : undefined;
}

function diffFields(before: Fields, after: Fields): Patch | undefined {
  let keys: Record<string, Patch> | undefined;
  for (const key in after) {
    const patch = diff(before[key], after[key]);
    if (patch) (keys ??= {})[key] = patch;
  }
  let dropped: string[] | undefined;
  for (const key in before) if (!(key in after)) (dropped ??= []).push(key);
  if (dropped) return { keys: keys ?? {}, dropped };
  return keys && { keys };
}

function diffCells(before: TypedArray, after: TypedArray): Patch | undefined {
  if (before.constructor !== after.constructor || before.length !== after.length) return { to: after };
  const cells: number[] = [];
  for (let cell = 0; cell < after.length; cell++) if (before[cell] !== after[cell]) cells.push(cell);
  if (cells.length === 0) return undefined;
  const values = after.slice(0, cells.length);
  cells.forEach((cell, index) => (values[index] = after[cell]!));
  return { cells: Uint32Array.from(cells), values };
}

/** Never changes `before`. */
export function applyPatch<Value>(before: Value, patch: Patch | undefined): Value {
  if (!patch) return before;
  if ("to" in patch) return patch.to as Value;
  if ("cells" in patch) {
    const grid = (before as TypedArray).slice();
    patch.cells.forEach((cell, index) => (grid[cell] = patch.values[index]!));
    return grid as Value;
  }
  if ("items" in patch) {
    const items = (before as unknown[]).slice(0, patch.length);
    for (const [index, change] of patch.items) items[index] = applyPatch(items[index], change);
    return items as Value;
  }
  const fields = { ...(before as Fields) };
  for (const key in patch.keys) fields[key] = applyPatch(fields[key], patch.keys[key]);
  for (const key of patch.dropped ?? []) delete fields[key];
  return fields as Value;
}
