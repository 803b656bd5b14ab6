// A replay, packed for keeping beside a save.
import { deflateSync, inflateSync, strToU8 } from "fflate";
import { NO_STAMP } from "../protocol/card";
import { fingerprint } from "../protocol/digest";
import { parseObject, refuseIfOversized } from "../protocol/json";
import { LOG_FORMAT, type LogCard, joinLog, splitLog } from "../protocol/log";
import { BadInput } from "../protocol/outcome";
import { decodeText } from "../protocol/text";
import { z } from "../protocol/zod";
import { checked } from "./checked";
import { type ReplayFile, replayFileSchema } from "./replay-file";

/** A moment at which the run was saved. Its hash tells which save the log leads to, with no need to play it through. */
const markSchema = z.object({
  tick: z.int().nonnegative(),
  /** How many had been given. Orders given in a pause change the state and not the tick. */
  commands: z.int().nonnegative(),
  hash: z.string(),
});
export type Mark = z.infer<typeof markSchema>;

const bodySchema = z.object({ replay: replayFileSchema, marks: z.array(markSchema) });

export interface LogFile {
  card: LogCard;
  replay: ReplayFile;
  marks: Mark[];
}

export function writeLog({ card, replay, marks }: LogFile): Uint8Array {
  const json = strToU8(JSON.stringify({ replay, marks }));
  // A log is packed every few seconds of play, so speed matters more than size.
  const body = deflateSync(json, { level: 1 });
  return joinLog(
    { format: LOG_FORMAT, checksum: fingerprint(body), size: json.length, ...NO_STAMP, card },
    body,
  );
}

function inflate(body: Uint8Array, size: number): Uint8Array {
  try {
    return inflateSync(body, { out: new Uint8Array(size) });
  } catch {
    throw new BadInput({ cause: "invalid", detail: "the log cannot be unpacked" });
  }
}

export function readLog(bytes: Uint8Array): LogFile {
  refuseIfOversized(bytes.length);
  const log = splitLog(bytes);
  if (!log || log.header.checksum !== fingerprint(log.body)) {
    throw new BadInput({ cause: "incomplete", detail: "the log is cut short or damaged" });
  }
  const body = parseObject(decodeText(inflate(log.body, log.header.size)));
  return { card: log.header.card, ...checked([], () => bodySchema.parse(body)) };
}
