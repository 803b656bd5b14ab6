// Each migration takes a packed world one version on. A released one is never edited, so it spells out its own values.
import { z } from "#core/zod";
import { type Migration, migration } from "#engine/migration";

const things = z.array(z.looseObject({}));
const clanOfVersion1 = z.looseObject({ deeds: z.looseObject({}) });
const piecesOfVersion1 = { cities: things, units: things };

const clanOfVersion2 = (old: z.infer<typeof clanOfVersion1>): object => ({
  ...old,
  market: { gold: 0, income: 0, happiness: 0, wares: [], stocked: [], charted: 0 },
  deeds: { ...old.deeds, deals: 0, warsDeclared: 0, pardons: 0, pardonTurns: 0 },
  difficulty: null,
  courier: null,
  lastScience: 0,
});
const cityOfVersion2 = (old: object): object => ({
  ...old,
  rally: null,
});
const LONERS_OF_VERSION_2: unknown[] = ["tribe", "founder", "worker", "wanderer", "balloon", "gyrocopter"];
const unitOfVersion2 = (old: object): object => ({
  ...old,
  waypoints: [],
  formation: null,
  autoJoin: "kind" in old && !LONERS_OF_VERSION_2.includes(old.kind),
  hurried: 0,
});

const toVersion2 = migration(
  z.looseObject({
    ...piecesOfVersion1,
    clans: z.array(clanOfVersion1),
    charts: things,
    relations: things,
    undo: z.array(z.looseObject({ ...piecesOfVersion1, clan: clanOfVersion1 })),
  }),
  (old) => ({
    ...old,
    clans: old.clans.map(clanOfVersion2),
    cities: old.cities.map(cityOfVersion2),
    units: old.units.map(unitOfVersion2),
    formations: [],
    charts: old.charts.map((chart) => ({
      ...chart,
      plan: null,
      // The turns were not kept. A grid of ones and noughts makes every memory as old as can be.
      seen: chart.sight,
      reports: [],
    })),
    relations: old.relations.map((relation) => ({
      ...relation,
      sides: [0, 1].map(() => ({ warning: null, memories: [], owes: 0, rebuffed: null, wronged: null })),
    })),
    deals: [],
    posts: [],
    pouches: [],
    undo: old.undo.map((step) => ({
      ...step,
      clan: clanOfVersion2(step.clan),
      cities: step.cities.map(cityOfVersion2),
      units: step.units.map(unitOfVersion2),
      formations: [],
    })),
  }),
);

export const MIGRATIONS: readonly Migration[] = [toVersion2];
