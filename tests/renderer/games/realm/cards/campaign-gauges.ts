// Gauges for the figures that errands, twists, warrants and the deeper fog change.
import { RELIC_IDS } from "#games/realm/content/relics";
import type { Stat } from "#games/realm/content/stats";
import type { Trial } from "#tests/sim-worker/games/realm/content/trials";
import { EVERYWHERE, type Scene, nearest } from "#tests/sim-worker/games/realm/scene";
import { relative } from "./gauges";

/** The least share of the map, to a fraction of a percent, at which the beacon stops being refused for this reason. */
function leastShare(reason: string, stage: (share: number) => Scene) {
  let [low, high] = [0, 1];
  while (high - low > 0.002) {
    const share = (low + high) / 2;
    if (stage(share).whyNot({ type: "lightBeacon" }) === reason) low = share;
    else high = share;
  }
  return high;
}

export const CAMPAIGN_GAUGES: Partial<Record<Stat, Trial>> = {
  partySize(begin) {
    const scene = begin();
    while (!scene.run.order({ type: "hireCartographer" }));
    return scene.realm.cartographers.length;
  },
  relicSlots(begin) {
    const scene = begin();
    for (const relic of RELIC_IDS.filter((id) => !scene.realm.relics.includes(id))) {
      scene.realm.relicOffers = [[relic]];
      if (scene.run.order({ type: "chooseRelic", relic })) break;
    }
    return scene.realm.relics.length;
  },
  chartedToLight: (begin) => leastShare("tooLittleCharted", (share) => begin().chart(nearest(share))),
  heldToLight: (begin) =>
    leastShare("tooLittleHeld", (share) => begin().chart(EVERYWHERE).clear(nearest(share))),
  waveSeconds(begin) {
    const scene = begin({ waves: true }).dismissHero();
    scene.callWave();
    return scene.untilHeard("frontAnnounced");
  },
};

/** The health of a wave's wraith, which the region and the headway also change. */
export const frontStrength = relative((begin) => {
  const scene = begin().chart(EVERYWHERE);
  scene.callWave();
  scene.untilHeard("frontSetOut");
  return scene.realm.shadows.find(({ kind }) => kind === "wraith")!.mostHp;
});
