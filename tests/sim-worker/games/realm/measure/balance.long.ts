import { expect, test } from "vitest";
import { runJob } from "#cli/pool";
import { CAMPAIGN_RUNS } from "#games/realm/measure/campaign";
import { expectBandsMet } from "#tests/support/balance";

test("a bot plays a whole campaign, through all six regions to Wren's Ford, without a stall", async () => {
  const runs = await runJob({ bot: "balanced", seed: "thirteen", runs: CAMPAIGN_RUNS, minutes: 45 });
  expect(runs.map((run) => run.times.ascension !== null)).toEqual(Array(14).fill(true));
  expect([new Set(runs.map(({ region }) => region)).size, runs.at(-1)!.errand]).toEqual([6, "ford"]);
});

test("a job can set out from the kingdom that earlier runs have made", async () => {
  const job = {
    bot: "balanced",
    seed: "trial",
    errand: "lairs",
    runs: 1,
    minutes: 45,
    after: { seed: "sample", runs: 1 },
  };
  const [run] = await runJob(job);
  expect(run).toMatchObject({
    region: "crimsonPeaks",
    errand: "lairs",
    times: { ascension: expect.any(Number) },
  });
});

// It takes about two hours of one core, and shares the cores with the other slow tests.
const BALANCE = { timeout: 5 * 3_600_000 };

test("every band and target holds on 50 seeds that the published table does not use", BALANCE, () => {
  expectBandsMet("--seeds", "50", "--seed", "other");
});
