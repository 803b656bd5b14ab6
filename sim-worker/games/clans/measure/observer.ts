// What `fog-sim` reports of a game.
import { sumBy } from "#core/maths";
import type { TurnObserver } from "#engine/seat-bot";
import type { Seat } from "#engine/turns";
import type { ClanId } from "../content/clans";
import { eraOf } from "../content/techs";
import { UNITS, type UnitId } from "../content/units";
import type { VictoryId } from "../content/victory";
import type { ClansEvent } from "../events";
import { happinessOf } from "../rulebook/happiness";
import { incomeOf } from "../rulebook/treasury";
import type { World } from "../state/world";
import { playerOf } from "../systems/start";
import { standingOf } from "../systems/victory";
import type { ClansTypes } from "../types";
import { glance } from "../view/view";
import { type Conduct, type Habits, addTurn, conductOf, noHabits } from "./conduct";

/** The turn at which cities are counted for the bands. */
const CENSUS_TURN = 100;

interface SeatReport {
  clan: ClanId;
  bot: string;
  alive: boolean;
  score: number;
  cities: number;
  population: number;
  techs: number;
  era: number;
  units: number;
  /** The turn in which it founded its second city. */
  secondCity: number | null;
  citiesAtTurn100: number | null;
  conduct: Conduct;
}

export interface ClansReport {
  turns: number;
  winner: Seat | null;
  victory: VictoryId | null;
  captures: number;
  /** The turn in which war was first declared. */
  firstWar: number | null;
  /** By all the clans together, whether made or bought. */
  unitsBuilt: Partial<Record<UnitId, number>>;
  seats: SeatReport[];
}

const unitsOf = ({ units }: World, seat: Seat): World["units"] => units.filter((unit) => unit.seat === seat);

function unitBuiltIn(event: ClansEvent): UnitId | undefined {
  if (event.type !== "noted" || event.note.type !== "made") return undefined;
  const [table, id] = event.note.subject!.split(".");
  return table === "units" ? (id as UnitId) : undefined;
}

export function watchClans(): TurnObserver<ClansTypes> {
  const secondCities: (number | undefined)[] = [];
  const peakTiers: number[] = [];
  const habits: Habits[] = [];
  const unitsBuilt: ClansReport["unitsBuilt"] = {};
  let census: number[] | undefined;
  let firstWar: number | null = null;
  let played: number | undefined;
  return {
    observe(world, events) {
      const turn = played ?? world.turn;
      played = world.turn;
      if (world.turn > turn)
        for (const clan of world.clans) addTurn((habits[clan.seat] ??= noHabits()), world, clan);
      for (const kind of events.map(unitBuiltIn)) if (kind) unitsBuilt[kind] = (unitsBuilt[kind] ?? 0) + 1;
      if (world.relations.some(({ stance }) => stance === "war")) firstWar ??= turn;
      if (world.turn === CENSUS_TURN) census ??= world.standings.map(({ cities }) => cities);
      for (const { seat, deeds } of world.clans) {
        if (deeds.founded > 1) secondCities[seat] ??= turn;
        peakTiers[seat] = Math.max(
          peakTiers[seat] ?? 0,
          ...unitsOf(world, seat).map(({ kind }) => UNITS[kind].tier),
        );
      }
    },
    sample: (world) => ({
      players: world.clans.map(({ seat, id, alive, gold, government, techs, deeds }) => {
        const view = glance(world, seat);
        const { wonders, ...standing } = world.standings[seat]!;
        return {
          ...{ seat, clan: id, alive, government, gold, ...standing, ...deeds },
          income: incomeOf(view).gold,
          science: incomeOf(view).science,
          happiness: happinessOf(view).total,
          units: unitsOf(world, seat).length,
          tier_peak: eraOf(techs) - 1,
          peak_unit_tier: peakTiers[seat],
          wonder_count: wonders,
          plan: view.plan,
        };
      }),
      deals: world.deals,
    }),
    report: (world, standIn): ClansReport => ({
      turns: world.result ? world.turn : world.turn - 1,
      winner: world.result?.winner ?? null,
      victory: world.result?.victory ?? null,
      captures: sumBy(world.clans, ({ deeds }) => deeds.captures),
      firstWar,
      unitsBuilt,
      seats: world.clans.map((clan) => {
        const { seat, id, player, alive } = clan;
        const { score, cities, population, techs } = standingOf(world, clan);
        return {
          ...{
            clan: id,
            bot: player === "person" ? standIn : playerOf(clan),
            alive,
            score,
            cities,
            population,
            techs,
          },
          era: eraOf(clan.techs),
          units: unitsOf(world, seat).length,
          secondCity: secondCities[seat] ?? null,
          citiesAtTurn100: census?.[seat] ?? null,
          conduct: conductOf(clan, habits[seat] ?? noHabits()),
        };
      }),
    }),
  };
}
