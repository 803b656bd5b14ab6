import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { sumBy } from "#core/maths";
import type { BotId } from "#games/clans/content/seats";
import { bundleUrl } from "./bundled";
import { hasFreeciv, playFreeciv } from "./freeciv";
import type { Played } from "./match";
import type { Row } from "./row";
import type { playClans } from "./simulation";

let baseline: ReturnType<typeof playFreeciv> | undefined;

/** So that no earlier row has compiled its code, or left it garbage. */
async function playInNewProcess(bot: BotId): ReturnType<typeof playClans> {
  const script = `
    const { playClans } = await import(${JSON.stringify(await bundleUrl())});
    console.log(JSON.stringify(await playClans("${bot}")));`;
  const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "--eval", script]);
  return JSON.parse(stdout);
}

const cityTurnsOf = (games: Played[]) => sumBy(games, ({ cityTurns }) => cityTurns);
const msEach = (...games: Played[]) => sumBy(games, ({ cpuMs }) => cpuMs) / cityTurnsOf(games);

/** The processor's time for each city-turn, against Freeciv's. */
function turnRow(key: string, atMost: number, bot: BotId): Row {
  return {
    key,
    target: { atMost },
    async measure() {
      if (!hasFreeciv())
        return {
          ratio: NaN,
          skipped: "The baseline is not installed. On Debian: apt-get install freeciv-server",
        };
      const theirs = await (baseline ??= playFreeciv());
      const ours = await playInNewProcess(bot);
      const [ms, freecivMs] = [msEach(...ours.warm), msEach(...theirs.warm)];
      return {
        ratio: ms / freecivMs,
        ms,
        cityTurns: cityTurnsOf(ours.warm),
        freecivMs,
        freecivCityTurns: cityTurnsOf(theirs.warm),
        coldRatio: msEach(ours.cold) / msEach(theirs.cold),
        coldMs: msEach(ours.cold),
      };
    },
  };
}

export const CLANS_ROWS: Row[] = [
  turnRow("clansTurn", 1, "search"),
  turnRow("clansTurnScripted", 0.25, "scripted"),
];
