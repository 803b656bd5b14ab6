import { setTimeout as pause } from "node:timers/promises";
import { GAME_IDS } from "#games/catalogue";
import { withOrangery } from "#tests/e2e/overlay/tale-saves";
import { switchTo } from "#tests/e2e/support/switching";
import { withClans } from "#tests/support/saves";
import { type Row, median } from "../row";
import { lateSave } from "../states";
import { heapsOf } from "./heaps";
import { megabytesOf } from "./processes";
import { keepPuttingOffRelics } from "./realm-scenes";
import { inGame } from "./windows";

const SWITCHES = { early: GAME_IDS.length, late: 8 * GAME_IDS.length };
/** Long enough for a game to have painted what is in view, and for the system to be given back what was freed. */
const SECONDS = { inEachGame: 1, settling: 10, sampled: 5 };

/** What the system sees after eight rounds of every game, against that after one. Each is weighed in the realm. */
export const SWITCH_GROWTH: Row = {
  key: "switchGrowth",
  target: { atMost: 1.1 },
  measure: async () =>
    inGame({ save: withClans(await withOrangery(await lateSave("first"))) }, async ({ game, page, pid }) => {
      await keepPuttingOffRelics(game);
      let switches = 0;
      const weighAfter = async (goal: number) => {
        while (switches < goal) {
          await switchTo(game, GAME_IDS[++switches % GAME_IDS.length]!);
          await pause(SECONDS.inEachGame * 1000);
        }
        await pause(SECONDS.settling * 1000);
        const samples = [];
        for (let second = 0; second < SECONDS.sampled; second++)
          samples.push(await pause(1000).then(() => megabytesOf(pid)));
        const { megabytes: liveHeap, nodes, listeners } = await heapsOf(page);
        return { megabytes: median(samples), liveHeap, nodes, listeners };
      };
      const early = await weighAfter(SWITCHES.early);
      const late = await weighAfter(SWITCHES.late);
      return { ratio: late.megabytes / early.megabytes, early, late };
    }),
};
