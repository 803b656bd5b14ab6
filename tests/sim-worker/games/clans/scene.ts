// Small worlds, built by hand, that are played through the same door as a real game.
import { expect } from "vitest";
import { tileAt } from "#core/grid";
import { Run } from "#engine/run";
import { CLAN_IDS } from "#games/clans/content/clans";
import { BARE, type Ground, codeOf } from "#games/clans/content/ground";
import { clansGame } from "#games/clans/definition";
import { groundAt } from "#games/clans/rulebook/ground";
import { fullMoves } from "#games/clans/rulebook/traits";
import type { City, Unit } from "#games/clans/state/entities";
import { checkInvariants } from "#games/clans/state/invariants";
import { foundCity } from "#games/clans/systems/cities";
import { link } from "#games/clans/systems/formations/links";
import { meet } from "#games/clans/systems/meeting";
import { changeGround, lookAfresh, reveal } from "#games/clans/systems/sight";
import { emptyWorld, newClan } from "#games/clans/systems/start";
import { raiseUnit } from "#games/clans/systems/units";
import { takeStandings } from "#games/clans/systems/victory";
import { viewFrom } from "#games/clans/view/view";

const GRID = { width: 24, height: 14 };

export const at = (x: number, y: number) => tileAt(GRID, x, y);

/** Each clan's first city is in a corner, out of everyone's sight. */
export const HOMES = [at(2, 2), at(21, 11), at(21, 2)];

/** Runesmith and Goldvein come first, as their own rules leave a fight alone. */
const SEATING = ["runesmith", "goldvein", ...CLAN_IDS];

export class Scene {
  readonly run;

  constructor({ seats = 2, shape = "pangaea", seed = "scene" } = {}) {
    const world = emptyWorld({
      ...GRID,
      seed,
      size: "duel",
      shape,
      difficulty: "normal",
      hexes: new Uint32Array(GRID.width * GRID.height).fill(codeOf({ ...BARE, biome: "grassland" })),
      clans: Array.from({ length: seats }, (_, seat) => newClan(seat, SEATING[seat], "person")),
    });
    this.run = new Run(clansGame, { ...world, begun: true });
    for (let seat = 0; seat < seats; seat++) this.city(seat, HOMES[seat]);
    takeStandings(this.world);
  }

  get world() {
    return this.run.state;
  }

  clan(seat = 0) {
    return this.world.clans[seat];
  }

  view(seat = this.world.toMove) {
    return viewFrom(this.world, seat);
  }

  ground(hex: number) {
    return groundAt(this.world, hex);
  }

  paint(change: Partial<Ground>, ...hexes: number[]) {
    for (const hex of hexes) changeGround(this.world, hex, change);
    return this;
  }

  unit(seat: number, kind: Unit["kind"], hex: number, rest: Partial<Unit> = {}) {
    const unit = raiseUnit(this.world, seat, kind, hex);
    return Object.assign(unit, { moves: fullMoves(unit) }, rest);
  }

  /** The first of them is its point. */
  formation(seat: number, kinds: readonly Unit["kind"][], hexes: number[], shape = "line") {
    const members = kinds.map((kind, place) => this.unit(seat, kind, hexes[place]));
    for (const unit of members.slice(1)) link(this.world, unit, members[0]);
    return { formation: Object.assign(this.world.formations.at(-1)!, { shape }), members };
  }

  /** Every seat has now charted all the land and its cities. */
  chart() {
    for (const [seat, { sight }] of this.world.charts.entries()) {
      reveal(this.world, seat, sight.keys());
      lookAfresh(this.world, seat);
    }
    return this;
  }

  city(seat: number, hex: number, rest: Partial<City> = {}) {
    foundCity(this.world, this.unit(seat, "founder", hex));
    lookAfresh(this.world, seat);
    return Object.assign(this.world.cities.at(-1)!, rest);
  }

  home(seat = 0) {
    return this.world.cities.find(({ hex }) => hex === HOMES[seat])!;
  }

  knows(seat: number, ...techs: string[]) {
    this.clan(seat).techs.push(...techs);
    return this;
  }

  meet(one = 0, other = 1) {
    meet(this.world, one, other, HOMES[one]);
    return this;
  }

  war(one = 0, other = 1) {
    this.meet(one, other);
    this.world.relations.find(({ seats }) => seats.includes(one) && seats.includes(other))!.stance = "war";
    return this;
  }

  /** Why not, or null if the seat to move has now given it. */
  try(order: object) {
    const refusal = this.run.order({ ...order, seat: this.world.toMove });
    checkInvariants(this.world);
    return refusal;
  }

  give(order: object) {
    expect(this.try(order)).toBeNull();
    return this;
  }

  endTurn() {
    return this.give({ type: "endTurn", turn: this.world.turn });
  }

  /** Every seat passes, until it is this one's turn again. */
  rounds(count = 1) {
    const { toMove, turn } = this.world;
    while (!this.world.result && (this.world.turn < turn + count || this.world.toMove < toMove))
      this.endTurn();
    return this;
  }

  notes(seat: number, type: string) {
    return this.world.charts[seat].chronicle.map(({ note }) => note).filter((note) => note.type === type);
  }

  has(unit: Unit) {
    return this.world.units.some(({ id }) => id === unit.id);
  }
}
