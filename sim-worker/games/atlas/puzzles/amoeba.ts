import { BORDERS } from "../content/anatomy";
import { TEMPERS } from "../content/colourants";
import { LIFE } from "../content/rules";
import { type Colouring, type Puzzle, atLeast, pairsIn, variety } from "./reading";

const CELLS = BORDERS.amoeba.map((_, cell) => cell);
const NEIGHBOURS = CELLS.map((cell) =>
  pairsIn(BORDERS.amoeba).flatMap(([a, b]) => (a === cell ? b : b === cell ? a : [])),
);
/** At the first beat, only the nucleus is awake. */
const FIRST_BEAT = 1;

const isAwake = (beat: number, cell: number): boolean => (beat & (1 << cell)) !== 0;

function beatAfter(beat: number, fills: Colouring["fills"]): number {
  let next = 0;
  for (const cell of CELLS) {
    const fill = fills[cell]!;
    if (fill === null) continue;
    const company = NEIGHBOURS[cell]!.filter((other) => isAwake(beat, other)).length;
    const [least, most] = TEMPERS[fill]!.wakesWith;
    if (company >= least! && company <= most!) next |= 1 << cell;
  }
  return next;
}

/** The gauge has, for each beat, a bit for each cell that is awake. */
export const amoeba: Puzzle = ({ fills }) => {
  const beats = [FIRST_BEAT];
  while (beats.length < LIFE.beats) beats.push(beatAfter(beats.at(-1)!, fills));
  const watched = beats.slice(LIFE.settling);
  const stuck = CELLS.filter((cell) =>
    watched.every((beat) => isAwake(beat, cell) === isAwake(watched[0]!, cell)),
  );
  return {
    checks: [
      atLeast("neverStill", beats.filter((beat) => beat !== 0).length, LIFE.beats),
      atLeast("allStir", CELLS.length - stuck.length, LIFE.leastStirring),
      variety(fills),
    ],
    faults: stuck.filter((cell) => fills[cell] !== null),
    gauge: beats,
  };
};
