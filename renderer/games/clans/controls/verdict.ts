// What an attack would come to, in a phrase.
import { sumBy } from "#core/maths";
import { keysOf, recordOf } from "#core/objects";
import { type Forecast, LUCKS, type Luck, outcomeOf } from "#games/clans/rulebook/combat";
import type { Blow } from "#games/clans/rulebook/formations/assault";
import { isCity } from "#games/clans/rulebook/strength";
import { deathsIn } from "#games/clans/rulebook/wounds";
import type { Tone } from "#ui";

export const VERDICT_TONES = {
  slays: "good",
  takes: "good",
  breaks: "good",
  maySlay: "good",
  mayBreak: "good",
  mayTake: "good",
  shot: "good",
  favourable: "good",
  even: "warning",
  spared: "warning",
  costly: "danger",
  mayFall: "danger",
  falls: "danger",
  mayLoseSome: "danger",
  losesSome: "danger",
} as const satisfies Record<string, Tone>;
type Verdict = keyof typeof VERDICT_TONES;

/** A fight is called even until one side deals this many times what the other does. */
export const CLEAR_EDGE = 1.25;

/** An attack's blows, with each kind of luck. Only a formation's has more than one. */
export type Prospects = Record<keyof typeof LUCKS, Blow[]>;

export function prospectsBy(blowsWith: (luck: Luck) => Blow[]): Prospects {
  return recordOf(keysOf(LUCKS), (luck) => blowsWith(LUCKS[luck]));
}

export function prospectsOf(fight: Forecast): Prospects {
  return prospectsBy((luck) => [{ fight, outcome: outcomeOf(fight, luck) }]);
}

export interface Toll {
  damage: number;
  deaths: number;
}

/** What one side loses to all the blows. */
export function tollOf(blows: Blow[], side: "attacker" | "defender"): Toll {
  return {
    damage: sumBy(blows, ({ outcome }) => (side === "attacker" ? outcome.taken : outcome.dealt)),
    deaths: sumBy(blows, ({ fight, outcome }) => deathsIn(fight[`${side}s`], outcome[`${side}Wounds`])),
  };
}

/** A danger to the attacker is told before any hope of winning outright. */
export function verdictOn({ worst, even, best }: Prospects): Verdict {
  const { defender, attackers, defenders } = even[0]!.fight;
  const isSiege = isCity(defender);
  const wins = (blows: Blow[]): boolean => blows.some(({ outcome }) => outcome.defenderFalls);
  const loses = (blows: Blow[]): boolean => tollOf(blows, "attacker").deaths > 0;
  if (wins(worst)) return isSiege ? "takes" : defenders.shape ? "breaks" : "slays";
  if (loses(worst) && attackers.shape) return loses(best) ? "losesSome" : "mayLoseSome";
  if (loses(worst)) return loses(best) ? "falls" : "mayFall";
  if (wins(best)) return isSiege ? "mayTake" : defenders.shape ? "mayBreak" : "maySlay";
  if (tollOf(best, "defender").damage === 0) return "spared";
  if (even.every(({ fight }) => fight.isShot)) return "shot";
  const [dealt, taken] = [tollOf(even, "defender").damage, tollOf(even, "attacker").damage];
  if (dealt >= taken * CLEAR_EDGE) return "favourable";
  return taken >= dealt * CLEAR_EDGE ? "costly" : "even";
}
