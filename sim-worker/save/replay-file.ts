import { strToU8 } from "fflate";
import { replaySchema } from "../engine/replay";
import { parseObject } from "../protocol/json";
import { MOST_NAME_LENGTH } from "../protocol/limits";
import { REPLAY_FORMAT } from "../protocol/log";
import { BadInput } from "../protocol/outcome";
import { z } from "../protocol/zod";
import { checked } from "./checked";
import { textOf } from "./save-file";

const FORMAT_VERSION = 1;

const versionSchema = z.object({ formatVersion: z.int().positive() });

export const replayFileSchema = replaySchema.extend({
  /** The layout of its two states. The first replays did not say. */
  sectionVersion: z.int().positive().default(1),
  /** The kingdom's. */
  name: z.string().max(MOST_NAME_LENGTH).default(""),
  edited: z.boolean().default(false),
});
export type ReplayFile = z.infer<typeof replayFileSchema>;

export function writeReplay(replay: ReplayFile): Uint8Array {
  return strToU8(JSON.stringify({ format: REPLAY_FORMAT, formatVersion: FORMAT_VERSION, ...replay }));
}

export function readReplay(bytes: Uint8Array): ReplayFile {
  const envelope = parseObject(textOf(bytes));
  if (envelope.format !== REPLAY_FORMAT) {
    const detail = `it is not a replay, as its "format" is not "${REPLAY_FORMAT}"`;
    throw new BadInput({ cause: "foreign", detail });
  }
  const { formatVersion } = checked([], () => versionSchema.parse(envelope));
  if (formatVersion > FORMAT_VERSION) {
    throw new BadInput({ cause: "newer", detail: `the replay has format version ${formatVersion}` });
  }
  return checked([], () => replayFileSchema.parse(envelope));
}
