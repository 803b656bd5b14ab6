import { base64urlnopad } from "@scure/base";
import { Decompress, deflateSync, strToU8 } from "fflate";
import { parseObject, refuseIfOversized } from "../protocol/json";
import { BadInput } from "../protocol/outcome";
import { decodeText } from "../protocol/text";

const VERSION = 1;

/** A line break or a mail client's quoting can fall anywhere, the prefix included. */
const PREFIX = new RegExp(["C", "F", "O", "G", "(\\d{1,3})", "\\."].join("[\\s>]{0,12}"), "g");
/** Text round a share string may speak of the prefix before the real one comes. */
const MOST_PREFIXES_TRIED = 4;

/** Deflate expands a thousandfold at most, so a bomb is caught within a few megabytes of the limit. */
const PIECE_LENGTH = 4096;
/** More than the longest block that deflate stores whole. Input that gives nothing for this long is past the end. */
const MOST_IDLE_BYTES = 70_000;

export function toShareString(save: Uint8Array): string {
  const compact = strToU8(JSON.stringify(parseObject(decodeText(save))));
  return `CFOG${VERSION}.${base64urlnopad.encode(deflateSync(compact, { level: 9 }))}`;
}

/** Skips all that is not base64url. Words after the string are decoded too, but deflate knows where it ends. */
function* decodedPieces(text: string, start: number): Generator<Uint8Array> {
  let digits = "";
  for (let at = start; at < text.length; at += PIECE_LENGTH) {
    digits += text.slice(at, at + PIECE_LENGTH).replace(/[^\w-]+/g, "");
    const whole = digits.length - (digits.length % 4);
    yield base64urlnopad.decode(digits.slice(0, whole));
    digits = digits.slice(whole);
  }
  if (digits) yield base64urlnopad.decode(digits.padEnd(4, "A"));
}

function inflate(text: string, start: number): Uint8Array {
  const parts: Uint8Array[] = [];
  let size = 0;
  let idleBytes = 0;
  const stream = new Decompress((part) => {
    refuseIfOversized((size += part.length));
    if (part.length > 0) idleBytes = 0;
    parts.push(part);
  });
  for (const piece of decodedPieces(text, start)) {
    if ((idleBytes += piece.length) > MOST_IDLE_BYTES) break;
    stream.push(piece);
  }
  stream.push(new Uint8Array(), true);

  const whole = new Uint8Array(size);
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

/** The save's envelope, or null if the text holds no share string. */
export function findShared(text: string): Record<string, unknown> | null {
  let tried = 0;
  for (const prefix of text.matchAll(PREFIX)) {
    if (Number(prefix[1]) > VERSION) {
      throw new BadInput({ cause: "newer", detail: `the share string has version ${prefix[1]}` });
    }
    try {
      return parseObject(decodeText(inflate(text, prefix.index + prefix[0].length)));
    } catch (error) {
      if (error instanceof BadInput && error.problem.cause === "oversized") throw error;
    }
    if (++tried === MOST_PREFIXES_TRIED) break;
  }
  if (tried === 0) return null;
  throw new BadInput({
    cause: "incomplete",
    detail: "the share string is cut short, or part of it is missing",
  });
}
