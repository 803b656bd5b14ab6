import type { Reckoning } from "../events";
import { type Forecast, LUCKS, outcomeOf } from "./combat";

/** The preview and the report of a blow both show this. */
export function reckoningOf(fight: Forecast): Reckoning {
  const { attackers, defenders, isShot } = fight;
  const [worst, even, best] = [
    outcomeOf(fight, LUCKS.worst),
    outcomeOf(fight, LUCKS.even),
    outcomeOf(fight, LUCKS.best),
  ];
  return {
    attack: {
      shape: attackers.shape,
      strength: fight.attack,
      strikers: attackers.strikers.length,
      scale: fight.attackScale,
      losses: { least: best.taken, usual: even.taken, most: worst.taken },
    },
    defence: {
      shape: defenders.shape,
      strength: fight.defence,
      strikers: isShot ? 0 : defenders.strikers.length,
      scale: isShot ? 0 : fight.defenceScale,
      losses: { least: worst.dealt, usual: even.dealt, most: best.dealt },
    },
  };
}
