// Each migration takes a packed world one version on. A released one is never edited, so it spells out its own values.
import { z } from "#core/zod";
import { type Migration, migration } from "#engine/migration";

const things = z.array(z.looseObject({}));
const piecesOfVersion1 = { cities: things, units: things };

const clanOfVersion2 = (old: object): object => ({
  ...old,
  difficulty: null,
});
const cityOfVersion2 = (old: object): object => ({
  ...old,
  rally: null,
});
const unitOfVersion2 = (old: object): object => ({
  ...old,
  waypoints: [],
});

const toVersion2 = migration(
  z.looseObject({
    ...piecesOfVersion1,
    clans: things,
    charts: things,
    relations: things,
    undo: z.array(z.looseObject({ ...piecesOfVersion1, clan: z.looseObject({}) })),
  }),
  (old) => ({
    ...old,
    clans: old.clans.map(clanOfVersion2),
    cities: old.cities.map(cityOfVersion2),
    units: old.units.map(unitOfVersion2),
    charts: old.charts.map((chart) => ({
      ...chart,
      plan: null,
    })),
    relations: old.relations.map((relation) => ({
      ...relation,
    })),
    undo: old.undo.map((step) => ({
      ...step,
      clan: clanOfVersion2(step.clan),
      cities: step.cities.map(cityOfVersion2),
      units: step.units.map(unitOfVersion2),
    })),
  }),
);

export const MIGRATIONS: readonly Migration[] = [toVersion2];
