import type { Arena } from "#engine/arena";
import type { TurnJob } from "#engine/balance";
import { BOT_IDS } from "../content/seats";
import { type Options, RATED_BOTS, RATING_ADVICE } from "../content/setup";
import type { ClansReport } from "./observer";

export type Job = TurnJob & Options;

/** The clans are drawn from the seed, so each stays in its seat as the bots change places. */
export const clansArena: Arena<Job> = {
  sides: [...BOT_IDS, ...RATED_BOTS],
  advice: `choose from ${BOT_IDS.join(", ")}; ${RATING_ADVICE}`,
  duel: (seed, sides) => ({ seed, size: "duel", seats: sides.join() }),
  winnerOf: (report) => (report as ClansReport).winner!,
};
