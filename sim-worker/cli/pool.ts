// Spreads bot runs over every core. Each thread is this same program, started as a worker.
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker, parentPort } from "node:worker_threads";
import type { BalanceJob } from "#engine/balance";
import { MAIN_GAME_ID } from "#games/catalogue";
import { GAMES } from "#games/registry";
import { Session } from "#runtime/session";
import { type Played, botNamed, moveOn, playToGoal, stoppingAt } from "./runs";

/** Stops at the first run that does not reach its goal. */
export async function runJob({ bot: name, runs, minutes, until, ...setup }: BalanceJob): Promise<object[]> {
  const autoplay = stoppingAt(MAIN_GAME_ID, await GAMES[MAIN_GAME_ID].loadAutoplay(), until);
  const bot = botNamed(MAIN_GAME_ID, autoplay, name);
  const session = await Session.create(setup.seed, MAIN_GAME_ID, setup);
  const played: Played[] = [];
  do played.push(playToGoal(session, autoplay, bot, minutes));
  while (played.length < runs && played.at(-1)!.finished && moveOn(session, bot));
  return played.map(({ report }) => report);
}

export function serveJobs(): void {
  parentPort?.on("message", async (job: BalanceJob) => parentPort?.postMessage(await runJob(job)));
}

export async function runJobs(jobs: BalanceJob[], onDone: (count: number) => void): Promise<object[][]> {
  const results: object[][] = [];
  const queue = jobs.entries();
  let done = 0;

  async function work(): Promise<void> {
    const thread = new Worker(process.argv[1]!);
    try {
      for (const [index, job] of queue) {
        thread.postMessage(job);
        [results[index]] = (await once(thread, "message")) as [object[]];
        onDone(++done);
      }
    } finally {
      await thread.terminate();
    }
  }
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), jobs.length) }, work));
  return results;
}
