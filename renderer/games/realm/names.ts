// Place names are for show, and no rule reads one. They follow from the seed, so a save holds only the player's own.
import type { Tile } from "#core/grid";
import { memoize } from "#core/memoize";
import type { RealmView } from "#games/realm/view/types";
import { oneOf, randomFrom, saltOf } from "#stage/paint/noise";
import { type English, t } from "./text";

export type PlaceKind = keyof English["places"]["forms"];

/** What joining two words can leave at the seam, as in "Ashholt", and echoes like "Heather Heath". */
const CLUMSY = /(\p{L})\1\1|hh|ww|shsh|(\p{L}{4}).*\2/u;
const MOST_TRIES = 8;
const MOST_VARIANTS = 12;

/** The same seed, kind and tile always give the same name. Each `variant` gives another, for when one is taken. */
export function placeName(seed: string, kind: PlaceKind, tile: Tile, variant = 0): string {
  const random = randomFrom(saltOf(`${seed}/${kind}/${tile}/${variant}`));
  const pick = (choices: object): string => oneOf(Object.values(choices) as string[], random());
  const lists = Object.entries(t("places.words", { returnObjects: true }));
  for (let tries = 1; ; tries++) {
    const words = Object.fromEntries(lists.map(([part, choices]) => [part, pick(choices)]));
    const name = pick(t(`places.forms.${kind}`, { returnObjects: true, replace: words }));
    if (!CLUMSY.test(name) || tries === MOST_TRIES) return name;
  }
}

type Named = Pick<RealmView["places"][number], "kind" | "anchor"> & { name?: string | null };

/** A view, or an archived map. Its places are in the order that they were named. */
interface NamedCountry {
  seed: string;
  places: readonly Named[];
}

/** The first of its names that is not taken, for as long as it can find another. */
export function freshName(seed: string, kind: PlaceKind, tile: Tile, taken: readonly string[]): string {
  for (let variant = 0; ; variant++) {
    const name = placeName(seed, kind, tile, variant);
    if (!taken.includes(name) || variant === MOST_VARIANTS - 1) return name;
  }
}

/** Of two that would share a name, the first to be charted keeps it. */
const givenNames = memoize((places: readonly Named[], seed: string): string[] => {
  const names: string[] = [];
  for (const { kind, anchor } of places) names.push(freshName(seed, kind, anchor, names));
  return names;
});

/** The player's own name for a stretch of country, or else the one that it came with, or would if it were charted next. */
export function nameOfPlace({ seed, places }: NamedCountry, { kind, anchor, name }: Named): string {
  if (name) return name;
  const given = givenNames(places, seed);
  const index = places.findIndex((place) => place.kind === kind && place.anchor === anchor);
  return given[index] ?? freshName(seed, kind, anchor, given);
}
