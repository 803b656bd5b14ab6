// When a computer's clan warns, declares war, makes peace and pays to be left alone.
import type { Seat } from "#engine/turns";
import { appraiser, rancourOf } from "../rulebook/appraisal";
import { attitudeOf } from "../rulebook/attitude";
import { enemiesOf, isEnemy, relationBetween } from "../rulebook/board";
import { allows } from "../rulebook/judge/judge";
import { armyAtGates, holdsMoot, oddsOf, othersKnown, sideOf, warnersOf } from "../rulebook/relations";
import { isHopeless, isWarAmong, peaceRace } from "../rulebook/victory";
import type { ClansView } from "../view/types";
import type { Campaign } from "./campaign";
import { type Orders, type Senses, attempt } from "./orders";
import type { Temper } from "./temper";
import { proposeDeals } from "./trading";

/** It sues for peace with less than this share of an enemy's might, and fights on for as long as it likes with more than that. */
const ODDS = { losing: 0.7, winning: 2 };
/** It gives up only with no more cities than this. */
const LAST_CITIES = 2;
/** It pays tribute to an army at its gates at these odds, which fall with each point of its wealth axis. */
const TRIBUTE_ODDS = { base: 3, perWealth: 0.15 };
/** Plans come and go, so a warning stands this long past its day, and longer while it has this share of the odds for a war. */
const LINGERING = { turns: 10, temptedTurns: 30, tempting: 0.8 };
/** Only a clan with more aggression than this goes to war for no other reason than to stop the Great Moot's count. */
const SPOILS_MOOT = 5;

function wantsPeace(view: ClansView, other: Seat, temper: Temper, campaign: Campaign | undefined): boolean {
  const { seat, turn } = view;
  const holder = peaceRace(view)?.holder;
  if (holder === seat || holder === other) return holder === seat;
  const isTarget = campaign?.target.seat === other;
  if (isTarget && campaign.isReady) return false;
  const odds = oddsOf(view, seat, other);
  const length = turn - relationBetween(view, seat, other)!.since;
  if (odds < ODDS.losing) return length >= temper.grudge;
  const patience =
    (isTarget ? temper.patience : temper.patience / 2) + rancourOf(attitudeOf(view, seat, other));
  return length >= patience && !(isTarget && odds > ODDS.winning);
}

function* answerOffers(senses: Senses, wishesPeace: (other: Seat) => boolean): Orders {
  for (const other of othersKnown(senses.view)) {
    const { view } = senses;
    const { offer } = relationBetween(view, view.seat, other)!;
    if (offer?.from !== other) continue;
    const { kind, terms } = offer;
    const suits = terms
      ? appraiser(view, view.seat, other)(terms).agrees
      : kind === "yield" || wishesPeace(other);
    yield { type: "answer", other, accept: suits && allows(view, { type: "answer", other, accept: true }) };
  }
}

function* sue(senses: Senses, wishesPeace: (other: Seat) => boolean): Orders {
  for (const other of enemiesOf(senses.view)) {
    const { view } = senses;
    if (!isEnemy(view, other)) continue;
    if (view.ownCities.length <= LAST_CITIES && isHopeless(view, other))
      yield* attempt(senses, { type: "offer", other, kind: "yield", terms: null });
    else if (wishesPeace(other)) yield* attempt(senses, { type: "offer", other, kind: "peace", terms: null });
  }
}

function* payTribute(senses: Senses, { wealth }: Temper): Orders {
  for (const other of warnersOf(senses.view)) {
    const { view } = senses;
    const isOutmatched =
      oddsOf(view, other, view.seat) >= TRIBUTE_ODDS.base - TRIBUTE_ODDS.perWealth * wealth;
    if (isOutmatched && armyAtGates(view, other, view.seat) > 0)
      yield* attempt(senses, { type: "appease", other });
  }
}

function lingering(view: ClansView, other: Seat, { warOdds }: Temper): number {
  return oddsOf(view, view.seat, other) >= LINGERING.tempting * warOdds
    ? LINGERING.temptedTurns
    : LINGERING.turns;
}

/** It warns only once its army has gathered, as a clan that is warned arms. */
function* threaten(senses: Senses, temper: Temper, campaign: Campaign | undefined): Orders {
  for (const other of othersKnown(senses.view)) {
    const { view } = senses;
    const { warning } = sideOf(view, view.seat, other);
    const isTarget = campaign?.target.seat === other;
    const spoils = temper.aggression > SPOILS_MOOT && holdsMoot(view, other);
    const isReady = (isTarget && campaign.isReady) || (spoils && !isWarAmong(view));
    if (!warning) {
      if ((isTarget && campaign.isReady) || spoils) yield* attempt(senses, { type: "warn", other });
    } else if (isReady && view.turn >= warning.due) yield* attempt(senses, { type: "declareWar", other });
    else if (!isTarget && !spoils && view.turn >= warning.due + lingering(view, other, temper))
      yield { type: "relent", other };
  }
}

/** It seeks peace with `suesFor` whatever its temper says. */
export function* parley(
  senses: Senses,
  temper: Temper,
  campaign: Campaign | undefined,
  suesFor?: Seat,
): Orders {
  const wishesPeace = (other: Seat): boolean =>
    other === suesFor || wantsPeace(senses.view, other, temper, campaign);
  yield* answerOffers(senses, wishesPeace);
  yield* sue(senses, wishesPeace);
  yield* payTribute(senses, temper);
  yield* threaten(senses, temper, campaign);
  yield* proposeDeals(senses, temper);
}
