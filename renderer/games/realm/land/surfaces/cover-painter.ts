// What the surfaces do to one chunk's picture: their washes and outlines, and what they bury or grow.
import type { Box, Vector } from "#core/vector";
import { TILE_SIZE, grown } from "#stage/geometry";
import { ramp } from "#stage/maths";
import { type Brush, CAST_SHADOW } from "#stage/motifs/brush";
import { VARIANTS } from "#stage/motifs/stamps";
import { contours } from "#stage/paint/contours";
import { Field } from "#stage/paint/field";
import { hash, noise } from "#stage/paint/noise";
import { rounded, roundedPieces } from "#stage/paint/paths";
import type { Look } from "../looks/types";
import { type Landform, valueAt } from "../terrain/landform";
import type { Prop } from "../terrain/scatter";
import { type Cover, type Covers, EDGE } from "./covers";
import { GROWTH } from "./growth";

const SAMPLES_PER_TILE = 4;
const SAMPLE_SIZE = TILE_SIZE / SAMPLES_PER_TILE;
/** How many tiles round a chunk can grow something that reaches into it. */
const OVERHANG = 2;
/** Steps across and down that spread any number of things evenly over a tile. */
const SPREAD = [0.7549, 0.5698] as const;

const PAINTS = {
  thicket: { floor: "#a8b8f0", heart: "#7c8ce0", rime: "#e8ecff" },
  ash: { bed: "#6c7170", drift: "#a0a6a6", char: "#26221f" },
  watered: { wash: "#d0e890", lush: "#84c46c", rill: "#1f8f96" },
  dune: { lee: "#c87830" },
  crust: { rock: "#17151c", sheen: "#565664" },
  sand: { wet: "#c9b080", dry: "#ecdcae", drowned: "#b8ecd8" },
  swell: "#0a2458",
  lane: { water: "#8cf0e4", line: "#fff0b8" },
};

export class CoverPainter {
  private readonly present: Cover[];
  private readonly sampled = new Map<Cover, Field>();

  /** `area` is in tiles. */
  constructor(
    private readonly covers: Covers,
    private readonly land: Landform,
    private readonly look: Look,
    private readonly area: Box,
  ) {
    this.present = covers.within(area);
  }

  /** Comes before the water, which hides whatever strays over a shore. */
  paintLand(brush: Brush): void {
    const { thicket, ash, watered, dune } = PAINTS;
    this.outlined("dune", (shape) => {
      brush.gleam(shape, dune.lee, 14, 0.1);
      brush.shade(shape, dune.lee, 0.4);
    });
    this.outlined("watered", (shape) => {
      brush.tint(shape, watered.wash, 0.42);
      for (const level of [0, 0.22]) {
        const lushAt = (x: number, y: number): number => valueAt(this.land.lushness, x, y) - level;
        brush.tint(this.partOf("watered", lushAt), watered.lush, 0.3);
      }
      brush.gleam(shape, watered.lush, 9, 0.35);
      brush.streak(shape, watered.rill, 1.6, 0.85);
    });
    this.outlined("ash", (shape) => {
      brush.gleam(shape, ash.char, 7, 0.45);
      brush.body(shape, ash.bed);
      const drifts = this.partOf("ash", (x, y) => noise(x / 1.5, y / 0.7, 41) - 0.08);
      brush.tint(drifts, ash.drift, 0.45);
      brush.ink(shape, 1.1, 0.7);
    });
    this.outlined("thicket", (shape) => {
      brush.gleam(shape, CAST_SHADOW, 9, 0.25);
      brush.shade(shape, thicket.floor, 0.9);
      brush.shade(this.shapeOf(this.fieldOf("thicket"), 0.7), thicket.heart);
      brush.gleam(shape, thicket.rime, 6, 0.8);
      brush.ink(shape, 1.4);
    });
  }

  /** The brush is already confined to the water. */
  paintSea(brush: Brush): void {
    const { sand, swell, lane } = PAINTS;
    const { foam } = this.look.water;
    if (this.present.includes("swell")) {
      // Coat upon coat, so that the sea darkens as it rises.
      for (const level of [0.15, 0.45, 0.75])
        brush.shade(this.shapeOf(this.fieldOf("swell"), level), swell, 0.26);
    }
    this.outlined("shallows", (shape) => {
      brush.tint(shape, sand.drowned, 0.42);
      brush.streak(this.dashesRound("shallows"), foam, 1.2, 0.8);
    });
    this.outlined("lane", (shape) => {
      brush.light(shape, lane.water, 0.4);
      brush.streak(this.dashesRound("lane"), lane.line, 2);
    });
    if (!this.present.includes("flat")) return;
    const height = this.sample((x, y) => this.sandAt(x, y));
    const flats = this.shapeOf(height, 0);
    brush.gleam(flats, foam, 12, 0.3);
    brush.gleam(flats, foam, 5, 0.95);
    brush.body(flats, sand.wet);
    brush.tint(this.shapeOf(height, 0.2), sand.dry, 0.75);
    brush.ink(flats, 0.9, 0.6);
  }

  /** Comes last, since lava runs over land and water alike. */
  paintCrust(brush: Brush): void {
    const { rock, sheen } = PAINTS.crust;
    this.outlined("crust", (shape) => {
      brush.shifted(1.5, 4, () => brush.shade(shape, CAST_SHADOW, 0.5));
      brush.body(shape, rock);
      brush.shade(shape, rock);
      brush.within(shape, () => brush.shifted(1, 2, () => brush.gleam(shape, sheen, 3)));
      brush.ink(shape, 1.4);
    });
  }

  /** Takes away what the covers bury, and adds what grows on them. From back to front. */
  dress(props: Prop[], shows: (prop: Prop) => boolean): Prop[] {
    if (this.present.length === 0) return props;
    const isBuried = ({ motif, x, y }: Prop): boolean =>
      motif.slight
        ? this.present.some((cover) => GROWTH[cover].buries && this.liesAt(cover, x, y))
        : this.present.includes("crust") &&
          this.look.trees.includes(motif) &&
          this.liesAt("crust", x, y - 0.2);
    const sprung = this.present.flatMap((cover) => this.grow(cover, shows));
    return [...props.filter((prop) => !isBuried(prop)), ...sprung].sort((a, b) => a.y - b.y);
  }

  /** Where each thing grows depends only on its place, so it crosses chunks unharmed and stays as a cover spreads. */
  private grow(cover: Cover, shows: (prop: Prop) => boolean): Prop[] {
    const { left, top, right, bottom } = grown(this.area, OVERHANG);
    const { strewn, on } = GROWTH[cover];
    const props: Prop[] = [];
    for (let row = Math.floor(top); row < bottom; row++) {
      for (let column = Math.floor(left); column < right; column++) {
        strewn.forEach(({ motif, perTile, patchy }, kind) => {
          const drift = patchy ? 2.5 * ramp(-0.05, 0.45, noise(column / 2.6, row / 2.2, kind)) : 1;
          for (let count = 0; count < perTile * drift; count++) {
            const roll = (salt: number): number => hash(column, row, 64 * kind + 2 * count + salt);
            if (roll(0) > perTile * drift - count) continue;
            const spread = (axis: 0 | 1): number =>
              (hash(column, row, -1 - axis - 2 * kind) + count * SPREAD[axis]) % 1;
            const [x, y] = [column + spread(0), row + spread(1)];
            const prop = { motif, x, y, variant: Math.floor(roll(1) * VARIANTS) };
            if (shows(prop) && this.suits(on, x, y) && this.liesAt(cover, x, y - 0.12)) props.push(prop);
          }
        });
      }
    }
    return props;
  }

  private suits(on: "meadow" | "water" | "anything", x: number, y: number): boolean {
    const { water, mountain } = this.land;
    if (on === "meadow") return valueAt(water, x, y) < -0.12 && valueAt(mountain, x, y) < 0;
    return on === "anything" || valueAt(water, x, y) > 0.25;
  }

  private liesAt(cover: Cover, x: number, y: number): boolean {
    return (cover === "flat" ? this.sandAt(x, y) : this.covers.at(cover, x, y) - EDGE) > 0;
  }

  /** Above zero where sand is bare. The flood takes first what is furthest from a shore. */
  private sandAt(x: number, y: number): number {
    const shallows = this.covers.at("shallows", x, y);
    if (shallows < EDGE / 2) return shallows - EDGE;
    const depth = ramp(-0.2, 1.7, valueAt(this.land.water, x, y) + 0.9 * noise(x / 2.2, y / 1.1, 42));
    return Math.min(shallows - EDGE, this.covers.at("flat", x, y) / shallows - 0.08 - 0.8 * depth);
  }

  private outlined(cover: Cover, paint: (shape: Path2D) => void): void {
    if (this.present.includes(cover)) paint(this.shapeOf(this.fieldOf(cover), EDGE));
  }

  private partOf(cover: Cover, aboveZero: (x: number, y: number) => number): Path2D {
    const whole = this.fieldOf(cover).values;
    const part = this.sample(aboveZero);
    part.values.forEach((value, at) => (part.values[at] = Math.min(value, whole[at]! - EDGE)));
    return this.shapeOf(part, 0);
  }

  private dashesRound(cover: Cover): Path2D {
    const isDrawn = ({ x, y }: Vector): boolean => (Math.floor(x) + Math.floor(y)) % 2 === 0;
    return roundedPieces(this.loopsOf(this.fieldOf(cover), EDGE), SAMPLE_SIZE, isDrawn);
  }

  private fieldOf(cover: Cover): Field {
    const field = this.sampled.get(cover) ?? this.sample((x, y) => this.covers.at(cover, x, y));
    this.sampled.set(cover, field);
    return field;
  }

  /** The first sample. They reach a tile past the chunk, so that where an outline is cut off never shows. */
  private get origin(): Vector {
    const first = (edge: number): number => Math.floor((edge - 1) * SAMPLES_PER_TILE);
    return { x: first(this.area.left), y: first(this.area.top) };
  }

  private sample(valueOf: (x: number, y: number) => number): Field {
    const { area, origin } = this;
    const side = Math.ceil((area.right - area.left + 2) * SAMPLES_PER_TILE) + 1;
    return new Field(side, side).fill((x, y) =>
      valueOf((origin.x + x) / SAMPLES_PER_TILE, (origin.y + y) / SAMPLES_PER_TILE),
    );
  }

  private loopsOf(field: Field, level: number): Vector[][] {
    const { origin } = this;
    return contours(field, level, { left: 0, top: 0, right: field.width - 1, bottom: field.height - 1 }).map(
      (loop) => loop.map(({ x, y }) => ({ x: origin.x + x, y: origin.y + y })),
    );
  }

  private shapeOf(field: Field, level: number): Path2D {
    return rounded(this.loopsOf(field, level), SAMPLE_SIZE);
  }
}
