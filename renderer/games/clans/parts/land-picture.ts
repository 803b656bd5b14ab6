// One hex of a biome, with the map's own colours and motifs.
import type { BiomeId } from "#games/clans/content/land";
import { TILE_SIZE } from "#stage/geometry";
import { Brush, type Motif } from "#stage/motifs/brush";
import { Stamps, VARIANTS } from "#stage/motifs/stamps";
import type { Context2D } from "#stage/paint/canvas";
import { INK } from "../land/colours";
import { LOOKS, type Look } from "../land/looks";

const COVERS = ["hills", "forest", "mountain"] as const;
export type Cover = (typeof COVERS)[number];
type Spot = readonly [x: number, y: number];

/** Half the side of the square that a hex is painted in. */
export const HEX_HALF = 28;
/** Pixels to a unit. */
const DENSITY = 4;
const HEX = "M0 -26L22.5 -13V13L0 26L-22.5 13V-13Z";

/** From the back to the front, so that each stands before the last. */
const STREWN: Spot[] = [
  [2, -11],
  [-11, -3],
  [11, 0],
  [-2, 7],
  [-12, 12],
  [9, 15],
];
const GROVE: Spot[] = [
  [-7, -1],
  [8, 0],
  [-13, 10],
  [13, 11],
  [0, 13],
];
const KNOLLS: Spot[] = [
  [5, 1],
  [-4, 12],
];

export function isCover(id: string): id is Cover {
  return COVERS.includes(id as Cover);
}

function motifsOf(look: Look, cover: Cover | undefined): [Motif, Spot][] {
  const dealt = (motifs: readonly Motif[], spots: Spot[]): [Motif, Spot][] =>
    spots.map((spot, index) => [motifs[index % motifs.length]!, spot]);
  if (cover === "forest") return dealt(look.wood.trees, GROVE);
  if (cover === "hills") return dealt([look.hill], KNOLLS);
  if (cover === "mountain") return dealt([look.range.lesser], [[0, 12]]);
  return dealt(
    look.strewn.map(([motif]) => motif),
    STREWN,
  );
}

/** About the origin, in a context that is already scaled by `density`. */
export function paintHex(ctx: Context2D, density: number, biome: BiomeId, cover?: Cover): void {
  const look = LOOKS[biome];
  const brush = new Brush(ctx, "colour", INK, density);
  const hex = new Path2D(HEX);
  // A hill fades out its own foot, so each motif is drawn apart from the ground.
  const stamps = new Stamps(TILE_SIZE * density, INK);
  const [dark, middle, bright] = look.ground;
  ctx.lineCap = ctx.lineJoin = "round";
  brush.outlined(hex, dark, 0.8);
  brush.within(hex, () => {
    brush.shifted(-1, -2.5, () => brush.body(hex, middle));
    brush.shifted(-14, -22, () => brush.tint(hex, bright, 0.25));
    motifsOf(look, cover).forEach(([motif, [x, y]], index) => {
      const { image, foot } = stamps.get(motif, (index + 2) % VARIANTS, "colour");
      ctx.drawImage(
        image,
        x - foot.x / density,
        y - foot.y / density,
        image.width / density,
        image.height / density,
      );
    });
  });
  stamps.release();
}

const painted = new Map<string, string>();

function paint(biome: BiomeId, cover?: Cover): string {
  const side = 2 * HEX_HALF * DENSITY;
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const ctx = canvas.getContext("2d", { willReadFrequently: true });
  if (!ctx) return "";
  ctx.setTransform(DENSITY, 0, 0, DENSITY, side / 2, side / 2);
  paintHex(ctx, DENSITY, biome, cover);
  return canvas.toDataURL();
}

/** A square picture with a clear ground, as the `src` of an `<img>`. */
export function landPicture(biome: BiomeId, cover?: Cover): string {
  const key = `${biome}|${cover}`;
  if (!painted.has(key)) painted.set(key, paint(biome, cover));
  return painted.get(key)!;
}
