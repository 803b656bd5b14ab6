import type { Seat } from "#engine/turns";
import type { Option, Plan } from "../state/plans";
import { type HexMap, isOnMap } from "./ground";

type Table = HexMap & { turn: number; clans: readonly unknown[] };

/** Whether a bot could act on a seat's plan, and a replay show it. The plan need not be wise, nor still possible. */
export function isSoundPlan(table: Table, seat: Seat, { turn, options, grounds }: Plan): boolean {
  const isAnother = (other: Seat): boolean => other !== seat && other < table.clans.length;
  const isSound = ({ aim, other, city }: Option): boolean =>
    (other === null ? aim !== "strike" && aim !== "peace" : isAnother(other)) &&
    (city === null ? aim !== "strike" : isOnMap(table, city.hex));
  return turn <= table.turn && options.every(isSound) && (!grounds.rival || isAnother(grounds.rival.seat));
}
