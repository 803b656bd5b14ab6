// Who strikes whom, and from where.
import { type Hex, hexDistance } from "#core/hex";
import { leastBy, sumBy } from "#core/maths";
import { UNIT, UNITS } from "../content/units";
import { CAPTURE, MOVE } from "../content/war";
import { adviseShot, exposureAt, threatsTo } from "../advisers/safety";
import { cityAt, isEnemy, ownCity, ownUnit, ownUnits } from "../rulebook/board";
import {
  LUCKS,
  attackRefusal,
  defenderAt,
  forecast,
  isHelpless,
  meanDamage,
  outcomeOf,
} from "../rulebook/combat";
import { reachOf } from "../rulebook/paths";
import { cityHealth, cityStrength, isCity } from "../rulebook/strength";
import { hasAttackLeft, mightOf, rangeOf, shoots } from "../rulebook/traits";
import type { CityFacts, Unit } from "../state/entities";
import type { ClansView } from "../view/types";
import { type Campaign, isFighter } from "./campaign";
import { type Orders, type Senses, attempt } from "./orders";

/** In whole soldiers of the kind that is striking, or is struck. */
const WORTH = {
  kill: 0.6,
  capture: 20,
  captive: 0.7,
  /** For a hundred points off a city that is being stormed, or is only within reach. */
  siege: 1.1,
  potshot: 0.15,
  /** The share that it reckons on of the damage that could be dealt it next turn. */
  exposure: 0.3,
  likelyDeath: 0.6,
  boldness: 1.15,
};

interface Strike {
  from: Hex;
  target: Hex;
  worth: number;
}

const fullMight = ({ kind }: Unit): number => mightOf({ kind, health: UNIT.health });

/** What it stands to lose next turn, with this much health on that hex, in whole soldiers. */
export function riskAt(view: ClansView, unit: Unit, hex: Hex, health = unit.health, fallen?: number): number {
  const exposure = exposureAt(view, unit, hex, fallen);
  const isDoomed = exposure * 0.6 >= health;
  return (WORTH.exposure * Math.min(health, exposure)) / UNIT.health + (isDoomed ? WORTH.likelyDeath : 0);
}

/** A city that is taken in the midst of its army is taken back next turn, with whoever entered it. */
function couldHold(view: ClansView, city: CityFacts): boolean {
  const blows = threatsTo(view, city.hex).filter(({ hex, isRooted }) => hex !== city.hex && !isRooted);
  const { total: defence } = cityStrength(view, city);
  const isLast = view.clans[city.seat]?.standing.cities === 1;
  return (
    isLast ||
    sumBy(blows, ({ strength }) => meanDamage(strength, defence)) < (cityHealth(city) * CAPTURE.health) / 100
  );
}

function worthOf(view: ClansView, unit: Unit, target: Hex, campaign: Campaign | undefined): number {
  const defender = defenderAt(view, target)!;
  if (isHelpless(defender)) return WORTH.captive - riskAt(view, unit, target);
  const odds = forecast(view, unit, defender);
  const { dealt, taken, defenderFalls } = outcomeOf(odds, LUCKS.even);
  if (isCity(defender) && defenderFalls)
    return couldHold(view, defender) ? WORTH.capture - taken / UNIT.health : -Infinity;
  if (outcomeOf(odds, LUCKS.worst).attackerFalls) return -Infinity;
  const isStormed = campaign?.isReady && campaign.target.id === defender.id;
  const gain = isCity(defender)
    ? ((isStormed ? WORTH.siege : WORTH.potshot) * dealt) / UNIT.health
    : ((dealt / UNIT.health + (defenderFalls ? WORTH.kill : 0)) * fullMight(defender)) / fullMight(unit);
  const ends = defenderFalls && !odds.isShot ? target : unit.hex;
  const risk = riskAt(view, unit, ends, unit.health - taken, defenderFalls ? defender.id : undefined);
  return WORTH.boldness * gain - taken / UNIT.health - (isStormed ? risk / 2 : risk);
}

function bestStrike(view: ClansView, unit: Unit, campaign: Campaign | undefined): Strike | undefined {
  const furthest = unit.moves / MOVE.open + rangeOf(unit) + 1;
  const foes = [...view.units, ...view.cities].filter(
    ({ seat, hex }) => isEnemy(view, seat) && hexDistance(view, unit.hex, hex) <= furthest,
  );
  if (foes.length === 0) return undefined;
  const isGarrison = cityAt(view, unit.hex) !== undefined && threatsTo(view, unit.hex).length > 1;
  if (isGarrison && !shoots(unit)) return undefined;
  const stands = isGarrison ? [{ hex: unit.hex, movesLeft: unit.moves }] : reachOf(view, unit);
  // What it would risk by staying is no cost of striking.
  const idleRisk = riskAt(view, unit, unit.hex) / 2;
  const strikes: Strike[] = [];
  for (const { hex: from, movesLeft: moves } of stands.filter(({ movesLeft }) => movesLeft > 0)) {
    const placed = { ...unit, hex: from, moves };
    for (const target of new Set(foes.map(({ hex }) => hex))) {
      if (hexDistance(view, from, target) > rangeOf(unit) || attackRefusal(view, placed, target)) continue;
      strikes.push({ from, target, worth: worthOf(view, placed, target, campaign) + idleRisk });
    }
  }
  return leastBy(strikes, ({ worth }) => (worth > 0 ? -worth : Infinity));
}

function* strike(senses: Senses, id: number, campaign: Campaign | undefined): Orders {
  for (let unit; (unit = ownUnit(senses.view, id)) && hasAttackLeft(unit);) {
    const best = bestStrike(senses.view, unit, campaign);
    if (!best) return;
    if (best.from !== unit.hex) yield { type: "move", unit: id, to: best.from };
    const { attacks, moves } = ownUnit(senses.view, id)!;
    yield* attempt(senses, { type: "attack", unit: id, target: best.target });
    const after = ownUnit(senses.view, id);
    if (after?.hex === unit.hex && after.attacks === attacks && after.moves === moves) return;
  }
}

const ORDER_OF_BATTLE = ["siege", "ranged", "mounted", "melee"];

/** Cities and marksmen soften what the rest then finish. Those who held back look again once the others have struck. */
export function* fight(senses: Senses, campaign: Campaign | undefined): Orders {
  for (const { id } of senses.view.ownCities) {
    const target = adviseShot(senses.view, ownCity(senses.view, id)!);
    if (target !== undefined) yield { type: "shoot", city: id, target };
  }
  const rank = ({ kind }: Unit): number => ORDER_OF_BATTLE.indexOf(UNITS[kind].role);
  const army = ownUnits(senses.view)
    .filter(isFighter)
    .sort((a, b) => rank(a) - rank(b));
  const before = senses.view;
  for (const { id } of army) yield* strike(senses, id, campaign);
  if (senses.view !== before) for (const { id } of army) yield* strike(senses, id, campaign);
}
