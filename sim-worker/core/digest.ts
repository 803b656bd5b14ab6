import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { stringify } from "safe-stable-stringify";
import { diff } from "./patch";

/** Compact, with its keys sorted, so that neither layout nor key order matters. */
export function canonicalJson(data: unknown): string {
  return stringify(data) ?? "";
}

/** SHA-256 of the canonical JSON. */
export function digest(data: unknown): string {
  return fingerprint(utf8ToBytes(canonicalJson(data)));
}

export function fingerprint(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes));
}

/** SHA-256 of a text given in pieces. Leading pieces that are the same as in the last call are not hashed again. */
export function resumableHasher(): (pieces: string[]) => string {
  const steps: { piece: string; state: ReturnType<typeof sha256.create> }[] = [];
  const stateBefore = (at: number): ReturnType<typeof sha256.create> =>
    steps[at - 1]?.state.clone() ?? sha256.create();
  return (pieces) => {
    for (const [at, piece] of pieces.entries()) {
      if (steps[at]?.piece === piece) continue;
      steps.splice(at, Infinity, { piece, state: stateBefore(at).update(utf8ToBytes(piece)) });
    }
    return bytesToHex(stateBefore(pieces.length).digest());
  };
}

/** As `digest`, for parsed JSON. While an object's first field stays the same, it is neither written nor hashed again. */
export function resumableDigest(): (data: unknown) => string {
  const hash = resumableHasher();
  let first: { value: unknown; json: string } | undefined;
  const jsonOfFirst = (value: unknown): string => {
    if (!first || diff(first.value, value)) first = { value, json: canonicalJson(value) };
    return first.json;
  };
  return (data) => {
    if (typeof data !== "object" || data === null || Array.isArray(data)) return digest(data);
    const fields = Object.entries(data).sort(([a], [b]) => (a < b ? -1 : 1));
    const pieces = fields.flatMap(([key, value], at) =>
      at === 0
        ? [`${canonicalJson(key)}:`, jsonOfFirst(value)]
        : [`,${canonicalJson(key)}:`, canonicalJson(value)],
    );
    return hash(["{", ...pieces, "}"]);
  };
}
