import type { Seat } from "#engine/turns";
import { enemiesOf, relationBetween } from "../rulebook/board";
import { isHopeless, peaceRace } from "../rulebook/victory";
import type { ClansView } from "../view/types";
import { type Campaign, mightOfSeat } from "./campaign";
import { type Orders, type Senses, attempt } from "./orders";
import type { Temper } from "./temper";

/** It sues for peace with less than this share of an enemy's might, and fights on for as long as it likes with more than that. */
const ODDS = { losing: 0.7, winning: 2 };
/** It gives up only with no more cities than this. */
const LAST_CITIES = 2;

function wantsPeace(view: ClansView, other: Seat, temper: Temper, campaign: Campaign | undefined): boolean {
  const { seat, turn } = view;
  const holder = peaceRace(view)?.holder;
  if (holder === seat || holder === other) return holder === seat;
  const isTarget = campaign?.target.seat === other;
  if (isTarget && campaign.isReady) return false;
  const odds = mightOfSeat(view, seat) / Math.max(1, mightOfSeat(view, other));
  const length = turn - relationBetween(view, seat, other)!.since;
  if (odds < ODDS.losing) return length >= temper.grudge;
  return length >= (isTarget ? temper.patience : temper.patience / 2) && !(isTarget && odds > ODDS.winning);
}

export function* parley(senses: Senses, temper: Temper, campaign: Campaign | undefined): Orders {
  for (const other of enemiesOf(senses.view)) {
    const { view } = senses;
    const { offer, stance } = relationBetween(view, view.seat, other)!;
    if (stance !== "war") continue;
    const wishes = wantsPeace(view, other, temper, campaign);
    if (offer?.from === other) yield { type: "answer", other, accept: offer.kind === "yield" || wishes };
    else if (view.ownCities.length <= LAST_CITIES && isHopeless(view, other))
      yield* attempt(senses, { type: "offer", other, kind: "yield" });
    else if (wishes) yield* attempt(senses, { type: "offer", other, kind: "peace" });
  }
  const spoiled = peaceRace(senses.view)?.holder;
  const isAtPeace = senses.view.relations.every(({ stance }) => stance !== "war");
  // Only a war can stop the Great Moot's count, and only a clan with a taste for one will start it for that alone.
  const other = campaign?.isReady
    ? campaign.target.seat
    : isAtPeace && temper.aggression > 5
      ? spoiled
      : null;
  if (typeof other === "number") yield* attempt(senses, { type: "declareWar", other });
}
