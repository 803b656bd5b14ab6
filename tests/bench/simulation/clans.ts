// Games of the Clans, played by the computer.
import type { Run } from "#engine/run";
import { playTurn } from "#engine/seat-bot";
import { BOTS } from "#games/clans/bots/bots";
import type { BotId } from "#games/clans/content/seats";
import { clansGame } from "#games/clans/definition";
import type { World } from "#games/clans/state/world";
import type { ClansTypes } from "#games/clans/types";
import { Session } from "#runtime/session";
import { MATCH, type Played } from "../match";
import { keptSave } from "./late";

const LATE_TURN = 160;

async function newGame(seed: string, seats: string[], difficulty: string) {
  const setup = { seed, size: "standard", difficulty, seats: seats.join() };
  const session = await Session.create("Benchmark", "clans", setup);
  return { session, run: session.run as Run<ClansTypes>, world: session.run.state as World };
}

/** Every seat moves once. `scripted` stands in for a person. */
function playRound(run: Run<ClansTypes>) {
  const { state: world } = run;
  for (const { turn } = world; !world.result && world.turn === turn; clansGame.takeEvents(world))
    playTurn(run, BOTS[(clansGame.turns!.botAt(world, world.toMove) ?? "scripted") as BotId]);
}

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function playMatch(bot: BotId, seed: number, sinceMs = cpuMs()): Promise<Played> {
  const { run, world } = await newGame(String(seed), Array(MATCH.players).fill(bot), "hard");
  if (world.width !== MATCH.width || world.height !== MATCH.height)
    throw new Error("The map is not the size of the baseline's.");
  let cityTurns = 0;
  while (!world.result && world.turn <= MATCH.turns) {
    playRound(run);
    cityTurns += world.cities.length;
  }
  // Checkpoints are hashed only when the log is read, as any save would.
  void run.recording;
  return { cpuMs: cpuMs() - sinceMs, cityTurns };
}

/** For a process of its own. `cold` is all that it has cost by the end of its first game, which is on another map. */
export async function playClans(bot: BotId): Promise<{ cold: Played; warm: Played[] }> {
  const cold = await playMatch(bot, 0, 0);
  const warm: Played[] = [];
  for (const seed of MATCH.seeds) warm.push(await playMatch(bot, seed));
  return { cold, warm };
}

/** A person's turn, late in a `standard` game against `search`. */
export function lateClansSave() {
  return keptSave(`clans-rules-${clansGame.rulesVersion}`, async () => {
    const seats = ["person", ...Array(MATCH.players - 1).fill("search")];
    for (const seed of MATCH.seeds) {
      const { session, run, world } = await newGame(String(seed), seats, "normal");
      const goesOn = () => !world.result && world.clans[0]!.alive;
      while (goesOn() && world.turn < LATE_TURN) playRound(run);
      if (goesOn()) return session.save();
    }
    throw new Error(`In no game did the first seat play on to turn ${LATE_TURN}.`);
  });
}
