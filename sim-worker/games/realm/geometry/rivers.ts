// The simulation knows only water. A river is water that runs a long way one tile wide.
import { connectedAreas, spread } from "#core/areas";
import { type Tile, contains, neighbours, tileAt, tilesWhere, xOf, yOf } from "#core/grid";
import { Terrain } from "../content/terrain";
import { type Country, UNCHARTED } from "./country";

const SHORTEST_RIVER = 4;

export interface River {
  /** Downstream. Where it meets other water, it takes in the first tile of that. */
  course: Tile[];
  /** Whether it starts at a spring, and does not just come out of a lake or the fog. */
  rises: boolean;
}

function isBroad(country: Country, tile: Tile): boolean {
  const [x, y] = [xOf(country, tile), yOf(country, tile)];
  const isWet = (dx: number, dy: number): boolean =>
    contains(country, x + dx, y + dy) && country.terrain[tileAt(country, x + dx, y + dy)] === Terrain.water;
  return [-1, 1].some((dx) => [-1, 1].some((dy) => isWet(dx, 0) && isWet(0, dy) && isWet(dx, dy)));
}

function longestWay(country: Country, area: Tile[]): Tile[] {
  const inside = new Set(area);
  const from = (start: Tile): Map<Tile, Tile> => spread(country, [start], (tile) => inside.has(tile));
  const start = [...from(area[0]!).keys()].at(-1)!;
  const cameFrom = from(start);
  const way = [[...cameFrom.keys()].at(-1)!];
  while (way.at(-1) !== start) way.push(cameFrom.get(way.at(-1)!)!);
  return way;
}

function riverAlong(country: Country, way: Tile[]): River {
  const outlet = (end: Tile): Tile[] =>
    neighbours(country, end)
      .filter((next) => country.terrain[next] === Terrain.water && !way.includes(next))
      .slice(0, 1);
  const isSpring = (end: Tile): boolean =>
    outlet(end).length === 0 &&
    neighbours(country, end).filter((next) => country.terrain[next] !== UNCHARTED).length === 4;
  const down = isSpring(way.at(-1)!) ? way.toReversed() : way;
  const mouth = outlet(down.at(-1)!);
  const source = outlet(down[0]!).filter((tile) => !mouth.includes(tile));
  return { course: [...source, ...down, ...mouth], rises: isSpring(down[0]!) };
}

/** Main streams come before their tributaries. `still` is all the water that is no river. */
export function findWaters(country: Country): { rivers: River[]; still: Tile[] } {
  const still = new Set(tilesWhere(country, (tile) => country.terrain[tile] === Terrain.water));
  const narrow = [...still].filter((tile) => !isBroad(country, tile));
  const waiting = connectedAreas(country, narrow).filter((area) => area.length >= SHORTEST_RIVER);
  const rivers: River[] = [];
  for (const area of waiting) {
    const way = longestWay(country, area);
    for (const tile of way) still.delete(tile);
    rivers.push(riverAlong(country, way));
    const branches = area.filter((tile) => still.has(tile));
    waiting.push(...connectedAreas(country, branches));
  }
  return { rivers: rivers.filter(({ course }) => course.length > 1), still: [...still] };
}
