import { setTimeout as pause } from "node:timers/promises";
import { type Row, median } from "../row";
import { megabytesOf } from "./processes";
import { LATE_REALM } from "./realm-scenes";
import { inBareWindow, inGame } from "./windows";

const SECONDS = { game: 15, bare: 3, sampled: 5 };

/** No collection is forced: this is what the system sees. */
async function megabytesAfter(seconds: number, pid: number): Promise<number> {
  await pause(seconds * 1000);
  const samples = [];
  for (let second = 0; second < SECONDS.sampled; second++)
    samples.push(await pause(1000).then(() => megabytesOf(pid)));
  return median(samples);
}

export const MEMORY: Row = {
  key: "memory",
  target: { atMost: 1.5 },
  async measure() {
    const megabytes = await inGame({ save: await LATE_REALM.save() }, async ({ game, pid }) => {
      const finish = await LATE_REALM.play(game);
      return megabytesAfter(SECONDS.game, pid).finally(finish);
    });
    const baselineMegabytes = await inBareWindow({}, ({ pid }) => megabytesAfter(SECONDS.bare, pid));
    return { ratio: megabytes / baselineMegabytes, megabytes, baselineMegabytes };
  },
};
