import { disc } from "#core/grid";
import { Run } from "#engine/run";
import { newProfile } from "#games/catalogue";
import { REGIONS } from "#games/realm/content/regions";
import { Ground } from "#games/realm/content/tile-code";
import { realmGame } from "#games/realm/definition";
import { standingAt } from "#games/realm/systems/entities";
import { Session } from "#runtime/session";
import { craftSites } from "#screens/realm/controls/craft-sites";
import { VETERAN, expect, test } from "./support";

/** The start of a run in the desert, with ground held beyond the camp's well, and the cartographer up the caravan's road. */
function desertSave() {
  const profile = { ...newProfile(), ascensions: REGIONS.goldenExpanse.fromAscensions };
  const realm = realmGame.start({ seed: "natures", errand: "caravan" }, profile);
  const post = realm.errand.road[5]!;
  for (const tile of [...disc(realm, realm.camp, 14), ...disc(realm, post, 9)]) {
    realm.land.ground[tile] = Ground.held;
    realm.land.locked[tile] = 1;
  }
  realm.cartographers[0]!.stride = standingAt(realm, post);
  const run = new Run(realmGame, realm);
  return Session.takeOver({ name: "Desert", id: "realm", game: realmGame, run, edited: false }).save();
}

test("a player digs a cistern, and escorts the caravan", async ({ launch }) => {
  const game = await launch({ save: desertSave(), settings: { ...VETERAN, gameSpeed: 2 } });
  const { page } = game;
  const errand = page.getByRole("region", { name: "The Crown’s errand" });
  await game.continue();
  await expect(errand).toContainText("It will not move without an escort.");
  await expect(page.getByRole("group", { name: "Sunglass" })).toBeVisible();
  await expect(page.getByRole("group", { name: "Pearls" })).toBeHidden();

  await page.keyboard.press("Space");
  const start = await game.stillView();
  const sites = craftSites(start);
  const inReach = await Promise.all(sites.map((tile) => game.canClick(tile)));
  const site = sites[inReach.indexOf(true)]!;
  await page.getByRole("button", { name: /^Cistern/ }).click();
  const { x, y } = await game.pointOf(site);
  await page.mouse.move(x, y, { steps: 2 });
  await expect(page.locator("[data-part=aim]")).toContainText(/Parched tiles watered\s*[1-9]/);
  await page.mouse.click(x, y);
  await game.until(({ outworks }) => outworks.some(({ kind, tile }) => kind === "cistern" && tile === site));

  const caravan = start.wayfarers.find(({ kind }) => kind === "caravan")!;
  await errand.getByRole("button", { name: "Waystation 1" }).click();
  await expect.poll(() => game.canClick(caravan.stride.to)).toBe(true);
  await expect(async () => {
    const point = await game.pointOf(caravan.stride.to);
    await page.mouse.move(point.x, point.y, { steps: 2 });
    await expect(page.locator("[data-part=aim]")).toContainText("Escort them", { timeout: 1000 });
  }).toPass();
  await game.clickTile(caravan.stride.to);
  await expect(page.locator("[data-part=selection]")).toContainText("Caravan");
  await page.keyboard.press("Space");
  await game.until(({ wayfarers }) =>
    wayfarers.some(({ id, stride }) => id === caravan.id && stride.to !== caravan.from),
  );
  await expect(errand).toContainText("Under escort.");
});
