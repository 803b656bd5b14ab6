import { tileAt } from "#core/grid";
import { fixSeed } from "./input/opening";
import { type Game, expect, test } from "./support";

/** Clicks just inside the outer corner of the last whole tile in each corner of the map that no panel covers. */
async function clickCorners(game: Game, scale: number) {
  const { page } = game;
  const canvas = page.getByRole("application");
  const density = () =>
    canvas.evaluate((map: HTMLCanvasElement) => map.width / map.getBoundingClientRect().width);
  await expect.poll(density).toBeCloseTo(scale, 2);

  const view = await game.view();
  const box = (await canvas.boundingBox())!;
  const [origin, next] = await page.evaluate(() => [0, 1].map((x) => window.probe.toScreen({ x, y: 0 })!));
  const size = next!.x - origin!.x;
  for (const [east, south] of [
    [0, 0],
    [1, 0],
    [0, 1],
    [1, 1],
  ] as const) {
    let x = Math.floor((box.x + east * box.width - origin!.x) / size) + (east ? -1 : 1);
    const y = Math.floor((box.y + south * box.height - origin!.y) / size) + (south ? -1 : 1);
    const corner = () => ({
      x: origin!.x + (x + east) * size + (east ? -2 : 2),
      y: origin!.y + (y + south) * size + (south ? -2 : 2),
    });
    const covered = () =>
      page.evaluate((at) => document.elementFromPoint(at.x, at.y)?.role !== "application", corner());
    while (await covered()) x += east ? -1 : 1;
    await page.keyboard.press("y");
    await page.mouse.click(corner().x, corner().y);
    await expect.poll(async () => (await game.view()).standing.rally).toBe(tileAt(view, x, y));
  }
}

test("corner clicks hit the right tile at 125%, and after a live change to 150%", async ({ launch }) => {
  const game = await launch({ args: ["--force-device-scale-factor=1.25"] });
  await fixSeed(game);
  await game.newExpedition();
  await game.page.keyboard.press("Space");
  await clickCorners(game, 1.25);

  const session = await game.page.context().newCDPSession(game.page);
  const metrics = { width: 1280, height: 720, deviceScaleFactor: 1.5, mobile: false };
  await session.send("Emulation.setDeviceMetricsOverride", metrics);
  await clickCorners(game, 1.5);
});
