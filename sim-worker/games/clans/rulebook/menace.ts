// The enemies in sight who are coming for a city.
import { hexDistance } from "#core/hex";
import { WILD } from "../content/seats";
import { SIEGE } from "../content/war";
import type { City, Unit } from "../state/entities";
import type { Board } from "../view/types";
import { enemySoldiers } from "./board";
import { groundAt } from "./ground";

/** Beasts that are abroad among them. */
export function menacing(board: Board, city: City): Unit[] {
  return enemySoldiers(board).filter(
    ({ hex }) => hexDistance(board, hex, city.hex) <= SIEGE.menace && groundAt(board, hex).works !== "lair",
  );
}

/** Beasts never take a city, so only a clan's soldiers count. */
export function invadersOf(board: Board, city: City): number {
  return menacing(board, city).filter(({ seat }) => seat !== WILD).length;
}

/** By enough to lay a siege. */
export function isInvaded(board: Board, city: City): boolean {
  return invadersOf(board, city) >= SIEGE.besiegers;
}
