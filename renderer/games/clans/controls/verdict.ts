import { type Forecast, LUCKS, outcomeOf } from "#games/clans/rulebook/combat";
import { isCity } from "#games/clans/rulebook/strength";
import type { Tone } from "#ui";

export const VERDICT_TONES = {
  slays: "good",
  takes: "good",
  maySlay: "good",
  mayTake: "good",
  shot: "good",
  favourable: "good",
  even: "warning",
  spared: "warning",
  costly: "danger",
  mayFall: "danger",
  falls: "danger",
} as const satisfies Record<string, Tone>;
type Verdict = keyof typeof VERDICT_TONES;

/** A fight is called even until one side deals this many times what the other does. */
const CLEAR_EDGE = 1.25;

/** A danger to the attacker is told before any hope of winning outright. */
export function verdictOn(fight: Forecast): Verdict {
  const [worst, even, best] = [LUCKS.worst, LUCKS.even, LUCKS.best].map((luck) => outcomeOf(fight, luck));
  const isSiege = isCity(fight.defender);
  if (worst!.defenderFalls) return isSiege ? "takes" : "slays";
  if (worst!.attackerFalls) return best!.attackerFalls ? "falls" : "mayFall";
  if (best!.defenderFalls) return isSiege ? "mayTake" : "maySlay";
  if (best!.dealt === 0) return "spared";
  if (fight.isShot) return "shot";
  if (even!.dealt >= even!.taken * CLEAR_EDGE) return "favourable";
  return even!.taken >= even!.dealt * CLEAR_EDGE ? "costly" : "even";
}
