// Kingdoms with much to press, so that the monkey need not earn its way to it.
import { playToGoal } from "#cli/runs";
import { playTurns } from "#cli/turns";
import { ITEM_IDS } from "#games/delve/content/items";
import { layerAt } from "#games/delve/world/layers";
import { RELIC_IDS } from "#games/realm/content/relics";
import type { Realm } from "#games/realm/state/realm";
import { Session } from "#runtime/session";
import { AUTOPLAY } from "#tests/support/autoplay";
import { stagedSession } from "../overlay/staged-save";

const SETUP = { seed: "monkey" };
const BEACON_HELD = { state: "held" } as const;

/** `turns` are of a duel in the Clans, which with none is still to be set up. */
async function kingdom(
  realm: Partial<Realm>,
  depth: number,
  turns: number,
  finished: ("homeward" | "atlas")[] = [],
) {
  let session = await stagedSession(realm);
  session = await Session.visit(session.toKingdom(), {
    game: "clans",
    setup: { ...SETUP, size: "duel", seats: "person,scripted" },
  });
  if (turns > 0) playTurns(session, AUTOPLAY.clans, { standIn: "scripted", turns });
  for (const game of finished) {
    const trial = AUTOPLAY[game];
    session = await Session.visit(session.toKingdom(), { game, setup: SETUP });
    playToGoal(session, trial, trial.bots[trial.defaultBot], trial.giveUpMinutes);
  }
  session = await Session.visit(session.toKingdom(), { game: "delve", setup: SETUP });
  const items = Object.fromEntries(ITEM_IDS.slice(0, depth).map((item) => [item, 3]));
  Object.assign(session.run.state, {
    depth,
    layer: layerAt(SETUP.seed, depth),
    points: 5000,
    pick: "iron",
    items,
  });
  session.run.step();
  return session.save();
}

export const KINGDOMS = [
  () => kingdom({}, 8, 0),
  () => kingdom({ beacon: BEACON_HELD, relicOffers: [RELIC_IDS.slice(3, 6)] }, 24, 15, ["homeward", "atlas"]),
  () => kingdom({ beacon: BEACON_HELD, phase: "ascended" }, 14, 50, ["atlas"]),
  () => kingdom({ phase: "defeated" }, 24, 90, ["homeward"]),
];
