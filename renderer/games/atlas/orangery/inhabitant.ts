// One creature as the screen keeps it: where it seems to be, and the poses of it that have been baked.
import type { Variant } from "../../../../sim-worker/games/atlas/state/atlas";
import { type Vector, apart, minus, moved } from "../../../../sim-worker/protocol/vector";
import { engrave } from "../../../specimens/engraver";
import { PLATE_SIDE } from "../../../specimens/outlines";
import { PLATES } from "../../../specimens/plates";
import { createSheet } from "../../../stage/paint/sheet";
import { TURN, clamp, frameAt, scatter } from "../../../stage/sprites/easing";
import { inkOf } from "../art/patterns";

/** The one at rest is baked first, and stands in for the others until they are. */
const POSES = [0, 1, -1, 0.55, -0.55];
const CYCLE = [0, 3, 1, 3, 0, 4, 2, 4];
const BEATS_PER_SECOND: Partial<Record<Variant["species"], number>> = {
  dragonfly: 3.4,
  beetle: 1.7,
  spider: 1.7,
  shrimp: 1.4,
};
const CATCH_UP_SECONDS = 0.09;
/** Any further, it has gone out by one side of the hall and come in by the other. */
const LEAP = 6;
/** Limbs may swing a little past the plate. */
const MARGIN = 1.08;

export class Inhabitant {
  private poses: ImageBitmap[] = [];
  private side = 0;
  private heading = 0;
  private beats: number;

  constructor(
    readonly variant: Variant,
    public at: Vector,
    salt: number,
  ) {
    this.beats = scatter(salt) * 8;
  }

  follow(to: Vector, seconds: number, clock: number): void {
    const next =
      apart(to, this.at) > LEAP
        ? to
        : moved(this.at, minus(to, this.at), 1 - Math.exp(-seconds / CATCH_UP_SECONDS));
    const { x, y } = minus(next, this.at);
    const pace = next === to ? 0 : Math.hypot(x, y);
    const turn = Math.atan2(y, x) - this.heading;
    this.heading += Math.atan2(Math.sin(turn), Math.cos(turn)) * clamp(pace * 2.2);
    this.beats += clock && clock * (BEATS_PER_SECOND[this.variant.species] ?? 0.6) + pace * 0.25;
    this.at = next;
  }

  /** How many poses it has at this size, in pixels. */
  bakedAt(side: number): number {
    return side === this.side ? this.poses.length : 0;
  }

  /** Returns false if there was nothing left to bake. */
  bakeNext(side: number): boolean {
    const pose = POSES[this.bakedAt(side)];
    if (pose === undefined) return false;
    const { species, fills } = this.variant;
    const sheet = createSheet(side, side, { lasting: true });
    const density = side / PLATE_SIDE / MARGIN;
    sheet.setTransform(density, 0, 0, density, side / 2, side / 2);
    const washes = fills.map((fill) => ({ colour: inkOf(species, fill).colour }));
    engrave(sheet, PLATES[species], washes, { pose, boldness: clamp(0.8 / density, 1.5, 4.5) });
    this.poses = [...this.poses.slice(0, this.bakedAt(side)), sheet.canvas.transferToImageBitmap()];
    this.side = side;
    return true;
  }

  /** At a pixel. */
  draw(sheet: CanvasRenderingContext2D, { x, y }: Vector, side: number): void {
    const picture = this.poses[CYCLE[frameAt(this.beats, CYCLE.length)]!] ?? this.poses[0];
    if (!picture) return;
    const { faces } = PLATES[this.variant.species];
    const turn = {
      up: this.heading + TURN / 4,
      right: this.heading,
      upright: Math.cos(this.heading) * 0.3,
      none: this.beats * 0.3,
    }[faces];
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    // One that is seen from the side is mirrored as it turns back, and never goes belly up.
    const upright = faces === "right" && cos < 0 ? -1 : 1;
    sheet.setTransform(cos, sin, -sin * upright, cos * upright, x, y);
    sheet.drawImage(picture, -side / 2, -side / 2, side, side);
  }
}
