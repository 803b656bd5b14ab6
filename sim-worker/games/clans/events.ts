import type { Hex } from "#core/hex";
import type { Seat } from "#engine/turns";
import type { FormationShape } from "./content/formations";
import type { Subject } from "./content/subjects";
import type { UnitId } from "./content/units";
import type { Note } from "./state/notes";

/** One who is in a fight, as it stood beforehand. A city has no `kind`. */
export interface Fighter {
  id: number;
  seat: Seat;
  kind: UnitId | null;
  hex: Hex;
  health: number;
  damage: number;
  fell: boolean;
  /** False for a member of a formation who only shares its wounds, and for all who are shot at. */
  strikes: boolean;
}

type Ledger = { source: Subject; amount: number }[];

export interface SideReckoning {
  /** Null unless it is a formation. */
  shape: FormationShape | null;
  strength: { base: Ledger; modifiers: Ledger; total: number };
  /** How many strike, and how many times one soldier's blow that comes to. Both are 0 for a side that is shot at. */
  strikers: number;
  scale: number;
  /** What it stood to lose, at the two ends of its luck and between them. */
  losses: { least: number; usual: number; most: number };
}

/** What a blow was reckoned from, with nothing of the units themselves. */
export interface Reckoning {
  attack: SideReckoning;
  defence: SideReckoning;
}

export type Happening =
  | { type: "stepped"; unit: number; seat: Seat; kind: UnitId; from: Hex; to: Hex }
  | {
      type: "fought";
      /** Who led the attack, and who was struck. */
      attacker: Fighter;
      defender: Fighter;
      /** All of each side, those two among them. Only a formation has more than one. */
      attackers: Fighter[];
      defenders: Fighter[];
      isShot: boolean;
      reckoning: Reckoning;
    }
  /** What a fight brought, which only the owner is shown. */
  | { type: "learnt"; unit: number; experience: number }
  | { type: "plundered"; gold: number }
  /** An entry in the chronicle of each who sees it. */
  | { type: "noted"; note: Note; hex: Hex | null }
  | { type: "turnBegan"; seat: Seat; turn: number }
  | { type: "ended" };

export type ClansEvent = Happening & { seenFrom: Seat[] };
