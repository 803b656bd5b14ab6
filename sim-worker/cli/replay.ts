import { hashState } from "../engine/hash";
import { type Divergence, Playback } from "../engine/playback";
import type { Replay } from "../engine/replay";
import { isGameId, loadGame } from "../games/registry";
import { BadInput } from "../protocol/outcome";
import { checked } from "../save/checked";
import { migrate } from "../save/migration";
import { readReplay } from "../save/replay-file";
import { readInput } from "./files";

export interface ReplayResult {
  game: string;
  rulesVersion: number;
  ticks: number;
  hash: string;
  verified: boolean;
  /** The first hash that was not the recorded one. */
  divergence: Divergence | null;
  /** Set when the replay could only be opened at its final state. */
  note?: string;
}

async function verify(replay: Replay): Promise<ReplayResult> {
  const { game: id, rulesVersion } = replay;
  if (!isGameId(id))
    throw new BadInput({ cause: "newer", detail: `it records a game called ${JSON.stringify(id)}` });
  const game = await loadGame(id);
  if (rulesVersion > game.rulesVersion) {
    throw new BadInput({ cause: "newer", detail: `it was made under rules version ${rulesVersion}` });
  }
  const layout = Math.min(rulesVersion, game.sectionVersion);
  const packed = migrate(["end", "state"], replay.end.state, layout, game.migrations ?? []);
  const end = checked(["end", "state"], () => game.unpack(packed));
  const endHash = hashState(game, end);
  if (rulesVersion < game.rulesVersion) {
    const note = `made under rules version ${rulesVersion}, not ${game.rulesVersion}, so it opens at its end and cannot be played through`;
    return {
      game: id,
      rulesVersion,
      ticks: end.tick,
      hash: endHash,
      verified: false,
      divergence: null,
      note,
    };
  }

  const playback = checked(["start"], () => new Playback(game, replay));
  while (!playback.done) {
    playback.step();
    game.takeEvents(playback.run.state);
  }
  const { tick } = playback.run.state;
  const hash = playback.run.hash();
  // The final state is what a replay shows first, so it must be the one that the commands lead to.
  const divergence =
    playback.divergence ?? (hash === endHash ? null : { tick, expected: endHash, actual: hash });
  return { game: id, rulesVersion, ticks: tick, hash, verified: !divergence, divergence };
}

/** What `fog-sim replay` does. */
export function replay(path: string): Promise<ReplayResult> {
  return readInput(path, (bytes) => verify(readReplay(bytes)));
}
