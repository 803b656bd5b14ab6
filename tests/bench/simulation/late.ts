// Real late games, played by the balanced bot. The same rules always make the same ones, so they are kept.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { moveOn, playToGoal } from "#cli/runs";
import { letBotPlay } from "#engine/bot";
import { Run } from "#engine/run";
import { FLAME, SURGE } from "#games/realm/content/fronts";
import { MAP } from "#games/realm/content/terrain";
import { realmGame } from "#games/realm/definition";
import { realmAutoplay } from "#games/realm/measure/autoplay";
import type { Realm } from "#games/realm/state/realm";
import { chartedShare } from "#games/realm/systems/land";
import type { RealmTypes } from "#games/realm/types";
import { Session } from "#runtime/session";
import { readSave } from "#storage/save-file";

export type Stage = "first" | "largest";

const ASCENSIONS = { first: 0, largest: MAP.mostGrowth };
const LATE_FROM = 0.7;
const TOUGH_HP = 10_000;
const FOLDER = ".cache/bench";
export const BOT = realmAutoplay.bots.balanced!;

async function playUntilLate(stage: Stage) {
  const session = await Session.create("Benchmark", "realm", { seed: "bench" });
  for (let run = 0; run < ASCENSIONS[stage]; run++) {
    playToGoal(session, realmAutoplay, BOT, realmAutoplay.giveUpMinutes);
    if (!moveOn(session, BOT)) throw new Error(`The bot did not finish run ${run + 1}.`);
  }
  letBotPlay(session.run, BOT, { until: (realm) => chartedShare(realm as Realm) >= LATE_FROM });
  return session.save();
}

export async function keptSave(name: string, make: () => Promise<Uint8Array>): Promise<Uint8Array> {
  const file = `${FOLDER}/${name}.cfsave`;
  if (!existsSync(file)) {
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(file, await make());
  }
  return readFileSync(file);
}

export const lateSave = (stage: Stage) =>
  keptSave(`${stage}-rules-${realmGame.rulesVersion}`, () => playUntilLate(stage));

export const lateSession = async (stage: Stage) => Session.resume(readSave(await lateSave(stage)));

/** The bot lights the beacon and leaves it. Its shadows are then made too tough to banish, so that every front lasts. */
export async function surgeSave() {
  const session = await lateSession("first");
  const realm = session.run.state as Realm;
  letBotPlay(session.run, BOT, { until: () => realm.beacon.state === "surge" });
  while (realm.fronts.filter(({ doing }) => doing !== "gathering").length < SURGE.fronts.length) {
    if (realm.beacon.state !== "surge") throw new Error("The surge ended before all its fronts were out.");
    realm.beacon.flame = FLAME.full;
    session.run.step();
    for (const shadow of realm.shadows) if (shadow.front !== null) shadow.hp = shadow.mostHp = TOUGH_HP;
  }
  return session.save();
}

/** The rest of that run, through the surge, as a recording that can be played again without the bot. */
export async function endgame(stage: Stage) {
  const run = new Run(realmGame, (await lateSession(stage)).run.state as Realm);
  letBotPlay(run, BOT, { until: realmAutoplay.reachedGoal });
  return run.toReplay();
}

export type Endgame = Awaited<ReturnType<typeof endgame>>;

/** Gives the recorded orders, and leaves each step to `step`. */
export function playThrough({ start, commands, end }: Endgame, step: (run: Run<RealmTypes>) => void) {
  const run = new Run(realmGame, realmGame.unpack(start));
  let next = 0;
  while (run.state.tick < end.tick) {
    while (commands[next]?.tick === run.state.tick) run.order(commands[next++]!.command);
    step(run);
  }
  if (run.hash() !== end.hash) throw new Error("The measured run is not the recorded one.");
  return run.state;
}
