// Each takes a packed realm one version on. A released one is never edited, so it spells out its own values.
import { z } from "../../../protocol/zod";
import { type Migration, migration } from "../../../save/migration";

const toVersion2 = migration(z.looseObject({ seed: z.string(), tally: z.looseObject({}) }), (old) => ({
  ...old,
  shape: "kingdom",
  daily: null,
}));

export const MIGRATIONS: readonly Migration[] = [toVersion2];
