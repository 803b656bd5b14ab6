// Where a unit may stand, and what one step costs it.
import { type Hex, hexDistance, hexNeighbours, hexesWithin } from "#core/hex";
import { memoizeInPlace } from "#core/memoize";
import { type Ground, isRough, isWater } from "../content/ground";
import { WILD } from "../content/seats";
import { isCivilian } from "../content/units";
import { CROSSINGS, MOVE } from "../content/war";
import type { Unit } from "../state/entities";
import type { Board } from "../view/types";
import { enemySoldiers, isEnemy, isOpenLand, unitsAt } from "./board";
import { groundAt, isRiverBetween } from "./ground";
import { hasAbility } from "./traits";

/** The cost of a step that takes all the moves that are left. */
const ALL_MOVES = 99;

/** As much of a unit as says where it can go. */
export type Walker = Pick<Unit, "id" | "kind" | "promotions" | "treasure">;

/** The hexes of the enemy's soldiers and cities, each of which controls those beside it. */
const enemyPosts = memoizeInPlace((board: Board): Set<Hex> => {
  const cities = board.cities.filter(({ seat }) => isEnemy(board, seat));
  return new Set([...enemySoldiers(board), ...cities].map(({ hex }) => hex));
});

function enemiesBeside(board: Board, hex: Hex): Hex[] {
  const posts = enemyPosts(board);
  const found: Hex[] = [];
  for (const next of hexNeighbours(board, hex)) if (posts.has(next)) found.push(next);
  return found;
}

/** How one of the board's own units gets about. */
export class Gait {
  readonly flies: boolean;
  private readonly isSureFooted: boolean;
  private readonly isCivilian: boolean;
  private readonly crosses: Record<keyof typeof CROSSINGS, boolean>;
  /** A search tries all the steps from one hex together, so the enemies beside the last are kept. */
  private beside: { hex: Hex; enemies: Hex[] } | undefined;

  constructor(
    private readonly board: Board,
    private readonly unit: Walker,
  ) {
    const techs = board.clan?.techs ?? [];
    this.flies = hasAbility(unit, "flying");
    this.isSureFooted = hasAbility(unit, "sureFooted");
    this.isCivilian = isCivilian(unit.kind);
    this.crosses = {
      shallows: techs.includes(CROSSINGS.shallows),
      ocean: techs.includes(CROSSINGS.ocean),
      bridges: techs.includes(CROSSINGS.bridges),
    };
  }

  /** Whether the ground and its owner allow it there, whoever stands on it. */
  admits(hex: Hex): boolean {
    const { board } = this;
    const ground = groundAt(board, hex);
    const { owner, works } = ground;
    if (works === "city") return owner === board.seat;
    if (works === "lair" && (this.isCivilian || this.flies)) return false;
    if (works === "village" && board.seat === WILD) return false;
    return this.bears(ground) && (owner === null || isOpenLand(board, owner));
  }

  /** Another seat's unit bars the way. */
  canEnter(hex: Hex): boolean {
    return this.admits(hex) && (unitsAt(this.board, hex)[0]?.seat ?? this.board.seat) === this.board.seat;
  }

  /** The friend who has the place that this unit would need there. It may be passed, but not stood with. */
  friendAt(hex: Hex): Unit | undefined {
    const { id } = this.unit;
    return unitsAt(this.board, hex).find(
      (other) => other.id !== id && isCivilian(other.kind) === this.isCivilian,
    );
  }

  canStand(hex: Hex): boolean {
    return this.canEnter(hex) && !this.friendAt(hex);
  }

  /** In thirds of a move, between neighbours. A unit with any moves left can always take one more step. */
  cost(from: Hex, to: Hex): number {
    if (this.flies) return MOVE.open;
    const { board } = this;
    const here = groundAt(board, from);
    const there = groundAt(board, to);
    if (isWater(here) !== isWater(there) || this.isHemmedIn(from, to)) return ALL_MOVES;
    if (isWater(there)) return MOVE.sail;
    const fords = isRiverBetween(board, from, to);
    if (here.road && there.road && (!fords || this.crosses.bridges)) return MOVE.road;
    return (fords || isRough(there)) && !this.isSureFooted ? MOVE.rough : MOVE.open;
  }

  /** The nearest hex within the radius where it could stand. */
  roomNear(hex: Hex, radius: number): Hex | undefined {
    const isPlain = (at: Hex): boolean => {
      const ground = groundAt(this.board, at);
      return !isWater(ground) && ground.works !== "lair" && ground.works !== "village";
    };
    return hexesWithin(this.board, hex, radius).find((at) => isPlain(at) && this.canStand(at));
  }

  private bears(ground: Ground): boolean {
    if (this.flies) return true;
    if (!isWater(ground)) return ground.relief !== "mountain";
    return ground.biome === "ocean" ? this.crosses.ocean : this.crosses.shallows;
  }

  /** A step from beside an enemy to beside the same enemy is the last of the turn. */
  private isHemmedIn(from: Hex, to: Hex): boolean {
    if (this.beside?.hex !== from) this.beside = { hex: from, enemies: enemiesBeside(this.board, from) };
    for (const enemy of this.beside.enemies) if (hexDistance(this.board, enemy, to) === 1) return true;
    return false;
  }
}

export function isEmbarked(board: Board, unit: Unit): boolean {
  return isWater(groundAt(board, unit.hex)) && !hasAbility(unit, "flying");
}
