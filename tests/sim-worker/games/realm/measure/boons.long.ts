import { expect, test } from "vitest";
import { playToGoal } from "../../../../../sim-worker/cli/autoplay";
import { realmTrial } from "../../../../../sim-worker/games/realm/measure/trial";
import { Session } from "../../../../../sim-worker/host/session";
import { BOON_IDS, type BoonId } from "../../../../../sim-worker/protocol/boons";

const SEEDS = 12;

async function ticksToAscend(boons: readonly BoonId[]) {
  let ticks = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    const founded = (await Session.found("Blessed", "delve", { seed: "" })).toKingdom();
    const kingdom = { ...founded, profile: { ...founded.profile, boons: [...boons] } };
    const session = await Session.visit(kingdom, { game: "realm", setup: { seed: `boons ${seed}` } });
    expect(
      playToGoal(session, realmTrial, realmTrial.bots.balanced!, realmTrial.giveUpMinutes).finished,
    ).toBe(true);
    ticks += session.run.state.tick;
  }
  return ticks;
}

test("every boon together makes the balanced bot faster, but by no more than a fifth", async () => {
  const gain = (await ticksToAscend([])) / (await ticksToAscend(BOON_IDS));
  console.log(`With every boon, ${gain.toFixed(3)} times as fast.`);
  expect(gain).toBeGreaterThan(1);
  expect(gain).toBeLessThanOrEqual(1.2);
});
