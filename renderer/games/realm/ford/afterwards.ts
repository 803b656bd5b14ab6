// What the epilogue has to tell, from the maps that a kingdom has kept.
import { leastBy } from "#core/maths";
import type { ArchivedMap } from "#games/realm/archive/archived-map";
import { PERSON_IDS, type PersonId } from "#games/realm/content/people";
import { REGION_IDS } from "#games/realm/content/regions";
import { nameOfPlace } from "../names";

const LANDS = [...REGION_IDS, "wrensFord"] as const;
type Land = (typeof LANDS)[number];

const MOST_NAMES = 6;

export interface Chapter {
  land: Land;
  maps: ArchivedMap[];
  names: string[];
  makers: PersonId[];
  /** Those whose later life is told here. Each is told once, in a land that they drew. */
  told: PersonId[];
}

export interface Part {
  person: PersonId;
  /** The highest that they reached. */
  rank: number;
  maps: number;
}

function landOf({ errand, region }: ArchivedMap): Land {
  return errand === "ford" ? "wrensFord" : region;
}

/** The player's own names come first, and then those of the largest places. */
function namesOn(maps: ArchivedMap[]): string[] {
  const places = maps.flatMap((map) => map.places.map((place) => ({ ...place, map })));
  const ordered = places.toSorted((a, b) => +!a.name - +!b.name || b.tiles.length - a.tiles.length);
  return [...new Set(ordered.map((place) => nameOfPlace(place.map, place)))].slice(0, MOST_NAMES);
}

/** One for each land, whether or not any map of it was kept. */
export function chaptersOf(archives: ArchivedMap[]): Chapter[] {
  const chapters = LANDS.map((land): Chapter => {
    const maps = archives.filter((map) => landOf(map) === land);
    const makers = new Set(maps.flatMap((map) => map.makers.map(({ person }) => person)));
    return { land, maps, names: namesOn(maps), makers: [...makers], told: [] };
  });
  const drawnBy = (person: PersonId): Chapter[] => chapters.filter(({ makers }) => makers.includes(person));
  // Those who travelled least choose first, which spreads the lives evenly over the pages.
  for (const person of PERSON_IDS.toSorted((a, b) => drawnBy(a).length - drawnBy(b).length))
    leastBy(drawnBy(person), ({ told }) => told.length)?.told.push(person);
  return chapters;
}

/** In order of appearance. */
export function castOf(archives: ArchivedMap[]): Part[] {
  const makers = archives.flatMap((map) => map.makers);
  return [...new Set(makers.map(({ person }) => person))].map((person) => {
    const ranks = makers.filter((maker) => maker.person === person).map(({ rank }) => rank);
    return { person, rank: Math.max(...ranks), maps: ranks.length };
  });
}
