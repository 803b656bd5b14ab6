export const CHRONICLE = { repeatSeconds: 45, samePlace: 8 } as const;

export const CHRONICLE_TOPICS = ["finds", "works", "perils", "wilds", "progress"] as const;
export type ChronicleTopic = (typeof CHRONICLE_TOPICS)[number];

export const FIRST_SAMPLE_SECONDS = 5;

/** What the graphs are drawn from. Incomes are for a minute, and losses are running totals. */
export const SERIES = [
  ...["charted", "held"],
  ...["gold", "knowledge", "torches", "influence"],
  ...["goldIncome", "knowledgeIncome", "torchIncome", "influenceIncome"],
  ...["cartographers", "workers", "merchants", "towers"],
  ...["cartographersLost", "workersLost", "merchantsLost", "towersLost"],
] as const;
export type Series = (typeof SERIES)[number];

/** A time-lapse knows to within this long when each tile was charted. */
export const LAPSE_STEP_SECONDS = 15;

export const RECAP_HIGHLIGHTS = 7;
