import { expect, test } from "vitest";
import { ARGUMENTS } from "../../electron/contract";
import { MOST_BYTES } from "../../sim-worker/protocol/limits";

test.each(["", "..", "../settings", "a/b", "a\\b", "C:a", "a\0b", ".hidden", 7])("%j is no slot", (slot) => {
  expect(ARGUMENTS.read.safeParse([slot]).success).toBe(false);
});

test.each(["kingdom-1x", "My save (2)", "地図.old"])("%j is a slot", (slot) => {
  expect(ARGUMENTS.read.safeParse([slot]).success).toBe(true);
});

test("only bytes within the limit can be written", () => {
  const accepts = (bytes: unknown) => ARGUMENTS.write.safeParse(["a", bytes, "routine"]).success;
  expect([new Uint8Array(9), "text", new Uint8Array(MOST_BYTES + 1)].map(accepts)).toEqual([
    true,
    false,
    false,
  ]);
});
