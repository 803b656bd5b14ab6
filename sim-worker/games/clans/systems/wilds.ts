// The beasts' turn, which comes after the last clan's.
import { type Hex, hexDistance, hexNeighbours } from "#core/hex";
import { leastBy } from "#core/maths";
import { pick } from "#core/random";
import { WILD } from "../content/seats";
import { UNITS } from "../content/units";
import { HEALING } from "../content/war";
import { LAIRS } from "../content/wilds";
import { LUCKS, attackRefusal, defenderAt, forecast, isHelpless, outcomeOf } from "../rulebook/combat";
import { canPillage } from "../rulebook/judge/units";
import { reachOf } from "../rulebook/paths";
import { healed } from "../rulebook/rest";
import { Gait } from "../rulebook/steps";
import { bonusOf, fullMoves, rangeOf } from "../rulebook/traits";
import type { Lair, Unit } from "../state/entities";
import type { World } from "../state/world";
import type { Board } from "../view/types";
import { wildBoard } from "../view/view";
import { attack } from "./combat";
import { move } from "./movement";
import { diceOf } from "./undo";
import { raiseUnit } from "./units";
import { pillage } from "./works";

export function spawnBeast(world: World, lair: Lair, hex: Hex): void {
  raiseUnit(world, WILD, lair.beast, hex).lair = lair.hex;
}

/** A lair that has lost its keeper gets another before it sends any abroad. */
function breed(world: World, lair: Lair): void {
  if (world.turn < lair.breedsOn) return;
  lair.breedsOn = world.turn + LAIRS.turnsPerTier * UNITS[lair.beast].tier;
  if (world.units.filter((unit) => unit.lair === lair.hex).length > 1) return;
  const gait = new Gait(wildBoard(world), { id: -1, kind: lair.beast, promotions: [], treasure: null });
  const hex = [lair.hex, ...hexNeighbours(world, lair.hex)].find((each) => gait.canStand(each));
  if (hex !== undefined) spawnBeast(world, lair, hex);
}

/** How tempting the prey is from where the beast stands. Below 0, it is let be. */
function appetiteFor(board: Board, beast: Unit, prey: Hex): number {
  if (attackRefusal(board, beast, prey)) return -1;
  const defender = defenderAt(board, prey)!;
  if (isHelpless(defender)) return beast.hex === beast.lair ? -1 : defender.health;
  const { dealt, taken, attackerFalls } = outcomeOf(forecast(board, beast, defender), LUCKS.even);
  return attackerFalls ? -1 : dealt * LAIRS.daring - taken;
}

function prowl(world: World, beast: Unit): void {
  const { lair, hex } = beast;
  const inReach = beast.moves + rangeOf(beast);
  const prey = world.units.filter(
    (unit) => unit.seat !== WILD && hexDistance(world, hex, unit.hex) <= inReach,
  );
  const isKeeper = hex === lair;
  if (isKeeper && prey.length === 0) return;
  const board = wildBoard(world);
  const haunt = isKeeper
    ? [{ hex, movesLeft: beast.moves }]
    : reachOf(board, beast).filter((step) => hexDistance(world, step.hex, lair!) <= LAIRS.range);
  const pounces = haunt.flatMap(({ hex: from, movesLeft: moves }) =>
    prey.map(({ hex: target }) => ({
      from,
      target,
      appetite: appetiteFor(board, { ...beast, hex: from, moves }, target),
    })),
  );
  const best = leastBy(pounces, ({ appetite }) => (appetite < 0 ? Infinity : -appetite));
  const spoil = haunt.find((step) => step.movesLeft > 0 && canPillage(board, step.hex))?.hex;
  const goal = best?.from ?? spoil ?? pick(diceOf(world), haunt)?.hex ?? hex;
  if (goal !== hex) move(world, beast, goal, board);
  if (best) attack(world, beast, best.target);
  else if (spoil !== undefined) pillage(world, beast);
}

export function wildsTurn(world: World): void {
  for (const beast of world.units.filter(({ seat }) => seat === WILD)) {
    Object.assign(beast, { moves: fullMoves(beast), attacks: 0 });
    prowl(world, beast);
    if (beast.attacks === 0) beast.health = healed(beast, HEALING.abroad + bonusOf(beast, "healing"));
  }
  for (const lair of world.lairs) breed(world, lair);
}
