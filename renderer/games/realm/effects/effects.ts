import type { Vector } from "#core/vector";
import { type Amounts, CURRENCIES } from "#games/realm/content/currencies";
import { seconds } from "#games/realm/content/time";
import { Effects } from "#kit/canvas/effects";
import type { FloatingLabel } from "#kit/canvas/floating-text";
import { Particles, type Spray } from "#kit/canvas/particles";
import type { Colour } from "#stage/colour";
import { TILE_SIZE, isWithin } from "#stage/geometry";
import { easeOut, lerp } from "#stage/maths";
import type { Art } from "#stage/sprites/art";
import { rippleArt, rippleRadiusFor } from "#stage/sprites/motes";
import { FACES } from "#stage/sprites/signs";
import type { ViewRect } from "#stage/sprites/sprite-layer";
import type { Surface } from "#stage/sprites/surface";
import { textArt } from "#stage/sprites/text";
import type { Stage } from "#stage/types";
import { gainArt } from "./gains";

/** Trails have a pool of their own, so that a busy map cannot starve a burst that means something. */
const MOST_TRAILS = 130;
const MARGIN = 2 * TILE_SIZE;
const WORD_SECONDS = 1.8;
const GROUND_SLANT = 0.7;

/** The part of a frame's scene that effects draw with. */
type EffectScene = Record<"ground" | "air" | "signs", Surface> &
  Record<"still" | "highQuality" | "zoomedOut", boolean> & { tick: number };

/** The map is far larger than the view, so these effects spend nothing off screen. */
export class RealmEffects<Scene extends EffectScene> extends Effects<Scene> {
  /** What the camera showed in the last frame. */
  viewRect: ViewRect | null = null;
  private readonly trails = new Particles(MOST_TRAILS);
  private showsTrails = true;
  private tick = Infinity;
  private playedSeconds = 0;

  constructor(stage: Stage) {
    super(stage, { mostParticles: 180, mostAnimations: 140, thinning: 2, particleLayer: ({ air }) => air });
  }

  begin({ still, highQuality, zoomedOut, tick }: Scene, viewRect: ViewRect): void {
    this.viewRect = viewRect;
    this.showsTrails = highQuality && !still && !zoomedOut;
    this.playedSeconds = seconds(Math.max(0, tick - this.tick));
    this.tick = tick;
  }

  sees(point: Vector): boolean {
    return this.viewRect !== null && isWithin(this.viewRect, point, MARGIN);
  }

  override draw(scene: Scene, elapsedSeconds: number): void {
    this.trails.draw(scene.air, elapsedSeconds);
    super.draw(scene, elapsedSeconds);
  }

  override burst(spray: Spray, from: Vector, to?: Vector): void {
    if (this.sees(from)) super.burst(spray, from, to);
  }

  override float(label: FloatingLabel): void {
    if (this.sees(label.at)) super.float(label);
  }

  /** Call it every frame, for about so many particles in each second of play. */
  trickle(spray: Spray, from: Vector, perSecond: number, to?: Vector): void {
    const isDue = this.showsTrails && Math.random() < perSecond * this.playedSeconds;
    if (isDue && this.sees(from)) this.trails.emit(spray, from, to);
  }

  ripple({ x, y }: Vector, colour: Colour, radius: number, duration = 0.45, delay = 0): void {
    if (!this.sees({ x, y })) return;
    const baked = rippleRadiusFor(radius);
    const draw = ({ ground, still }: Scene, progress: number): void => {
      const scale = (radius / baked) * (still ? 1 : lerp(0.25, 1, easeOut(progress)));
      ground.draw(rippleArt(colour, baked), x, y, { scale, stretch: GROUND_SLANT, alpha: 1 - progress });
    };
    this.play(duration, draw, delay);
  }

  gain(at: Vector, amounts: Amounts): void {
    for (const currency of CURRENCIES) {
      const amount = amounts[currency] ?? 0;
      if (amount >= 0.05)
        this.float({ kind: currency, amount, at, picture: (sum) => gainArt(sum, currency) });
    }
  }

  say(at: Vector, words: string, colour: Colour): void {
    const picture = (): Art => textArt(words, FACES.heading, colour);
    this.float({ kind: words, amount: 0, at, picture, seconds: WORD_SECONDS });
  }
}
