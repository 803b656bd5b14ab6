import type { Row } from "./row";
import { DRAW_CALLS } from "./screen/draw-calls";
import { frameRateRow } from "./screen/frame-rate";
import { heapGrowthRow } from "./screen/heap-growth";
import { IDLE } from "./screen/idle";
import { LATENCY } from "./screen/latency";
import { MEMORY } from "./screen/memory";
import { LARGEST_REALM_FROM_AFAR, LATE_REALM, LONG_REALM, SURGE } from "./screen/realm-scenes";
import { STARTUP } from "./screen/startup";
import { SWITCH_GROWTH } from "./screen/switch-growth";
import { FULL_ORANGERY, gardenScene } from "./screen/tale-scenes";
import { TURN_WAIT } from "./screen/turn-wait";

export const SCREEN_ROWS: Row[] = [
  frameRateRow("frameRate", 0.8, LATE_REALM),
  frameRateRow("frameRateLarge", 0.7, LARGEST_REALM_FROM_AFAR),
  frameRateRow("surgeFrameRate", 0.85, SURGE),
  STARTUP,
  MEMORY,
  heapGrowthRow("heapGrowth", LONG_REALM),
  SWITCH_GROWTH,
  IDLE,
  DRAW_CALLS,
  LATENCY,
  frameRateRow("homewardFrameRate", 0.8, gardenScene("rivalsWalk")),
  frameRateRow("orangeryFrameRate", 0.7, FULL_ORANGERY),
  TURN_WAIT,
];
