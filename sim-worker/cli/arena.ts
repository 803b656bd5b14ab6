import { BadInput } from "#core/result";
import { type Sides, type Tally, duelsOf, tallyDuels } from "#engine/arena";
import { seedsFrom } from "#engine/balance";
import type { GameId } from "#games/catalogue";
import { GAMES } from "#games/registry";
import { percent, showProgress, table } from "./output";
import { runJobs } from "./pool";
import { setupIn } from "./setup-options";

/** How many standard errors either side of a mean hold 95% of a normal distribution. */
const Z_95 = 1.96;

/** With them come the flags that games add. */
export interface ArenaOptions {
  game: GameId;
  bots: Sides;
  games: number;
  seed: string;
  json?: boolean;
}

export interface ArenaResult extends Omit<Tally, "wins"> {
  game: GameId;
  seed: string;
  bots: Sides;
  games: number;
  wins: Record<string, number>;
  interval: [number, number];
}

/** Wilson's score interval, which unlike the plain one stays honest for few games and for shares near the ends. */
export function intervalOf(share: number, games: number): [number, number] {
  const pull = (Z_95 * Z_95) / games;
  const middle = (share + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * share * (1 - share) + (pull * pull) / 4) / (1 + pull);
  return [share === 0 ? 0 : middle - reach, share === 1 ? 1 : middle + reach];
}

/** What `fog-sim arena` does. */
export async function arena(options: ArenaOptions): Promise<ArenaResult> {
  const { game, bots, seed, json } = options;
  const autoplay = await GAMES[game].loadAutoplay();
  if (!("arena" in autoplay))
    throw new BadInput({ cause: "invalid", detail: `the ${game} has no seats for bots to duel from` });
  const { sides, advice } = autoplay.arena;
  const stranger = bots.find((bot) => !sides.includes(bot));
  if (stranger !== undefined) {
    const detail = `the game "${game}" has no bot called ${JSON.stringify(stranger)}; ${advice}`;
    throw new BadInput({ cause: "invalid", detail });
  }

  const setup = setupIn(options, game);
  const duels = duelsOf(autoplay.arena, bots, seedsFrom(seed, Math.ceil(options.games / 2)));
  const games = duels.length;
  const results = await runJobs(
    game,
    duels.map((duel) => ({ ...duel, ...setup })),
    (done) => json || showProgress(`played ${done} of ${games}`),
  );
  const { wins, share, maps } = tallyDuels(autoplay.arena, results.flat());
  const [one, other] = bots;
  return {
    game,
    seed,
    bots,
    games,
    wins: { [one]: wins[0], [other === one ? `${other}#2` : other]: wins[1] },
    share,
    interval: intervalOf(share, games),
    maps,
  };
}

export function arenaTable({ bots: [one], games, wins, share, interval, maps }: ArenaResult): string {
  const rows = Object.entries(wins).map(([bot, won]) => [bot, String(won), percent(won / games)]);
  return [
    table([["Bot", "Wins", "Share"], ...rows]),
    "",
    `${one} won ${percent(share)} of ${games} games (95% interval: ${interval.map(percent).join(" to ")}).`,
    `Maps that it won from both seats: ${maps.won}; from one: ${maps.split}; from neither: ${maps.lost}.`,
  ].join("\n");
}
