import { AxeBuilder } from "@axe-core/playwright";
import { playTurns } from "#cli/turns";
import { happinessOf } from "#games/clans/rulebook/happiness";
import { postMarkets } from "#games/clans/systems/deals";
import { meet } from "#games/clans/systems/meeting";
import { changeGround } from "#games/clans/systems/sight";
import { Session } from "#runtime/session";
import { AUTOPLAY } from "../support/autoplay";
import { SEED, SETTINGS } from "./clans/opening";
import { ClansPlayer } from "./clans/player";
import { expect, test } from "./support";

/** An early duel, in which the player's capital stands on Amber and the other clan is rich. */
async function withAmberToSell() {
  const setup = { seed: SEED, size: "duel", seats: "person,scripted", clans: "ironhold,goldvein" };
  const session = await Session.create("Trader", "clans", setup);
  playTurns(session, AUTOPLAY.clans, { turns: 4 });
  const world = session.run.state;
  const { hex } = world.cities.find(({ seat }) => seat === 0);
  changeGround(world, hex, { resource: "amber" });
  meet(world, 0, 1, hex);
  world.clans[1].gold = 400;
  postMarkets(world, 0, 1);
  return session.save();
}

test("a luxury sold by real input brings Gold, and costs its happiness @long", async ({ launch }, info) => {
  const game = await launch({ save: await withAmberToSell(), settings: SETTINGS });
  await game.continue();
  const player = new ClansPlayer(game);
  const before = await player.view();
  const readout = (id: string) => game.page.locator(`[data-readout=${id}]`);
  const happiness = happinessOf(before).total;
  await expect(readout("happiness")).toContainText(`+${happiness}`);

  await game.page.keyboard.press("c");
  const page = game.dialog(/^Clans$/);
  const verdict = page.locator("[data-part=verdict]").getByRole("status");
  await page.getByRole("button", { name: "Amber" }).click();
  await page.getByRole("textbox", { name: "Gold that they give now" }).fill("300");
  await expect(verdict).toContainText("They would agree if you gave Amber for");
  await page.getByRole("button", { name: "Make it even" }).click();
  await expect(verdict).toHaveText("They would accept.");
  const price = Number(await page.getByRole("textbox", { name: "Gold that they give now" }).inputValue());
  expect(price).toBeGreaterThan(0);
  await page.getByRole("button", { name: "Strike the deal" }).dblclick();
  await expect(page.locator("[data-part=deals]")).toContainText("20 turns left");
  await game.page.screenshot({ path: info.outputPath("sold.png") });
  const { violations } = await new AxeBuilder({ page: game.page }).setLegacyMode().analyze();
  expect(violations).toEqual([]);

  await game.button("Back to the map").click();
  await expect(readout("gold")).toContainText(String(before.clan.gold + price));
  await expect(readout("happiness")).toContainText(`+${happiness - 4}`);
});
