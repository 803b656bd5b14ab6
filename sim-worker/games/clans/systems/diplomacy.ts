// War, peace and offers. Allies go into war and peace together.
import type { Seat } from "#engine/turns";
import type { Order } from "../commands/schema";
import { DIPLOMACY } from "../content/war";
import { relationBetween } from "../rulebook/board";
import { NO_TERMS, dealsBetween, reversed } from "../rulebook/deals";
import { isAnsweredAtOnce } from "../rulebook/judge/diplomacy";
import { sideOf } from "../rulebook/relations";
import { isForewarned } from "../rulebook/warnings";
import type { Terms } from "../state/diplomacy";
import type { Relation } from "../state/entities";
import type { World } from "../state/world";
import { glance } from "../view/view";
import { handOver } from "./conquest";
import { breakDeal, pay, postMarkets, strike } from "./deals";
import { relationsAcross, teamIn } from "./meeting";
import { countPardons, remember } from "./memories";
import { acquaintancesOf, tell } from "./news";
import { escortTrespassers } from "./units";

const OFFER_NOTES = { peace: "peaceOffered", yield: "yieldOffered", deal: "dealOffered" } as const;

function setStance(world: World, one: Seat, other: Seat, stance: Relation["stance"], wait: number): void {
  const { turn } = world;
  for (const relation of relationsAcross(world, one, other)) {
    Object.assign(relation, { stance, since: turn, opens: turn + wait, offer: null });
    for (const side of relation.sides) side.warning = null;
  }
}

/** All who have met the aggressor hear of it, and think the less of it unless they are its allies. */
function resentWar(world: World, seat: Seat, other: Seat): void {
  const isAmbush = !isForewarned(glance(world, seat), other);
  const [aggressors, victims] = [teamIn(world, seat), teamIn(world, other)];
  for (const leader of acquaintancesOf(world, seat).filter((each) => !aggressors.includes(each))) {
    const isVictim = victims.includes(leader);
    remember(world, leader, seat, isVictim ? "attacked" : "attackedAnother");
    if (isAmbush) remember(world, leader, seat, isVictim ? "ambushed" : "ambushedAnother");
  }
}

/** Deals are broken first, while the peace still holds, so that any guests are walked out. */
export function declareWar(world: World, seat: Seat, other: Seat): void {
  resentWar(world, seat, other);
  for (const ours of teamIn(world, seat)) {
    for (const theirs of teamIn(world, other))
      for (const deal of dealsBetween(world, ours, theirs)) breakDeal(world, deal, ours);
  }
  setStance(world, seat, other, "war", DIPLOMACY.parleyTurns);
  world.peaceTurns = 0;
  world.clans[seat]!.deeds.warsDeclared++;
  tell(world, acquaintancesOf(world, seat, other), { type: "warDeclared", seat, other });
}

/** The terms are from the side of `seat`, who offered them. */
function makePeace(world: World, seat: Seat, other: Seat, { gives, takes }: Terms): void {
  setStance(world, seat, other, "peace", DIPLOMACY.truceTurns);
  pay(world, seat, other, gives.gold - takes.gold);
  countPardons(world, seat, other);
  tell(world, acquaintancesOf(world, seat, other), { type: "peaceMade", seat, other });
  escortTrespassers(world);
  postMarkets(world, seat, other);
}

/** Its soldiers go home, and its cities change hands whole. With none left, the clan falls. */
function yieldTo(world: World, seat: Seat, other: Seat): void {
  tell(world, acquaintancesOf(world, seat, other), { type: "yielded", seat, other });
  world.units = world.units.filter((unit) => unit.seat !== seat);
  for (const city of world.cities) if (city.seat === seat) handOver(world, city, other);
  escortTrespassers(world);
}

/** An offer that is answered at once has been judged acceptable already. */
export function makeOffer(world: World, seat: Seat, { other, kind, terms }: Order<"offer">): void {
  if (isAnsweredAtOnce(glance(world, seat), other, kind))
    return kind === "deal" ? strike(world, other, terms!) : makePeace(world, seat, other, terms ?? NO_TERMS);
  relationBetween(world, seat, other)!.offer = {
    from: seat,
    kind,
    ...(terms && kind !== "yield" && { terms }),
  };
  tell(world, other, { type: OFFER_NOTES[kind], seat });
}

export function answer(world: World, seat: Seat, other: Seat, accept: boolean): void {
  const relation = relationBetween(world, seat, other)!;
  const { kind, terms = NO_TERMS } = relation.offer!;
  relation.offer = null;
  if (accept && kind === "deal") return strike(world, other, reversed(terms));
  if (accept) return kind === "peace" ? makePeace(world, other, seat, terms) : yieldTo(world, other, seat);
  if (kind === "deal") sideOf(world, other, seat).rebuffed = world.turn;
  else relation.opens = world.turn + DIPLOMACY.parleyTurns;
  tell(world, other, { type: "offerRefused", seat });
}

/** Silence is a refusal. */
export function lapseOffers(world: World, seat: Seat): void {
  for (const { seats, offer } of world.relations)
    if (offer && offer.from !== seat && seats.includes(seat)) answer(world, seat, offer.from, false);
}
