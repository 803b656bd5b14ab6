// A replay, packed for keeping beside a save.
import { deflateSync, strToU8 } from "fflate";
import { joined, lengthOf } from "#core/bytes";
import { checked } from "#core/checked";
import { fingerprint } from "#core/digest";
import { BadInput } from "#core/result";
import { z } from "#core/zod";
import { legacyHookDecode } from "#encoding";
import { NO_STAMP } from "./card";
import { inflate, piecesOf } from "./inflate";
import {
  type JsonSize,
  asciiJson,
  findObject,
  measureObject,
  parseObject,
  refuseIfOversized,
  totalWithinLimits,
} from "./json";
import { LOG_FORMAT, type LogCard, type LogRecord, isEnd, recordsIn, writeRecord } from "./log";
import { type ReplayFile, replayFileSchema } from "./replay-file";

/** Commands, checkpoints and marks wait in the end record until there are this many, since a few deflate poorly. */
const PART_ENTRIES = 256;

/** A moment at which the run was saved. Its hash tells which save the log leads to, with no need to play it through. */
const markSchema = z.object({
  tick: z.int().nonnegative(),
  /** How many had been given. Orders given in a pause change the state and not the tick. */
  commands: z.int().nonnegative(),
  hash: z.string(),
});
export type Mark = z.infer<typeof markSchema>;

const logSchema = z.object({ replay: replayFileSchema, marks: z.array(markSchema) });

const list = z.array(z.unknown());
/** Each record's body is a piece of the whole, in the same shape. */
const pieceSchema = z.object({ replay: z.looseObject({ commands: list, checkpoints: list }), marks: list });

export interface LogFile {
  card: LogCard;
  replay: ReplayFile;
  marks: Mark[];
}

interface PackedRecord extends JsonSize {
  bytes: Uint8Array;
}

/** With a card it is an end record, and without one a part. */
function pack(piece: object, card?: LogCard): PackedRecord {
  const json = asciiJson(piece);
  const size = measureObject(json);
  // An end record is packed every few seconds of play, so speed matters more than size.
  const body = deflateSync(strToU8(json), { level: 1 });
  const header = { format: LOG_FORMAT, checksum: fingerprint(body), length: body.length } as const;
  return { ...size, bytes: writeRecord(card ? { ...header, ...NO_STAMP, card } : header, body) };
}

/** Writes one log again and again as it grows. What has gone into a part is never packed again. */
export class LogWriter {
  private readonly parts: PackedRecord[] = [];
  private inParts = { commands: 0, checkpoints: 0, marks: 0 };

  /** Throws `BadInput` rather than write a log that is too large to read. */
  write(log: LogFile): Uint8Array {
    const { start, ...replay } = log.replay;
    const { parts, inParts } = this;
    const commands = replay.commands.slice(inParts.commands);
    const checkpoints = replay.checkpoints.slice(inParts.checkpoints);
    const marks = log.marks.slice(inParts.marks);
    if (parts.length === 0 || lengthOf([commands, checkpoints, marks]) >= PART_ENTRIES) {
      parts.push(pack({ replay: { ...(parts.length === 0 && { start }), commands, checkpoints }, marks }));
      this.inParts = {
        commands: replay.commands.length,
        checkpoints: replay.checkpoints.length,
        marks: log.marks.length,
      };
      return this.write(log);
    }
    const records = [...parts, pack({ replay: { ...replay, commands, checkpoints }, marks }, log.card)];
    totalWithinLimits(records);
    return joined(records.map(({ bytes }) => bytes));
  }
}

function broken(): BadInput {
  return new BadInput({ cause: "incomplete", detail: { id: "brokenLog" } });
}

function unpack(body: Uint8Array): string {
  try {
    return legacyHookDecode(inflate(piecesOf(body)));
  } catch (error) {
    throw error instanceof BadInput ? error : broken();
  }
}

function isWhole({ header, body }: LogRecord): boolean {
  return header.checksum === fingerprint(body);
}

/** Reads as far as the last end record that is whole, and has only whole parts before it. */
export function readLog(bytes: Uint8Array): LogFile {
  refuseIfOversized(bytes.length);
  const records = recordsIn(bytes);
  const damaged = records.findIndex((record) => !isEnd(record) && !isWhole(record));
  if (damaged >= 0) records.splice(damaged);
  const end = records.filter(isEnd).findLast(isWhole);
  if (!end) throw broken();
  const parts = records.slice(0, records.indexOf(end)).filter((record) => !isEnd(record));

  let size: JsonSize = { length: 0, values: 0 };
  const pieces = [...parts, end].map(({ body }) => {
    const json = unpack(body);
    const span = findObject(json);
    size = totalWithinLimits([size, { ...measureObject(json, span[0]), length: json.length }]);
    return checked([], () => pieceSchema.parse(parseObject(json, span)));
  });
  const replay = {
    ...pieces.at(-1)!.replay,
    start: pieces[0]!.replay.start,
    commands: pieces.flatMap((piece) => piece.replay.commands),
    checkpoints: pieces.flatMap((piece) => piece.replay.checkpoints),
  };
  const marks = pieces.flatMap((piece) => piece.marks);
  return { card: end.header.card, ...checked([], () => logSchema.parse({ replay, marks })) };
}
