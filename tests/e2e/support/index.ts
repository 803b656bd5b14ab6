import { rmSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { type DesktopGame, type LaunchOptions, launchDesktop } from "./desktop";

export { expect };
export * from "./desktop";
export { Game } from "./game";

/** `launch` starts the real app. Whatever it started is ended with the test, which fails on any console error. */
export const test = base.extend<{ launch: (options?: LaunchOptions) => Promise<DesktopGame> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async launch({}, use, info) {
    const games: DesktopGame[] = [];
    await use(async (options) => {
      games.push(await launchDesktop(options));
      return games.at(-1)!;
    });
    for (const [index, { app, page }] of games.entries()) {
      if (info.status !== info.expectedStatus) {
        await page
          .screenshot({ path: info.outputPath(`window-${index}.png`), timeout: 10_000 })
          .catch(() => {});
      }
      await app.evaluate(({ app }) => app.exit()).catch(() => {});
      await app.close().catch(() => {});
    }
    for (const { profile } of games) rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    expect(games.flatMap((game) => game.errors)).toEqual([]);
  },
});
