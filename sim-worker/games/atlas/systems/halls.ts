import { type Stream, randomFraction } from "../../../engine/random";
import { SPECIES } from "../../../protocol/companions";
import { remembering } from "../../../protocol/remembering";
import { COLOURANTS } from "../content/colourants";
import { DRIFT, HALL, ORANGE_PARTS } from "../content/orangery";
import type { Atlas, Hall, Variant } from "../state/atlas";

export function hallsFor(variants: readonly Variant[]): number {
  return Math.max(1, Math.ceil(variants.length / HALL.room));
}

export function variantsIn(variants: readonly Variant[], hall: number): Variant[] {
  return variants.slice(hall * HALL.room, (hall + 1) * HALL.room);
}

export function between(random: Stream, least: number, most: number): number {
  return least + (most - least) * randomFraction(random);
}

/** The secret: one of every species wears orange. */
export const isAllOrange = remembering((variants: readonly Variant[]): boolean =>
  SPECIES.every((wanted) =>
    variants.some(
      ({ species, fills }) =>
        species === wanted &&
        fills.filter((fill) => COLOURANTS[species][fill]!.orange).length >= ORANGE_PARTS,
    ),
  ),
);

export function enterHall(atlas: Atlas, number: number): void {
  const { orangery } = atlas.random;
  const residents: Hall["residents"] = variantsIn(atlas.variants, number).map(({ species }) => ({
    at: { x: between(orangery, 2, HALL.width - 4), y: between(orangery, 3, HALL.height - 3) },
    velocity: { x: DRIFT[species], y: 0 },
    lift: 0,
    boldUntil: 0,
    stillUntil: 0,
    restsUntil: 0,
  }));
  atlas.hall = { number, residents, held: null, ledTo: null, meetings: [] };
  if (atlas.foundSecret || !isAllOrange(atlas.variants)) return;
  atlas.foundSecret = true;
  atlas.outbox.push({ type: "secretFound" });
}
