// All that shapes the fog but changes slowly from place to place, worked out once for each tile.
import { type Grid, distanceToEdge, tileAt } from "#core/grid";
import type { Vector } from "#core/vector";
import { TURN, lerp, ramp } from "#stage/maths";
import { Field } from "#stage/paint/field";
import { hash, noise } from "#stage/paint/noise";
import type { Light } from "../lights";
import { isReached } from "../sight";
import type { Sky } from "../sky";
import { type GroundState, PAD } from "./ground-state";

/** Where each number is among a tile's `CHANNELS`. */
export const Channel = {
  /** Clear of thick fog, with the corners rounded. */
  open: 0,
  /** `open`, much blurred: it tells how near the frontier is, from either side. */
  inland: 1,
  /** Thin fog on charted ground. */
  haze: 2,
  hint: 3,
  deep: 4,
  /** Brightens or darkens the fog. */
  sheen: 5,
  warmth: 6,
  /** How far the clouds are pushed aside, in tiles. */
  pushX: 7,
  pushY: 8,
  lure: 9,
  shroud: 10,
} as const;
export const CHANNELS = 11;

const BLURRED = [Channel.open, Channel.inland, Channel.haze, Channel.deep, Channel.lure, Channel.shroud];

const LIGHTNING = { everySeconds: 2.3, seconds: 0.9, radius: 7, strength: 0.4 };

export interface FogState {
  /** The fog's own clock, which runs faster when it is angry and stops when motion is reduced. */
  time: number;
  /** 0 when calm and 1 in the beacon's surge. */
  anger: number;
  /** How far the wind has carried the fog, in tiles. */
  drift: Vector;
  sky: Sky | null;
  /** From 0 by day to 1 by night, in a land that has one. */
  night?: number;
}

export class FogField {
  readonly width: number;
  readonly height: number;
  readonly cells: Float32Array;
  /** The part that changes only with the ground. */
  private readonly settled: Float32Array;
  private revision = -1;

  constructor(
    private readonly map: Grid,
    private readonly ground: GroundState,
  ) {
    this.width = map.width + 2 * PAD;
    this.height = map.height + 2 * PAD;
    this.cells = new Float32Array(this.width * this.height * CHANNELS);
    this.settled = new Float32Array(this.cells.length);
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        const inset = distanceToEdge(this, tileAt(this, x, y));
        const banks = 0.16 * noise(x / 11, y / 8, 77) + 0.05 * noise(x / 4.5, y / 3.5, 78);
        this.settled[tileAt(this, x, y) * CHANNELS + Channel.sheen] = lerp(-0.2, banks, ramp(1, PAD, inset));
      }
    }
  }

  update(lights: readonly Light[], state: FogState): void {
    if (this.revision !== this.ground.revision) this.settle();
    this.cells.set(this.settled);
    for (const light of lights) this.shine(light, state);
    if (state.anger > 0.8) this.flash(state.time);
  }

  private settle(): void {
    const { open, drain, hint, deep, lure, shroud } = this.ground.fields;
    const blurred = ({ values }: Field, passes: number): Float32Array => {
      const copy = new Field(this.width, this.height);
      copy.values.set(values);
      return copy.soften(passes).values;
    };
    const [softOpen, inland, softDrain] = [blurred(open, 1), blurred(open, 3), blurred(drain, 1)];
    const [softHint, softDeep, softLure] = [blurred(hint, 1), blurred(deep, 1), blurred(lure, 2)];
    const softShroud = blurred(shroud, 1);
    for (let cell = 0, at = 0; cell < softOpen.length; cell++, at += CHANNELS) {
      const clear = lerp(open.values[cell]!, softOpen[cell]!, 0.55);
      const haze = lerp(drain.values[cell]!, softDrain[cell]!, 0.55);
      // Blurring alone would close a narrow path over.
      this.settled[at + Channel.open] = Math.max(clear, 0.8 * open.values[cell]!);
      this.settled[at + Channel.inland] = Math.max(inland[cell]!, 0.6 * open.values[cell]!);
      this.settled[at + Channel.haze] = clear > 0 ? haze / clear : 0;
      this.settled[at + Channel.hint] = hint.values[cell]! * softHint[cell]!;
      this.settled[at + Channel.deep] = softDeep[cell]!;
      this.settled[at + Channel.lure] = softLure[cell]!;
      this.settled[at + Channel.shroud] = lerp(shroud.values[cell]!, softShroud[cell]!, 0.7);
      // What blurs into the outermost ring would run on from it for ever, as a stripe.
      const calm = ramp(0, 2, distanceToEdge(this, cell));
      for (const channel of BLURRED) this.settled[at + channel]! *= calm;
    }
    this.revision = this.ground.revision;
  }

  /** A light warms the fog near it, pushes it back, and winds it into a slow curl. */
  private shine({ x, y, radius, strength, phase, rays }: Light, { time }: FogState): void {
    const twist = 0.75 * Math.sin(time * 0.35 + phase * TURN);
    this.around(x, y, radius + 1.6, (at, dx, dy, nearness) => {
      if (rays && !isReached(rays, dx, dy)) return;
      const push = 0.4 * strength * nearness;
      this.cells[at + Channel.warmth] = lerp(this.cells[at + Channel.warmth]!, 1, strength * nearness);
      this.cells[at + Channel.pushX]! -= (dx * 0.4 + dy * twist) * push;
      this.cells[at + Channel.pushY]! -= (dy * 0.4 - dx * twist) * push;
    });
  }

  /** Sheet lightning deep inside the fog: a slow swell and not a strobe. */
  private flash(time: number): void {
    const bolt = Math.floor(time / LIGHTNING.everySeconds);
    const age = (time % LIGHTNING.everySeconds) / LIGHTNING.seconds;
    const glare = LIGHTNING.strength * ramp(0, 0.25, age) * ramp(2, 0.25, age);
    for (let fork = 0; fork < (this.map.width * this.map.height) / 400; fork++) {
      const [x, y] = [hash(bolt, fork, 1) * this.map.width, hash(bolt, fork, 2) * this.map.height];
      this.around(x, y, LIGHTNING.radius, (at, _dx, _dy, nearness) => {
        this.cells[at + Channel.sheen]! += glare * nearness * nearness;
      });
    }
  }

  private around(
    x: number,
    y: number,
    radius: number,
    visit: (at: number, dx: number, dy: number, nearness: number) => void,
  ): void {
    const [centreX, centreY] = [x + PAD - 0.5, y + PAD - 0.5];
    // The outermost ring stands for all the fog beyond it, so nothing may touch it.
    const right = Math.min(this.width - 2, centreX + radius);
    const bottom = Math.min(this.height - 2, centreY + radius);
    for (let row = Math.max(1, Math.ceil(centreY - radius)); row <= bottom; row++) {
      for (let column = Math.max(1, Math.ceil(centreX - radius)); column <= right; column++) {
        const [dx, dy] = [column - centreX, row - centreY];
        const inside = 1 - (dx * dx + dy * dy) / (radius * radius);
        if (inside > 0) visit((row * this.width + column) * CHANNELS, dx, dy, inside * inside);
      }
    }
  }
}
