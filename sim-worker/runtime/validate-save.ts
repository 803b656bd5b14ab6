// Every save is checked here before it is played, by the app and by `fog-sim`.
import { keysOf } from "#core/objects";
import { BadInput, messageOf } from "#core/result";
import type { GameTypes } from "#engine/rules";
import type { Run } from "#engine/run";
import type { GameId } from "#games/catalogue";
import type { Card } from "#storage/card";
import type { Kingdom } from "#storage/kingdom";
import { type SaveFile, readSaveFile } from "#storage/save-file";
import { cardOf } from "#storage/slots/envelope";
import { Session } from "./session";

export const TRIAL_TICKS = 200;

/** Which of a kingdom's games are checked and trial-run. */
export type Trial = "all" | "lastPlayed" | GameId;

export interface SaveOptions {
  trial?: Trial;
  newName?: string;
}

export interface ValidSave {
  /** The save as this version of the game writes it. */
  bytes: Uint8Array;
  card: Card;
}

/** Refuses as unplayable a file that passed every check and still makes the rules throw. */
export async function refuseIfThrows<Value>(trial: () => Promise<Value>): Promise<Value> {
  try {
    return await trial();
  } catch (error) {
    if (error instanceof BadInput) throw error;
    throw new BadInput({ cause: "unplayable", detail: messageOf(error).replace(/\s+/g, " ") });
  }
}

/** Every seat gives way once, or more, until a whole turn has gone by. */
function passRound(run: Run<GameTypes>): void {
  const { state } = run;
  const turns = run.rules.turns!;
  const last = turns.turnOf(state) + 1;
  while (turns.seatToMove(state) !== null && turns.turnOf(state) <= last) {
    const refusal = run.order(turns.pass(state));
    if (refusal) throw new Error(`The turn cannot be ended: ${refusal.reason}`);
  }
}

/** Does to a copy of one game all that play is about to do. A game that has never been played passes. */
async function trialRun(kingdom: Kingdom, id: GameId): Promise<void> {
  if (id !== kingdom.lastPlayed && !kingdom.games[id]) return;
  await refuseIfThrows(async () => {
    const session = await Session.resume({ ...kingdom, lastPlayed: id });
    const { game, run } = session;
    game.scenery?.(run.state);
    game.view(run.state);
    if (game.turns) passRound(run);
    else for (let tick = 0; tick < TRIAL_TICKS; tick++) run.step();
    game.view(run.state);
    session.save();
  });
}

/** Decodes, migrates, checks and trial-runs. Throws `BadInput` with the cause. */
export async function loadSave(input: Uint8Array, trial: Trial = "all"): Promise<SaveFile> {
  const file = readSaveFile(input);
  const { lastPlayed, games } = file.kingdom;
  // The game checked each section as it wrote it, so only a file that it wrote can be spared the rest.
  const checksAll = trial === "all" || !file.matchesChecksum;
  const ids = checksAll ? [lastPlayed, ...keysOf(games)] : [trial === "lastPlayed" ? lastPlayed : trial];
  for (const id of new Set(ids)) await trialRun(file.kingdom, id);
  return file;
}

/** Only the game last played is packed again. The other sections are carried along as they are. */
export async function validateSave(
  input: Uint8Array,
  { trial, newName }: SaveOptions = {},
): Promise<ValidSave> {
  const { kingdom } = await loadSave(input, trial);
  const renamed = { ...kingdom, name: newName ?? kingdom.name };
  const bytes = await refuseIfThrows(async () => (await Session.resume(renamed)).save());
  return { bytes, card: cardOf(bytes)! };
}
