// A run's log, as far as it can be told without knowing any game: records, each a line of JSON and a deflated body.
import { strFromU8 } from "fflate";
import { joined } from "#core/bytes";
import { MOST_NAME_LENGTH } from "#core/limits";
import { z } from "#core/zod";
import { OUTCOMES } from "#kingdom/definition";
import { summarySchema } from "./card";
import { writeJson } from "./json";

export const REPLAY_FORMAT = "cartographers-fog-replay";
export const REPLAY_EXTENSION = "cfreplay";
export const LOG_FORMAT = "cartographers-fog-log";
export const LOG_EXTENSION = "cflog";

/** Over twice as many as the parts that fit within the limit on values. */
export const MOST_RECORDS = 4096;
const NEWLINE = 10;

const label = z.string().max(MOST_NAME_LENGTH);
const seconds = z.number().nonnegative();

/** What the library shows of a run. */
const logCardSchema = summarySchema.extend({
  game: label,
  name: label,
  setup: z.object({ seed: label, daily: label.optional() }).catchall(label.optional()),
  outcome: z.enum(OUTCOMES),
  /** The run's age where the log begins, and where it ends. */
  from: seconds,
  to: seconds,
  /** In a game of turns, the one that it ends in. */
  turn: z.int().nonnegative().optional(),
  edited: z.boolean(),
});
export type LogCard = z.infer<typeof logCardSchema>;

/** Strict, so that a damaged header of an end record cannot pass for this. */
const partHeaderSchema = z.strictObject({
  format: z.literal(LOG_FORMAT),
  /** The checksum and length are of the deflated body. */
  checksum: z.string(),
  length: z.int().nonnegative(),
});

const endHeaderSchema = z.object({
  ...partHeaderSchema.shape,
  /** Version 0.1 gave none. Its log is a single end record, which runs to the end of the file. */
  length: z.int().nonnegative().optional(),
  serial: z.number(),
  savedAt: z.int().min(0).max(1e15),
  card: logCardSchema,
});
export type EndHeader = z.infer<typeof endHeaderSchema>;

const headerSchema = z.union([partHeaderSchema, endHeaderSchema]);

/** A part holds a stretch of the recording. An end holds all that follows the parts before it, and the last state. */
export interface LogRecord {
  header: z.infer<typeof headerSchema>;
  body: Uint8Array;
  /** The header's line and the body. */
  bytes: Uint8Array;
}

/** A kingdom's logs are numbered from 1, and the highest of each game is that game's run in play. */
export interface Log {
  number: number;
  bytes: Uint8Array;
}

export function isEnd(record: LogRecord): record is LogRecord & { header: EndHeader } {
  return "card" in record.header;
}

export function writeRecord(header: LogRecord["header"], body: Uint8Array): Uint8Array {
  return joined([writeJson(header), Uint8Array.of(NEWLINE), body]);
}

function firstRecord(bytes: Uint8Array): LogRecord | null {
  const bodyStart = bytes.indexOf(NEWLINE) + 1;
  try {
    const header = headerSchema.parse(JSON.parse(strFromU8(bytes.subarray(0, bodyStart))));
    const end = header.length === undefined ? bytes.length : bodyStart + header.length;
    return end > bytes.length
      ? null
      : { header, body: bytes.subarray(bodyStart, end), bytes: bytes.subarray(0, end) };
  } catch {
    return null;
  }
}

/** The records before the first that is cut short or has no header. No checksum is checked. */
export function recordsIn(log: Uint8Array): LogRecord[] {
  const records: LogRecord[] = [];
  for (let rest = log; rest.length > 0 && records.length < MOST_RECORDS;) {
    const record = firstRecord(rest);
    if (!record) break;
    records.push(record);
    rest = rest.subarray(record.bytes.length);
  }
  return records;
}

/** The last end record's header. Undefined if the bytes do not even look like a log. */
export function headerOf(log: Uint8Array): EndHeader | undefined {
  return recordsIn(log).findLast(isEnd)?.header;
}
