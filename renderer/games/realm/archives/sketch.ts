// A map in small: the poster's look, in a few milliseconds.
import { type Tile, tilesWhere } from "#core/grid";
import type { Box } from "#core/vector";
import type { ArchivedMap } from "#games/realm/archive/archived-map";
import { Terrain } from "#games/realm/content/terrain";
import { UNCHARTED } from "#games/realm/geometry/country";
import { mix } from "#stage/colour";
import { boxAround, centreOf, inset, middleOf, union } from "#stage/geometry";
import { createContext2D } from "#stage/paint/canvas";
import { contours } from "#stage/paint/contours";
import { Field } from "#stage/paint/field";
import { type Random, randomFrom, saltOf } from "#stage/paint/noise";
import { type Xy, line, oval, polygon, rounded } from "#stage/paint/paths";
import { INK, Nib, PIGMENTS } from "#stage/print/nib";
import { FRESH_PAPER } from "#stage/print/parchment";
import { drawSign } from "../poster/paint/signs";
import { STYLES } from "../poster/paint/styles";
import type { Sign } from "../poster/subject";

const SKETCH = { width: 480, height: 340 } as const;
/** Tiles round the charted ground, for its clouds. */
const MARGIN = 3.4;
const SHOWN_SIGNS: Sign[] = ["village", "lighthouse", "ruin", "oasis", "vent", "ford"];

/** Everything is drawn in tiles. */
class Sketcher {
  private readonly washes;
  private readonly random: Random;
  /** About a pixel. */
  private readonly hair: number;

  constructor(
    private readonly nib: Nib,
    private readonly map: ArchivedMap,
    pixelsPerTile: number,
  ) {
    this.washes = STYLES[map.region].washes;
    this.random = randomFrom(saltOf(map.seed));
    this.hair = 1 / pixelsPerTile;
  }

  drawGround(): void {
    const { nib, map, washes, hair } = this;
    const wash = (colour: string, strength: number): string => mix(FRESH_PAPER, colour, strength);
    const lava = new Set(map.lava);
    nib.fill(
      this.outline((tile) => map.terrain[tile] !== UNCHARTED, 0.2),
      wash(washes.meadow, 0.4),
    );
    nib.fill(
      this.outline((tile) => map.held[tile] === 1),
      washes.lush,
      0.25,
    );
    nib.fill(
      this.outline((tile) => map.terrain[tile] === Terrain.forest),
      washes.forest,
      0.45,
    );
    nib.fill(
      this.outline((tile) => map.terrain[tile] === Terrain.mountain),
      washes.rock,
      0.4,
    );
    const water = this.outline((tile) => map.terrain[tile] === Terrain.water);
    nib.fill(water, wash(washes.water, 0.6));
    nib.line(water, hair * 1.1, 0.85);
    nib.solid(
      this.outline((tile) => lava.has(tile)),
      hair,
      "#e0622c",
    );
  }

  drawRelief(): void {
    const { nib, map, washes, hair, random } = this;
    const summit = STYLES[map.region].peaks.height * 2.6;
    map.terrain.forEach((kind, tile) => {
      if (kind !== Terrain.forest && kind !== Terrain.mountain) return;
      const centre = centreOf(map, tile);
      const [x, y] = [centre.x + random(-0.3, 0.3), centre.y + random(-0.3, 0.3)];
      if (kind === Terrain.forest && random() < 0.55) {
        const crown = oval(x, y, random(0.42, 0.58), 0.62);
        nib.fill(crown, mix(FRESH_PAPER, washes.leaves, random(0.6, 0.9)));
        nib.line(crown, hair * 0.7, 0.7);
      } else if (kind === Terrain.mountain && random() < 0.36) {
        const [foot, top]: [number, Xy] = [y + 0.6, [x, y + 0.6 - summit * random(0.8, 1.2)]];
        const slopes: Xy[] = [[x - 1.2, foot], top, [x + 1.2, foot]];
        nib.fill(polygon(slopes), mix(FRESH_PAPER, washes.rock, 0.3));
        nib.fill(polygon([top, [x + 1.2, foot], [x + 0.15, foot]]), mix(washes.rock, INK, 0.2));
        nib.line(line(slopes), hair * 0.9, 0.85);
      }
    });
  }

  /** A bank of them along the chart's edge. */
  drawClouds(): void {
    const { nib, map, washes, hair, random } = this;
    const edge = contours(
      this.field((tile) => map.terrain[tile] !== UNCHARTED),
      0.05,
      this.window,
    ).flat();
    for (const { x, y } of edge.filter((_, index) => index % 2 === 0).sort((a, b) => a.y - b.y)) {
      const radius = random(0.7, 1.25);
      const cloud = oval(
        x - 0.5 + random(-0.3, 0.3),
        y - 0.5 + random(-0.3, 0.3),
        radius * 1.2,
        radius * 0.9,
      );
      nib.fill(cloud, mix(FRESH_PAPER, washes.fog, random(0, 0.2)));
      nib.line(cloud, hair * 0.8, 0.55);
    }
  }

  drawMarks(): void {
    const { nib, map, hair } = this;
    const wayOf = (tiles: Tile[]): Path2D =>
      line(tiles.map((tile) => centreOf(map, tile)).map(({ x, y }) => [x, y]));
    for (const route of map.routes) nib.dashed(wayOf(route), [3 * hair, 3 * hair], hair * 1.2, "#8c2418");
    if (map.road.length > 1) nib.line(wayOf(map.road), hair * 2, 1, PIGMENTS.gold);
    for (const { kind, tile } of map.landmarks) {
      const { x, y } = centreOf(map, tile);
      if (kind === "tower") nib.solid(oval(x, y, hair * 2.4), hair * 0.8, PIGMENTS.gold);
      else if (SHOWN_SIGNS.includes(kind)) this.drawSign(kind, tile, 17);
    }
    this.drawSign("camp", map.camp, 30);
  }

  /** A sign's lines are weighted for millimetres, of which there are about three pixels to one. */
  private drawSign(sign: Sign, tile: Tile, pixels: number): void {
    const { nib } = this;
    nib.at(centreOf(this.map, tile), () => drawSign(nib, sign, { x: 0, y: 0 }, pixels / 3, { halo: false }), {
      scale: this.hair * 3,
    });
  }

  private get window(): Box {
    return { left: 0, top: 0, right: this.map.width + 1, bottom: this.map.height + 1 };
  }

  /** With a border of one tile. */
  private field(has: (tile: Tile) => boolean): Field {
    const { width, height } = this.map;
    return new Field(width + 2, height + 2).fill(
      (x, y) => +(x > 0 && y > 0 && x <= width && y <= height && has((y - 1) * width + x - 1)),
    );
  }

  private outline(has: (tile: Tile) => boolean, level = 0.5): Path2D {
    const loops = contours(this.field(has), level, this.window);
    return rounded(loops.map((loop) => loop.map(({ x, y }) => ({ x: x - 0.5, y: y - 0.5 }))));
  }
}

/** The charted ground, as large as fits. All else is left clear. */
export function sketchOf(map: ArchivedMap): OffscreenCanvas {
  const ctx = createContext2D(SKETCH.width, SKETCH.height);
  const tiles = [map.camp, ...tilesWhere(map, (tile) => map.terrain[tile] !== UNCHARTED)];
  // Wren's Ford has no fog round it, and fills the picture.
  const isWhole = map.errand === "ford";
  const ground = tiles.map((tile) => boxAround(centreOf(map, tile), 0)).reduce(union);
  const bounds = inset(ground, isWhole ? 0 : -MARGIN);
  const scale = (isWhole ? Math.max : Math.min)(
    SKETCH.width / (bounds.right - bounds.left),
    SKETCH.height / (bounds.bottom - bounds.top),
  );
  const { x, y } = middleOf(bounds);
  ctx.setTransform(scale, 0, 0, scale, SKETCH.width / 2 - x * scale, SKETCH.height / 2 - y * scale);
  const sketcher = new Sketcher(new Nib(ctx), map, scale);
  sketcher.drawGround();
  sketcher.drawRelief();
  if (!isWhole) sketcher.drawClouds();
  sketcher.drawMarks();
  return ctx.canvas;
}
