// The entry point of the worker in which the computer's seats think. The simulation's own worker starts it.
import { expose } from "comlink";
import { type Thinker, think } from "#runtime/thinking";

declare const performance: { now(): number };

const thinkByTheClock: Thinker["think"] = (id, state, limitMs) =>
  think(id, state, limitMs, () => performance.now());

expose(thinkByTheClock);
