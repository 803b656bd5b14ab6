import { playToGoal } from "../../../sim-worker/cli/autoplay";
import { TRIALS } from "../../../sim-worker/cli/trials";
import { Session } from "../../../sim-worker/host/session";

/** A kingdom in which the bot has finished that tale. */
export async function finishedTale(game: "homeward" | "atlas") {
  const session = await Session.found("Told", game, { seed: "told" });
  const trial = TRIALS[game];
  if (!playToGoal(session, trial, trial.bots[trial.defaultBot], trial.giveUpMinutes).finished)
    throw new Error(`The bot did not finish ${game}.`);
  return session;
}
