export { lateSave } from "./late";
export { pathfinding } from "./pathfinding";
export { pace, save, snapshot } from "./traffic";
export { tick, tickScale, tickSpike } from "./ticks";
