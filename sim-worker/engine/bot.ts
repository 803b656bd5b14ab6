import type { Balance } from "./balance";
import type { GameTypes } from "./rules";
import type { Run, Verdict } from "./run";

/** All that a bot is given: the player's view, and the previews that a player gets by pointing. */
export interface BotInput<T extends GameTypes> {
  view: T["view"];
  consider(command: T["command"]): Verdict<T>;
}

export interface Bot<T extends GameTypes> {
  /** The bot gives at most one command in this many ticks. */
  readonly ticksPerAction: number;
  decide(senses: BotInput<T>): T["command"] | undefined;
}

export interface Observer<T extends GameTypes> {
  /** Called after every tick, with all that happened in it. */
  observe(state: T["state"], events: T["event"][]): void;
  /** One row of a time series. */
  sample(state: T["state"]): Record<string, number>;
  report(state: T["state"]): object;
}

/** How a game is played with no screen: by whom, to what end, and what is measured. */
export interface Autoplay<T extends GameTypes> {
  readonly bots: Record<string, Bot<T>>;
  readonly defaultBot: string;
  /** With no limit given, a bot that has not reached the goal in this long never will. */
  readonly giveUpMinutes: number;
  reachedGoal(state: T["state"]): boolean;
  /** Moments short of the goal that play can be asked to stop at, by name. */
  readonly stops?: Record<string, { isReached(state: T["state"]): boolean }>;
  /** For a game whose runs lead to an end: the name to play to it by, and what is told of each run on the way. */
  readonly campaign?: { stop: string; isOver(state: T["state"]): boolean; lineOf(state: T["state"]): object };
  hasEnded(state: T["state"]): boolean;
  watch(): Observer<T>;
  readonly balance?: Balance;
}

export interface PlayLimit<T extends GameTypes> {
  /** Asked before every tick. It must come true for a run that has ended. */
  until(state: T["state"]): boolean;
  /** Called after every tick, with all that happened in it. */
  observe?(state: T["state"], events: T["event"][]): void;
}

export function letBotAct<T extends GameTypes>(run: Run<T>, bot: Bot<T>): boolean {
  const command = bot.decide({
    view: run.rules.view(run.state),
    consider: (candidate) => run.consider(candidate),
  });
  return command !== undefined && run.order(command) === null;
}

export function letBotPlay<T extends GameTypes>(run: Run<T>, bot: Bot<T>, limit: PlayLimit<T>): void {
  while (!limit.until(run.state)) {
    if (run.state.tick % bot.ticksPerAction === 0) letBotAct(run, bot);
    run.step();
    const events = run.rules.takeEvents(run.state);
    limit.observe?.(run.state, events);
  }
}
