// Who is in which formation, and what they can do between them.
import { type Hex, hexDistance } from "#core/hex";
import type { Grid } from "#core/grid";
import { leastBy } from "#core/maths";
import { memoizeInPlace } from "#core/memoize";
import { FORMATION_SHAPES, type FormationShape } from "../../content/formations";
import { UNITS } from "../../content/units";
import { MOVE } from "../../content/war";
import type { Unit } from "../../state/entities";
import type { Formation } from "../../state/formations";
import type { Board } from "../../view/types";
import { unitsAt } from "../board";
import { hasAbility } from "../traits";

const membersById = memoizeInPlace(({ units }: Board) => {
  const byId = new Map<number, Unit[]>();
  for (const unit of units)
    if (unit.formation !== null && !byId.get(unit.formation)?.push(unit)) byId.set(unit.formation, [unit]);
  return byId;
});

/** Whoever sees one of them sees them all. */
export function membersOf(board: Board, { id }: Pick<Formation, "id">): Unit[] {
  return membersById(board).get(id)!;
}

/** Undefined for a loose unit. */
export function formationOf(board: Pick<Board, "formations">, unit: Unit): Formation | undefined {
  return unit.formation === null ? undefined : board.formations.find(({ id }) => id === unit.formation);
}

export function ownFormations(board: Board): Formation[] {
  return board.formations.filter(({ seat }) => seat === board.seat);
}

export function ownFormation(board: Board, id: number): Formation | undefined {
  return board.formations.find((formation) => formation.id === id && formation.seat === board.seat);
}

/** The unit and all who are linked with it. */
export function fellowsOf(board: Board, unit: Unit): Unit[] {
  return unit.formation === null ? [unit] : membersOf(board, { id: unit.formation });
}

/** Those of `all` who are joined to the first by a chain of neighbours. */
export function pieceWith<Placed extends { hex: Hex }>(
  grid: Grid,
  first: Placed,
  all: readonly Placed[],
): Placed[] {
  const piece = [first];
  for (const { hex } of piece)
    for (const other of all)
      if (hexDistance(grid, hex, other.hex) === 1 && !piece.includes(other)) piece.push(other);
  return piece;
}

export function holdsTogether(grid: Grid, all: readonly { hex: Hex }[]): boolean {
  return pieceWith(grid, all[0]!, all).length === all.length;
}

/** The member on its point, or nearest to it. It is a flier only if all are, since the rest must follow on foot. */
export function leaderOf(board: Board, formation: Formation): Unit {
  return leastBy(
    membersOf(board, formation),
    (unit) => hexDistance(board, unit.hex, formation.point) + (hasAbility(unit, "flying") ? board.width : 0),
  )!;
}

/** In a shape that guards, the member who could bear the least. */
export function heartOf(members: readonly Unit[], shape: FormationShape | null): Unit | undefined {
  return shape && FORMATION_SHAPES[shape].guards
    ? leastBy(members, ({ kind, health }) => UNITS[kind].strength * health)
    : undefined;
}

function isWard({ kind, job, goal, order }: Unit): boolean {
  const { role } = UNITS[kind];
  return (role === "founder" || role === "worker") && job === null && goal === null && order !== "automate";
}

/** The founders and workers who travel with it: those under a shape that guards, with no errand of their own. */
export function wardsOf(board: Board, formation: Formation): Unit[] {
  if (!FORMATION_SHAPES[formation.shape].guards) return [];
  return membersOf(board, formation).flatMap(({ hex }) => unitsAt(board, hex).filter(isWard));
}

/** In thirds, what is left to the unit of the shape's extra move. */
export function spareMoves({ attacks, hurried }: Unit, shape: FormationShape): number {
  return attacks > 0 ? 0 : Math.max(0, (FORMATION_SHAPES[shape].moves ?? 0) * MOVE.open - hurried);
}

/** In thirds, how far they can still march together this turn: as far as the slowest. */
export function paceAmong(units: readonly Unit[], shape: FormationShape): number {
  return Math.min(...units.map((unit) => unit.moves + spareMoves(unit, shape)));
}

export function paceOf(board: Board, formation: Formation): number {
  return paceAmong([...membersOf(board, formation), ...wardsOf(board, formation)], formation.shape);
}
