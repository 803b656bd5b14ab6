// The flags that games add to `fog-sim play` and `arena`, from their manifests.
import { InvalidArgumentError, Option } from "commander";
import { BadInput } from "#core/result";
import { z } from "#core/zod";
import { GAME_IDS, type GameId } from "#games/catalogue";
import { GAMES } from "#games/registry";

type FlagSet = "options" | "duelOptions";

const flagsOf = (game: GameId, set: FlagSet = "options"): string[] =>
  Object.keys(GAMES[game].cli?.[set] ?? {});
const allFlags = (set?: FlagSet): string[] => [...new Set(GAME_IDS.flatMap((game) => flagsOf(game, set)))];
const ownersOf = (flag: string, set?: FlagSet): GameId[] =>
  GAME_IDS.filter((game) => flagsOf(game, set).includes(flag));
const FLAGS = allFlags();

/** Games may share a flag. It then takes what any of them takes, and the game that is played has the last word. */
export function setupOptions(set: FlagSet): Option[] {
  return allFlags(set).map((flag) => {
    const manifests = ownersOf(flag, set).map((game) => GAMES[game]);
    const { value, help, conflicts = [] } = manifests[0]!.cli![set]![flag]!;
    const option = new Option(`--${flag} <${value}>`, help).conflicts(conflicts);
    const fields: z.ZodType[] = manifests.map(({ setup }) => setup!.shape[flag].unwrap());
    if (fields.every((field) => field instanceof z.ZodEnum))
      return option.choices([...new Set(fields.flatMap(({ options }) => options.map(String)))]);
    return option.argParser((text) => {
      const errors = fields.map((field) => field.safeParse(text).error);
      if (errors.every(Boolean)) throw new InvalidArgumentError(errors[0]!.issues[0]!.message);
      return text;
    });
  });
}

/** The setup's options among the parsed flags. If the game is known, another game's flag is refused. */
export function setupIn(parsed: object, game: GameId | undefined): Record<string, string> {
  const given = Object.entries(parsed).filter(([flag, value]) => FLAGS.includes(flag) && value !== undefined);
  const [foreign] = given.find(([flag]) => game && !flagsOf(game).includes(flag)) ?? [];
  if (foreign === undefined) return Object.fromEntries(given);
  const owner = ownersOf(foreign)[0]!;
  const flags = flagsOf(owner).filter((flag) => !flagsOf(game!).includes(flag));
  const list = new Intl.ListFormat("en-GB").format(flags.map((flag) => `--${flag}`));
  const detail = `${list} ${flags.length > 1 ? "are" : "is"} for the ${owner}, and not the ${game}`;
  throw new BadInput({ cause: "invalid", detail });
}
