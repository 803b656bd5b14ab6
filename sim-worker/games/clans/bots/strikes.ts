// Whom a loose soldier strikes, and from where.
import { type Hex, hexDistance } from "#core/hex";
import { leastBy } from "#core/maths";
import { targetsNear } from "../advisers/assaults";
import { threatsTo } from "../advisers/safety";
import { cityAt, ownUnit } from "../rulebook/board";
import { LUCKS, attackRefusal, defenderAt, forecast, isHelpless, outcomeOf } from "../rulebook/combat";
import { reachOf } from "../rulebook/paths";
import { isCity } from "../rulebook/strength";
import { hasAttackLeft, rangeOf, shoots } from "../rulebook/traits";
import type { Unit } from "../state/entities";
import type { ClansView } from "../view/types";
import type { Campaign } from "./campaign";
import { type Orders, type Senses, attempt } from "./orders";
import { WORTH, gainOf, isStormed, riskTo } from "./stakes";

interface Strike {
  from: Hex;
  target: Hex;
  worth: number;
}

function worthOf(view: ClansView, unit: Unit, target: Hex, campaign: Campaign | undefined): number {
  const defender = defenderAt(view, target)!;
  if (isHelpless(defender)) return WORTH.captive - riskTo(view, [{ ...unit, hex: target }], null);
  const fight = forecast(view, unit, defender);
  const outcome = outcomeOf(fight, LUCKS.even);
  const { taken, defenderFalls } = outcome;
  const gain = gainOf(view, { fight, outcome }, campaign);
  if (isCity(defender) && defenderFalls) return gain;
  if (!fight.isShot && outcomeOf(fight, LUCKS.worst).attackerFalls) return -Infinity;
  const after = {
    ...unit,
    hex: defenderFalls && !fight.isShot ? target : unit.hex,
    health: unit.health - taken,
  };
  const risk = riskTo(view, [after], null, defenderFalls ? defender.id : undefined);
  return gain - (isStormed(campaign, defender) ? risk / 2 : risk);
}

function bestStrike(view: ClansView, unit: Unit, campaign: Campaign | undefined): Strike | undefined {
  const targets = targetsNear(view, [unit]);
  if (targets.length === 0) return undefined;
  const isGarrison =
    cityAt(view, unit.hex) !== undefined &&
    threatsTo(view, unit.hex, 1).some(({ scale }, at) => at > 0 || scale > 1);
  if (isGarrison && !shoots(unit)) return undefined;
  const stands = isGarrison ? [{ hex: unit.hex, movesLeft: unit.moves }] : reachOf(view, unit);
  // What it would risk by staying is no cost of striking.
  const idleRisk = riskTo(view, [unit], null) / 2;
  const range = rangeOf(unit);
  const strikes: Strike[] = [];
  for (const { hex: from, movesLeft: moves } of stands.filter(({ movesLeft }) => movesLeft > 0)) {
    const placed = { ...unit, hex: from, moves };
    for (const target of targets) {
      if (hexDistance(view, from, target) > range || attackRefusal(view, placed, target)) continue;
      strikes.push({ from, target, worth: worthOf(view, placed, target, campaign) + idleRisk });
    }
  }
  return leastBy(strikes, ({ worth }) => (worth > 0 ? -worth : Infinity));
}

export function* strike(senses: Senses, id: number, campaign: Campaign | undefined): Orders {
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
