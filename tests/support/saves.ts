import { readFileSync, readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { digest } from "#core/digest";
import { GAME_IDS, type GameId } from "#games/catalogue";
import { Session } from "#runtime/session";
import type { Kingdom } from "#storage/kingdom";
import { readSave } from "#storage/save-file";
import { SaveWriter } from "#storage/save-writer";

const FIXTURES = new URL("../fixtures/saves/", import.meta.url);

function fixturePath(name: string) {
  return fileURLToPath(new URL(`${name}.cfsave`, FIXTURES));
}

/** Saves as released versions wrote them. Every later version must open them all. */
export function fixtureSaves() {
  const names = readdirSync(FIXTURES).filter((name) => name.endsWith(".cfsave"));
  return names.sort().map((name) => ({ name, bytes: readFileSync(new URL(name, FIXTURES)) }));
}

/** A kingdom a few seconds old. */
export async function youngSave(name = "Avalon", ticks = 60) {
  const session = await Session.create(name, "realm", { seed: "young" });
  for (let tick = 0; tick < ticks; tick++) session.run.step();
  return Buffer.from(session.save());
}

/** Well into every game, with the realm last played. */
export function everyGameKingdom(): Kingdom {
  const kingdomOf = (id: string) => readSave(readFileSync(fixturePath(`v2-${id}`)));
  const sections = GAME_IDS.map((id) => [id, kingdomOf(id).games[id]]);
  return { ...kingdomOf("realm"), games: Object.fromEntries(sections) };
}

/** Its checksum holds, as it would if a later version of the game could no longer read the section. */
export function withBrokenSection(save: Uint8Array, id: GameId) {
  const envelope = JSON.parse(Buffer.from(save).toString());
  envelope.data.games[id].state.tick = "soon";
  return Buffer.from(JSON.stringify({ ...envelope, checksum: digest(envelope.data) }));
}

/** With a game of the Clans under way, so that turning to them shows a map. */
export function withClans(save: Uint8Array) {
  const kingdom = readSave(save);
  return new SaveWriter().write({
    ...kingdom,
    games: { ...kingdom.games, clans: everyGameKingdom().games.clans },
  });
}
