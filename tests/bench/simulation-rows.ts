import { simulation } from "./bundled";
import type { Row } from "./row";

const TARGETS = {
  tick: { atMost: 15 },
  tickScale: { atMost: 15 },
  tickSpike: { atMost: 300 },
  pathfinding: { atMost: 0.33 },
  snapshot: { atMost: 1.1 },
  save: null,
  saveSections: { atMost: 1.25 },
  saveLog: { atMost: 1.25 },
  archivesSave: { atMost: 1.25 },
  pace: null,
};

export const SIMULATION_ROWS: Row[] = Object.entries(TARGETS).map(([key, target]) => ({
  key,
  target,
  measure: async () => (await simulation())[key as keyof typeof TARGETS](),
}));
