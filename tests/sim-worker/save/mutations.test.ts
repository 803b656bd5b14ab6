import { expect, test } from "vitest";
import { tryMutations } from "../../support/mutations";

test("300 mutated saves are each refused with a cause, or load and run", async () => {
  const { tally } = await tryMutations(300);
  expect(tally.loaded).toBeGreaterThan(30);
  expect(tally.invalid).toBeGreaterThan(30);
});
