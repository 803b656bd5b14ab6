// Finished maps, made by hand so that no change of balance moves them.
import { readFileSync } from "node:fs";
import { disc, distance } from "#core/grid";
import { Ground } from "#games/realm/content/tile-code";
import type { Realm } from "#games/realm/state/realm";
import { Session } from "#runtime/session";

/** As the first version of the layout has it. The file is never regenerated, and must always open. */
export const FIRST_VERSION_MAP = readFileSync(
  new URL("../fixtures/archives/v1-obsidian-caravan.txt", import.meta.url),
  "utf8",
).trim();

/** Charts the open run's map outward from its camp, and holds its beacon. Returns the session, reopened. */
export async function withBeaconHeld(session: Session, radius = 16) {
  const realm = session.run.state as Realm;
  for (const tile of disc(realm, realm.camp, radius)) {
    realm.land.ground[tile] = tile % 7 === 0 && tile !== realm.camp ? Ground.lost : Ground.held;
    realm.land.chartedAt[tile] = Math.floor(distance(realm, realm.camp, tile) / 4);
  }
  session.run.step();
  realm.beacon.state = "held";
  return Session.resume(session.toKingdom());
}

export async function wonSession(seed = "archives") {
  const session = await withBeaconHeld(await Session.create("Avalon", "realm", { seed }));
  const refusal = session.run.order({ type: "ascend" });
  if (refusal) throw new Error(`Ascending was refused: ${refusal.reason}`);
  return session;
}

export function copiesOfFirstVersion(count: number, firstRun = 100) {
  return Array.from({ length: count }, (_, at) => ({
    game: "realm",
    run: firstRun + at,
    packed: FIRST_VERSION_MAP,
  }));
}
