import type { Hex } from "#core/hex";
import type { Seat } from "#engine/turns";
import { WILD } from "../content/seats";
import { DAMAGE, EXPERIENCE, MOVE } from "../content/war";
import type { Fighter } from "../events";
import { isSoldier } from "../rulebook/board";
import { type Forecast, type Outcome, defenderAt, forecast, isHelpless, outcomeOf } from "../rulebook/combat";
import { raised, statOf } from "../rulebook/effects";
import { formationOf } from "../rulebook/formations/members";
import { reckoningOf } from "../rulebook/reckoning";
import { Gait } from "../rulebook/steps";
import { type Combatant, isCity } from "../rulebook/strength";
import { bonusOf, hasAbility, isOwedPromotion } from "../rulebook/traits";
import type { Band } from "../rulebook/wounds";
import type { City, Unit } from "../state/entities";
import type { Note } from "../state/notes";
import type { World } from "../state/world";
import { boardOf, glance } from "../view/view";
import { capture, seize } from "./conquest";
import { findTreasure } from "./discoveries";
import { leave, membersIn } from "./formations/links";
import { stepTo } from "./movement";
import { show, tell, witnessesOf } from "./news";
import { roll } from "./undo";
import { cancelOrders, escortTrespassers, removeUnit } from "./units";

/** The world's own unit or city, for one in a view. */
function actual(world: World, seen: Combatant): Unit | City {
  const all: (Unit | City)[] = isCity(seen) ? world.cities : world.units;
  return all.find(({ id }) => id === seen.id)!;
}

/** For those of one clan who have lived through a fight. */
function gainExperience(world: World, fighters: (Unit | City)[], points: number, foe: Combatant): void {
  const learners = fighters.flatMap((each) =>
    isCity(each) || each.seat === WILD || each.health === 0 ? [] : each,
  );
  if (learners.length === 0) return;
  const gain = raised(points, statOf(glance(world, learners[0]!.seat), "experience"));
  for (const unit of learners) {
    const most = foe.seat === WILD ? Math.max(unit.experience, EXPERIENCE.mostFromBeasts) : Infinity;
    const wasOwed = isOwedPromotion(unit);
    const experience = Math.min(most - unit.experience, gain);
    unit.experience += experience;
    if (experience > 0) show(world, [unit.seat], { type: "learnt", unit: unit.id, experience });
    if (!wasOwed && isOwedPromotion(unit))
      tell(world, unit.seat, { type: "promotionEarned", subject: `units.${unit.kind}` }, unit.hex);
  }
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

/** One side of a fight that has been decided, in the world's own units or city. */
interface Party {
  front: Unit | City;
  members: (Unit | City)[];
  fighters: Fighter[];
}

function partyOf(world: World, { front, members, strikers }: Band, wounds: number[]): Party {
  const fighters = members.map((member, at): Fighter => {
    const { id, seat, hex, health } = member;
    const [damage, strikes] = [wounds[at]!, strikers.some((each) => each.id === id)];
    return {
      id,
      seat,
      kind: isCity(member) ? null : member.kind,
      hex,
      health,
      damage,
      fell: damage === health,
      strikes,
    };
  });
  return { front: actual(world, front), members: members.map((member) => actual(world, member)), fighters };
}

/** Each kill pays the best plunder that any of those who struck has. */
function suffer(world: World, { members, fighters }: Party, foes: Band): void {
  const plunder = Math.max(...foes.strikers.map((foe) => (isCity(foe) ? 0 : bonusOf(foe, "plunder"))));
  members.forEach((member, at) => {
    member.health -= fighters[at]!.damage;
    if (isCity(member) || member.health > 0) return;
    slay(world, member, foes.front);
    if (plunder === 0) return;
    world.clans[foes.front.seat]!.gold += plunder;
    show(world, [foes.front.seat], { type: "plundered", gold: plunder });
  });
}

/** Each who attacks learns as much as they would alone. Of those attacked, only the one who is struck does. */
export function fight(world: World, odds: Forecast): Outcome {
  const luck = (): number => roll(world, -DAMAGE.luck, DAMAGE.luck);
  const outcome = outcomeOf(odds, { attacker: luck(), defender: luck() });
  const { isShot } = odds;
  const attackers = partyOf(world, odds.attackers, outcome.attackerWounds);
  const defenders = partyOf(
    world,
    { ...odds.defenders, ...(isShot && { strikers: [] }) },
    outcome.defenderWounds,
  );
  const [attacker, defender] = [attackers.front, defenders.front];
  const frontOf = ({ front, fighters }: Party): Fighter => fighters.find(({ id }) => id === front.id)!;
  const hexes = [...attackers.members, ...defenders.members].map(({ hex }) => hex);
  show(world, witnessesOf(world, ...hexes), {
    type: "fought",
    attacker: frontOf(attackers),
    defender: frontOf(defenders),
    attackers: attackers.fighters,
    defenders: defenders.fighters,
    isShot,
    reckoning: reckoningOf(odds),
  });
  if (isCity(defender)) alarm(world, defender, attacker.seat);
  else if (defender.formation !== null) startleFormation(world, defender, outcome.dealt, attacker);
  else if (!outcome.defenderFalls) startle(world, defender, outcome.dealt, attacker);
  const strikers = attackers.members.filter((_, at) => attackers.fighters[at]!.strikes);
  suffer(world, defenders, odds.attackers);
  gainExperience(world, [defender], isShot ? EXPERIENCE.shot : EXPERIENCE.defence, attacker);
  suffer(world, attackers, odds.defenders);
  gainExperience(world, strikers, isShot ? EXPERIENCE.shot : EXPERIENCE.melee, defender);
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

/** A formation that is attacked stops, unless it is there to fight. */
function startleFormation(world: World, struck: Unit, amount: number, foe: Combatant): void {
  const formation = formationOf(world, struck)!;
  const kind = formation.duty?.kind;
  if (kind !== "defend" && kind !== "advance") formation.duty = null;
  membersIn(world, formation.id).forEach(cancelOrders);
  tell(world, struck.seat, { type: "formationAttacked", amount, ...blameOn(foe) }, struck.hex);
}

/** Once between the owner's turns. */
function alarm(world: World, { seat: owner, name, hex }: City, seat: Seat): void {
  const told = glance(world, owner).news.some(
    ({ tile, note }) => tile === hex && note.type === "cityAttacked",
  );
  if (!told) tell(world, owner, { type: "cityAttacked", city: name, seat }, hex);
}

/** Takes a hex whose defender has fallen, with all that is left on it, if the unit can stand there. */
export function advance(world: World, unit: Unit, hex: Hex): void {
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

/** Steps onto civilians who have no soldier with them. */
export function overrun(world: World, unit: Unit, hex: Hex): void {
  unit.moves = Math.max(0, unit.moves - new Gait(boardOf(world, unit.seat), unit).cost(unit.hex, hex));
  advance(world, unit, hex);
}

export function spendAttack(unit: Unit): void {
  unit.attacks++;
  unit.fortified = 0;
  unit.moves = hasAbility(unit, "skirmish") ? Math.max(0, unit.moves - MOVE.open) : 0;
}

/** A member of a formation leaves it to strike on its own. */
export function attack(world: World, unit: Unit, target: Hex): void {
  leave(world, unit);
  cancelOrders(unit);
  const board = boardOf(world, unit.seat);
  const defender = defenderAt(board, target)!;
  if (isHelpless(defender)) return overrun(world, unit, target);
  const odds = forecast(board, unit, defender);
  spendAttack(unit);
  const isKeepingLair = unit.lair === unit.hex;
  if (fight(world, odds).defenderFalls && !odds.isShot && !isKeepingLair) advance(world, unit, target);
}

export function shoot(world: World, city: City, target: Hex): void {
  const board = glance(world, city.seat);
  city.hasShot = true;
  fight(world, forecast(board, city, defenderAt(board, target)!));
}
