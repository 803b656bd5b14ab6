import type { Vector } from "#core/vector";
import { Effects } from "#kit/canvas/effects";
import type { Colour } from "#stage/colour";
import { easeOut, lerp } from "#stage/maths";
import { rippleArt, rippleRadiusFor } from "#stage/sprites/motes";
import { FACES } from "#stage/sprites/signs";
import { textArt } from "#stage/sprites/text";
import type { Stage } from "#stage/types";
import type { Scene } from "../sprites/scene";

const WORD_SECONDS = 2;
const RIPPLE_SECONDS = 0.7;
const GROUND_SLANT = 0.8;

export class ClansEffects extends Effects<Scene> {
  constructor(stage: Stage) {
    super(stage, { mostParticles: 160, mostAnimations: 60, thinning: 2, particleLayer: ({ air }) => air });
  }

  ripple({ x, y }: Vector, colour: Colour, radius: number, delay = 0): void {
    const baked = rippleRadiusFor(radius);
    const draw = ({ ground, still }: Scene, progress: number): void => {
      const scale = (radius / baked) * (still ? 1 : lerp(0.25, 1, easeOut(progress)));
      ground.draw(rippleArt(colour, baked), x, y, { scale, stretch: GROUND_SLANT, alpha: 1 - progress });
    };
    this.play(RIPPLE_SECONDS, draw, delay);
  }

  say(at: Vector, words: string, colour: Colour): void {
    const picture = textArt(words, FACES.heading, colour);
    this.float({ kind: words, amount: 0, at, picture: () => picture, seconds: WORD_SECONDS });
  }
}
