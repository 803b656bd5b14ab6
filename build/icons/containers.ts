// Windows' and macOS's icon files. Each is a table of contents and a PNG for each size.

export type Draw = (size: number) => Buffer;

const ICO_SIZES = [16, 20, 24, 32, 40, 48, 64, 256];
const ICO_HEADER_BYTES = 6;
const ICO_ENTRY_BYTES = 16;

export function ico(draw: Draw): Buffer {
  const pictures = ICO_SIZES.map(draw);
  const table = Buffer.alloc(ICO_HEADER_BYTES + ICO_ENTRY_BYTES * pictures.length);
  table.writeUInt16LE(1, 2);
  table.writeUInt16LE(pictures.length, 4);
  let offset = table.length;
  pictures.forEach((picture, index) => {
    const entry = table.subarray(ICO_HEADER_BYTES + ICO_ENTRY_BYTES * index);
    // A side has one byte, in which 0 means 256. Then come the planes and the bits to a pixel.
    entry.fill(ICO_SIZES[index]! % 256, 0, 2);
    entry.writeUInt16LE(1, 4);
    entry.writeUInt16LE(32, 6);
    entry.writeUInt32LE(picture.length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += picture.length;
  });
  return Buffer.concat([table, ...pictures]);
}

/** The plain 16 and 32 are left for macOS to scale, since Finder garbles a PNG in those two slots. */
const ICNS_SIZES = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic13: 256, ic09: 512, ic14: 512, ic10: 1024 };

function chunk(type: string, body: Buffer): Buffer {
  const head = Buffer.alloc(8, type);
  head.writeUInt32BE(head.length + body.length, 4);
  return Buffer.concat([head, body]);
}

export function icns(draw: Draw): Buffer {
  const pictures = Object.entries(ICNS_SIZES).map(([type, size]) => chunk(type, draw(size)));
  return chunk("icns", Buffer.concat(pictures));
}
