import { test } from "vitest";
import { expectBandsMet } from "#tests/support/balance";

// It takes hours of one core, and shares the cores with the other slow tests.
const BALANCE = { timeout: 6 * 3_600_000 };

test("every band holds on 60 seeds that the published table does not use", BALANCE, () => {
  expectBandsMet("--game", "clans", "--seeds", "60", "--seed", "other");
});
