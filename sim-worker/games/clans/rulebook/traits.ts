// What a unit can do, with its keywords, its promotions and its treasure.
import { sumBy } from "#core/maths";
import { CITY } from "../content/cities";
import type { Ground } from "../content/ground";
import { LAND } from "../content/land";
import type { Subject } from "../content/subjects";
import {
  type Ability,
  KEYWORDS,
  PROMOTIONS,
  PROMOTION_IDS,
  type PromotionId,
  type Trait,
} from "../content/traits";
import { TREASURES } from "../content/treasures";
import { UNIT, UNITS, UNIT_IDS, isCivilian, treeOf } from "../content/units";
import { EXPERIENCE, MOVE } from "../content/war";
import type { Unit } from "../state/entities";

type Bearer = Pick<Unit, "kind" | "promotions" | "treasure">;

export interface TraitLine {
  source: Subject;
  trait: Trait;
}

export function traitsOf({ kind, promotions, treasure }: Bearer): TraitLine[] {
  const lines: TraitLine[] = [];
  for (const id of UNITS[kind].keywords ?? []) lines.push({ source: `keywords.${id}`, trait: KEYWORDS[id] });
  for (const id of promotions) lines.push({ source: `promotions.${id}`, trait: PROMOTIONS[id] });
  if (treasure) lines.push({ source: `treasures.${treasure}`, trait: TREASURES[treasure].trait ?? {} });
  return lines;
}

const INBORN = new Map(
  UNIT_IDS.map((kind) => [kind, (UNITS[kind].keywords ?? []).map((id) => KEYWORDS[id])]),
);

/** As `traitsOf`, without the names, which are dear to spell at every step of a search. */
function bareTraitsOf({ kind, promotions, treasure }: Bearer): readonly Trait[] {
  const inborn = INBORN.get(kind)!;
  if (promotions.length === 0 && !treasure) return inborn;
  const traits: Trait[] = [...inborn, ...promotions.map((id) => PROMOTIONS[id])];
  if (treasure) traits.push(TREASURES[treasure].trait ?? {});
  return traits;
}

export function hasAbility(unit: Bearer, ability: Ability): boolean {
  return bareTraitsOf(unit).some(({ abilities }) => abilities?.includes(ability));
}

export function bonusOf(unit: Bearer, figure: Exclude<keyof Trait, "strength" | "abilities">): number {
  return sumBy(bareTraitsOf(unit), (trait) => trait[figure] ?? 0);
}

/** In thirds. */
export function fullMoves(unit: Bearer): number {
  return ((UNITS[unit.kind].moves ?? UNIT.moves) + bonusOf(unit, "moves")) * MOVE.open;
}

export function shoots({ kind }: Pick<Unit, "kind">): boolean {
  return UNITS[kind].shot !== undefined;
}

export function rangeOf(unit: Bearer): number {
  return shoots(unit) ? UNIT.range + bonusOf(unit, "range") : 1;
}

export function hasAttackLeft(unit: Unit): boolean {
  return !isCivilian(unit.kind) && unit.moves > 0 && unit.attacks <= bonusOf(unit, "attacks");
}

/** A founder sees any city that would be too near to found beside. */
export function sightOf(unit: Bearer, ground: Ground): number {
  const sight = UNIT.sight + bonusOf(unit, "sight") + (ground.relief === "flat" ? 0 : LAND.hills.sight);
  return UNITS[unit.kind].role === "founder" ? Math.max(sight, CITY.spacing - 1) : sight;
}

/** Its best strength, less its wounds. */
export function mightOf({ kind, health }: Pick<Unit, "kind" | "health">): number {
  const { strength, shot = 0 } = UNITS[kind];
  return (Math.max(strength, shot) * health) / UNIT.health;
}

export function isOwedPromotion({ experience, promotions }: Unit): boolean {
  return experience >= (EXPERIENCE.ranks[promotions.length] ?? Infinity);
}

/** Those that it could take next, once it has the experience. */
export function promotionsOpenTo({ kind, promotions }: Bearer): PromotionId[] {
  return PROMOTION_IDS.filter((id) => {
    const { tree, rank } = PROMOTIONS[id];
    return tree === treeOf(kind) && rank <= promotions.length + 1 && !promotions.includes(id);
  });
}
