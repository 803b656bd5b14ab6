// The band on the ground that joins a formation's members.
import { leastBy } from "#core/maths";
import { type Vector, apart } from "#core/vector";
import type { Colour } from "#stage/colour";
import { TILE_SIZE, between } from "#stage/geometry";
import type { Surface } from "#stage/sprites/surface";
import { STRAP_LENGTH, baseArt, strapArt } from "./art/standards";

/** In hexes. Neighbours stand within `beside` of each other, and a band that is drawn out past `taut` on a march parts. */
const APART = { beside: 1.36, taut: 2.4 };

/** A colour, and how far it reaches past the band itself. The widest comes first. */
export type Coat = [colour: Colour, margin: number];

/** All who are neighbours, and as few others as keep them joined while they walk. */
function strapsBetween(feet: Vector[]): [Vector, Vector][] {
  return feet.flatMap((from, at) => {
    const others = feet.filter((other) => other !== from);
    const nearest = leastBy(others, (other) => apart(from, other));
    const isJoined = (to: Vector): boolean =>
      apart(from, to) < TILE_SIZE * APART.beside
        ? feet.indexOf(to) > at
        : to === nearest && apart(from, to) < TILE_SIZE * APART.taut;
    return others.filter(isJoined).map((to): [Vector, Vector] => [from, to]);
  });
}

export function drawBand(surface: Pick<Surface, "draw">, feet: Vector[], coats: Coat[]): void {
  const straps = strapsBetween(feet);
  for (const coat of coats) {
    for (const [from, to] of straps) {
      const { x, y } = between(from, to, 0.5);
      const turn = Math.atan2(from.x - to.x, to.y - from.y);
      surface.draw(strapArt(...coat), x, y, { turn, stretch: apart(from, to) / STRAP_LENGTH });
    }
    for (const { x, y } of feet) surface.draw(baseArt(...coat), x, y);
  }
}
