// The surfaces as they are shown, which is a moment behind the rules while they spread or draw back.
import { tileAt, tileCount } from "#core/grid";
import { keysOf, recordOf } from "#core/objects";
import type { Box } from "#core/vector";
import { SURFACE_KINDS, type SurfaceKind } from "#games/realm/content/surfaces";
import { Terrain } from "#games/realm/content/terrain";
import { Ground, groundOf } from "#games/realm/content/tile-code";
import type { Scenery } from "#games/realm/view/types";
import { grown } from "#stage/geometry";
import { clamp01 } from "#stage/maths";
import { Field } from "#stage/paint/field";
import { noise } from "#stage/paint/noise";

interface CoverSpec {
  surfaces: readonly SurfaceKind[];
  /** How many steps it takes to come or go. */
  steps: number;
  /** It reaches right up to the coast, wherever that wanders. */
  atSea?: true;
  /** Once seen it is never gone, whatever lies over it. */
  lasts?: true;
}

const SPECS = {
  thicket: { surfaces: ["thicket"], steps: 1 },
  ash: { surfaces: ["ash"], steps: 1 },
  watered: { surfaces: ["watered"], steps: 1 },
  dune: { surfaces: ["dune"], steps: 1 },
  crust: { surfaces: ["lava", "basalt"], steps: 1 },
  shallows: { surfaces: ["flat", "shoal"], steps: 1, atSea: true, lasts: true },
  flat: { surfaces: ["flat"], steps: 6, atSea: true },
  swell: { surfaces: ["swell"], steps: 6, atSea: true },
  lane: { surfaces: ["lane"], steps: 1, atSea: true },
} as const satisfies Record<string, CoverSpec>;

export type Cover = keyof typeof SPECS;
const COVERS = keysOf(SPECS);

export const STEP_SECONDS = 0.25;
/** A cover's outline runs where it is this thick. That keeps a lone tile, and joins tiles that meet at a corner. */
export const EDGE = 0.4;
/** How far an outline wanders to hide the grid, and how far a tile's cover, or what grows on it, can show. In tiles. */
const MEANDER = 0.42;
const REACH = 2;

/** A quadratic spline through the tiles, which has no corners where they meet. */
function smoothAt(field: Field, x: number, y: number): number {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const blend = (before: number, here: number, after: number, past: number): number =>
    here + ((before - here) * (1 - past) ** 2 + (after - here) * past ** 2) / 2;
  const across = (at: number): number =>
    blend(field.at(column - 1, at), field.at(column, at), field.at(column + 1, at), x - column);
  return blend(across(row - 1), across(row), across(row + 1), y - row);
}

export class Covers {
  /** Seconds on screen, by which a repainted chunk fades in. */
  clock = 0;
  private readonly fields: Record<Cover, Field>;
  private readonly sea: Field;
  /** For each tile, the step at which it last changed. */
  private readonly changedAt: Uint32Array;
  private readonly seen: Uint8Array;
  private step = 0;
  private sinceStep = 0;

  constructor(private readonly map: Scenery) {
    this.fields = recordOf(COVERS, () => new Field(map.width, map.height));
    this.sea = new Field(map.width, map.height).fill(
      (x, y) => +(map.terrain[tileAt(map, x, y)] === Terrain.water),
    );
    this.changedAt = new Uint32Array(tileCount(map));
    this.seen = new Uint8Array(tileCount(map));
  }

  /** Steps that there was no time to show are skipped, so a tide takes as long on any machine. */
  follow(surface: Uint8Array, tiles: Uint16Array, seconds: number): void {
    if (seconds < Infinity) this.clock += seconds;
    this.sinceStep += seconds;
    if (this.sinceStep < STEP_SECONDS) return;
    const due = Math.floor(this.sinceStep / STEP_SECONDS);
    this.sinceStep = seconds < Infinity ? this.sinceStep % STEP_SECONDS : 0;
    this.step++;
    for (const cover of COVERS) this.move(cover, surface, due);
    tiles.forEach((code, tile) => (this.seen[tile] = +(groundOf(code) !== Ground.unknown)));
  }

  /** How thickly a cover lies at a map point, from 0 to 1. */
  at(cover: Cover, x: number, y: number): number {
    const u = x + MEANDER * noise(x / 1.6, y / 1.6, 31);
    const v = y + MEANDER * noise(x / 1.6, y / 1.6, 32);
    const spec: CoverSpec = SPECS[cover];
    const thickness = smoothAt(this.fields[cover], u, v);
    return spec.atSea && thickness > 0 ? thickness / smoothAt(this.sea, u, v) : thickness;
  }

  /** The covers that may show in an area. */
  within(area: Box): Cover[] {
    if (this.step === 0) return [];
    const tiles = this.tilesRound(area);
    return COVERS.filter((cover) => tiles.some((tile) => this.fields[cover].values[tile]! > 0));
  }

  /** Goes up whenever the area needs repainting. */
  revisionIn(area: Box): number {
    if (this.step === 0) return 0;
    return this.tilesRound(area).reduce((latest, tile) => Math.max(latest, this.changedAt[tile]!), 0);
  }

  /** Ground that has just been charted is found as it is, and does not ease in. */
  private move(cover: Cover, surface: Uint8Array, due: number): void {
    const { surfaces, steps, lasts }: CoverSpec = SPECS[cover];
    const goals = SURFACE_KINDS.map((kind) => +surfaces.includes(kind));
    const { values } = this.fields[cover];
    for (let tile = 0; tile < values.length; tile++) {
      const [shown, goal] = [values[tile]!, goals[surface[tile]!]!];
      if (shown === goal || (lasts && shown > 0)) continue;
      const moved = (Math.round(shown * steps) + due * Math.sign(goal - shown)) / steps;
      values[tile] = this.seen[tile] ? clamp01(moved) : goal;
      this.changedAt[tile] = this.step;
    }
  }

  private tilesRound(area: Box): number[] {
    const { left, top, right, bottom } = grown(area, REACH);
    const tiles: number[] = [];
    for (let y = Math.max(0, Math.floor(top)); y < Math.min(this.map.height, bottom); y++)
      for (let x = Math.max(0, Math.floor(left)); x < Math.min(this.map.width, right); x++)
        tiles.push(tileAt(this.map, x, y));
    return tiles;
  }
}
