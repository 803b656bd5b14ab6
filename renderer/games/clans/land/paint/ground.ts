// The dry ground, in world units: a wash of each biome's colour, and glazes over it.
import { type Ground, isWater } from "#games/clans/content/ground";
import { type Colour, pixel, rgb } from "#stage/colour";
import { TILE_SIZE } from "#stage/geometry";
import type { Brush } from "#stage/motifs/brush";
import { PixelBuffer } from "#stage/paint/canvas";
import type { Field } from "#stage/paint/field";
import { fractal, noise, saltOf } from "#stage/paint/noise";
import { type Landscape, knownGround } from "../landscape";
import { LOOKS } from "../looks";
import type { Blend } from "./blend";

const MOTTLES = { from: 0.14, damp: "#2c4c48", sunny: "#fff4c0" };

const isDry = (ground: Ground): boolean => !isWater(ground);

/** A thin coat on dry paper, with the darker rim that watercolour leaves as it dries. */
function glaze(brush: Brush, shape: Path2D, colour: Colour, alpha: number): void {
  brush.tint(shape, colour, alpha);
  brush.gleam(shape, colour, 0.55, 1.6 * alpha);
}

/** Colour laid on wet paper, where the biomes run together. */
function paintWash({ ctx }: Brush, land: Landscape, blend: Blend): void {
  const [red, green, blue] = [0, 1, 2].map((channel) =>
    blend.mean((hex) => {
      const ground = knownGround(land, hex);
      return ground && isDry(ground) ? rgb(LOOKS[ground.biome].ground[1])[channel]! : null;
    }),
  ) as [Field, Field, Field];
  const wash = new PixelBuffer(blend.width, blend.height).fill((x, y) =>
    pixel(red.at(x, y), green.at(x, y), blue.at(x, y), 255),
  );
  const cell = TILE_SIZE / blend.samplesPerHex;
  const [left, top] = [(blend.left - 0.5) * cell, (blend.top - 0.5) * cell];
  ctx.drawImage(wash.toCanvas(), left, top, wash.width * cell, wash.height * cell);
}

/** Calls `paint` for each kind that `kindOf` finds, with where it lies. The order is the same in every area. */
export function eachKind<Kind extends string>(
  blend: Blend,
  kindOf: (ground: Ground) => Kind | null,
  paint: (kind: Kind, share: Field) => void,
): void {
  const kinds = new Set(blend.grounds().flatMap((ground) => (isDry(ground) && kindOf(ground)) || []));
  for (const kind of [...kinds].sort())
    paint(
      kind,
      blend.share((ground) => kindOf(ground) === kind, isDry),
    );
}

export function paintGround(brush: Brush, land: Landscape, blend: Blend): void {
  paintWash(brush, land, blend);
  eachKind(
    blend,
    ({ biome }) => biome,
    (biome, share) => {
      const [dark, middle] = LOOKS[biome].ground;
      const salt = land.salt + saltOf(biome);
      const ragged = blend.field((x, y, at) => {
        const here = share.values[at]!;
        return here && here + 0.13 * noise(x * 2.6, y * 3.4, salt);
      });
      const shape = blend.above(ragged, 0.5);
      brush.tint(shape, middle, 0.6);
      brush.gleam(shape, dark, 0.55, 0.4);
    },
  );
  const lushness = blend.field((x, y) => fractal(x * 0.7, y * 1.25, land.salt + 5, 3));
  const dryness = blend.field((_x, _y, at) => -lushness.values[at]!);
  glaze(brush, blend.above(lushness, MOTTLES.from), MOTTLES.damp, 0.07);
  brush.tint(blend.above(dryness, MOTTLES.from), MOTTLES.sunny, 0.12);
  const underfoot = ({ biome, relief, forest }: Ground): Colour | null =>
    relief === "mountain" ? LOOKS[biome].range.scree : forest ? LOOKS[biome].wood.floor : null;
  eachKind(blend, underfoot, (colour, share) => {
    brush.tint(blend.above(share, 0.42), colour, 0.26);
    brush.tint(blend.above(share, 0.58), colour, 0.4);
  });
}
