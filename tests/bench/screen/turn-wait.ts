import { setTimeout as pause } from "node:timers/promises";
import { type Page, expect } from "@playwright/test";
import type { ClansView } from "#games/clans/view/types";
import { watching } from "#tests/e2e/support/tale";
import { type Row, median } from "../row";
import { lateClansSave } from "../states";
import { inGame } from "./windows";

const TURNS = 15;
const END_TURN = "[data-action=endTurn]";
/** Long enough for an offer to open its page, and for the next press not to be taken for half of a double click. */
const LULL_MS = 1000;

/**
 * From the next press of End Turn to the first frame in which the player may give orders again, and to the first in
 * which the map has also played out what they saw happen.
 */
function timeNextTurn(button: string) {
  const view = () => window.probe.view() as ClansView;
  const { turn, seat } = view();
  const isBack = () =>
    view().result !== null || !view().isWatched || (view().turn > turn && view().toMove === seat);
  const timed = new Promise<{ waitMs: number; playedOutMs: number }>((resolve) => {
    let pressedAt: number;
    let waitMs: number | undefined;
    document
      .querySelector(button)!
      .addEventListener("click", ({ timeStamp }) => (pressedAt = timeStamp), { once: true });
    requestAnimationFrame(function frame() {
      if (waitMs === undefined && isBack()) waitMs = performance.now() - pressedAt;
      const isPlayingOut = document.querySelector("[data-part=clans-stage][aria-busy=true]");
      if (waitMs === undefined || isPlayingOut) requestAnimationFrame(frame);
      else resolve({ waitMs, playedOutMs: performance.now() - pressedAt });
    });
  });
  return { timed };
}

async function clearTheWay(page: Page) {
  await pause(LULL_MS);
  await expect(async () => {
    if (await page.getByRole("dialog").first().isVisible()) await page.keyboard.press("Escape");
    await page.locator(END_TURN).click({ trial: true, timeout: LULL_MS });
  }).toPass({ timeout: 60_000 });
}

/** The median, in seconds. */
export const TURN_WAIT: Row = {
  key: "clansWait",
  target: { atMost: 1 },
  measure: async () =>
    inGame({ save: await lateClansSave() }, async ({ game, page }) => {
      const { view } = watching<ClansView>(game);
      const { turn: fromTurn } = await view();
      const times = [];
      for (let now; (now = await view()).turn < fromTurn + TURNS && !now.result && now.isWatched;) {
        await clearTheWay(page);
        const waiting = await page.evaluateHandle(timeNextTurn, END_TURN);
        await page.locator(END_TURN).click();
        times.push(await waiting.evaluate(({ timed }) => timed));
      }
      const waits = times.map(({ waitMs }) => waitMs);
      return {
        ratio: median(waits) / 1000,
        medianMs: median(waits),
        worstMs: Math.max(...waits),
        playedOutMs: median(times.map(({ playedOutMs }) => playedOutMs)),
        fromTurn,
        turns: times.length,
      };
    }),
};
