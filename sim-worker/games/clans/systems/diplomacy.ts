// War and peace. Allies go into both together.
import type { Seat } from "#engine/turns";
import { DIPLOMACY } from "../content/war";
import { relationBetween } from "../rulebook/board";
import type { Relation } from "../state/entities";
import type { World } from "../state/world";
import { handOver } from "./conquest";
import { teamIn } from "./meeting";
import { acquaintancesOf, tell } from "./news";
import { escortTrespassers } from "./units";

function setStance(world: World, one: Seat, other: Seat, stance: Relation["stance"], wait: number): void {
  const { turn } = world;
  for (const ours of teamIn(world, one)) {
    for (const theirs of teamIn(world, other))
      Object.assign(relationBetween(world, ours, theirs)!, {
        stance,
        since: turn,
        opens: turn + wait,
        offer: null,
      });
  }
}

export function declareWar(world: World, seat: Seat, other: Seat): void {
  setStance(world, seat, other, "war", DIPLOMACY.parleyTurns);
  world.peaceTurns = 0;
  tell(world, acquaintancesOf(world, seat, other), { type: "warDeclared", seat, other });
}

export function makeOffer(world: World, other: Seat, offer: NonNullable<Relation["offer"]>): void {
  relationBetween(world, offer.from, other)!.offer = offer;
  tell(world, other, { type: offer.kind === "peace" ? "peaceOffered" : "yieldOffered", seat: offer.from });
}

function makePeace(world: World, seat: Seat, other: Seat): void {
  setStance(world, seat, other, "peace", DIPLOMACY.truceTurns);
  tell(world, acquaintancesOf(world, seat, other), { type: "peaceMade", seat, other });
  escortTrespassers(world);
}

/** Its soldiers go home, and its cities change hands whole. With none left, the clan falls. */
function yieldTo(world: World, seat: Seat, other: Seat): void {
  tell(world, acquaintancesOf(world, seat, other), { type: "yielded", seat, other });
  world.units = world.units.filter((unit) => unit.seat !== seat);
  for (const city of world.cities) if (city.seat === seat) handOver(world, city, other);
  escortTrespassers(world);
}

export function answer(world: World, seat: Seat, other: Seat, accept: boolean): void {
  const relation = relationBetween(world, seat, other)!;
  const { kind } = relation.offer!;
  relation.offer = null;
  if (accept) return kind === "peace" ? makePeace(world, other, seat) : yieldTo(world, other, seat);
  relation.opens = world.turn + DIPLOMACY.parleyTurns;
  tell(world, other, { type: "offerRefused", seat });
}

/** Silence is a refusal. */
export function lapseOffers(world: World, seat: Seat): void {
  for (const { seats, offer } of world.relations)
    if (offer && offer.from !== seat && seats.includes(seat)) answer(world, seat, offer.from, false);
}
