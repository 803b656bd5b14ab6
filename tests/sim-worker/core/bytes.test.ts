import { expect, it } from "vitest";
import { sameBytes } from "#core/bytes";

it("finds one changed byte anywhere, whatever the length and wherever in its buffer it starts", () => {
  for (let length = 0; length < 10; length++) {
    const bytes = Uint8Array.from({ length }, (_, at) => at + 1);
    expect(sameBytes(bytes, Uint8Array.of(0, ...bytes).subarray(1))).toBe(true);
    expect(sameBytes(bytes, Uint8Array.of(...bytes, 0))).toBe(false);
    for (let at = 0; at < length; at++) expect(sameBytes(bytes, bytes.with(at, 0))).toBe(false);
  }
});
