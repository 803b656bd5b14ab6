import { disc } from "#core/grid";
import { RELIC_IDS } from "#games/realm/content/relics";
import { Ground } from "#games/realm/content/tile-code";
import type { Realm } from "#games/realm/state/realm";
import { subUnits } from "#games/realm/systems/purse";
import { Session } from "#runtime/session";

/** A rich kingdom with something on every panel. It is set up by hand, so that no change of balance moves it. */
export async function stagedSession(changes: Partial<Realm> = {}, pose: (realm: Realm) => void = () => {}) {
  const young = await Session.create("Staged", "realm", { seed: "overlay" });
  const { land, camp, purse, tally } = young.run.state as Realm;
  for (const tile of disc(young.run.state as Realm, camp, 28)) land.ground[tile] = Ground.held;
  // Locked, the ground outlasts however long a slow machine takes over a test.
  land.ground.forEach((ground, tile) => (land.locked[tile] = Number(ground === Ground.held)));
  Object.assign(purse, { gold: 2_500_000, knowledge: 150_000, torches: 100_000 });
  tally.tilesExplored = 100;

  const session = await Session.resume(young.toKingdom());
  const { run } = session;
  const realm = run.state as Realm;
  const give = (command: object) => {
    run.step();
    const refusal = run.order(command);
    if (refusal) throw new Error(`${JSON.stringify(command)} was refused: ${refusal.reason}`);
  };
  for (let hired = 0; hired < 3; hired++) give({ type: "hireCartographer" });
  give({ type: "buyUpgrade", upgrade: "scout" });
  give({ type: "assignWorker", tile: realm.nodes[0]!.tile });
  give({ type: "buildTower", tile: camp + 6 });
  give({ type: "openRoute", from: camp, to: camp + 6 });
  for (let tick = 0; tick < 100; tick++) run.step();

  const beacon = { ...realm.beacon, ...changes.beacon };
  Object.assign(realm, { relics: RELIC_IDS.slice(0, 3), storyFragments: 4 }, changes, { beacon });
  pose(realm);
  return session;
}

export async function stagedSave(...staging: Parameters<typeof stagedSession>) {
  return (await stagedSession(...staging)).save();
}

/** The staged kingdom just after its first Ascension, with CP to spend. */
export async function ascendedSave() {
  const session = await stagedSession({ beacon: { state: "held" } });
  session.run.order({ type: "ascend" });
  (session.run.state as Realm).purse.cp += subUnits(500);
  return session.save();
}
