// The library of runs: every kingdom's logs, in one folder beside the saves.
import { joined, lengthOf, sameBytes } from "#core/bytes";
import { MOST_BYTES } from "#core/limits";
import type { Stamp } from "../card";
import { type Log, type LogCard, MOST_RECORDS, headerOf, isEnd, recordsIn, writeRecord } from "../log";
import type { FileEntry, Files } from "./files";
import { stemOf } from "./names";

/** The library's limits. They leave out each kingdom's runs in play, which are always kept. */
export const MOST_LOGS = 50;
export const MOST_LOG_BYTES = 32 * 1024 * 1024;

/** Each append leaves the last end record behind as waste. A file that would grow past this factor is written whole. */
const MOST_GROWTH = 2;

const LOG_NAME = /^(.+)\.([1-9]\d{0,8})\.cflog$/s;

export interface ListedLog extends FileEntry, Stamp {
  /** The stem of its slot. */
  slot: string;
  number: number;
  /** Null if the file is damaged. */
  card: LogCard | null;
}

export function logName(slot: string, number: number): string {
  return `${stemOf(slot)}.${number}.cflog`;
}

/** Newest first. Files that are not ours are left out, and so are never pruned. */
export async function listLogs(files: Files, only: string | null): Promise<ListedLog[]> {
  const logs: ListedLog[] = [];
  for (const file of await files.list("replays")) {
    const [, slot, number] = LOG_NAME.exec(file.name) ?? [];
    if (!slot || (only !== null && stemOf(slot) !== stemOf(only))) continue;
    const bytes = await files.read("replays", file.name).catch(() => null);
    const { serial = 0, savedAt = 0, card = null } = (bytes && headerOf(bytes)) ?? {};
    logs.push({ ...file, slot: stemOf(slot), number: Number(number), serial, savedAt, card });
  }
  return logs.sort((a, b) => b.serial - a.serial);
}

/** What to append so that the stored file reads as `records` do. Null if it must be written whole. */
function missingFrom(stored: Uint8Array, records: Uint8Array[]): Uint8Array | null {
  const present = recordsIn(stored);
  const parts = present.filter((record) => !isEnd(record));
  const endsCleanly =
    present.at(-1)?.header.length && lengthOf(present.map(({ bytes }) => bytes)) === stored.length;
  if (!endsCleanly || !parts.every(({ bytes }, at) => sameBytes(bytes, records[at]))) return null;
  const missing = records.slice(parts.length);
  const mostBytes = Math.min(MOST_GROWTH * lengthOf(records), MOST_BYTES);
  const fits =
    stored.length + lengthOf(missing) <= mostBytes && present.length + missing.length <= MOST_RECORDS;
  return fits ? joined(missing) : null;
}

export async function storeLog(files: Files, slot: string, log: Log, stamp: Stamp): Promise<void> {
  const parts = recordsIn(log.bytes);
  const end = parts.pop();
  if (!end || !isEnd(end)) throw new Error("That is not a log.");
  const records = [...parts.map(({ bytes }) => bytes), writeRecord({ ...end.header, ...stamp }, end.body)];
  const name = logName(slot, log.number);
  const writeWhole = (): Promise<void> => files.write("replays", name, joined(records));

  const stored = await files.read("replays", name).catch(() => null);
  const missing = stored && missingFrom(stored, records);
  await (missing ? files.append("replays", name, missing).catch(writeWhole) : writeWhole());
}

/** Whether it is the log of one of the runs that its kingdom's save is in. */
export function isInPlay(log: ListedLog, logs: ListedLog[], slots: string[]): boolean {
  const follows = ({ slot, number, card }: ListedLog): boolean =>
    slot === log.slot && number > log.number && (!card || !log.card || card.game === log.card.game);
  return slots.map(stemOf).includes(log.slot) && !logs.some(follows);
}

/** `logs` is newest first. The oldest go, and a run that was left unfinished goes before any that was finished. */
export function surplusLogs(logs: ListedLog[], slots: string[]): ListedLog[] {
  const past = logs.filter((log) => !isInPlay(log, logs, slots));
  const finished = past.filter(({ card }) => card && card.outcome !== "unfinished");
  // The newest stays whatever it is, since it may be about to be watched.
  const byPriority = [...new Set([...past.slice(0, 1), ...finished, ...past])];
  let bytes = 0;
  return byPriority.filter(({ size }, at) => at >= MOST_LOGS || (bytes += size) > MOST_LOG_BYTES);
}
