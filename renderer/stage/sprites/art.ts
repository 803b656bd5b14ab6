import { memoize } from "#core/memoize";
import type { Context2D } from "../paint/canvas";
import { type Finish, Pen } from "./pen";

/** How far a picture reaches from its origin, which for anything that stands is between its feet. */
export interface Extent {
  left: number;
  right: number;
  up: number;
  down: number;
}

/** A picture drawn in code, in world units. Atlases know it by identity, so make each one once. */
export interface Art extends Extent {
  paint(pen: Pen): void;
  finish?: Finish;
}

export function art(extent: Extent, paint: (pen: Pen) => void): Art {
  return { ...extent, paint };
}

export function extent(side: number, up = side, down = up): Extent {
  return { left: side, right: side, up, down };
}

type Key = string | number | boolean | null | undefined;

/** A family of pictures of one size, in which the same arguments always give the same `Art`. */
export function variants<Keys extends Key[]>(
  size: Extent,
  paint: (pen: Pen, ...keys: Keys) => void,
): (...keys: Keys) => Art {
  return sizedVariants((...keys) => art(size, (pen) => paint(pen, ...keys)));
}

/** Like `variants`, for pictures whose size depends on the arguments. */
export function sizedVariants<Keys extends Key[]>(make: (...keys: Keys) => Art): (...keys: Keys) => Art {
  const made = new Map<string, Art>();
  return (...keys) => {
    const name = keys.join("|");
    const variant = made.get(name) ?? make(...keys);
    made.set(name, variant);
    return variant;
  };
}

/** Gives any picture in another finish. This stands in for tinting, which is slow without a GPU. */
export function refinisher(finish: Finish): (original: Art) => Art {
  return memoize((original: Art) => ({ ...original, finish }));
}

/** Paints with the picture's origin at a pixel, at `density` pixels to a unit, and never outside its extent. */
export function paintArt(ctx: Context2D, picture: Art, x: number, y: number, density: number): void {
  ctx.save();
  ctx.transform(density, 0, 0, density, x, y);
  ctx.beginPath();
  ctx.rect(-picture.left, -picture.up, picture.left + picture.right, picture.up + picture.down);
  ctx.clip();
  picture.paint(new Pen(ctx, picture.finish));
  ctx.restore();
}
