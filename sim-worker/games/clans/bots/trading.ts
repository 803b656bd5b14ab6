// The deals that a computer's clan proposes, as often as its trade axis says.
import type { Seat } from "#engine/turns";
import { MOST_AXIS } from "../content/clans";
import type { ResourceId } from "../content/resources";
import { appraiser, isSpare } from "../rulebook/appraisal";
import { attitudeOf, bearsGrudge } from "../rulebook/attitude";
import { isEnemy } from "../rulebook/board";
import { NO_PLEDGE, reversed } from "../rulebook/deals";
import { balanced } from "../rulebook/haggling";
import { allows } from "../rulebook/judge/judge";
import { marketOf } from "../rulebook/market";
import { othersKnown, sideOf } from "../rulebook/relations";
import type { Market, Pledge, Terms } from "../state/diplomacy";
import type { ClansView } from "../view/types";
import type { Orders, Senses } from "./orders";
import type { Temper } from "./temper";

/** A person is asked this many times as seldom as a computer, and is left alone for so many turns after saying no. */
const TACT = { seldom: 2, quietTurns: 25 };
/** A clan with less happiness than this is in the market for a luxury. */
const WANTING = 5;
/** In Gold each turn, for a luxury: the least that is worth selling for, and the most that it pays, of half its income. */
const LIMITS = { least: 3, most: 14 };
/** With less of the trade axis than this, it keeps its map to itself. */
const SHARES_MAPS = 5;

function spareFor(giver: Market, taker: Market): ResourceId[] {
  const id = giver.wares.find((each) => isSpare(giver, each) && !taker.stocked.includes(each));
  return id ? [id] : [];
}

function termsWith(gives: Partial<Pledge>, takes: Partial<Pledge>): Terms {
  return { gives: { ...NO_PLEDGE, ...gives }, takes: { ...NO_PLEDGE, ...takes } };
}

/**
 * With a computer it takes the best price that they would agree to. A person is offered just what they could have had
 * by asking. Either way it is in Gold each turn, since a treasury may be spent before the answer comes.
 */
function priced(view: ClansView, other: Seat, goods: Terms): Terms | null {
  if (view.clans[other]!.isComputer) return balanced(view, other, view.seat, goods, ["goldEachTurn"]);
  const theirs = balanced(view, view.seat, other, reversed(goods), ["goldEachTurn"]);
  return theirs && reversed(theirs);
}

/** The best first. */
function* proposalsTo(view: ClansView, other: Seat, temper: Temper): Generator<Terms> {
  const [own, theirs] = [marketOf(view, view.seat), marketOf(view, other)];
  const [offered, wanted] = [spareFor(own, theirs), spareFor(theirs, own)];
  const suits = (terms: Terms): boolean => appraiser(view, view.seat, other)(reversed(terms)).agrees;
  const isFair = (gold: number, most: number): boolean => gold >= LIMITS.least && gold <= most;

  const swap = termsWith({ luxuries: offered }, { luxuries: wanted });
  if (offered.length > 0 && wanted.length > 0 && suits(swap)) yield swap;
  if (wanted.length > 0 && own.happiness < WANTING) {
    const purchase = priced(view, other, termsWith({}, { luxuries: wanted }));
    if (purchase && isFair(purchase.gives.goldEachTurn, Math.min(LIMITS.most, own.income / 2)))
      yield purchase;
  }
  if (offered.length > 0 && (view.clans[other]!.isComputer || theirs.happiness < WANTING)) {
    const sale = priced(view, other, termsWith({ luxuries: offered }, {}));
    if (sale && isFair(sale.takes.goldEachTurn, Infinity)) yield sale;
  }
  const maps = termsWith({ map: true }, { map: true });
  // Letters pay both ends, so between computers a map that shows nothing new is still worth having.
  const isWanted = theirs.charted > own.charted || view.clans[other]!.isComputer;
  if (temper.trade >= SHARES_MAPS && isWanted && suits(maps)) yield maps;
}

function wouldApproach(view: ClansView, other: Seat, { trade }: Temper): boolean {
  const { seat, turn, deals } = view;
  const { isComputer } = view.clans[other]!;
  const interval = (MOST_AXIS + 2 - trade) * (isComputer ? 1 : TACT.seldom);
  if ((turn + other) % interval !== 0 || deals.length >= trade || isEnemy(view, other)) return false;
  const { warning, rebuffed } = sideOf(view, seat, other);
  if (warning || (rebuffed !== null && turn < rebuffed + TACT.quietTurns)) return false;
  const attitude = attitudeOf(view, seat, other);
  return attitude.id !== "hostile" && !bearsGrudge(attitude) && !sideOf(view, other, seat).warning;
}

export function* proposeDeals(senses: Senses, temper: Temper): Orders {
  for (const other of othersKnown(senses.view)) {
    const { view } = senses;
    if (!wouldApproach(view, other, temper)) continue;
    for (const terms of proposalsTo(view, other, temper)) {
      const order = { type: "offer", other, kind: "deal", terms } as const;
      if (!allows(view, order)) continue;
      yield order;
      break;
    }
  }
}
