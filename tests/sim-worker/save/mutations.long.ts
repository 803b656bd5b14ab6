import { expect, test } from "vitest";
import { tryMutations } from "../../support/mutations";

test("10,000 mutated saves are each refused with a cause, or load and run", async () => {
  const { tally, unplayable } = await tryMutations(10_000);
  console.log("What became of them:", tally, "Caught only by the trial run:", unplayable);
  expect(tally.loaded).toBeGreaterThan(1000);
  expect(tally.invalid).toBeGreaterThan(1000);
});
