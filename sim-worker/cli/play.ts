import { BadInput } from "#core/result";
import type { Autoplay, Bot } from "#engine/bot";
import type { GameTypes } from "#engine/rules";
import type { TurnAutoplay } from "#engine/seat-bot";
import { type GameId, MAIN_GAME_ID } from "#games/catalogue";
import { GAMES } from "#games/registry";
import { Session } from "#runtime/session";
import { loadSession, saveReplay, saveSession } from "./files";
import { clock, showNote, showProgress } from "./output";
import { type Listener, type Played, botNamed, closeRun, moveOn, playToGoal, stoppingAt } from "./runs";
import { setupIn } from "./setup-options";
import { type Telemetry, TickTelemetry, TurnTelemetry } from "./telemetry";
import { type TurnListener, playTurns } from "./turns";

const PROGRESS_MINUTES = 5;
const PROGRESS_TURNS = 25;

/** With them come the flags that games add. */
export interface PlayOptions {
  game?: GameId;
  bot?: string;
  seed: string;
  daily?: string;
  minutes?: number;
  turns?: number;
  until?: string;
  runs: number;
  load?: string;
  save?: string;
  replay?: string;
  telemetry?: string;
  json?: boolean;
}

function progressListener(ticksPerSecond: number): Listener {
  return {
    onTick(tick) {
      const seconds = tick / ticksPerSecond;
      if (seconds % (PROGRESS_MINUTES * 60) === 0) showProgress(`played ${clock(seconds)}`);
    },
  };
}

function openSession(options: PlayOptions): Promise<Session> {
  const { load, seed, daily, game = load ? undefined : MAIN_GAME_ID } = options;
  const setup = { seed, ...setupIn(options, game) };
  return load ? loadSession(load, game && { game, setup }) : Session.create(daily ?? seed, game!, setup);
}

/**
 * A loaded run that is over, or at its goal, gives way to its sequel. A game that has none goes on past its goal for as
 * many minutes as were asked for. Returns the goal to play to.
 */
function goOnFromFinish(
  session: Session,
  autoplay: Autoplay<GameTypes>,
  bot: Bot<GameTypes>,
  { minutes, runs }: PlayOptions,
): Autoplay<GameTypes> {
  const { state } = session.run;
  // With no time to play, a run at its goal is only reported, or saved again.
  const isDone = autoplay.reachedGoal(state) && (minutes !== 0 || runs > 1);
  if (!session.game.sequel) return isDone && minutes ? { ...autoplay, reachedGoal: () => false } : autoplay;
  if (isDone || autoplay.hasEnded(state)) moveOn(session, bot);
  return autoplay;
}

/** What a sitting came to. `facts` stand in the result before the rest. */
interface Sitting extends Played {
  facts: object;
  telemetry: Telemetry;
}

function refuseFlags(game: GameId, clock: string, given: Record<string, unknown>): void {
  const flag = Object.keys(given).find((name) => given[name] !== undefined);
  if (flag) throw new BadInput({ cause: "invalid", detail: `--${flag} is not for the ${game}, ${clock}` });
}

function listenersFor({ game }: Session, telemetry: TickTelemetry, options: PlayOptions): Listener[] {
  return [
    ...(options.telemetry ? [telemetry] : []),
    ...(options.json ? [] : [progressListener(game.ticksPerSecond)]),
  ];
}

/** Run after run, until the campaign is over or one is not won. The limit in minutes is each one's. */
function sitThroughCampaign(session: Session, autoplay: Autoplay<GameTypes>, options: PlayOptions): Sitting {
  const { isOver, lineOf, stop } = autoplay.campaign!;
  refuseFlags(session.id, `when it is played to its ${stop}`, {
    turns: options.turns,
    runs: options.runs > 1 ? options.runs : undefined,
  });
  const bot = botNamed(session.id, autoplay.bots, options.bot ?? autoplay.defaultBot);
  const telemetry = new TickTelemetry(session.game.ticksPerSecond);
  const listeners = listenersFor(session, telemetry, options);
  const runs: object[] = [];
  let report = autoplay.watch().report(session.run.state);
  if (autoplay.reachedGoal(session.run.state)) closeRun(session, bot);
  for (let isWon = true; isWon && !isOver(session.run.state);) {
    session.startSequel();
    telemetry.run = runs.length + 1;
    ({ finished: isWon, report } = playToGoal(
      session,
      autoplay,
      bot,
      options.minutes ?? autoplay.giveUpMinutes,
      listeners,
    ));
    runs.push(lineOf(session.run.state));
    if (isWon) closeRun(session, bot);
  }
  const finished = isOver(session.run.state);
  return { facts: { run: telemetry.run, [stop]: finished, runs }, finished, report, telemetry };
}

/** With several runs, the limit in minutes and the result are the last one's. */
function sitInRealTime(session: Session, autoplay: Autoplay<GameTypes>, options: PlayOptions): Sitting {
  if (autoplay.campaign && options.until === autoplay.campaign.stop)
    return sitThroughCampaign(session, autoplay, options);
  const { id: game } = session;
  const { runs } = options;
  refuseFlags(game, "which is played in real time", { turns: options.turns });
  const bot = botNamed(game, autoplay.bots, options.bot ?? autoplay.defaultBot);
  const stop = stoppingAt(game, autoplay, options.until);
  const goal = goOnFromFinish(session, autoplay, bot, options);
  const start = { run: session.run, tick: session.run.state.tick };

  const telemetry = new TickTelemetry(session.game.ticksPerSecond);
  const listeners = listenersFor(session, telemetry, options);
  const playRun = (): Played => {
    const isLast = telemetry.run === runs;
    const minutes = (isLast ? options.minutes : undefined) ?? autoplay.giveUpMinutes;
    return playToGoal(session, isLast && options.until ? stop : goal, bot, minutes, listeners);
  };
  let played = playRun();
  while (played.finished && telemetry.run < runs && moveOn(session, bot)) {
    telemetry.run++;
    played = playRun();
  }
  const stoodStill = session.run === start.run && session.run.state.tick === start.tick;
  if (stoodStill && options.minutes !== 0 && !options.json) {
    showNote(
      `Nothing was played, since the ${game} is ${played.finished ? "at its goal" : "lost"} in this save.`,
    );
  }
  const finished = stop.reachedGoal(session.run.state);
  return { facts: { run: telemetry.run }, finished, report: played.report, telemetry };
}

function sitForTurns(session: Session, autoplay: TurnAutoplay<GameTypes>, options: PlayOptions): Sitting {
  const { minutes, until, runs, turns, bot } = options;
  refuseFlags(session.id, "which is played in turns", { minutes, until, runs: runs > 1 ? runs : undefined });
  const telemetry = new TurnTelemetry();
  const progress: TurnListener = {
    onTurn: (turn) => turn > 0 && turn % PROGRESS_TURNS === 0 && showProgress(`played turn ${turn}`),
  };
  const listeners = [...(options.telemetry ? [telemetry] : []), ...(options.json ? [] : [progress])];
  return { facts: {}, ...playTurns(session, autoplay, { standIn: bot, turns, listeners }), telemetry };
}

/** What `fog-sim play` does. */
export async function play(options: PlayOptions): Promise<object> {
  const { seed, daily } = options;
  const session = await openSession(options);
  const autoplay = await GAMES[session.id].loadAutoplay();
  const { facts, finished, report, telemetry } =
    "seatBots" in autoplay
      ? sitForTurns(session, autoplay, options)
      : sitInRealTime(session, autoplay, options);

  const result = {
    game: session.id,
    bot: options.bot ?? autoplay.defaultBot,
    ...(options.load ? { loaded: options.load } : daily ? { daily } : { seed }),
    ...facts,
    finished,
    ticks: session.run.state.tick,
    hash: session.run.hash(),
    ...report,
  };
  const { rulesVersion } = session.game;
  if (options.save) await saveSession(options.save, session);
  if (options.telemetry) await telemetry.write(options.telemetry, { ...result, rulesVersion });
  if (options.replay) await saveReplay(options.replay, session);
  return result;
}
