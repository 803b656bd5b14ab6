// What a blow was reckoned from, with nothing of the units themselves. The preview and the report both show it.
import type { FormationShape } from "../content/formations";
import { type Forecast, LUCKS, outcomeOf } from "./combat";
import type { Strength } from "./strength";

export interface SideReckoning {
  /** Null unless it is a formation. */
  shape: FormationShape | null;
  strength: Strength;
  /** How many strike, and how many times one soldier's blow that comes to. Both are 0 for a side that is shot at. */
  strikers: number;
  scale: number;
  /** What it stood to lose, at the two ends of its luck and between them. */
  losses: { least: number; usual: number; most: number };
}

export interface Reckoning {
  attack: SideReckoning;
  defence: SideReckoning;
}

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
