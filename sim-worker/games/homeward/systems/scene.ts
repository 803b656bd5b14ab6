import type { Level } from "../content/level";
import type { HomewardEvent } from "../events";
import { type Garden, gardenOf } from "../geometry/garden";
import { type Sky, skyAt } from "../geometry/shade";
import type { Attempt } from "../state/attempt";

/** An attempt in its garden, at one moment. It is all that a rule needs. */
export interface Scene {
  attempt: Attempt;
  garden: Garden;
  sky: Sky;
  outbox: HomewardEvent[];
}

export function sceneOf(level: Level, attempt: Attempt, outbox: HomewardEvent[]): Scene {
  const garden = gardenOf(level);
  return { attempt, garden, sky: skyAt(garden, attempt.ticks), outbox };
}
