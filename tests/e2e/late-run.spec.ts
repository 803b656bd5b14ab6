import { fileURLToPath } from "node:url";
import { loadSession } from "#cli/files";
import { type Tile, distance, neighbours, stepsBetween } from "#core/grid";
import { SUB_UNITS } from "#games/realm/content/currencies";
import { ROUTE } from "#games/realm/content/folk";
import type { Realm } from "#games/realm/state/realm";
import type { RealmView, SiteView } from "#games/realm/view/types";
import { alongStride } from "#screens/realm/controls/locate";
import { centreOf } from "#stage/geometry";
import { english } from "#tests/support/english";
import { isHeld, nearestTo } from "./input/opening";
import { zoomRightOut } from "./input/zoom";
import { type Game, VETERAN, expect, test } from "./support";

const LATE_SAVE = fileURLToPath(new URL("../fixtures/saves/v1-late.cfsave", import.meta.url));

/** The late fixture with no order or choice left over, and Gold for a merchant whatever the bot last bought. */
async function lateSave() {
  const session = await loadSession(LATE_SAVE);
  const { run } = session;
  const view = () => run.rules.view(run.state) as RealmView;
  for (const { id } of view().cartographers) run.order({ type: "halt", unit: id });
  while (run.order({ type: "declineRelics" }) === null);
  (run.state as Realm).purse.gold += 10 * view().offers.merchant.price.gold! * SUB_UNITS;
  return session.save();
}

async function clickable(game: Game, tiles: Tile[]) {
  const can = await Promise.all(tiles.map((tile) => game.canClick(tile)));
  return tiles.filter((_, index) => can[index]);
}

function fromParty(view: RealmView, tile: Tile) {
  return Math.min(...view.cartographers.map(({ stride }) => distance(view, stride.to, tile)));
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
  const joined = view.routes.flatMap(({ from, to }) =>
    [from.tile, to.tile].includes(view.camp) ? [from.tile, to.tile] : [],
  );
  const reached = new Set([view.camp]);
  for (const tile of reached) {
    for (const next of neighbours(view, tile)) if (isHeld(view, next)) reached.add(next);
  }
  const open = [...view.towers, ...view.nodes]
    .map(({ tile }) => tile)
    .filter((tile) => !joined.includes(tile) && stepsBetween(view, view.camp, tile) > ROUTE.shortest);
  const end = nearestTo(
    view,
    view.camp,
    await clickable(
      game,
      open.filter((tile) => reached.has(tile)),
    ),
  );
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
    const spots = await clickable(
      game,
      view.shadows.map(({ stride }) => stride.to),
    );
    const spot = spots.toSorted((a, b) => fromParty(view, a) - fromParty(view, b))[0] ?? view.camp;
    const unitIn = await pickNearest(game, view, spot);
    // Paused between two tiles, a shadow is clicked where it is drawn.
    const tick = await game.page.evaluate(() => window.probe.tick()!);
    const stride = view.shadows.find((shadow) => shadow.stride.to === spot)?.stride;
    const drawn = stride ? alongStride(view, stride, tick) : centreOf(view, spot);
    const at = await game.page.evaluate((point) => window.probe.toScreen(point)!, drawn);
    await game.page.mouse.click(at.x, at.y);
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

/** A shadow may interrupt it, so it too may take a few tries. */
async function investigateRuin(game: Game) {
  const isOpen = (view: RealmView, { kind, state, tile }: SiteView) =>
    kind === "ruin" && state === "ready" && isHeld(view, tile);
  const view = await game.until((now) => now.sites.some((site) => isOpen(now, site)));
  const ruins = await clickable(
    game,
    view.sites.filter((site) => isOpen(view, site)).map(({ tile }) => tile),
  );
  const ruin = ruins.toSorted((a, b) => fromParty(view, a) - fromParty(view, b))[0]!;
  const isDone = ({ sites }: RealmView) => sites.find(({ tile }) => tile === ruin)?.state === "resting";
  await expect(async () => {
    const unitIn = await pickNearest(game, await game.view(), ruin);
    const isSent = (now: RealmView) => unitIn(now).orders[0]?.kind === "investigate";
    await game.clickTile(ruin);
    await game.until((now) => isSent(now) || isDone(now), 5000);
    expect(isDone(await game.until((now) => !isSent(now)))).toBe(true);
  }).toPass({ timeout: 150_000 });
  const after = await game.view();
  if (after.relicOffer.length === 0) return;
  // The choice waits as a button while a wave is on its way.
  const waiting = game.button("Choose a relic");
  const relic = game.page.getByRole("dialog").locator("[data-part=relic]").first();
  await expect(waiting.or(relic)).toBeVisible();
  if (await waiting.isVisible()) await waiting.click();
  await relic.click();
  if (after.relics.length >= after.figures.relicSlots.value) {
    await expect(game.page.getByRole("dialog")).toContainText("Give up which relic");
    await relic.click();
  }
  await game.until(({ relics }) => relics.includes(after.relicOffer[0]!));
}

test("a late run draws a route, fights a shadow, investigates a ruin and Ascends @long", async ({
  launch,
}) => {
  test.slow();
  const game = await launch({ save: await lateSave(), settings: { ...VETERAN, gameSpeed: 2 } });
  const { page } = game;
  await game.continue();
  await page.keyboard.press("Space");
  const { ascensions, purse } = await game.view();

  await page.mouse.move(640, 350);
  await zoomRightOut(game);

  await test.step("route", () => drawRoute(game));
  await page.keyboard.press("Space");
  await test.step("shadow", () => fightShadow(game));
  await test.step("ruin", () => investigateRuin(game));

  await game.button("Ascend").click();
  await game.button("Ascend now").click();
  const ascended = await game.until(({ phase }) => phase === "ascended");
  expect(ascended.purse.cp).toBeGreaterThanOrEqual(purse.cp + ascended.ascension.cp);
  await game.button(english.seeing.recap.onward).click();
  await page.getByRole("tab", { name: english.greatMap.tabs.house }).click();
  await game.button("Set out").click();
  const next = await game.until((view) => view.ascensions === ascensions + 1 && view.phase === "playing");
  expect(next.region).toBe(ascended.greatMap!.destinations[0]!.region);
});
