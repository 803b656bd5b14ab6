import { type Tile, distance, tilesWhere } from "#core/grid";
import { Ground, groundOf } from "#games/realm/content/tile-code";
import type { RealmView } from "#games/realm/view/types";
import { type Game, expect, test } from "./support";

function tilesOf(view: RealmView, ground: number) {
  return tilesWhere(view, (tile) => groundOf(view.tiles[tile]!) === ground);
}

/** The nearest of these tiles that can be clicked, and has nothing on or beside it. */
async function openTile(game: Game, view: RealmView, among: Tile[], near: Tile) {
  const things = [view.camp, ...[...view.nodes, ...view.sites].map(({ tile }) => tile)];
  const tiles = among
    .filter((tile) => things.every((thing) => distance(view, thing, tile) > 1))
    .sort((a, b) => distance(view, near, a) - distance(view, near, b));
  for (const tile of tiles) if (await game.canClick(tile)) return tile;
  throw new Error("There is no such tile in view.");
}

test("a newcomer charts, gathers and builds, sees the fog return, and comes back to the same kingdom", async ({
  launch,
}) => {
  const game = await launch({ settings: { gameSpeed: 2 } });
  const { page } = game;
  await expect(game.button("Continue")).toHaveCount(0);
  await page.getByRole("textbox", { name: "Seed" }).fill("core loop");
  await game.newExpedition();
  await game.button("Got it!").click();
  // The guide stops the game at the first lost ground, whichever step that falls in.
  const lossExplained = game.button("Go on").click({ timeout: 0 });

  await test.step("a click on the fog charts it", async () => {
    const bar = page.getByRole("progressbar", { name: "Charted" });
    const charted = async () => Number(await bar.getAttribute("aria-valuenow"));
    const before = await charted();
    const start = await game.view();
    const far = tilesOf(start, Ground.unknown).filter((tile) => distance(start, start.camp, tile) >= 7.5);
    const fog = await openTile(game, start, far, start.camp);
    await game.clickTile(fog);
    await game.until((view) => groundOf(view.tiles[fog]!) === Ground.held);
    await expect.poll(charted).toBeGreaterThan(before);
  });

  await test.step("a worker earns Gold", async () => {
    const { nodes } = await game.until((view) => !view.offers.worker.refusal && view.drops.length === 0);
    await game.clickTile(nodes.find(({ kind }) => kind === "iron")!.tile);
    const hired = await game.until((view) => view.workers.length === 1);
    await game.until((view) => view.purse.gold > hired.purse.gold);
  });

  await test.step("untended ground falls back to fog", async () => {
    const view = await game.until((view) => view.tiles.some((code) => groundOf(code) === Ground.lost));
    expect(view.held).toBeLessThan(view.charted);
    await lossExplained;
  });

  await test.step("a tower takes it back", async () => {
    const view = await game.until((view) => !view.offers.tower.refusal, 150_000);
    const fromCamp = (tile: Tile) => distance(view, view.camp, tile);
    const [lost] = tilesOf(view, Ground.lost).sort((a, b) => fromCamp(a) - fromCamp(b));
    const campGround = tilesOf(view, Ground.held).filter((tile) => fromCamp(tile) <= 3);
    await page.keyboard.press("t");
    await game.clickTile(await openTile(game, view, campGround, lost!));
    await game.until(
      ({ towers, tiles }) => towers[0]?.state === "lit" && groundOf(tiles[lost!]!) === Ground.held,
    );
  });

  await game.openMenu();
  const left = await game.stillView();
  await game.quit();

  // How to Play holds the game, so the kingdom can be seen just as it was loaded.
  game.changeSettings({ seenHowToPlay: false });
  const again = await launch({ profile: game.profile });
  await again.continue();
  expect(await again.view()).toEqual(left);
  await again.button("Got it!").click();
  await again.until((view) => view.tick > left.tick);
});
