export { lateClansSave, playClans } from "./clans";
export { lateSave, surgeSave } from "./late";
export { pathfinding } from "./pathfinding";
export { archivesSave, saveLog, saveSections } from "./saving";
export { pace, save, snapshot } from "./traffic";
export { tick, tickScale, tickSpike } from "./ticks";
