import { crc32 } from "node:zlib";
import { expect, it } from "vitest";
import { withResolution } from "../../../../renderer/stage/print/png";

it("puts a sound pHYs chunk after a PNG's header, and changes nothing else", async () => {
  const before = Buffer.from(Array.from({ length: 60 }, (_, at) => at));
  const after = Buffer.from(await withResolution(new Blob([before]), 300).arrayBuffer());
  const chunk = after.subarray(33, 54);
  expect(chunk.subarray(0, 17).toString("hex")).toBe(
    "00000009" + "70485973" + "00002e23" + "00002e23" + "01",
  );
  expect(chunk.readUInt32BE(17)).toBe(crc32(chunk.subarray(4, 17)));
  expect(Buffer.concat([after.subarray(0, 33), after.subarray(54)])).toEqual(before);
});
