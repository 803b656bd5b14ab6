import { simulation } from "./bundled";
import type { Stage } from "./simulation/late";

/** The bytes of a save from late in a bot's run, in the first region or the largest. */
export async function lateSave(stage: Stage) {
  return (await simulation()).lateSave(stage);
}

/** The first region's surge, as its last front sets out. */
export async function surgeSave() {
  return (await simulation()).surgeSave();
}

/** A person's turn, late in a `standard` game of the Clans. */
export async function lateClansSave() {
  return (await simulation()).lateClansSave();
}
