// Each takes a packed realm one version on. A released one is never edited, so it spells out its own values.
import { recordOf } from "../../../protocol/records";
import { z } from "../../../protocol/zod";
import { type Migration, migration } from "../../../save/migration";

const SERIES_OF_VERSION_2 = [
  ...["charted", "held", "gold", "knowledge", "torches", "influence"],
  ...["goldIncome", "knowledgeIncome", "torchIncome", "influenceIncome"],
  ...["cartographers", "workers", "merchants", "towers"],
  ...["cartographersLost", "workersLost", "merchantsLost", "towersLost"],
];

const toVersion2 = migration(z.looseObject({ seed: z.string(), tally: z.looseObject({}) }), (old) => ({
  ...old,
  shape: "kingdom",
  daily: null,
  chronicle: [],
  history: {
    every: 100,
    ticks: "",
    series: recordOf(SERIES_OF_VERSION_2, () => ""),
    peaks: recordOf(SERIES_OF_VERSION_2, () => 0),
  },
  records: {},
}));

export const MIGRATIONS: readonly Migration[] = [toVersion2];
