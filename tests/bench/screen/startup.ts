import type { Page } from "@playwright/test";
import { type Row, median } from "../row";
import { lateSave } from "../states";
import { type OpenWindow, benchProfile, inBareWindow, inGame, removeProfile } from "./windows";

/** One launch may take a third longer than the next. */
const LAUNCHES = 11;
/** Attaching a debugger would slow the start, so the page's own record is read afterwards. */
const UNDISTURBED_MS = 2000;

/** When the page had drawn, had made its mark, and was done with any long task that would have held up a click. */
function readyAt(page: Page, mark: string): Promise<number> {
  return page.evaluate(async (name) => {
    const recorded = (type: string) => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type, buffered: true });
      return observer.takeRecords();
    };
    const needed = [name, "first-contentful-paint"].flatMap((each) => performance.getEntriesByName(each));
    if (needed.length < 2) throw new Error(`The page has not both painted and marked "${name}".`);
    const ends = [...needed, ...recorded("longtask")].map(({ startTime, duration }) => startTime + duration);
    return performance.timeOrigin + Math.max(...ends);
  }, mark);
}

async function timeGame({ page, startedAt }: OpenWindow): Promise<number> {
  const settings = page.getByRole("button", { name: "Settings" });
  await settings.waitFor();
  await page.waitForFunction(() => performance.getEntriesByName("title").length > 0);
  const ms = (await readyAt(page, "title")) - startedAt;
  await settings.click();
  await page.getByRole("dialog").waitFor();
  return ms;
}

async function timeBare({ page, startedAt }: OpenWindow): Promise<number> {
  return (await readyAt(page, "ready")) - startedAt;
}

export const STARTUP: Row = {
  key: "startup",
  target: { atMost: 1.3 },
  async measure() {
    const profiles = { game: benchProfile(await lateSave("first")), bare: benchProfile() };
    const [game, bare]: [number[], number[]] = [[], []];
    try {
      for (let launch = 0; launch <= LAUNCHES; launch++) {
        game.push(await inGame({ profile: profiles.game, undisturbedMs: UNDISTURBED_MS }, timeGame));
        bare.push(await inBareWindow({ profile: profiles.bare, undisturbedMs: UNDISTURBED_MS }, timeBare));
      }
    } finally {
      Object.values(profiles).forEach(removeProfile);
    }
    const [ms, baselineMs] = [median(game.slice(1)), median(bare.slice(1))];
    return { ratio: ms / baselineMs, ms, baselineMs, firstLaunchMs: game[0], baselineFirstLaunchMs: bare[0] };
  },
};
