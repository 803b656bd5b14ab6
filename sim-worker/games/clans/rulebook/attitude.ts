// What a leader thinks of another clan, and why. One of the two is the seat whose view it is.
import { clamp, sumBy } from "#core/maths";
import { keysOf } from "#core/objects";
import type { Seat } from "#engine/turns";
import { CLANS, type ClanId } from "../content/clans";
import {
  ATTITUDES,
  ATTITUDE_IDS,
  type AttitudeId,
  CIRCUMSTANCES,
  type CircumstanceId,
  FADING,
  MEMORIES,
  MOST_REGARD,
  type MemoryId,
  NOTICE,
} from "../content/diplomacy";
import type { Memory } from "../state/diplomacy";
import type { ClansView } from "../view/types";
import { relationBetween, stanceBetween } from "./board";
import { dealsBetween, hasGoods } from "./deals";
import { armyAtGates, frontiersOf, isAboutToWin, sideOf } from "./relations";

export interface Reason {
  id: MemoryId | CircumstanceId;
  amount: number;
  /** For a memory: the first turn in which it counts for nothing. */
  forgotten?: number;
}

export interface Attitude {
  id: AttitudeId;
  regard: number;
  /** The weightiest first. */
  reasons: Reason[];
}

/** Whether it was done to the leader's own clan, and for the worse. */
export function isGrievance(id: Reason["id"]): boolean {
  return (
    id in MEMORIES &&
    MEMORIES[id as MemoryId].each < 0 &&
    id !== "attackedAnother" &&
    id !== "ambushedAnother"
  );
}

/** How many turns the clan's leader takes to forget a wrong. */
export function grudgeTurns(clan: ClanId): number {
  return FADING.wrong + FADING.wrongPerGrudge * CLANS[clan].personality.grudge;
}

/** What the memory is worth now to that clan's leader. It fades evenly. */
export function recalled({ id, regard, turn: then }: Memory, clan: ClanId, turn: number): Required<Reason> {
  const span = regard > 0 ? FADING.favour : grudgeTurns(clan);
  const left = Math.ceil((Math.abs(regard) * clamp(then + span - turn, 0, span)) / span);
  return { id, amount: regard > 0 ? left : 0 - left, forgotten: then + span };
}

/** What so many occasions come to. */
export function weighed({ each, most }: Record<"each" | "most", number>, count: number): number {
  return most < 0 ? Math.max(most, each * count) : Math.min(most, each * count);
}

function circumstancesOf(view: ClansView, leader: Seat, other: Seat): Record<CircumstanceId, number> {
  const { stance, since } = relationBetween(view, leader, other)!;
  const isRival = stance !== "allied";
  const fights = (seat: Seat, third: Seat): boolean => stanceBetween(view, seat, third) === "war";
  return {
    allied: Number(!isRival),
    trade: dealsBetween(view, leader, other).filter(({ pledges }) => pledges.some(hasGoods)).length,
    longPeace: stance === "peace" ? Math.floor((view.turn - since) / NOTICE.peaceTurns) : 0,
    commonEnemy: view.clans.filter(
      (clan) => clan?.alive && fights(leader, clan.seat) && fights(other, clan.seat),
    ).length,
    borders: isRival ? frontiersOf(view)[leader === view.seat ? other : leader]! : 0,
    soldiers: isRival ? armyAtGates(view, other, leader) : 0,
    threat: Number(sideOf(view, other, leader).warning !== null),
    war: Number(stance === "war"),
    winning: Number(isRival && isAboutToWin(view, other, leader)),
  };
}

export function attitudeOf(view: ClansView, leader: Seat, other: Seat): Attitude {
  const counts = circumstancesOf(view, leader, other);
  const reasons: Reason[] = [
    ...keysOf(counts).map((id) => ({ id, amount: weighed(CIRCUMSTANCES[id], counts[id]) })),
    ...sideOf(view, leader, other).memories.map((each) => recalled(each, view.clans[leader]!.id, view.turn)),
  ]
    .filter(({ amount }) => amount !== 0)
    .sort((a, b) => Math.abs(b.amount) - Math.abs(a.amount));
  const sum = sumBy(reasons, ({ amount }) => amount);
  const regard = clamp(sum, -MOST_REGARD, MOST_REGARD);
  return { id: ATTITUDE_IDS.find((id) => regard >= ATTITUDES[id])!, regard, reasons };
}

export function bearsGrudge({ reasons }: Attitude): boolean {
  return reasons.some(({ id }) => isGrievance(id));
}
