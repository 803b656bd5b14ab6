import { writeSync } from "node:fs";
import { expect, test } from "vitest";
import { tryMutations } from "../../support/mutations";

test("10,000 mutated saves are each refused with a cause, or load and run", async () => {
  // Written straight out, so that a hang can be placed.
  const showProgress = (number: number) => number % 500 === 0 && writeSync(2, `Mutation ${number}\n`);
  const { tally, unplayable } = await tryMutations(10_000, showProgress);
  console.log("What became of them:", tally, "Caught only by the trial run:", unplayable);
  expect(tally.loaded).toBeGreaterThan(1000);
  expect(tally.invalid).toBeGreaterThan(1000);
});
