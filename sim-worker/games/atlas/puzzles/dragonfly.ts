import { THINGS } from "../content/colourants";
import { type Puzzle, atMost, coloured, partsOf, variety } from "./reading";

export const dragonfly: Puzzle = ({ fills }) => {
  const pictures = coloured(fills, THINGS).filter(({ staysReal }) => !staysReal);
  return {
    checks: [atMost("staysReal", pictures.length, 0, 3), variety(fills)],
    faults: partsOf(pictures),
    gauge: [],
  };
};
