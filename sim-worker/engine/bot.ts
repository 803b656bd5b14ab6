import type { GameTypes } from "./rules";
import type { Run, Verdict } from "./run";

/** All that a bot is given: the player's view, and the previews that a player gets by pointing. */
export interface Senses<T extends GameTypes> {
  view: T["view"];
  consider(command: T["command"]): Verdict<T>;
}

export interface Bot<T extends GameTypes> {
  /** The bot gives at most one command in this many ticks. */
  readonly ticksPerAction: number;
  decide(senses: Senses<T>): T["command"] | undefined;
}

export interface Stint<T extends GameTypes> {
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

export function letBotPlay<T extends GameTypes>(run: Run<T>, bot: Bot<T>, stint: Stint<T>): void {
  while (!stint.until(run.state)) {
    if (run.state.tick % bot.ticksPerAction === 0) letBotAct(run, bot);
    run.step();
    const events = run.rules.takeEvents(run.state);
    stint.observe?.(run.state, events);
  }
}
