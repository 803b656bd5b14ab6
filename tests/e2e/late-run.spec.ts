import { fileURLToPath } from "node:url";
import type { RealmView } from "../../sim-worker/games/realm/view/types";
import { type Tile, distance, stepsBetween } from "../../sim-worker/protocol/grid";
import { isHeld, nearestTo } from "./input/opening";
import { zoomRightOut } from "./input/zoom";
import { type Game, VETERAN, expect, test } from "./support";

const LATE_SAVE = fileURLToPath(new URL("../fixtures/saves/v1-late.cfsave", import.meta.url));

async function clickable(game: Game, tiles: Tile[]) {
  const can = await Promise.all(tiles.map((tile) => game.canClick(tile)));
  return tiles.filter((_, index) => can[index]);
}

/** Selects by key the cartographer who is nearest the tile, and returns a way to find them in later views. */
async function pickNearest(game: Game, view: RealmView, tile: Tile) {
  const [unit] = view.cartographers
    .filter(({ doing }) => doing !== "fallen")
    .toSorted((a, b) => distance(view, a.stride.to, tile) - distance(view, b.stride.to, tile));
  await game.page.keyboard.press(String(unit!.number));
  return (later: RealmView) => later.cartographers.find(({ id }) => id === unit!.id)!;
}

async function drawRoute(game: Game) {
  const view = await game.view();
  const served = new Set(view.routes.flatMap(({ from, to }) => [from.tile, to.tile]));
  const open = view.towers
    .map(({ tile }) => tile)
    .filter((tile) => isHeld(view, tile) && !served.has(tile) && stepsBetween(view, view.camp, tile) > 5);
  const end = nearestTo(view, view.camp, await clickable(game, open));
  const [from, to] = [await game.pointOf(view.camp), await game.pointOf(end)];
  await game.page.mouse.move(from.x, from.y);
  await game.page.mouse.down();
  await game.page.mouse.move(to.x, to.y, { steps: 4 });
  await expect(game.page.getByText("Round trip")).toBeVisible();
  await game.page.mouse.up();
  await game.until(({ routes }) =>
    routes.some((route) => route.from.tile === view.camp && route.to.tile === end),
  );
}

/** A tower may finish a shadow before the cartographer gets there, so it may take a few. */
async function fightShadow(game: Game) {
  const { keyboard } = game.page;
  await expect(async () => {
    await game.until(({ shadows }) => shadows.length > 0);
    await keyboard.press("Space");
    const view = await game.view();
    const party = view.cartographers.map(({ stride }) => stride.to);
    const reach = (tile: Tile) => distance(view, tile, nearestTo(view, tile, party));
    const spots = await clickable(
      game,
      view.shadows.map(({ stride }) => stride.to),
    );
    const spot = spots.toSorted((a, b) => reach(a) - reach(b))[0] ?? view.camp;
    const unitIn = await pickNearest(game, view, spot);
    await game.clickTile(spot);
    const [order] = unitIn(
      await game.until((now) => unitIn(now).orders[0]?.kind === "attack", 3000).catch(() => view),
    ).orders;
    await keyboard.press("Space");
    const foe = order?.kind === "attack" ? order.shadow : undefined;
    let fought = false;
    const after = await game.until((now) => {
      fought ||= foe !== undefined && unitIn(now).doing === "fighting";
      return !now.shadows.some(({ id }) => id === foe);
    });
    expect(fought).toBe(true);
    expect(after.tally.shadowsBanished).toBeGreaterThan(view.tally.shadowsBanished);
  }).toPass({ timeout: 150_000 });
}

async function investigateRuin(game: Game) {
  const isOpen = ({ kind, state }: RealmView["sites"][number]) => kind === "ruin" && state === "ready";
  const view = await game.until(({ sites }) => sites.some(isOpen));
  const ruins = await clickable(
    game,
    view.sites.filter(isOpen).map(({ tile }) => tile),
  );
  const ruin = nearestTo(view, view.cartographers[0]!.stride.to, ruins);
  const unitIn = await pickNearest(game, view, ruin);
  await game.clickTile(ruin);
  await game.until((now) => unitIn(now).orders[0]?.kind === "investigate");
  const after = await game.until(({ sites }) => sites.find(({ tile }) => tile === ruin)?.state === "resting");
  if (after.relicOffer.length === 0) return;
  await game.page.getByRole("dialog").getByRole("listitem").getByRole("button").first().click();
  await game.until(({ relics }) => relics.length > view.relics.length);
}

test("a late run draws a route, fights a shadow, investigates a ruin and Ascends", async ({ launch }) => {
  const game = await launch({ save: LATE_SAVE, settings: { ...VETERAN, gameSpeed: 2 } });
  const { page } = game;
  await game.continue();
  const { ascensions, purse } = await game.view();

  await page.mouse.move(640, 350);
  await zoomRightOut(game);

  await test.step("route", () => drawRoute(game));
  await test.step("shadow", () => fightShadow(game));
  await test.step("ruin", () => investigateRuin(game));

  await game.button("Ascend").click();
  await game.button("Ascend now").click();
  const ascended = await game.until(({ phase }) => phase === "ascended");
  expect(ascended.purse.cp).toBeGreaterThanOrEqual(purse.cp + ascended.ascension.cp);
  await page.getByRole("button", { name: /^Set out/ }).click();
  const next = await game.until((view) => view.ascensions === ascensions + 1 && view.phase === "playing");
  expect(next.region).toBe(ascended.ascension.next.region);
});
