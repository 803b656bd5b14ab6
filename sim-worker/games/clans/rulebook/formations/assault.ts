// One order to close with a target, volley and then charge. The preview and the fight both ask `assaultOn`.
import { type Hex, hexDistance, hexNeighbours } from "#core/hex";
import { leastBy, sumBy } from "#core/maths";
import { memoize, memoizeInPlace } from "#core/memoize";
import { type Manner, scaleOf } from "../../content/formations";
import { UNIT, UNITS } from "../../content/units";
import { MODIFIERS } from "../../content/war";
import type { Unit } from "../../state/entities";
import type { Formation } from "../../state/formations";
import type { Board } from "../../view/types";
import {
  type Forecast,
  type Luck,
  type Outcome,
  attackRefusal,
  bandOf,
  defenderAt,
  forecastBetween,
  isHelpless,
  outcomeOf,
} from "../combat";
import { isRiverBetween } from "../ground";
import { isEmbarked } from "../steps";
import { type Combatant, isCity } from "../strength";
import { bonusOf, hasAbility, hasAttackLeft, rangeOf, shoots } from "../traits";
import type { Band } from "../wounds";
import { type Stride, toilOf } from "./march";
import { leaderOf, membersOf, pieceWith } from "./members";
import { facingToward, misfitIn } from "./places";
import { type Range, type Walk, rangesOf, reflow } from "./reflow";

export interface Assault {
  formation: Formation;
  /** How it closes. If it need not, every path is empty. */
  stride: Stride;
  target: Combatant;
  /** Those who volley, as they will stand. */
  marksmen: Unit[];
  /** Those who charge. The first is beside the target, and takes its hex if it falls. A civilian is only seized. */
  chargers: Unit[];
}

/** In hexes out of place. */
const MISFIT = { idleMarksman: 3, marksmanInFront: 0.5, perHexBehind: 0.3, perHexOutOfShape: 0.25 };
/** How many hexes it tries to close on. */
const MOST_POINTS = 3;

/** It closes only over ground that is in sight, so that the preview is exact. */
const closingRanges = memoizeInPlace((board: Board) =>
  memoize((members: Unit[]): Range[] =>
    rangesOf(board, members, {
      pace: Math.min(...members.map(({ moves }) => moves)),
      allows: (hex) => board.sight?.[hex] !== 0,
    }),
  ),
);

/** The percentage of its strength that a charge led from there keeps. A flier comes last, as it takes no city. */
function footingOf(board: Board, unit: Unit, target: Hex): number {
  if (hasAbility(unit, "flying")) return MODIFIERS.least;
  const afloat = isEmbarked(board, unit) ? MODIFIERS.embarked : 0;
  return 100 + afloat + (isRiverBetween(board, unit.hex, target) ? MODIFIERS.acrossRiver : 0);
}

/** Plans one formation's assault on one target. */
class Closing {
  private readonly members: Unit[];

  constructor(
    private readonly board: Board,
    private readonly formation: Formation,
    private readonly target: Combatant,
    private readonly charges: boolean,
  ) {
    this.members = membersOf(board, formation);
  }

  best(holds: boolean): Assault | undefined {
    const { board, formation, members } = this;
    const still = members.map(({ hex }) => ({ hex, path: [], cost: 0 }));
    const standing = this.assaultAfter(still, leaderOf(board, formation).hex);
    const couldAll = (unit: Unit): boolean =>
      shoots(unit)
        ? standing.marksmen.some(({ id }) => id === unit.id)
        : standing.chargers.length > 0 || !this.charges;
    const isEnough = holds || members.filter(hasAttackLeft).every(couldAll);
    const options = isEnough ? [standing] : [standing, ...this.approaches()];
    return leastBy(options, (assault) => -this.forceOf(assault) || Infinity);
  }

  private canLead(unit: Unit): boolean {
    const isOfTheArm = isHelpless(this.target) || !shoots(unit);
    return this.charges && isOfTheArm && this.canStrike(unit);
  }

  private canShoot(unit: Unit): boolean {
    return shoots(unit) && !isHelpless(this.target) && this.canStrike(unit);
  }

  private canStrike(unit: Unit): boolean {
    const { board, target } = this;
    return (
      hexDistance(board, unit.hex, target.hex) <= rangeOf(unit) && !attackRefusal(board, unit, target.hex)
    );
  }

  private after(unit: Unit, { hex, cost }: Walk): Unit {
    return { ...unit, hex, moves: Math.max(0, unit.moves - cost) };
  }

  private firingWalks({ unit, walks }: Range): Walk[] {
    const { board, target } = this;
    const range = shoots(unit) ? rangeOf(unit) : 0;
    return [...walks.values()].filter(
      (walk) => hexDistance(board, walk.hex, target.hex) <= range && this.canShoot(this.after(unit, walk)),
    );
  }

  /** With a charger beside the target if any can get there, and otherwise with a marksman in range. */
  private approaches(): Assault[] {
    const { board, target, members, formation } = this;
    const ranges = closingRanges(board)(members);
    const leads = (unit: Unit, walk: Walk): boolean => this.canLead(this.after(unit, walk));
    const beside = hexNeighbours(board, target.hex).flatMap((hex) =>
      ranges.flatMap(({ unit, walks }) =>
        walks.has(hex) && leads(unit, walks.get(hex)!) ? walks.get(hex)! : [],
      ),
    );
    const firing = new Map(ranges.map((range) => [range.unit, this.firingWalks(range)]));
    const fires = (unit: Unit, walk: Walk): boolean => firing.get(unit)!.includes(walk);
    const hasMarksmen = [...firing.values()].some(({ length }) => length > 0);
    const around = (walks: Walk[], mayLead: typeof leads): Assault[] =>
      [...new Set(walks.toSorted((a, b) => a.cost - b.cost).map(({ hex }) => hex))]
        .slice(0, MOST_POINTS)
        .flatMap((point) => {
          const facing = facingToward(board, point, target.hex, formation.facing);
          const outOfPlace = misfitIn(board, members, formation.shape, { point, facing });
          const misfit = (unit: Unit, walk: Walk): number => {
            const behind = hexDistance(board, walk.hex, target.hex) - 1;
            const usual = toilOf(walk) + MISFIT.perHexOutOfShape * outOfPlace(unit, walk.hex);
            if (!fires(unit, walk))
              return usual + MISFIT.perHexBehind * behind + (shoots(unit) ? MISFIT.idleMarksman : 0);
            return usual + (behind === 0 ? MISFIT.marksmanInFront : 0);
          };
          // Hexes are chosen before they are manned, so a charger could otherwise be left with a marksman's only one.
          const allFiring = (unit: Unit, walk: Walk): number =>
            firing.get(unit)!.length > 0 && !fires(unit, walk) ? Infinity : misfit(unit, walk);
          const found =
            (hasMarksmen && reflow(board, ranges, { point, mayLead, misfit: allFiring })) ||
            reflow(board, ranges, { point, mayLead, misfit });
          return found ? this.assaultAfter(found.walks, point) : [];
        });
    const charging = around(beside, leads);
    return charging.length > 0 ? charging : around([...firing.values()].flat(), fires);
  }

  private assaultAfter(walks: Walk[], point: Hex): Assault {
    const { board, formation, target } = this;
    const members = this.members.map((unit, at) => ({
      unit: this.after(unit, walks[at]!),
      path: walks[at]!.path,
    }));
    const placed = members.map(({ unit }) => unit);
    const leader = leastBy(placed, (unit) =>
      this.canLead(unit) ? -footingOf(board, unit, target.hex) - unit.health / UNIT.health : Infinity,
    );
    // Those behind are carried along, whether or not they have a move left.
    const follows = (unit: Unit): boolean =>
      unit !== leader && !shoots(unit) && !isHelpless(target) && unit.attacks <= bonusOf(unit, "attacks");
    const front = leader?.hex ?? point;
    const facing = facingToward(board, front, target.hex, formation.facing);
    return {
      formation,
      stride: { turn: 0, point: front, facing, members, wards: [] },
      target,
      marksmen: placed.filter((unit) => this.canShoot(unit)),
      chargers: leader ? [leader, ...placed.filter(follows)] : [],
    };
  }

  private forceOf({ marksmen, chargers, target }: Assault): number {
    const forceOf = (arm: Unit[]): number =>
      arm.length &&
      (scaleOf(arm.length) * sumBy(arm, ({ kind }) => UNITS[kind].shot ?? UNITS[kind].strength)) / arm.length;
    const footing = chargers[0] ? footingOf(this.board, chargers[0], target.hex) : 0;
    return forceOf(marksmen) + (forceOf(chargers) * footing) / 100;
  }
}

/** On an enemy in sight. Undefined if nobody could strike it this turn. One that `holds` its ground does not close. */
export function assaultOn(
  board: Board,
  formation: Formation,
  target: Hex,
  manner: Manner,
  holds = false,
): Assault | undefined {
  return new Closing(board, formation, defenderAt(board, target)!, manner === "charge").best(holds);
}

export interface Blow {
  fight: Forecast;
  outcome: Outcome;
}

/** What is left of the band that was shot at: those who are still joined to the soldier struck. */
function survivorsOf(board: Board, { fight, outcome }: Blow): Band {
  const hurt = fight.defenders.members.map((member, at) => ({
    ...member,
    health: member.health - outcome.defenderWounds[at]!,
  }));
  const standing = hurt.filter(({ health }) => health > 0);
  const front = standing.find(({ id }) => id === fight.defender.id)!;
  const members = isCity(front) ? [front] : pieceWith(board, front, standing);
  return { front, members, strikers: members, shape: members.length > 1 ? fight.defenders.shape : null };
}

/** The volley and then the charge, or as many of them as are struck, with that luck in each. */
export function blowsOf(board: Board, assault: Assault, luck: Luck): Blow[] {
  const { formation, stride, target, marksmen, chargers } = assault;
  const members = stride.members.map(({ unit }) => unit);
  const strike = (strikers: Unit[], defenders: Band): Blow => {
    const fight = forecastBetween(
      board,
      { front: strikers[0]!, members, strikers, shape: formation.shape },
      defenders,
    );
    return { fight, outcome: outcomeOf(fight, luck) };
  };
  if (isHelpless(target)) return [];
  if (marksmen.length === 0) return [strike(chargers, bandOf(board, target))];
  const volley = strike(marksmen, bandOf(board, target));
  if (chargers.length === 0 || volley.outcome.defenderFalls) return [volley];
  return [volley, strike(chargers, survivorsOf(board, volley))];
}
