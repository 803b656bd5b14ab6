import { expect } from "@playwright/test";
import type { Game } from "./game";

/** Reads the view of a game other than the realm. */
export function watching<View>({ page }: Game) {
  const view = () => page.evaluate(() => window.probe.view()) as Promise<View>;
  return {
    view,
    async until(condition: (view: View) => unknown) {
      let latest!: View;
      const holds = async () => Boolean((latest = await view()) && condition(latest));
      await expect.poll(holds, { intervals: [40], message: String(condition) }).toBe(true);
      return latest;
    },
    onScreen: async (point: { x: number; y: number }) =>
      (await page.evaluate((at) => window.probe.toScreen(at), point))!,
  };
}
