import { recordOf } from "#core/objects";
import { advanceCounted } from "#kingdom/achievements";
import { ACHIEVEMENTS } from "../content/achievements";
import { VICTORY_IDS } from "../content/victory";
import { wondersIn } from "../rulebook/effects";
import type { Clan } from "../state/entities";
import type { World } from "../state/world";
import { isPlayedByPerson } from "../view/view";
import { teamIn } from "./meeting";

function countFor(world: World, { seat, deeds, techs, treasures, goldenAges }: Clan): void {
  const { result } = world;
  const cities = world.cities.filter((city) => city.seat === seat);
  const victory = result && teamIn(world, seat).includes(result.winner) ? result.victory : null;
  world.achievements = advanceCounted(world.achievements, ACHIEVEMENTS, {
    ...deeds,
    ...recordOf(VICTORY_IDS, (id) => Number(id === victory)),
    cities: cities.length,
    techs: techs.length,
    wonders: wondersIn(cities).length,
    treasures: treasures.length,
    goldenAges,
    promotions: Math.max(0, ...world.units.map((unit) => (unit.seat === seat ? unit.promotions.length : 0))),
  });
}

export function countAchievements(world: World): void {
  for (const clan of world.clans) if (isPlayedByPerson(clan)) countFor(world, clan);
}
