// Schemas for per-tile arrays: typed arrays in the state, base64 (little-endian) in a save.
import { base64 } from "@scure/base";
import { z } from "./zod";

const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array);
const words = z.custom<Uint16Array>((value) => value instanceof Uint16Array);
const longs = z.custom<Uint32Array>((value) => value instanceof Uint32Array);

function fromBase64(text: string, context: z.core.ParsePayload<string>): Uint8Array {
  try {
    return base64.decode(text);
  } catch {
    context.issues.push({ code: "custom", message: "is not valid base64", input: text });
    return z.NEVER;
  }
}

export function byteGrid(most: number): z.ZodType<Uint8Array, string> {
  return z.codec(
    z.string(),
    bytes.refine((grid) => grid.every((value) => value <= most), `holds a value above ${most}`),
    { decode: fromBase64, encode: (grid) => base64.encode(grid) },
  );
}

export function wordGrid(most: number): z.ZodType<Uint16Array, string> {
  return z.codec(
    byteGrid(0xff),
    words.refine((grid) => grid.every((value) => value <= most), `holds a value above ${most}`),
    {
      decode: (pairs) =>
        new Uint16Array(pairs.length >> 1).map((_, at) => pairs[2 * at]! | (pairs[2 * at + 1]! << 8)),
      encode: (grid) => new Uint8Array(grid.length * 2).map((_, at) => grid[at >> 1]! >> (8 * (at & 1))),
    },
  );
}

export function longGrid(isValid: (value: number) => boolean): z.ZodType<Uint32Array, string> {
  return z.codec(
    byteGrid(0xff),
    longs.refine((grid) => grid.every(isValid), "holds a value that means nothing"),
    {
      decode({ buffer, byteOffset, length }) {
        const fours = new DataView(buffer, byteOffset, length);
        return new Uint32Array(length >> 2).map((_, at) => fours.getUint32(4 * at, true));
      },
      encode: (grid) => new Uint8Array(grid.length * 4).map((_, at) => grid[at >> 2]! >>> (8 * (at & 3))),
    },
  );
}
