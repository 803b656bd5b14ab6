// What a clan does, as against how it fares: the measures by which its six axes are seen to show.
import { sumBy } from "#core/maths";
import { BUILDINGS } from "../content/buildings";
import type { Personality } from "../content/clans";
import { isBuilding } from "../content/items";
import type { YieldId } from "../content/yields";
import type { Clan } from "../state/entities";
import type { World } from "../state/world";

/** Each is added to once a turn, so a building counts for more the sooner it was chosen. */
export interface Habits {
  turnsLived: number;
  buildingTurns: number;
  productionBuildingTurns: number;
  goldBuildingTurns: number;
}

export type Conduct = Habits &
  Pick<Clan["deeds"], "founded" | "warsDeclared" | "deals" | "pardons" | "pardonTurns">;

export function noHabits(): Habits {
  return { turnsLived: 0, buildingTurns: 0, productionBuildingTurns: 0, goldBuildingTurns: 0 };
}

/** Only the cities that it founded count, since a conquest comes with another's choices. */
export function addTurn(habits: Habits, { cities }: World, clan: Clan): void {
  const buildings = cities
    .filter(({ seat, name }) => seat === clan.seat && name.clan === clan.id)
    .flatMap(({ built }) => built.flatMap(({ id }) => (isBuilding(id) ? [BUILDINGS[id]] : [])));
  const yielding = (id: YieldId): number => buildings.filter(({ yields }) => yields?.[id]).length;
  habits.turnsLived += Number(clan.alive);
  habits.buildingTurns += buildings.length;
  habits.productionBuildingTurns += yielding("production");
  habits.goldBuildingTurns += yielding("gold");
}

export function conductOf({ deeds }: Clan, habits: Habits): Conduct {
  const { founded, warsDeclared, deals, pardons, pardonTurns } = deeds;
  return { ...habits, founded, warsDeclared, deals, pardons, pardonTurns };
}

interface Measure {
  unit: "count" | "share";
  /** Over all of one clan's games. Not a number if it never had the chance. */
  of(games: Conduct[]): number;
}

function ratio(unit: Measure["unit"], over: keyof Conduct, under: keyof Conduct, times = 1): Measure {
  return {
    unit,
    of: (games) => (times * sumBy(games, (game) => game[over])) / sumBy(games, (game) => game[under]),
  };
}

/** Each counts choices and not yields, which a clan's own rule would raise whatever its leader did. */
export const AXIS_MEASURES: Record<keyof Personality, Measure> = {
  aggression: ratio("count", "warsDeclared", "turnsLived", 100),
  expansion: { unit: "count", of: (games) => sumBy(games, ({ founded }) => founded) / games.length },
  production: ratio("share", "productionBuildingTurns", "buildingTurns"),
  wealth: ratio("share", "goldBuildingTurns", "buildingTurns"),
  trade: ratio("count", "deals", "turnsLived", 100),
  grudge: ratio("count", "pardonTurns", "pardons"),
};
