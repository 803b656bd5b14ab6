import type { Hex } from "#core/hex";
import type { Seat } from "#engine/turns";
import { WILD } from "../content/seats";
import { DAMAGE, EXPERIENCE, MOVE } from "../content/war";
import type { Fighter } from "../events";
import { isSoldier } from "../rulebook/board";
import { type Forecast, type Outcome, defenderAt, forecast, isHelpless, outcomeOf } from "../rulebook/combat";
import { raised, statOf } from "../rulebook/effects";
import { Gait } from "../rulebook/steps";
import { type Combatant, isCity } from "../rulebook/strength";
import { bonusOf, hasAbility, isOwedPromotion } from "../rulebook/traits";
import type { City, Unit } from "../state/entities";
import type { Note } from "../state/notes";
import type { World } from "../state/world";
import { boardOf, glance } from "../view/view";
import { capture, seize } from "./conquest";
import { findTreasure } from "./discoveries";
import { stepTo } from "./movement";
import { show, tell, witnessesOf } from "./news";
import { roll } from "./undo";
import { cancelOrders, escortTrespassers, removeUnit } from "./units";

/** The world's own unit or city, for one in a view. */
function actual(world: World, seen: Combatant): Unit | City {
  return [...world.units, ...world.cities].find(({ id }) => id === seen.id)!;
}

function fighterOf(combatant: Combatant, damage: number, fell: boolean): Fighter {
  const { id, seat, hex } = combatant;
  return { id, seat, kind: isCity(combatant) ? null : combatant.kind, hex, damage, fell };
}

function gainExperience(world: World, unit: Unit, points: number, foe: Combatant): void {
  if (unit.seat === WILD) return;
  const most = foe.seat === WILD ? Math.max(unit.experience, EXPERIENCE.mostFromBeasts) : Infinity;
  const wasOwed = isOwedPromotion(unit);
  const gain = raised(points, statOf(glance(world, unit.seat), "experience"));
  unit.experience = Math.min(most, unit.experience + gain);
  if (!wasOwed && isOwedPromotion(unit))
    tell(world, unit.seat, { type: "promotionEarned", subject: `units.${unit.kind}` }, unit.hex);
}

function blameOn(foe: Combatant): Pick<Note, "seat" | "by" | "city"> {
  return isCity(foe) ? { seat: foe.seat, city: foe.name } : { seat: foe.seat, by: foe.kind };
}

/** What it carried goes to the victor's treasury, unless that has one already. */
function slay(world: World, unit: Unit, foe: Combatant): void {
  const { treasure, kind, hex } = unit;
  const [victor, loser] = [world.clans[foe.seat], world.clans[unit.seat]];
  removeUnit(world, unit);
  tell(world, unit.seat, { type: "unitLost", subject: `units.${kind}`, ...blameOn(foe) }, hex);
  if (loser) {
    loser.deeds.losses++;
    loser.treasures = loser.treasures.filter((id) => id !== treasure);
  }
  if (!victor) return;
  victor.deeds.kills++;
  if (treasure && !victor.treasures.includes(treasure)) findTreasure(world, victor, treasure, hex);
}

function settle(world: World, side: Unit | City, damage: number, foe: Combatant, points: number): void {
  side.health -= damage;
  if (isCity(side)) return;
  if (side.health > 0) return gainExperience(world, side, points, foe);
  slay(world, side, foe);
  if (!isCity(foe) && foe.seat !== WILD) world.clans[foe.seat]!.gold += bonusOf(foe, "plunder");
}

function fight(world: World, odds: Forecast): Outcome {
  const luck = (): number => roll(world, -DAMAGE.luck, DAMAGE.luck);
  const outcome = outcomeOf(odds, { attacker: luck(), defender: luck() });
  const { dealt, taken, defenderFalls, attackerFalls } = outcome;
  const { isShot } = odds;
  const [attacker, defender] = [actual(world, odds.attacker), actual(world, odds.defender)];
  show(world, witnessesOf(world, attacker.hex, defender.hex), {
    type: "fought",
    attacker: fighterOf(attacker, taken, attackerFalls),
    defender: fighterOf(defender, dealt, defenderFalls),
    isShot,
  });
  if (isCity(defender)) alarm(world, defender, attacker.seat);
  else if (!defenderFalls) startle(world, defender, dealt, attacker);
  settle(world, defender, dealt, attacker, isShot ? EXPERIENCE.shot : EXPERIENCE.defence);
  settle(world, attacker, taken, defender, isShot ? EXPERIENCE.shot : EXPERIENCE.melee);
  return outcome;
}

/** A unit that is attacked wakes, and stays dug in for as long as it is not moved. */
function startle(world: World, unit: Unit, amount: number, foe: Combatant): void {
  cancelOrders(unit);
  tell(
    world,
    unit.seat,
    { type: "unitAttacked", subject: `units.${unit.kind}`, amount, ...blameOn(foe) },
    unit.hex,
  );
}

/** Once between the owner's turns. */
function alarm(world: World, { seat: owner, name, hex }: City, seat: Seat): void {
  const told = glance(world, owner).news.some(
    ({ tile, note }) => tile === hex && note.type === "cityAttacked",
  );
  if (!told) tell(world, owner, { type: "cityAttacked", city: name, seat }, hex);
}

/** Takes a hex whose defender has fallen, with all that is left on it, if the unit can stand there. */
function advance(world: World, unit: Unit, hex: Hex): void {
  const city = world.cities.find((each) => each.hex === hex);
  if (!city && !new Gait(boardOf(world, unit.seat), unit).admits(hex)) return;
  for (const left of world.units.filter((each) => each.hex === hex)) {
    if (isSoldier(left)) slay(world, left, unit);
    else seize(world, left, unit.seat);
  }
  if (city) capture(world, city, unit.seat);
  stepTo(world, unit, hex);
  if (city) escortTrespassers(world);
}

export function attack(world: World, unit: Unit, target: Hex): void {
  const board = boardOf(world, unit.seat);
  const defender = defenderAt(board, target)!;
  cancelOrders(unit);
  if (isHelpless(defender)) {
    unit.moves = Math.max(0, unit.moves - new Gait(board, unit).cost(unit.hex, target));
    return advance(world, unit, target);
  }
  const odds = forecast(board, unit, defender);
  unit.attacks++;
  unit.fortified = 0;
  unit.moves = hasAbility(unit, "skirmish") ? Math.max(0, unit.moves - MOVE.open) : 0;
  const isKeepingLair = unit.lair === unit.hex;
  if (fight(world, odds).defenderFalls && !odds.isShot && !isKeepingLair) advance(world, unit, target);
}

export function shoot(world: World, city: City, target: Hex): void {
  const board = glance(world, city.seat);
  city.hasShot = true;
  fight(world, forecast(board, city, defenderAt(board, target)!));
}
