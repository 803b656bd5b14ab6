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
import type { Autoplay } from "#engine/bot";
import type { GameTypes } from "#engine/rules";
import type { Kingdom } from "#storage/kingdom";

export type Job = BalanceJob | TurnJob;

/** By seed: a bot's campaign so far, and its kingdom after each run. Many jobs set out from the same one. */
const campaigns = new Map<string, { session: Session; kingdoms: Kingdom[] }>();

async function kingdomAfter(
  game: GameId,
  autoplay: Autoplay<GameTypes>,
  { seed, runs }: NonNullable<BalanceJob["after"]>,
): Promise<Kingdom> {
  if (!campaigns.has(seed))
    campaigns.set(seed, { session: await Session.create(seed, game, { seed }), kingdoms: [] });
  const { session, kingdoms } = campaigns.get(seed)!;
  const bot = autoplay.bots[autoplay.defaultBot]!;
  while (kingdoms.length < runs) {
    if (!playToGoal(session, autoplay, bot, autoplay.giveUpMinutes).finished)
      throw new Error(`The bot did not finish run ${kingdoms.length + 1} from the seed ${seed}.`);
    moveOn(session, bot);
    kingdoms.push({ ...session.toKingdom(), games: {} });
  }
  return kingdoms[runs - 1]!;
}

/** Stops at the first run that does not reach its goal. */
export async function runJob(job: Job, game: GameId = MAIN_GAME_ID): Promise<object[]> {
  const whole = await GAMES[game].loadAutoplay();
  const { bot: name, runs, minutes, until, after, ...setup } = job as BalanceJob;
  if ("seatBots" in whole) return [playTurns(await Session.create(setup.seed, game, setup), whole).report];
  const session = after
    ? await Session.visit(await kingdomAfter(game, whole, after), { game, setup })
    : await Session.create(setup.seed, game, setup);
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
