// Inflates untrusted bytes a piece at a time, so that a bomb is stopped whatever size it claims to have.
import { Decompress } from "fflate";
import { joined } from "#core/bytes";
import { refuseIfOversized } from "./json";

/** Deflate expands a thousandfold at most, so a bomb is caught within a few megabytes of the limit. */
export const PIECE_LENGTH = 4096;
/** More than the longest block that deflate stores whole. Input that gives nothing for this long is past the end. */
const MOST_IDLE_BYTES = 70_000;

export function* piecesOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += PIECE_LENGTH) yield bytes.subarray(at, at + PIECE_LENGTH);
}

/** Throws `BadInput` past the size limit, and a plain error if the stream is broken. Whatever follows it is ignored. */
export function inflate(pieces: Iterable<Uint8Array>): Uint8Array {
  const parts: Uint8Array[] = [];
  let size = 0;
  let idleBytes = 0;
  const stream = new Decompress((part) => {
    refuseIfOversized((size += part.length));
    if (part.length > 0) idleBytes = 0;
    parts.push(part);
  });
  for (const piece of pieces) {
    if ((idleBytes += piece.length) > MOST_IDLE_BYTES) break;
    stream.push(piece);
  }
  stream.push(new Uint8Array(), true);
  return joined(parts);
}
