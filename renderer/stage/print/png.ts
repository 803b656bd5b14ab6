import { MM_PER_INCH } from "./paper";

/** The signature and the IHDR chunk, which every PNG starts with. */
const HEADER_BYTES = 33;
const PER_METRE = 1;

function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/** A canvas writes no resolution, and without one a printer guesses the size. This adds the pHYs chunk. */
export function withResolution(png: Blob, dpi: number): Blob {
  const chunk = new Uint8Array(21);
  const fields = new DataView(chunk.buffer);
  const pixelsPerMetre = Math.round((dpi * 1000) / MM_PER_INCH);
  fields.setUint32(0, 9);
  chunk.set(new TextEncoder().encode("pHYs"), 4);
  fields.setUint32(8, pixelsPerMetre);
  fields.setUint32(12, pixelsPerMetre);
  fields.setUint8(16, PER_METRE);
  fields.setUint32(17, crc32(chunk.subarray(4, 17)));
  return new Blob([png.slice(0, HEADER_BYTES), chunk, png.slice(HEADER_BYTES)], { type: png.type });
}
