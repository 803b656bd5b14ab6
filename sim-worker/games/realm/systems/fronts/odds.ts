// A rough reckoning of a wave against those who have been told to meet it. It counts no flare.
import { distance } from "#core/grid";
import { leastBy, sumBy } from "#core/maths";
import { entriesOf } from "#core/objects";
import type { Odds, Ranks } from "../../content/fronts";
import { SHADOWS, type ShadowKind } from "../../content/shadow-kinds";
import { seconds } from "../../content/time";
import type { Cartographer } from "../../state/entities";
import type { Front } from "../../state/fronts";
import type { Realm } from "../../state/realm";
import { statsOf } from "../cartographers/party";
import { blowOf } from "../combat";
import { reaches, towerDamage } from "../towers";

/** The time that the defence can buy, over the time that it needs. */
const LEAST_MARGIN = { ample: 1.5, close: 0.8 } as const;
/** Shadows fall as the fight goes on, and some never join it, so only about this share strikes or is scorched. */
const ENGAGED = 0.5;

export function defendersOf(realm: Realm, { id }: Front): Cartographer[] {
  return realm.cartographers.filter(({ orders }) =>
    orders.some((order) => order.kind === "stand" && order.front === id),
  );
}

/** `ranks` and `hp` are what is left of the wave. Null while nobody stands against it. */
export function oddsAgainst(realm: Realm, wave: Front, ranks: Ranks, hp: number): Odds | null {
  const defenders = defendersOf(realm, wave);
  const post = defenders[0]?.orders.find((order) => order.kind === "stand")?.tile;
  if (post === undefined) return null;
  const overRanks = (each: (kind: ShadowKind) => number): number =>
    ENGAGED * sumBy(entriesOf(ranks), ([kind, count]) => count * each(kind));
  const light =
    realm.stats.harmInWall *
    sumBy(realm.towers, (tower) => (reaches(realm, tower, post) ? towerDamage(realm, tower) : 0));
  const dealt =
    sumBy(defenders, (unit) => statsOf(realm, unit).attackDamage) +
    overRanks((kind) => light * SHADOWS[kind].towerHarm);
  const taken = overRanks((kind) => blowOf(realm, kind) / SHADOWS[kind].attackSeconds);
  const endurance =
    sumBy(defenders, (unit) => statsOf(realm, unit).cartographerHp / statsOf(realm, unit).harmAtPost) / taken;
  const stepsLeft =
    wave.path.length -
    Math.max(wave.step, wave.path.indexOf(leastBy(wave.path, (tile) => distance(realm, tile, post))!));
  const march = seconds(stepsLeft * wave.stepTicks);
  // No lantern halts a giant, so then there is only the march to do it in.
  const bought = ranks.giant ? march : endurance + march / 2;
  const margin = (bought * dealt) / hp;
  return margin >= LEAST_MARGIN.ample ? "ample" : margin >= LEAST_MARGIN.close ? "close" : "outmatched";
}
