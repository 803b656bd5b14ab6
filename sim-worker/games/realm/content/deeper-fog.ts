import { type Effect, add, percent, times } from "./stats";

/** After the ending. Each level keeps the handicaps of those before it, and adds one. */
export const HANDICAPS: readonly Effect[] = [
  times("fogDelay", 0.8),
  times("shadowRate", 1.2),
  times("craftPrice", 1.25),
  times("towerUpkeep", 1.5),
  times("frontStrength", 1.08),
  times("startingGold", 0.5),
  times("waveSeconds", 0.85),
  times("emberSeconds", 0.6),
  times("flarePrice", 1.5),
  add("relicSlots", -1),
  times("goldPrices", 1.15),
  times("returnSeconds", 2),
  times("spoilsPay", 0.6),
  add("shadowDamage", 1),
  times("heldToLight", 1.08),
  times("flareCooldown", 1.2),
  times("liftSeconds", 1.1),
  times("flameDrain", 1.25),
  add("towerRadius", -0.5),
  add("partySize", -1),
];

export const DEEPEST = HANDICAPS.length;

/** Once for each level. */
export const DEPTH_PAY: readonly Effect[] = [percent("cpGain", 10)];
