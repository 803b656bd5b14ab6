// The bands that the Clans are tuned to, in the parts that can be measured alone.
import { type Sides, duelsOf, tallyDuels } from "#engine/arena";
import { type Balance, type Band, finding, inParts, seedsFrom } from "#engine/balance";
import { USUAL_BOT } from "../content/seats";
import { DIFFICULTY_IDS } from "../content/setup";
import { type Job, clansArena } from "./duels";
import { tableBands } from "./tables";

/** A band on the first side's share of its duels with the second. */
interface Match {
  key: string;
  sides: Sides;
  band: Band;
  /** How many maps it is played on, if not one for each seed. */
  maps?: (seeds: number) => number;
}

const DUELS: Match[] = [
  // The bots are close, so the usual 50 seeds must give 200 duels.
  {
    key: "searchBeats.scripted",
    sides: ["search", "scripted"],
    band: [0.6, null],
    maps: (seeds) => 2 * seeds,
  },
  { key: "scriptedBeats.passive", sides: ["scripted", "passive"], band: [1, null] },
  { key: "scriptedBeats.raider", sides: ["scripted", "raider"], band: [0.7, null] },
  // Both games of a map should be one and the same, which a few maps show as well as many.
  {
    key: "searchBeats.itself",
    sides: ["search", "search"],
    band: [0.5, 0.5],
    maps: (seeds) => Math.min(seeds, 5),
  },
];

const STEPS_UP: Match[] = DIFFICULTY_IDS.slice(1).map((id, below) => ({
  key: `${id}Beats.${DIFFICULTY_IDS[below]}`,
  sides: [`${USUAL_BOT}:${id}`, `${USUAL_BOT}:${DIFFICULTY_IDS[below]}`],
  band: [0.65, null],
}));

function matchBands(matches: Match[]): Balance<Job> {
  return {
    jobsFor: (seeds, prefix) =>
      matches.flatMap(({ key, sides, maps }) =>
        duelsOf(clansArena, sides, seedsFrom(prefix, maps?.(seeds) ?? seeds)).map((duel) => ({
          ...duel,
          match: key,
        })),
      ),
    judge: (played) =>
      matches.map(({ key, band }) => {
        const reports = played
          .filter((job) => "match" in job && job.match === key)
          .flatMap(({ results }) => results);
        return finding(key, "share", band, tallyDuels(clansArena, reports).share);
      }),
  };
}

/** The longest games come first, so that no core is left alone with one at the end. */
export const clansBalance = inParts({
  tables: tableBands,
  duels: matchBands(DUELS),
  difficulties: matchBands(STEPS_UP),
});
