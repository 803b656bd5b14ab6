// Who stands where, and on what terms. Like all the rulebook, it reads one seat's view and changes nothing.
import { type Hex, hexNeighbours } from "#core/hex";
import { memoizeInPlace } from "#core/memoize";
import type { Seat } from "#engine/turns";
import { WILD } from "../content/seats";
import { isCivilian } from "../content/units";
import type { City, CityFacts, Relation, Unit } from "../state/entities";
import type { Board, ClansView } from "../view/types";
import { isGranted } from "./deals";

const NOBODY: readonly Unit[] = [];

const unitsByHex = memoizeInPlace(({ units }: Board) => {
  const byHex = new Map<Hex, Unit[]>();
  for (const unit of units) if (!byHex.get(unit.hex)?.push(unit)) byHex.set(unit.hex, [unit]);
  return byHex;
});

const citiesByHex = memoizeInPlace(({ cities }: Board) => new Map(cities.map((city) => [city.hex, city])));

export function unitsAt(board: Board, hex: Hex): readonly Unit[] {
  return unitsByHex(board).get(hex) ?? NOBODY;
}

export function soldierAt(board: Board, hex: Hex): Unit | undefined {
  return unitsAt(board, hex).find(isSoldier);
}

export function cityAt(board: Board, hex: Hex): CityFacts | undefined {
  return citiesByHex(board).get(hex);
}

export function isSoldier({ kind }: Unit): boolean {
  return !isCivilian(kind);
}

export function soldiersBeside(board: Board, hex: Hex): Unit[] {
  return hexNeighbours(board, hex)
    .map((next) => soldierAt(board, next))
    .filter((soldier) => soldier !== undefined);
}

export const ownUnits = memoizeInPlace((board: Board): Unit[] =>
  board.units.filter(({ seat }) => seat === board.seat),
);

export function ownUnit(board: Board, id: number): Unit | undefined {
  return ownUnits(board).find((unit) => unit.id === id);
}

export function ownCity({ ownCities }: ClansView, id: number): City | undefined {
  return ownCities.find((city) => city.id === id);
}

/** The seat's city whose land this is. */
export function cityOwning({ ownCities }: ClansView, hex: Hex): City | undefined {
  return ownCities.find(({ hexes }) => hexes.includes(hex));
}

/** The clan's first city, or while that is lost its oldest. */
export function capitalOf({ ownCities, seat }: ClansView): City | undefined {
  return ownCities.find(({ capitalOf }) => capitalOf === seat) ?? ownCities[0];
}

export function relationBetween(
  { relations }: Pick<Board, "relations">,
  one: Seat,
  other: Seat,
): Relation | undefined {
  return one === other
    ? undefined
    : relations.find(({ seats }) =>
        seats[0] === one ? seats[1] === other : seats[0] === other && seats[1] === one,
      );
}

/** Clans that have not met are at peace. */
export function stanceBetween(board: Pick<Board, "relations">, one: Seat, other: Seat): Relation["stance"] {
  if (one === other) return "allied";
  return one === WILD || other === WILD ? "war" : (relationBetween(board, one, other)?.stance ?? "peace");
}

const SEATS = Array.from({ length: WILD + 1 }, (_, seat) => seat);

const stances = memoizeInPlace((board: Board) => SEATS.map((seat) => stanceBetween(board, board.seat, seat)));

export function isEnemy(board: Board, seat: Seat): boolean {
  return stances(board)[seat] === "war";
}

/** The seat itself, or an ally. */
export function isFriend(board: Board, seat: Seat): boolean {
  return stances(board)[seat] === "allied";
}

/** Whether the seat's units may enter that owner's land. In peace it takes a deal for open borders. */
export function isOpenLand(board: Board, owner: Seat): boolean {
  return stances(board)[owner] !== "peace" || isGranted(board, owner, board.seat, "borders");
}

/** The living clans that the seat is at war with. */
export function enemiesOf(board: Board): Seat[] {
  return board.clans.flatMap((clan) => (clan?.alive && isEnemy(board, clan.seat) ? clan.seat : []));
}

/** Beasts among them. */
export const enemySoldiers = memoizeInPlace((board: Board): Unit[] =>
  board.units.filter((unit) => isSoldier(unit) && isEnemy(board, unit.seat)),
);
