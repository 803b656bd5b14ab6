import type { ClanId } from "#games/clans/content/clans";
import { isWall } from "#games/clans/rulebook/building-sites";
import { lookOf } from "#games/clans/rulebook/city";
import type { CityFacts } from "#games/clans/state/entities";
import type { ClanFacts } from "#games/clans/view/types";
import type { Walls } from "./art/places/places";

/** What `cityArt` and `cityPicture` take. A city whose owner has not been met looks as its founders left it. */
export function appearanceOf(
  city: CityFacts,
  owner: ClanFacts | null | undefined,
): [clan: ClanId, look: number, era: number, walls: Walls] {
  const walls = Math.min(2, city.built.filter(({ id }) => isWall(id)).length) as Walls;
  return [owner?.id ?? city.name.clan, lookOf(city), owner?.era ?? 1, walls];
}
