// What the player has chosen, holds in hand and points at.
import type { Tile } from "#core/grid";
import type { Verdict } from "#engine/run";
import type { Command } from "#games/realm/commands/schema";
import type { RealmTypes } from "#games/realm/types";

export type WalkerKind = "cartographer" | "worker" | "merchant" | "shadow" | "animal" | "wayfarer";
export type FixtureKind = "tower" | "node" | "site" | "lair";

/** An outwork, a vent or an oasis is selected by its tile. */
export type Selection =
  { kind: WalkerKind | FixtureKind | "route"; id: number } | { kind: "camp" } | { kind: "tile"; tile: Tile };

/** The warrants that are aimed at the map. */
export const WARRANT_TOOLS = ["forwardCamp", "surveyFlare", "wardstone"] as const;
export type WarrantTool = (typeof WARRANT_TOOLS)[number];

/** What the next click on the map does. With `pointer`, that depends on what is under it. */
export type Tool =
  | { kind: "pointer" | "tower" | "worker" | "hint" | "guard" | "rally" | "flare" }
  /** A post against a front, for the cartographer in hand or for the whole party. */
  | { kind: "stand" | "muster" }
  /** The side of the camp to explore. */
  | { kind: "heading" }
  /** The region's own craft. */
  | { kind: "craft" }
  | { kind: WarrantTool }
  | { kind: "moveTower"; tower: number }
  | { kind: "route"; from: Tile | null }
  | { kind: "patrol"; waypoints: Tile[] }
  | { kind: "moveWorker"; worker: number };

/** What the pointer, or the keyboard's and gamepad's cursor, is on, and what acting there would do. */
export interface Aim {
  tile: Tile;
  target: Selection | { kind: "drop"; id: number } | null;
  command: Command | null;
  /** Null until the worker has answered. */
  verdict: Verdict<RealmTypes> | null;
}
