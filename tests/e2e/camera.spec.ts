import { zoomRightIn, zoomRightOut } from "./input/zoom";
import { VETERAN, expect, test } from "./support";

test("the camera goes with an errand, yields to the player, and points to trouble left behind", async ({
  launch,
}) => {
  const game = await launch({ settings: { ...VETERAN, gameSpeed: 2 } });
  const { page } = game;
  await game.newExpedition();
  const { camp } = await game.view();
  const campX = async () => (await game.pointOf(camp)).x;

  // With the view close in, a short walk reaches its edge.
  await page.mouse.move(640, 350);
  await zoomRightIn(game);
  const start = await campX();
  await game.clickTile(camp + 6);
  await game.until(({ cartographers }) => cartographers[0]!.stride.to === camp + 6);
  await expect.poll(campX).toBeLessThan(start - 40);

  // Sent further than the Torches will last, and then looked away from.
  await page.keyboard.press("Space");
  await page.keyboard.press("Digit0");
  await zoomRightOut(game);
  await game.clickTile(camp + 24);
  await page.keyboard.down("Shift");
  for (const rows of [8, -8]) await game.clickTile(camp + 20 + rows * (await game.view()).width);
  await page.keyboard.up("Shift");
  await game.until(({ cartographers }) => cartographers[0]!.orders.length >= 2);
  const west = await game.pointOf(camp - 15);
  await page.mouse.move(west.x, west.y);
  await zoomRightIn(game);
  const lookedAway = await campX();
  await page.keyboard.press("Space");

  await expect(game.button(/^Waiting for Torches/)).toBeVisible({ timeout: 120_000 });
  expect(await campX()).toBe(lookedAway);
  await expect(async () => {
    await page.keyboard.press("j");
    expect(await campX()).toBeLessThan(lookedAway - 500);
  }).toPass();
  await page.keyboard.press("Space");
  const { cartographers } = await game.view();
  await expect.poll(() => game.canClick(cartographers[0]!.stride.to)).toBe(true);
});
