// For holding a game's codex to its content tables.
import { readdirSync } from "node:fs";
import { onTestFinished } from "vitest";

export async function tablesIn(folder: URL, leaveOut: string[]): Promise<Record<string, unknown>> {
  const files = readdirSync(folder).filter((file) => !leaveOut.includes(file));
  return Object.assign({}, ...(await Promise.all(files.map((file) => import(new URL(file, folder).href)))));
}

function watchNumbers(table: unknown, path: string, unread: Set<string>) {
  if (typeof table !== "object" || table === null) return;
  for (const [key, { value, enumerable }] of Object.entries(Object.getOwnPropertyDescriptors(table))) {
    if (!enumerable) continue;
    if (typeof value !== "number") {
      watchNumbers(value, `${path}.${key}`, unread);
      continue;
    }
    unread.add(`${path}.${key}`);
    Object.defineProperty(table, key, { get: () => (unread.delete(`${path}.${key}`), value) });
    onTestFinished(() => void Object.defineProperty(table, key, { value, writable: true }));
  }
}

/** The path of every number in the tables. Until the test ends, each is struck off when anything reads it. */
export function watchFigures(tables: Record<string, unknown>) {
  const unread = new Set<string>();
  for (const [name, table] of Object.entries(tables)) watchNumbers(table, name, unread);
  return unread;
}
