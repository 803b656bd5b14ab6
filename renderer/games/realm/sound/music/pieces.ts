import type { Piece } from "#audio/score";
import type { Mood } from "../tension";
import { HOLD_THE_LIGHT } from "./hold-the-light";
import { LANTERN_ROAD } from "./lantern-road";
import { SHE_WAS_HERE } from "./she-was-here";
import { WHAT_THE_FOG_KEEPS } from "./what-the-fog-keeps";

export const PIECES: Record<Mood, Piece> = {
  calm: LANTERN_ROAD,
  uneasy: WHAT_THE_FOG_KEEPS,
  desperate: HOLD_THE_LIGHT,
  tender: SHE_WAS_HERE,
};
