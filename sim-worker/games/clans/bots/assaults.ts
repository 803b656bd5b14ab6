// Whom a formation strikes, how, and in what shape.
import type { Hex } from "#core/hex";
import { leastBy, sumBy } from "#core/maths";
import type { FormationShape, Manner } from "../content/formations";
import { UNIT } from "../content/units";
import { targetsNear } from "../advisers/assaults";
import { LUCKS } from "../rulebook/combat";
import { type Assault, assaultOn, blowsOf } from "../rulebook/formations/assault";
import { regroupingRefusal } from "../rulebook/formations/linking";
import { membersOf, ownFormation } from "../rulebook/formations/members";
import { isCity } from "../rulebook/strength";
import { shoots } from "../rulebook/traits";
import { deathsIn } from "../rulebook/wounds";
import type { Unit } from "../state/entities";
import type { Formation } from "../state/formations";
import type { ClansView } from "../view/types";
import type { Campaign } from "./campaign";
import { type Orders, type Senses, attempt } from "./orders";
import { WORTH, gainOf, isStormed, meanHealthOf, riskTo, temperIn } from "./stakes";

/** A Diamond is worth its cost in attack only with a member who has less health than this. */
const FAILING = 40;
/** How many blows a formation could strike in a turn, with the promotions that give a second. */
const MOST_ASSAULTS = 3;
/** What a turn of rest is worth to each member, for each of its wounds, once they are bad enough to fall back with. */
const REST = 0.15;

interface Choice {
  target: Hex;
  manner: Manner;
  shape: FormationShape;
  worth: number;
}

function worthOf(view: ClansView, assault: Assault, campaign: Campaign | undefined): number {
  const { stride, target, formation } = assault;
  const placed = stride.members.map(({ unit }) => unit);
  const blows = blowsOf(view, assault, LUCKS.even);
  const last = blows.at(-1);
  if (!last) return WORTH.captive - riskTo(view, placed, formation.shape);
  const { fight, outcome } = last;
  const gain = sumBy(blows, (blow) => gainOf(view, blow, campaign));
  if (isCity(target) && outcome.defenderFalls) return gain;
  const unlucky = fight.isShot ? last : blowsOf(view, assault, LUCKS.worst).at(-1)!;
  const gamble =
    deathsIn(fight.attackers, unlucky.outcome.attackerWounds) -
    deathsIn(fight.attackers, outcome.attackerWounds);
  const left = placed
    .map((unit, at) => ({ ...unit, health: unit.health - outcome.attackerWounds[at]! }))
    .filter(({ health }) => health > 0);
  if (left.length === 0) return -Infinity;
  const risk = riskTo(view, left, formation.shape, outcome.defenderFalls ? target.id : undefined);
  return gain - (WORTH.kill * gamble) / 2 - (isStormed(campaign, target) ? risk / 2 : risk);
}

function shapesOpenTo(members: Unit[], { shape }: Formation): FormationShape[] {
  if (regroupingRefusal(members)) return [shape];
  return members.some(({ health }) => health < FAILING) ? ["line", "wedge", "diamond"] : ["line", "wedge"];
}

function bestAssault(
  view: ClansView,
  formation: Formation,
  campaign: Campaign | undefined,
): Choice | undefined {
  const members = membersOf(view, formation);
  const targets = targetsNear(view, members);
  if (targets.length === 0) return undefined;
  const shapes = shapesOpenTo(members, formation);
  // What it would risk by staying is no cost of striking, but the rest that it would have had is.
  const health = meanHealthOf(members);
  const rest = health < temperIn(view).retreatHealth ? REST * members.length * (1 - health / UNIT.health) : 0;
  const idle = riskTo(view, members, formation.shape) / 2 - rest;
  const choices = targets.flatMap((target) => {
    const charge = assaultOn(view, formation, target, "charge");
    const volley =
      charge?.chargers[0] && members.some(shoots) ? assaultOn(view, formation, target, "volley") : undefined;
    const ways = [
      { manner: "charge", assault: charge } as const,
      { manner: "volley", assault: volley } as const,
    ];
    return ways.flatMap(({ manner, assault }) =>
      (assault ? shapes : []).map((shape) => {
        const worth = worthOf(view, { ...assault!, formation: { ...formation, shape } }, campaign);
        return { target, manner, shape, worth: worth + idle };
      }),
    );
  });
  return leastBy(choices, ({ worth }) => (worth > 0 ? -worth : Infinity));
}

export function* assault(senses: Senses, id: number, campaign: Campaign | undefined): Orders {
  for (let blow = 0, formation; blow < MOST_ASSAULTS && (formation = ownFormation(senses.view, id)); blow++) {
    const best = bestAssault(senses.view, formation, campaign);
    if (!best) return;
    const { target, manner, shape } = best;
    if (shape !== formation.shape) yield { type: "setShape", formation: id, shape };
    yield* attempt(senses, { type: "assault", formation: id, target, manner });
  }
}
