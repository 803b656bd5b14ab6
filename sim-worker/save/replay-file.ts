import { strToU8 } from "fflate";
import { type Replay, replaySchema } from "../engine/replay";
import { parseObject } from "../protocol/json";
import { BadInput } from "../protocol/outcome";
import { z } from "../protocol/zod";
import { checked } from "./checked";
import { textOf } from "./save-file";

const FORMAT = "cartographers-fog-replay";
const FORMAT_VERSION = 1;

const envelopeSchema = z.looseObject({ format: z.literal(FORMAT), formatVersion: z.int() });

export function writeReplay(replay: Replay): Uint8Array {
  return strToU8(JSON.stringify({ format: FORMAT, formatVersion: FORMAT_VERSION, ...replay }));
}

export function readReplay(bytes: Uint8Array): Replay {
  const envelope = envelopeSchema.safeParse(parseObject(textOf(bytes)));
  if (!envelope.success)
    throw new BadInput({ cause: "foreign", detail: "the file is not a replay of this game" });
  if (envelope.data.formatVersion > FORMAT_VERSION) {
    throw new BadInput({
      cause: "newer",
      detail: `the replay has format version ${envelope.data.formatVersion}`,
    });
  }
  return checked([], () => replaySchema.parse(envelope.data));
}
