import { AxeBuilder } from "@axe-core/playwright";
import { tileAt, xOf } from "#core/grid";
import { BARE, codeOf } from "#games/clans/content/ground";
import { ownUnits } from "#games/clans/rulebook/board";
import { fullMoves } from "#games/clans/rulebook/traits";
import { meet } from "#games/clans/systems/meeting";
import { lookAfresh, reveal } from "#games/clans/systems/sight";
import { foundCity } from "#games/clans/systems/cities";
import { raiseUnit } from "#games/clans/systems/units";
import { Session } from "#runtime/session";
import { SEED, SETTINGS } from "./clans/opening";
import { ClansPlayer } from "./clans/player";
import { expect, test } from "./support";

const RIDGE = 12;
const PASS = 10;

/** Open grass, but for a ridge with one pass in it. Four soldiers stand to the west of it, and an enemy to the east. */
async function beforeThePass() {
  const session = await Session.create("The pass", "clans", {
    seed: SEED,
    size: "duel",
    seats: "person,passive",
  });
  const world = session.run.state;
  const at = (x: number, y: number) => tileAt(world, x, y);
  const raise = (seat, kind, hex) => {
    const unit = raiseUnit(world, seat, kind, hex);
    return Object.assign(unit, { moves: fullMoves(unit) });
  };
  world.hexes = world.hexes.map((_, hex) => {
    const isRidge = xOf(world, hex) === RIDGE && hex !== at(RIDGE, PASS);
    return codeOf({ ...BARE, biome: "grassland", relief: isRidge ? "mountain" : "flat" });
  });
  Object.assign(world, { units: [], lairs: [], begun: true, turn: 2 });
  for (const seat of [0, 1]) {
    lookAfresh(world, seat);
    foundCity(world, raise(seat, "founder", at(6 + 20 * seat, PASS)));
  }
  meet(world, 0, 1, at(6, PASS));
  world.relations[0].stance = "war";
  raise(0, "berserker", at(10, PASS));
  raise(0, "berserker", at(9, PASS - 1));
  raise(0, "berserker", at(9, PASS + 1));
  raise(0, "archer", at(9, PASS));
  raise(1, "halberdier", at(17, PASS));
  reveal(world, 0, world.hexes.keys());
  lookAfresh(world, 0);
  world.charts[0].unread = 0;
  return { save: session.save(), at };
}

test("soldiers are linked, change shape, march through a pass and attack @long", async ({ launch }) => {
  const { save, at } = await beforeThePass();
  const game = await launch({ save, settings: SETTINGS });
  const { page } = game;
  await game.continue();
  const player = new ClansPlayer(game);
  const panel = page.locator("[data-part=selection]");
  const eastOfRidge = (view) => ownUnits(view).map(({ hex }) => xOf(view, hex) - RIDGE);

  let view = await player.view();
  await player.select(view, ownUnits(view)[0]);
  await game.button(/^Link$/).click();
  await game.button("Link with all").click();
  await expect(panel).toContainText(/Line of 4.*4 strike as 2\.8/);
  await expect(game.button("Line of 4 needs orders")).toBeVisible();
  await page.keyboard.press("3");
  await expect(panel).toContainText("Wedge of 4");
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);

  await test.step("a double click selects a soldier alone, and a click its formation", async () => {
    view = await player.view();
    const { x, y } = await player.pointAt(view, at(9, PASS));
    await page.mouse.dblclick(x, y);
    await expect(panel.getByRole("heading")).toHaveText("Archer");
    await player.clickHex(view, at(10, PASS), "left");
    await expect(panel.getByRole("heading")).toHaveText("Wedge of 4");
  });

  await test.step("one order takes them all through the pass", async () => {
    await player.clickHex(view, at(14, PASS), "right");
    view = await player.until((now) => eastOfRidge(now).includes(0));
    expect(Math.min(...eastOfRidge(view))).toBeLessThan(0);
    while (view.formations[0].duty) {
      await player.endTurn();
      view = await player.view();
    }
    expect(eastOfRidge(view).sort()).toEqual([-1, 0, 1, 2]);
    await player.selectFormation(view, view.formations[0]);
    await player.clickHex(view, at(15, PASS), "right");
    await player.until((now) => eastOfRidge(now).every((hexes) => hexes > 0));
    await player.endTurn();
  });

  await test.step("one order volleys and charges, within what the preview gave", async () => {
    view = await player.view();
    await player.selectFormation(view, view.formations[0]);
    await player.pointAt(view, at(17, PASS));
    const preview = page.locator("[data-part=hex-card]");
    await expect(preview).toContainText(/Volley.*Charge.*3 strike as 2\.3/);
    const [, least, most] = (await preview.innerText()).match(/Loses (\d+)–(\d+) of 100/)!.map(Number);
    await player.clickHex(view, at(17, PASS), "right");
    await game.button(/^The whole result/).click();
    const { health } = (await player.view()).units.find(({ seat }) => seat === 1)!;
    expect(100 - health).toBeGreaterThanOrEqual(least);
    expect(100 - health).toBeLessThanOrEqual(most);
    await expect(page.locator("[data-part=whole-result]")).toContainText(`100 to ${health}`);
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  });
});
