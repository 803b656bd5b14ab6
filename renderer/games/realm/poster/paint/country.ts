// The charted land as smooth shapes on the page, in millimetres.
import { spread } from "#core/areas";
import { type Tile, tileAt, tilesWhere } from "#core/grid";
import type { Vector } from "#core/vector";
import type { ArchivedMap } from "#games/realm/archive/archived-map";
import { Terrain } from "#games/realm/content/terrain";
import { UNCHARTED } from "#games/realm/geometry/country";
import { type River, findWaters } from "#games/realm/geometry/rivers";
import { between } from "#stage/geometry";
import { lerp, ramp } from "#stage/maths";
import { Field } from "#stage/paint/field";
import { fractal, noise } from "#stage/paint/noise";
import { PageField } from "#stage/print/page-field";
import { flowing, spacedAlong } from "#stage/sprites/polyline";
import { type Landform, shapeLand, valueAt } from "../../land/terrain/landform";
import { type Layout, pointOf } from "../layout";
import type { Subject } from "../subject";
import { STYLES, type Style } from "./styles";

export interface Stream {
  points: Vector[];
  widthAt(share: number): number;
}

/** Carries the nearest charted terrain on under the fog, so that no coast is drawn where the chart merely ends. */
function guessedTerrain(chartedMap: ArchivedMap, still: Set<Tile>): Uint8Array {
  const terrain = chartedMap.terrain.map((kind, tile) =>
    kind === Terrain.water && !still.has(tile) ? Terrain.grass : kind,
  );
  const charted = tilesWhere(chartedMap, (tile) => terrain[tile] !== UNCHARTED);
  for (const [tile, from] of spread(chartedMap, charted, () => true)) terrain[tile] = terrain[from]!;
  return terrain;
}

function relaxed(points: Vector[], passes: number): Vector[] {
  if (passes === 0) return points;
  const eased = points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    return before && after ? between(point, between(before, after, 0.5), 0.5) : point;
  });
  return relaxed(eased, passes - 1);
}

export class Country {
  readonly style: Style;
  readonly salt: number;
  readonly tile: number;
  /** The height of a tree. Signs and lettering follow it, so they grow with the scale, but more slowly. */
  readonly unit: number;
  /** Each of these is the distance inside its edge, and negative outside. */
  readonly charted: PageField;
  readonly held: PageField;
  readonly lakes: PageField;
  /** Null where none has run. */
  readonly lava: PageField | null;
  readonly coast: Path2D;
  readonly streams: Stream[];
  private readonly landform: Landform;

  constructor(
    readonly subject: Subject,
    readonly layout: Layout,
  ) {
    const { chartedMap } = subject;
    const { rivers, still } = findWaters(chartedMap);
    this.style = STYLES[chartedMap.region];
    this.tile = layout.tile;
    this.unit = 1.62 * Math.sqrt(layout.tile);
    const terrain = guessedTerrain(chartedMap, new Set(still));
    this.landform = shapeLand({ ...chartedMap, terrain });
    this.salt = this.landform.salt;
    this.charted = this.extentOf((tile) => chartedMap.terrain[tile] !== UNCHARTED, 0.38);
    this.held = this.extentOf((tile) => chartedMap.held[tile] === 1, 0.46, 2);
    const burnt = new Set(chartedMap.lava);
    this.lava = burnt.size > 0 ? this.extentOf((tile) => burnt.has(tile), 0.33) : null;
    const shore = new PageField((x, y) => this.read("water", x, y) * this.tile).soften(Math.round(this.tile));
    this.lakes = new PageField((x, y) => {
      const depth = shore.at(x, y);
      if (Math.abs(depth) > this.tile) return depth;
      const [u, v] = [x / this.tile, y / this.tile];
      const crinkle =
        0.05 + 0.2 * noise(u / 2.4, v / 2.4, this.salt + 6) + 0.27 * fractal(u, v, this.salt, 4);
      return depth + this.tile * crinkle;
    }, 2).toDistance();
    this.coast = this.lakes.above(0);
    this.streams = rivers.map((river) => this.streamOf(river));
  }

  pointOf(tile: Tile): Vector {
    return pointOf(this.layout, this.subject.chartedMap, tile);
  }

  tileUnder({ x, y }: Vector): Tile {
    const { origin } = this.layout;
    const [column, row] = [Math.floor((x - origin.x) / this.tile), Math.floor((y - origin.y) / this.tile)];
    return tileAt(this.subject.chartedMap, column, row);
  }

  read(field: Exclude<keyof Landform, "salt">, x: number, y: number): number {
    const { origin } = this.layout;
    return valueAt(this.landform[field], (x - origin.x) / this.tile, (y - origin.y) / this.tile);
  }

  /** A way from tile to tile, with the steps smoothed out of it. */
  wayAlong(tiles: Tile[]): Vector[] {
    const steps = tiles.map((tile) => this.pointOf(tile));
    return flowing(relaxed(steps, 3));
  }

  private streamOf({ course, rises }: River): Stream {
    const { tile, salt } = this;
    const steps = spacedAlong(this.wayAlong(course), 0.4);
    const points = steps.map(({ x, y }, index) => {
      const sway = tile * ramp(0, tile, 0.4 * Math.min(index, steps.length - index));
      const push = (axis: number): number =>
        0.4 * sway * fractal(x / tile / 1.9, y / tile / 1.9, salt + axis, 3);
      return { x: x + push(30), y: y + push(40) };
    });
    const mouth = this.unit * 0.42;
    return {
      points: relaxed(points, 6),
      widthAt: (share) =>
        lerp(rises ? 0 : mouth * 0.8, mouth, share ** 0.7) *
        Math.sqrt(ramp(0, 5, steps.length * Math.min(share, 1 - share))),
    };
  }

  private extentOf(has: (tile: Tile) => boolean, level: number, blur = 0): PageField {
    const { tile, salt } = this;
    const { width, height } = this.subject.chartedMap;
    const { origin } = this.layout;
    const padded = new Field(width + 2, height + 2)
      .fill((x, y) => +(x > 0 && y > 0 && x <= width && y <= height && has((y - 1) * width + x - 1)))
      .soften(blur);
    const share = new PageField((pageX, pageY) => {
      const [x, y] = [(pageX - origin.x) / tile + 0.5, (pageY - origin.y) / tile + 0.5];
      const waver = (axis: number): number => 0.35 * noise(x / 2, y / 2, salt + 50 + axis);
      return padded.between(x + waver(0), y + waver(1)) - level;
    }, 0.5);
    const passes = Math.round(tile * tile * 0.07);
    return share.soften(passes).toDistance().soften(1);
  }
}
