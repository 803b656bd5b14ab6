import { Ground, groundOf } from "../../sim-worker/games/realm/content/tile-code";
import type { RealmView } from "../../sim-worker/games/realm/view/types";
import { distance, tilesWhere } from "../../sim-worker/protocol/grid";
import { type Game, expect, test } from "./support";

/** Tiles in this state that can be clicked and have nothing on or beside them, nearest to camp first. */
async function openTile(game: Game, view: RealmView, ground: number, beyond: number) {
  const things = [...view.nodes, ...view.sites].map(({ tile }) => tile);
  const tiles = tilesWhere(
    view,
    (tile) =>
      groundOf(view.tiles[tile]!) === ground &&
      distance(view, view.camp, tile) >= beyond &&
      things.every((thing) => distance(view, thing, tile) > 1),
  ).sort((a, b) => distance(view, view.camp, a) - distance(view, view.camp, b));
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

  await test.step("a click on the fog charts it", async () => {
    const bar = page.getByRole("progressbar", { name: "Charted" });
    const charted = async () => Number(await bar.getAttribute("aria-valuenow"));
    const before = await charted();
    const fog = await openTile(game, await game.view(), Ground.unknown, 7.5);
    await game.clickTile(fog);
    await game.until((view) => groundOf(view.tiles[fog]!) === Ground.held);
    await expect.poll(charted).toBeGreaterThan(before);
  });

  await test.step("a worker earns Gold", async () => {
    const { nodes } = await game.until((view) => !view.offers.worker.refusal);
    await game.clickTile(nodes.find(({ kind }) => kind === "iron")!.tile);
    const hired = await game.until((view) => view.workers.length === 1);
    await game.until((view) => view.workers[0]?.carrying);
    await game.until((view) => view.purse.gold > hired.purse.gold);
  });

  await test.step("untended ground falls back to fog", async () => {
    const view = await game.until((view) => view.tiles.some((code) => groundOf(code) === Ground.lost));
    expect(view.held).toBeLessThan(view.charted);
  });

  await test.step("a tower takes it back", async () => {
    const view = await game.until((view) => !view.offers.tower.refusal, 150_000);
    await page.keyboard.press("t");
    await game.clickTile(await openTile(game, view, Ground.held, 2));
    await game.until(({ towers, held }) => towers[0]?.state === "lit" && held > view.held);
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
