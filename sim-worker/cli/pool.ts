// Spreads bot runs over every core. Each thread is this same program, started as a worker.
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker, parentPort } from "node:worker_threads";
import type { BalanceJob, TurnJob } from "#engine/balance";
import { type GameId, MAIN_GAME_ID } from "#games/catalogue";
import { GAMES } from "#games/registry";
import { Session } from "#runtime/session";
import { type Played, botNamed, moveOn, playToGoal, stoppingAt } from "./runs";
import { playTurns } from "./turns";

export type Job = BalanceJob | TurnJob;

/** Stops at the first run that does not reach its goal. */
export async function runJob(job: Job, game: GameId = MAIN_GAME_ID): Promise<object[]> {
  const whole = await GAMES[game].loadAutoplay();
  const { bot: name, runs, minutes, until, ...setup } = job as BalanceJob;
  const session = await Session.create(setup.seed, game, setup);
  if ("seatBots" in whole) return [playTurns(session, whole).report];
  const autoplay = stoppingAt(game, whole, until);
  const bot = botNamed(game, autoplay.bots, name);
  const played: Played[] = [];
  do played.push(playToGoal(session, autoplay, bot, minutes));
  while (played.length < runs && played.at(-1)!.finished && moveOn(session, bot));
  return played.map(({ report }) => report);
}

export function serveJobs(): void {
  parentPort?.on("message", async ([job, game]: [Job, GameId]) =>
    parentPort?.postMessage(await runJob(job, game)),
  );
}

export async function runJobs(
  game: GameId,
  jobs: Job[],
  onDone: (count: number) => void,
): Promise<object[][]> {
  const results: object[][] = [];
  const queue = jobs.entries();
  let done = 0;

  async function work(): Promise<void> {
    const thread = new Worker(process.argv[1]!);
    try {
      for (const [index, job] of queue) {
        thread.postMessage([job, game]);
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
