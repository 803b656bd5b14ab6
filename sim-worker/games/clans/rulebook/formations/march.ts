// Where each member stands as a formation marches. The preview and the march both ask `stridesAlong`.
import { type Hex, hexDistance } from "#core/hex";
import { leastBy, sumBy } from "#core/maths";
import type { FormationShape } from "../../content/formations";
import { isWater } from "../../content/ground";
import { UNIT } from "../../content/units";
import type { Unit } from "../../state/entities";
import type { Facing, Formation } from "../../state/formations";
import type { Board } from "../../view/types";
import { groundAt } from "../ground";
import { fullMoves } from "../traits";
import { heartOf, membersOf, paceAmong, spareMoves, wardsOf } from "./members";
import { type Bearing, facingToward, misfitIn } from "./places";
import { type Range, type Walk, rangesOf, reflow } from "./reflow";
import { routeTo } from "./route";

interface Footsteps {
  /** As it stands afterwards. */
  unit: Unit;
  /** Empty if it keeps its hex. */
  path: Hex[];
}

/** One move of all together. Nobody goes further in it than they could see before it, so it meets no surprise. */
export interface Stride {
  /** 0 for this turn. */
  turn: number;
  point: Hex;
  facing: Facing;
  members: Footsteps[];
  wards: Footsteps[];
}

/** In hexes out of place. */
const MISFIT = { perThird: 0.01, mostThirds: 9, afloat: 1 };
/** It gives up a hex of its way to be this many hexes nearer its shape. */
const SHAPE_PER_HEX = 2.5;
/** How far along its route the point may pass in a stride, and looks to see which way to face. */
const AHEAD = { stride: 6, facing: 3 };

function footstepsOf(unit: Unit, { hex, path, cost }: Walk, shape: FormationShape): Footsteps {
  const hurried = unit.hurried + Math.min(spareMoves(unit, shape), Math.max(0, cost - unit.moves));
  return { unit: { ...unit, hex, moves: Math.max(0, unit.moves - cost), hurried }, path };
}

/** The fewer the steps the better, where all else is equal. */
export function toilOf({ cost }: Walk): number {
  return MISFIT.perThird * Math.min(cost, MISFIT.mostThirds);
}

/** A formation part of the way through a march that is only being thought of. */
class Marchers {
  private members: Unit[];
  private wards: Unit[];
  private facing: Facing;
  private readonly shape: FormationShape;
  /** The point's place in the route. */
  private reached = 0;
  private turn = 0;

  constructor(
    private readonly board: Board,
    formation: Formation,
    private readonly route: Hex[],
  ) {
    this.members = membersOf(board, formation);
    this.wards = wardsOf(board, formation);
    this.facing = formation.facing;
    this.shape = formation.shape;
  }

  get hasArrived(): boolean {
    return this.reached === this.route.length - 1;
  }

  rest(): void {
    const rested = (unit: Unit): Unit => ({ ...unit, moves: fullMoves(unit), attacks: 0, hurried: 0 });
    this.members = this.members.map(rested);
    this.wards = this.wards.map(rested);
    this.turn++;
  }

  /** Onward, by as much as keeps it most nearly in shape. Undefined if it can get no further this turn. */
  stride(): Stride | undefined {
    if (this.pace() === 0) return undefined;
    const ranges = this.rangesOf(this.members);
    const options = this.route
      .slice(this.reached + 1, this.reached + 1 + AHEAD.stride)
      .flatMap((hex, step) => {
        if (!ranges.some(({ walks }) => walks.has(hex))) return [];
        const bearing = this.bearingAt(this.reached + 1 + step);
        const found = reflow(this.board, ranges, { point: hex, misfit: this.misfitFor(bearing) });
        return found ? { ...found, bearing, steps: step + 1 } : [];
      });
    const best = leastBy(options, ({ misfit, steps }) => misfit / SHAPE_PER_HEX - steps);
    if (!best) return undefined;
    this.reached += best.steps;
    return this.take(best.walks, best.bearing);
  }

  /** Into shape where it stands. Undefined if it can do no better than it has. */
  formUp(): Stride | undefined {
    const bearing = { point: this.route[0]!, facing: this.facing };
    const misfit = this.misfitFor(bearing);
    const found = reflow(this.board, this.rangesOf(this.members), { point: bearing.point, misfit });
    const now = sumBy(this.members, (unit) => misfit(unit, { hex: unit.hex, path: [], cost: 0 }));
    return found && found.misfit < now ? this.take(found.walks, bearing) : undefined;
  }

  private pace(): number {
    return paceAmong([...this.members, ...this.wards], this.shape);
  }

  private rangesOf(company: Unit[]): Range[] {
    return rangesOf(this.board, company, { pace: this.pace(), allows: (_, steps) => steps <= UNIT.sight });
  }

  private bearingAt(place: number): Bearing {
    const { board, route, reached } = this;
    const far = (hex: Hex): number => hexDistance(board, hex, route[reached]!);
    const following = this.members.map(({ hex }) => hex).sort((a, b) => far(a) - far(b));
    const ahead = route[place + AHEAD.facing] ?? route.at(-1)!;
    return {
      point: route[place]!,
      facing: facingToward(board, route[reached]!, ahead, this.facing),
      trail: [...new Set([...route.slice(reached, place + 1).reverse(), ...following])],
    };
  }

  private misfitFor(bearing: Bearing): (unit: Unit, walk: Walk) => number {
    const { board } = this;
    const outOfPlace = misfitIn(board, this.members, this.shape, bearing);
    const isAfloat = (hex: Hex): boolean => isWater(groundAt(board, hex));
    const wetFeet = isAfloat(bearing.point) ? 0 : MISFIT.afloat;
    return (unit, walk) => outOfPlace(unit, walk.hex) + toilOf(walk) + (isAfloat(walk.hex) ? wetFeet : 0);
  }

  /** A ward goes under the heart, or else under any member whom it can reach. One that can reach none stays behind. */
  private escort(members: Footsteps[]): Footsteps[] {
    const heart = heartOf(this.members, this.shape)?.id;
    const shelters = members
      .map(({ unit }) => unit)
      .sort((a, b) => Number(b.id === heart) - Number(a.id === heart));
    const taken = new Set(this.wards.map(({ hex }) => hex));
    return this.rangesOf(this.wards).flatMap(({ unit, walks }) => {
      const hex = shelters.find(({ hex }) => walks.has(hex) && (hex === unit.hex || !taken.has(hex)))?.hex;
      if (hex === undefined) return [];
      taken.delete(unit.hex);
      taken.add(hex);
      return footstepsOf(unit, walks.get(hex)!, this.shape);
    });
  }

  private take(walks: Walk[], { point, facing }: Bearing): Stride {
    const members = this.members.map((unit, at) => footstepsOf(unit, walks[at]!, this.shape));
    const wards = this.escort(members);
    this.members = members.map(({ unit }) => unit);
    this.wards = wards.map(({ unit }) => unit);
    this.facing = facing;
    return { turn: this.turn, point, facing, members, wards };
  }
}

/** They end at the end of the route, after so many turns, or where it is held up. Along a route of one hex, it forms up. */
export function* stridesAlong(
  board: Board,
  formation: Formation,
  route: Hex[],
  turns = Infinity,
): Generator<Stride> {
  const marchers = new Marchers(board, formation, route);
  const formed = marchers.hasArrived && marchers.formUp();
  if (formed) yield formed;
  for (let turn = 0; turn < turns && !marchers.hasArrived; turn++) {
    let isHeldUp = turn > 0;
    for (let stride; !marchers.hasArrived && (stride = marchers.stride()); isHeldUp = false) yield stride;
    if (isHeldUp) return;
    marchers.rest();
  }
}

export interface March {
  /** The hexes that its point passes, from where it is now. */
  route: Hex[];
  /** The last stride of each turn in which it moves. This turn's is exact, unless it sights something on the way. */
  halts: Stride[];
  /** False if a friend is in the way, who must move on first. */
  arrives: boolean;
}

/** Undefined if it knows of no way. A march to its leader's own hex forms it up. */
export function previewMarch(board: Board, formation: Formation, goal: Hex, within = 0): March | undefined {
  const route = routeTo(board, formation, goal, within);
  if (!route) return undefined;
  const strides = [...stridesAlong(board, formation, route)];
  return {
    route,
    halts: strides.filter(({ turn }, at) => turn !== strides[at + 1]?.turn),
    arrives: (strides.at(-1)?.point ?? route[0]) === route.at(-1),
  };
}
