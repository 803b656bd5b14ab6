// A bot at the controls of a kingdom: one run to its goal, and on from one run to the next.
import { BadInput } from "#core/result";
import { type Autoplay, type Bot, letBotAct, letBotPlay } from "#engine/bot";
import type { GameTypes } from "#engine/rules";
import type { Session } from "#runtime/session";

export interface Listener {
  onTick(tick: number, events: unknown[], sample: () => Record<string, number>): void;
}

export interface Played {
  finished: boolean;
  report: object;
}

export function botNamed<Kind>(game: string, bots: Record<string, Kind>, name: string): Kind {
  if (Object.hasOwn(bots, name)) return bots[name]!;
  const detail = `the game "${game}" has no bot called ${JSON.stringify(name)}; choose from ${Object.keys(bots).join(", ")}`;
  throw new BadInput({ cause: "invalid", detail });
}

/** The same game, with its goal brought forward to the named stop. */
export function stoppingAt(
  game: string,
  autoplay: Autoplay<GameTypes>,
  name: string | undefined,
): Autoplay<GameTypes> {
  if (name === undefined) return autoplay;
  const { stops = {}, reachedGoal } = autoplay;
  if (Object.hasOwn(stops, name))
    return { ...autoplay, reachedGoal: (state) => stops[name]!.isReached(state) || reachedGoal(state) };
  const names = [...Object.keys(stops), ...(autoplay.campaign ? [autoplay.campaign.stop] : [])].join(", ");
  const advice = names ? `choose from ${names}` : "it plays only to its goal";
  throw new BadInput({
    cause: "invalid",
    detail: `the ${game} cannot stop at ${JSON.stringify(name)}; ${advice}`,
  });
}

export function playToGoal(
  { run }: Session,
  autoplay: Autoplay<GameTypes>,
  bot: Bot<GameTypes>,
  minutes: number,
  listeners: Listener[] = [],
): Played {
  const lastTick = run.state.tick + Math.round(minutes * 60 * run.rules.ticksPerSecond);
  const observer = autoplay.watch();
  const sample = (): Record<string, number> => observer.sample(run.state);
  letBotPlay(run, bot, {
    until: (state) => state.tick >= lastTick || autoplay.reachedGoal(state) || autoplay.hasEnded(state),
    observe(state, events) {
      observer.observe(state, events);
      for (const listener of listeners) listener.onTick(state.tick, events, sample);
    },
  });
  return { finished: autoplay.reachedGoal(run.state), report: observer.report(run.state) };
}

/** Lets the bot close a run that has reached its goal, and spend what that paid. */
export function closeRun({ run }: Session, bot: Bot<GameTypes>): void {
  while (letBotAct(run, bot));
}

export function moveOn(session: Session, bot: Bot<GameTypes>): boolean {
  closeRun(session, bot);
  return session.startSequel();
}
