// What a blow gains and what a stand risks, in whole soldiers of the kind that strikes or stands.
import { sumBy } from "#core/maths";
import { memoizeInPlace } from "#core/memoize";
import type { FormationShape } from "../content/formations";
import { UNIT } from "../content/units";
import { CAPTURE } from "../content/war";
import { exposuresOf, threatsTo } from "../advisers/safety";
import { meanDamage } from "../rulebook/combat";
import type { Blow } from "../rulebook/formations/assault";
import { cityHealth, cityStrength, isCity } from "../rulebook/strength";
import { mightOf } from "../rulebook/traits";
import { type Band, deathsIn, shareWounds } from "../rulebook/wounds";
import type { CityFacts, Unit } from "../state/entities";
import type { ClansView } from "../view/types";
import type { Campaign } from "./campaign";
import { temperOf } from "./temper";

export const WORTH = {
  kill: 0.6,
  capture: 20,
  captive: 0.7,
  /** For a hundred points off a city that is being stormed, or is only within reach. */
  siege: 1.1,
  potshot: 0.15,
  /** How many times more those points are worth when the city has almost none left. */
  breach: 1,
  /** The share that it reckons on of the damage that could be dealt it next turn. */
  exposure: 0.3,
  /** The share of that damage that it reckons on in asking who would die. */
  doom: 0.6,
  /** How many times more of either it reckons on for a loose soldier, whom enemies pick first. */
  loose: 1.5,
  /** How much a formation's reply takes off the threat of a charge. */
  reply: 0.7,
};

/** It is asked for each hex that is thought of. */
export const temperIn = memoizeInPlace(temperOf);

const fullMight = ({ kind }: Unit): number => mightOf({ kind, health: UNIT.health });

export function meanHealthOf(units: readonly Unit[]): number {
  return sumBy(units, ({ health }) => health) / units.length;
}

/** What soldiers stand to lose next turn as they are placed, together in that shape or one alone. */
export function riskTo(
  view: ClansView,
  members: Unit[],
  shape: FormationShape | null,
  fallen?: number,
): number {
  const exposures = exposuresOf(view, members, shape, fallen);
  if (exposures.length === 0) return 0;
  const band: Band = { front: members[0]!, members, strikers: members, shape };
  const draw = shape ? 1 : WORTH.loose;
  const likely = Math.round(draw * WORTH.doom * sumBy(exposures, ({ damage }) => damage));
  const deaths = deathsIn(band, shareWounds(band, likely, { isFrontSpared: false }));
  const net = sumBy(exposures, ({ damage, reply }) =>
    Math.max(0, damage - (shape ? WORTH.reply * reply : 0)),
  );
  const wounds = Math.min(net, meanHealthOf(members) * members.length) / UNIT.health;
  return temperIn(view).caution * (draw * WORTH.exposure * wounds + WORTH.kill * deaths);
}

/** A city that is taken in the midst of its army is taken back next turn, with whoever entered it. */
function couldHold(view: ClansView, city: CityFacts): boolean {
  const blows = threatsTo(view, city.hex).filter(({ hex, isRooted }) => hex !== city.hex && !isRooted);
  const { total: defence } = cityStrength(view, city);
  const isLast = view.clans[city.seat]?.standing.cities === 1;
  const damage = sumBy(blows, ({ strength, scale }) => scale * meanDamage(strength, defence));
  return isLast || damage < (cityHealth(city) * CAPTURE.health) / 100;
}

export function isStormed(campaign: Campaign | undefined, { id }: { id: number }): boolean {
  return campaign?.isReady === true && campaign.target.id === id;
}

function harmOf(members: Unit[], wounds: number[]): number {
  return sumBy(members.entries(), ([at, member]) => {
    const wound = wounds[at]!;
    return (wound / UNIT.health + (wound === member.health ? WORTH.kill : 0)) * fullMight(member);
  });
}

/** What it deals less what it takes. */
export function gainOf(view: ClansView, { fight, outcome }: Blow, campaign: Campaign | undefined): number {
  const { defender } = fight;
  const ours = fight.attackers.members as Unit[];
  const soldier = sumBy(ours, fullMight) / ours.length;
  const loss = harmOf(ours, outcome.attackerWounds) / soldier;
  const { boldness } = temperIn(view);
  if (!isCity(defender))
    return (boldness * harmOf(fight.defenders.members as Unit[], outcome.defenderWounds)) / soldier - loss;
  if (outcome.defenderFalls) return couldHold(view, defender) ? WORTH.capture - loss : -Infinity;
  const breached = 1 - (defender.health - outcome.dealt) / cityHealth(defender);
  const perHundred = isStormed(campaign, defender)
    ? WORTH.siege * (1 + WORTH.breach * breached)
    : WORTH.potshot;
  return (boldness * perHundred * outcome.dealt) / UNIT.health - loss;
}
