// fog-sim: the same games, with no screen.
import { isMainThread } from "node:worker_threads";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { BadInput } from "#core/result";
import { GAME_IDS, type GameId, MAIN_GAME_ID } from "#games/catalogue";
import { type ArenaOptions, arena, arenaTable } from "./arena";
import { balance, balanceTable } from "./balance";
import { type InspectOptions, inspect } from "./inspect";
import { clearProgress, factRows, table } from "./output";
import { type PlayOptions, play } from "./play";
import { serveJobs } from "./pool";
import { isRefuted, replay } from "./replay";
import { setupOptions } from "./setup-options";
import { detailOf } from "./wording";

const EXIT = { missed: 1, badInput: 2 } as const;

function minutes(text: string): number {
  if (text.trim() === "" || !(Number(text) >= 0 && Number(text) < Infinity)) {
    throw new InvalidArgumentError("It must be a number, zero or more.");
  }
  return Number(text);
}

function wholeNumber(text: string): number {
  if (!/^[1-9]\d{0,5}$/.test(text))
    throw new InvalidArgumentError("It must be a whole number from 1 to 999999.");
  return Number(text);
}

function twoSides(text: string): string[] {
  const sides = text.split(",").map((side) => side.trim());
  if (sides.length !== 2) throw new InvalidArgumentError("It must be two bots, with a comma between.");
  return sides;
}

/** As on the title screen, an accent gives the same world however the keyboard composed it. */
function seed(text: string): string {
  return text.normalize();
}

function print(result: object, json: boolean | undefined, forPeople = table(factRows(result))): void {
  clearProgress();
  console.log(json ? JSON.stringify(result) : forPeople);
}

function program(): Command {
  const json = new Option("--json", "print one JSON object and nothing else");
  const game = new Option("--game <id>", `the game to play (default: ${MAIN_GAME_ID}, or a save's last)`);
  const fogSim = new Command("fog-sim")
    .description("Plays, verifies and measures Cartographer's Fog with no screen.")
    .showSuggestionAfterError(false)
    .exitOverride();

  const playCommand = fogSim
    .command("play")
    .description("let a bot play until it reaches its goal")
    .addOption(game.choices(GAME_IDS))
    .option("--bot <name>", "who plays (default: the game's own)")
    .option("--seed <text>", "what the world grows from", seed, "fog");
  for (const option of setupOptions("options")) playCommand.addOption(option);
  playCommand
    .option("--minutes <n>", "stop after this many game minutes", minutes)
    .option("--turns <n>", "in a game of turns, stop after this many", wholeNumber)
    .option("--until <moment>", "stop at this moment of the last run, or play on to the ending")
    .option("--runs <n>", "play this many runs, each after the last is won", wholeNumber, 1)
    .option("--load <file>", "go on from a save or share string")
    .option("--save <file>", "write a save at the end")
    .option("--replay <file>", "write a replay at the end")
    .option("--telemetry <dir>", "write meta.json, events.jsonl, and stats.jsonl or turn_stats.jsonl")
    .addOption(json)
    .action(async (options: PlayOptions) => print(await play(options), options.json));

  fogSim
    .command("replay <file>")
    .description("play a recording through, check its start and every hash in it, and give its result")
    .addOption(json)
    .action(async (file: string, options: { json?: boolean }) => {
      const result = await replay(file);
      print(result, options.json);
      if (isRefuted(result)) process.exitCode = EXIT.missed;
    });

  fogSim
    .command("inspect <file>")
    .description("describe a save, or a file that holds a share string")
    .addOption(json)
    .addOption(new Option("--share", "print the share string").conflicts("json"))
    .action(async (file: string, options: InspectOptions) => console.log(await inspect(file, options)));

  fogSim
    .command("balance")
    .description("measure a game's pacing against its bands")
    .addOption(new Option("--game <id>", "the game to measure").choices(GAME_IDS).default(MAIN_GAME_ID))
    .option("--seeds <n>", "how many worlds each bot plays", wholeNumber, 50)
    .option("--seed <text>", "what the worlds' seeds start with", "balance")
    .option(
      "--part <name>",
      "measure only these bands: for the realm, first-run or campaign; for the clans, tables, duels or difficulties",
    )
    .addOption(json)
    .action(async (options: { game: GameId; seeds: number; seed: string; part?: string; json?: boolean }) => {
      const result = await balance(options.game, options, !options.json);
      print(result, options.json, balanceTable(result));
      if (!result.ok) process.exitCode = EXIT.missed;
    });

  const arenaCommand = fogSim
    .command("arena")
    .description("set two bots against each other, on each map from both seats")
    .addOption(new Option("--game <id>", "the game to play").choices(GAME_IDS).makeOptionMandatory())
    .requiredOption("--bots <a,b>", "the two sides, as in search,scripted or search:hard,search", twoSides)
    .option("--games <n>", "how many duels; an odd number is made even", wholeNumber, 20)
    .option("--seed <text>", "what the maps' seeds start with", seed, "arena");
  for (const option of setupOptions("duelOptions")) arenaCommand.addOption(option);
  arenaCommand.addOption(json).action(async (options: ArenaOptions) => {
    const result = await arena(options);
    print(result, options.json, arenaTable(result));
  });
  return fogSim;
}

async function main(): Promise<void> {
  try {
    await program().parseAsync();
  } catch (error) {
    if (error instanceof BadInput) console.error(`fog-sim: ${detailOf(error.problem)}`);
    else if (!(error instanceof CommanderError)) throw error;
    // Commander has said its own piece, and asking for help is no error.
    const askedForHelp = error instanceof CommanderError && error.exitCode === 0;
    process.exitCode = askedForHelp ? 0 : EXIT.badInput;
  }
}

// The pool starts this same program in its threads.
if (isMainThread) void main();
else serveJobs();
