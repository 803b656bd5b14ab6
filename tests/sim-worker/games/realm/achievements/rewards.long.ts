import { expect, test } from "vitest";
import { playToGoal } from "../../../../../sim-worker/cli/autoplay";
import { sumBy } from "../../../../../sim-worker/engine/maths";
import { realmGame } from "../../../../../sim-worker/games/realm/definition";
import { realmTrial } from "../../../../../sim-worker/games/realm/measure/trial";
import type { Realm } from "../../../../../sim-worker/games/realm/state/realm";
import { Session } from "../../../../../sim-worker/host/session";

const SEEDS = 10;

test("achievements add at most a third to what a plain first run pays", async () => {
  const views = [];
  for (let seed = 0; seed < SEEDS; seed++) {
    const session = await Session.found("Plain", "realm", { seed: `honours ${seed}` });
    const { finished } = playToGoal(session, realmTrial, realmTrial.bots.balanced!, realmTrial.giveUpMinutes);
    expect(finished).toBe(true);
    views.push(realmGame.view(session.run.state as Realm));
  }
  const rewards = sumBy(views, ({ purse }) => purse.cp);
  expect(rewards).toBeGreaterThan(0);
  expect(rewards).toBeLessThanOrEqual(sumBy(views, ({ ascension }) => ascension.cp) / 3);
});
