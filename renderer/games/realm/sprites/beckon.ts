import type { Vector } from "#core/vector";
import type { Colour } from "#stage/colour";
import { easeOut } from "#stage/maths";
import { rippleArt } from "#stage/sprites/motes";
import type { Scene } from "./scene";

/** A ring that spreads from a spot, again and again, to call the player there. */
export function beckon(scene: Scene, { x, y }: Vector, colour: Colour, seconds = 2.2): void {
  const swell = (scene.time / seconds + 0.4) % 1;
  scene.underfoot.draw(rippleArt(colour, 40), x, y, {
    scale: easeOut(swell),
    stretch: 0.6,
    alpha: 1 - swell,
  });
}
