import { memoize } from "#core/memoize";
import { mix } from "#stage/colour";
import { type Art, art, refinisher } from "#stage/sprites/art";
import { INK } from "#stage/sprites/pen";
import { DUSK } from "../../land/colours";

/** On land that is out of sight, under the same dusk. */
export const remembered = refinisher({
  ink: mix(INK, DUSK.colour, DUSK.alpha),
  wash: (colour) => mix(colour, DUSK.colour, DUSK.alpha),
  lighting: false,
});

/** With nothing left to give this turn. */
export const spent = refinisher({ ink: INK, wash: (colour) => mix(colour, "#4a4c5c", 0.5), lighting: true });

/** Gives any picture smaller. It is baked so, which is sharper and quicker than shrinking its sprite. */
export function shrinker(scale: number): (picture: Art) => Art {
  return memoize(({ left, right, up, down, paint }: Art) =>
    art({ left: left * scale, right: right * scale, up: up * scale, down: down * scale }, (pen) =>
      pen.at(0, 0, { scale }, () => paint(pen)),
    ),
  );
}
