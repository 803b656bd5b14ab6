import { expect, test } from "vitest";
import { runJob } from "#cli/pool";
import { CAMPAIGN_RUNS } from "#games/realm/measure/targets";
import { expectBandsMet } from "#tests/support/balance";

test("a bot plays 13 runs in a row, through all six regions, without a stall", async () => {
  const runs = await runJob({ bot: "balanced", seed: "thirteen", runs: CAMPAIGN_RUNS, minutes: 45 });
  expect(runs.map((run) => run.times.ascension !== null)).toEqual(Array(13).fill(true));
  expect(runs.at(-1)!.tiles).toBe(96 * 64);
});

// It takes about an hour of one core, and shares the cores with the other slow tests.
const BALANCE = { timeout: 3 * 3_600_000 };

test("every band and target holds on 50 seeds that the published table does not use", BALANCE, () => {
  expectBandsMet("--seeds", "50", "--seed", "other");
});
