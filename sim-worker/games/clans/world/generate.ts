import type { Hex } from "#core/hex";
import { openStream } from "#core/random";
import { SIZES, type ShapeId, type SizeId } from "../content/setup";
import type { Lair } from "../state/entities";
import type { Draft } from "./draft";
import { scatterLairs, scatterResources, scatterVillages } from "./riches";
import { chooseStarts, makeStartsFair } from "./starts";
import { makeTerrain } from "./terrain";

export interface NewMap extends Draft {
  /** By seat. */
  starts: Hex[];
  lairs: Lair[];
}

/** A land that has no fair start for every clan is thrown away, and another drawn. */
export function generateMap(seed: string, size: SizeId, shape: ShapeId, clans: number): NewMap {
  const stream = openStream(seed, "map");
  for (;;) {
    const draft = makeTerrain(SIZES[size], shape, clans, stream);
    scatterResources(draft, stream);
    const starts = chooseStarts(draft, shape, clans);
    if (!starts || !makeStartsFair(draft, starts, stream)) continue;
    scatterVillages(draft, starts, stream);
    return { ...draft, starts, lairs: scatterLairs(draft, starts, stream) };
  }
}
