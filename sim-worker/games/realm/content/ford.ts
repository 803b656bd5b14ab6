// Wren's Ford: the one map that is drawn by hand.
import { type Effect, add, times } from "./stats";
import { Terrain } from "./terrain";

/**
 * `.` meadow, `T` forest, `^` mountain, `~` water and `@` the camp. The digits are the river's marks, from the spring
 * down to the ford. The letters are where the forgotten come to stand, and the last of them is Wren's.
 */
export const FORD_MAP = [
  "^^^^^^^^^^^^^^TTTTTTTTTTTTTTTTTTTTTTTT",
  "^^^^^^^^^^^^^TTTTTT...TTTTTTTTTTTTTTTT",
  "^^^^^^^^^^^^..TTT........TTTTTTTTTTTTT",
  "^^^^^^^^^^^1~~.....~~2~~...TTTTTTTTTTT",
  "T^^^^^^^^....~~~~~~~...~~~..TTTTTTTTTT",
  "TT^^^^.........TT........~~~..TTTTTTTT",
  "TTT^^.........TTTT.........~~3..TTTTTT",
  "TTTT...........TTTT..........~~..TTTTT",
  "TTT.............TT....TT......~...TTTT",
  "TTT..................TTTT....~~~~..TTT",
  "TT...........@.......TTTT...~~~~~~..TT",
  "TT....................TT....~~~~~~..TT",
  "T...TT..........a...........~~4~~...TT",
  "T..TTTT....b........c........~~....TTT",
  "T...TT......................~~....TTTT",
  "T.......d......i.......~~5~~~....TTTTT",
  "~~~...........~~6~~~~~~~........TTTTTT",
  "..~~~~....~~~~~................TTTT^^T",
  "T....~~~~~~...........e......TTTT^^^^^",
  "TT...........f..............TTTT^^^^^^",
  "TTT.....g.........h.......TTTTT^^^^^^^",
  "TTTTT....................TTTTT^^^^^^^^",
  "TTTTTTTT......TTT......TTTTTT^^^^^^^^^",
  "TTTTTTTTTTTTTTTTTTTTTTTTTTTT^^^^^^^^^^",
] as const;

export const RIVER_MARKS = "123456";
export const FORGOTTEN_MARKS = "abcdefghi";

function terrainOf(mark: string): number {
  if (mark === "~" || RIVER_MARKS.includes(mark)) return Terrain.water;
  return mark === "T" ? Terrain.forest : mark === "^" ? Terrain.mountain : Terrain.grass;
}

export function fordTerrain(): Uint8Array {
  return Uint8Array.from(FORD_MAP.join(""), terrainOf);
}

export const FORD = {
  /** A mark is traced, or one of the forgotten seen, from this near. */
  reach: 1.5,
  /** A traced stretch of the river inks this much of its banks, and the name this much round the ford. */
  bankRadius: 2.5,
  nameRadius: 10,
  /** The forgotten come from this much further out than they will stand. */
  approach: 7,
} as const;

/** The cartographer comes with one lantern and no gear. It never runs short, and here the ink holds. */
export const FORD_EFFECTS: readonly Effect[] = [
  add("lightRadius", 1),
  times("liftTorches", 0),
  times("liftSeconds", 0.04),
  times("thickening", 0),
  times("waterTime", 0.5),
  add("tiresOnHeldGround", -1),
  times("stamina", 10),
  add("torchCap", 900),
  add("startingTorches", 900),
];
