import { strFromU8 } from "fflate";
import { resumableDigest } from "#core/digest";
import { nullIfBad } from "#core/result";
import { type Card, type Stamp, cardSchema } from "../card";
import { saveEnvelopeIn } from "../game-file";
import { writeJson } from "../json";

/** The game writes the checksum within this many bytes of the start. */
const HEAD_LENGTH = 256;

/** One save mostly follows another of the same kingdom, whose Archives it shares. */
const digest = resumableDigest();

/** The card is null if the bytes do not even look like a save. */
export interface StoredSave {
  bytes: Uint8Array;
  card: Card | null;
}

function cardIn(envelope: unknown): Card | null {
  return cardSchema.safeParse(envelope).data ?? null;
}

export function cardOf(bytes: Uint8Array): Card | null {
  return cardIn(nullIfBad(() => saveEnvelopeIn(bytes)));
}

/** Names what a save that the game wrote holds, whatever stamp the store has given it. */
export function checksumOf(bytes: Uint8Array): string {
  return /"checksum": ?"(\w+)"/.exec(strFromU8(bytes.subarray(0, HEAD_LENGTH), true))?.[1] ?? "";
}

/** Throws unless the bytes are a whole save, so that nothing else can ever replace one. Returns a way to stamp it. */
export function verified(bytes: Uint8Array): (stamp: Stamp) => StoredSave {
  const { summary, data, ...header } = saveEnvelopeIn(bytes);
  if (header.checksum !== digest(data)) throw new Error("The save does not match its checksum.");
  return (stamp) => {
    const envelope = { ...header, stamp, summary, data };
    return { bytes: writeJson(envelope, 2), card: cardIn(envelope) };
  };
}
