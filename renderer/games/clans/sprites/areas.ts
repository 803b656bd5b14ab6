import { type Hex, SIDES, hexBeside } from "#core/hex";
import type { Colour } from "#stage/colour";
import type { Art } from "#stage/sprites/art";
import type { DrawOptions } from "#stage/sprites/surface";
import { hexCornersArt, hexEdgeArt, hexRingArt, hexWashArt } from "./art/hex-marks";
import { worldPoint } from "./positions";
import { SIGN_DEPTH, type Scene } from "./scene";

export function drawOnHex({ view, ground }: Scene, picture: Art, hex: Hex, options?: DrawOptions): void {
  const { x, y } = worldPoint(view, hex);
  ground.draw(picture, x, y, options);
}

/** Over all that stands there. */
export function drawOverHex({ view, air }: Scene, picture: Art, hex: Hex): void {
  const { x, y } = worldPoint(view, hex);
  air.draw(picture, x, y, { scale: 1 / air.magnify });
}

/** A hex that can be attacked. Its corners show even over a city. */
export function drawTarget(scene: Scene, hex: Hex): void {
  drawOnHex(scene, hexRingArt(scene.tones.bad), hex);
  drawOverHex(scene, hexCornersArt(scene.tones.bad, 2), hex);
}

/** A sign, so many of its own units below the middle of a hex and to the right of it. */
export function drawSign({ view, signs }: Scene, picture: Art | null, hex: Hex, down = 0, right = 0): void {
  if (!picture) return;
  const { x, y } = worldPoint(view, hex);
  signs.draw(picture, x + right * signs.magnify, y + down * signs.magnify, { depth: SIGN_DEPTH.order });
}

/** Washes the hexes, and draws a line round them all. */
export function drawArea(scene: Scene, hexes: ReadonlySet<Hex>, colour: Colour, strength = 1): void {
  for (const hex of hexes) {
    drawOnHex(scene, hexWashArt(colour), hex, { alpha: strength });
    for (const side of SIDES)
      if (!hexes.has(hexBeside(scene.view, hex, side))) drawOnHex(scene, hexEdgeArt(colour, side), hex);
  }
}
