// How strong each side of a fight is, line by line.
import type { Hex } from "#core/hex";
import { sumBy } from "#core/maths";
import type { Seat } from "#engine/turns";
import { BUILDINGS } from "../content/buildings";
import { FORMATION_SHAPES, type FormationShape } from "../content/formations";
import { isImprovement, isRough } from "../content/ground";
import { IMPROVEMENTS } from "../content/improvements";
import { isBuilding } from "../content/items";
import { BIOMES, LAND } from "../content/land";
import { WILD } from "../content/seats";
import type { Stat } from "../content/stats";
import type { Situation } from "../content/traits";
import { UNIT, UNITS } from "../content/units";
import { MODIFIERS, SIEGE } from "../content/war";
import type { CityFacts, Unit } from "../state/entities";
import type { Board } from "../view/types";
import { soldierAt, soldiersBeside } from "./board";
import { type Line, linesOn, publicEffects, total } from "./effects";
import { groundAt, isRiverBetween } from "./ground";
import { isEmbarked } from "./steps";
import { hasAbility, mightOf, traitsOf } from "./traits";

export type Combatant = Unit | CityFacts;

export function isCity(combatant: Combatant): combatant is CityFacts {
  return "size" in combatant;
}

export interface Strength {
  /** Points. */
  base: Line[];
  /** Percentages, which are added together. */
  modifiers: Line[];
  total: number;
}

function strengthOf(base: Line[], all: Line[]): Strength {
  const modifiers = all.filter(({ amount }) => amount !== 0);
  return { base, modifiers, total: (total(base) * Math.max(MODIFIERS.least, 100 + total(modifiers))) / 100 };
}

function clanLines({ clans }: Board, seat: Seat, stat: Stat): Line[] {
  const clan = clans[seat];
  return clan ? linesOn(publicEffects(clan), stat) : [];
}

export function cityHealth({ built }: CityFacts): number {
  return SIEGE.health + sumBy(built, ({ id }) => (isBuilding(id) && BUILDINGS[id].defences?.health) || 0);
}

export function cityStrength(board: Board, city: CityFacts, isShooting = false): Strength {
  const garrison = soldierAt(board, city.hex);
  const base: Line[] = [
    { source: "lines.era", amount: SIEGE.strength[(board.clans[city.seat]?.era ?? 1) - 1]! },
    { source: "lines.palace", amount: city.capitalOf === city.seat ? SIEGE.palace : 0 },
    { source: "lines.citizens", amount: Math.floor(city.size / SIEGE.citizensPerStrength) },
    {
      source: "lines.garrison",
      amount: garrison ? Math.round((mightOf(garrison) * SIEGE.garrison) / 100) : 0,
    },
  ];
  for (const { id } of city.built) {
    const amount = isBuilding(id) && BUILDINGS[id].defences?.strength;
    if (amount) base.push({ source: `buildings.${id}`, amount });
  }
  const modifiers = clanLines(board, city.seat, "cityStrength");
  if (isShooting) modifiers.push({ source: "lines.cityShot", amount: SIEGE.shot - 100 });
  return strengthOf(
    base.filter(({ amount }) => amount > 0),
    modifiers,
  );
}

/** One blow, from one side. */
interface Clash {
  foe: Combatant;
  isAttacking: boolean;
  isShot: boolean;
  /** Each is null for a side that is no formation. */
  shape: FormationShape | null;
  foeShape: FormationShape | null;
}

function situationsOf(board: Board, unit: Unit, { foe, isAttacking, isShot, shape }: Clash): Situation[] {
  const field = groundAt(board, (isAttacking ? foe : unit).hex);
  const found: Situation[] = ["always", isAttacking ? "attacking" : "defending"];
  if (isShot && !isAttacking) found.push("underFire");
  // A marksman may not see who stands behind the target, so only those in a melee lend a shoulder.
  if (!isShot && (shape || alliesBeside(board, unit, unit.hex).length > 0)) found.push("shoulderToShoulder");
  if (isCity(foe)) return isAttacking ? [...found, "vsCity"] : found;
  found.push("vsUnit", isRough(field) ? "rough" : "open");
  if (UNITS[foe.kind].role === "mounted") found.push("vsMounted");
  if (foe.health < UNIT.health) found.push("vsWounded");
  if (foe.seat === WILD) found.push("vsBeast");
  return found;
}

function alliesBeside(board: Board, unit: Unit, hex: Hex): Unit[] {
  return soldiersBeside(board, hex).filter(({ id, seat }) => seat === unit.seat && id !== unit.id);
}

/** The members of a formation that charges are in its blow already, and do not flank. */
function flankingBy(board: Board, unit: Unit, { foe, shape, foeShape }: Clash): number {
  const flankers = alliesBeside(board, unit, foe.hex).filter(
    ({ formation }) => !shape || formation !== unit.formation,
  );
  const share = foeShape ? (FORMATION_SHAPES[foeShape].flanked ?? 100) : 100;
  return (flankers.length * MODIFIERS.flanking * share) / 100;
}

function shapeLines({ shape, isAttacking }: Clash): Line[] {
  const side = isAttacking ? "attacking" : "defending";
  return shape ? [{ source: `lines.${shape}`, amount: FORMATION_SHAPES[shape][side] ?? 0 }] : [];
}

/** What the ground adds to the defence of a unit that takes cover. */
export function coverAt(board: Board, hex: Hex): Line[] {
  const { biome, relief, forest, works, pillaged } = groundAt(board, hex);
  const lines: Line[] = [
    { source: `biomes.${biome}`, amount: BIOMES[biome].defence ?? 0 },
    { source: "lines.hills", amount: relief === "hills" ? LAND.hills.defence : 0 },
    { source: "lines.forest", amount: forest ? LAND.forest.defence : 0 },
  ];
  if (isImprovement(works) && !pillaged)
    lines.push({ source: `improvements.${works}`, amount: IMPROVEMENTS[works].defence ?? 0 });
  return lines.filter(({ amount }) => amount !== 0);
}

function positionLines(board: Board, unit: Unit, clash: Clash): Line[] {
  const { foe, isAttacking, isShot } = clash;
  const afloat: Line[] = isEmbarked(board, unit)
    ? [{ source: "lines.embarked", amount: MODIFIERS.embarked }]
    : [];
  if (!isAttacking) {
    if (hasAbility(unit, "exposed")) return afloat;
    const dugIn: Line = { source: "lines.fortified", amount: unit.fortified * MODIFIERS.fortified };
    return [...afloat, ...coverAt(board, unit.hex), dugIn];
  }
  if (isShot) return [];
  const fords = isRiverBetween(board, unit.hex, foe.hex) && !hasAbility(unit, "flying");
  return [
    ...afloat,
    { source: "lines.flanking", amount: flankingBy(board, unit, clash) },
    { source: "lines.acrossRiver", amount: fords ? MODIFIERS.acrossRiver : 0 },
  ];
}

function unitStrength(board: Board, unit: Unit, clash: Clash): Strength {
  const { strength, shot, needs } = UNITS[unit.kind];
  const situations = situationsOf(board, unit, clash);
  const isHome = groundAt(board, unit.hex).owner === unit.seat;
  const isShort = needs !== undefined && board.clans[unit.seat]?.shortages.includes(needs);
  const wounds = Math.round((MODIFIERS.wounds * (UNIT.health - unit.health)) / UNIT.health);
  return strengthOf(
    [{ source: `units.${unit.kind}`, amount: clash.isAttacking && clash.isShot ? shot! : strength }],
    [
      ...traitsOf(unit).map(({ source, trait }) => ({
        source,
        amount: sumBy(situations, (situation) => trait.strength?.[situation] ?? 0),
      })),
      ...shapeLines(clash),
      ...positionLines(board, unit, clash),
      ...clanLines(board, unit.seat, "strength"),
      ...(isHome ? clanLines(board, unit.seat, "homeStrength") : []),
      { source: "lines.shortage", amount: isShort ? MODIFIERS.shortage : 0 },
      { source: "lines.wounds", amount: hasAbility(unit, "fearless") ? 0 : wounds },
    ],
  );
}

/** A mean strength is kept to this fraction of a point, so that the ledger adds up as it is shown. */
const TENTHS = 10;

/** The mean of those who strike together, all as if on that hex. Each modifier counts by the strength of those who have it. */
export function strengthTogether(board: Board, units: readonly Unit[], hex: Hex, clash: Clash): Strength {
  const each = units.map((unit) => unitStrength(board, unit.hex === hex ? unit : { ...unit, hex }, clash));
  if (each.length === 1) return each[0]!;
  const points = sumBy(each, ({ base }) => total(base));
  const weighed = new Map<Line["source"], number>();
  for (const { base, modifiers } of each)
    for (const { source, amount } of modifiers)
      weighed.set(source, (weighed.get(source) ?? 0) + amount * total(base));
  return strengthOf(
    [{ source: "lines.meanStrength", amount: Math.round((TENTHS * points) / each.length) / TENTHS }],
    [...weighed].map(([source, sum]) => ({ source, amount: Math.round(sum / points) })),
  );
}
