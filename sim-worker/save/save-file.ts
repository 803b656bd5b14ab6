import { strFromU8, strToU8 } from "fflate";
import { digest } from "../protocol/digest";
import { BadInput } from "../protocol/outcome";
import { z } from "../protocol/zod";
import { checked } from "./checked";
import { type Kingdom, kingdomSchema } from "./kingdom";

const FORMAT = "cartographers-fog-save";
export const FORMAT_VERSION = 1;

const envelopeSchema = z.object({ format: z.literal(FORMAT), formatVersion: z.int(), data: z.unknown() });

export function writeSave(kingdom: Kingdom): Uint8Array {
  const envelope = {
    format: FORMAT,
    formatVersion: FORMAT_VERSION,
    checksum: digest(kingdom),
    data: kingdom,
  };
  return strToU8(JSON.stringify(envelope, null, 2));
}

export function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(strFromU8(bytes));
  } catch {
    throw new BadInput({ cause: "incomplete", detail: "the file is not complete JSON" });
  }
}

export function readSave(bytes: Uint8Array): Kingdom {
  const envelope = envelopeSchema.safeParse(parseJson(bytes));
  if (!envelope.success)
    throw new BadInput({ cause: "foreign", detail: "the file is not a save of this game" });
  const { formatVersion, data } = envelope.data;
  if (formatVersion > FORMAT_VERSION) {
    throw new BadInput({ cause: "newer", detail: `the save has format version ${formatVersion}` });
  }
  return checked(["data"], () => kingdomSchema.parse(data));
}
