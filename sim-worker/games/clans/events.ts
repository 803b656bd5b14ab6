import type { Hex } from "#core/hex";
import type { Seat } from "#engine/turns";
import type { UnitId } from "./content/units";
import type { Note } from "./state/notes";

/** One side of a fight, as it stood beforehand. A city has no `kind`. */
export interface Fighter {
  id: number;
  seat: Seat;
  kind: UnitId | null;
  hex: Hex;
  damage: number;
  fell: boolean;
}

export type Happening =
  | { type: "stepped"; unit: number; seat: Seat; kind: UnitId; from: Hex; to: Hex }
  | { type: "fought"; attacker: Fighter; defender: Fighter; isShot: boolean }
  /** An entry in the chronicle of each who sees it. */
  | { type: "noted"; note: Note; hex: Hex | null }
  | { type: "turnBegan"; seat: Seat; turn: number }
  | { type: "ended" };

export type ClansEvent = Happening & { seenFrom: Seat[] };
