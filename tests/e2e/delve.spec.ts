// The Delve as part of a kingdom. Its layer and its town have specs of their own.
import { ITEMS_OF } from "#games/delve/content/items";
import type { Delve } from "#games/delve/state/delve";
import { addSite } from "#games/realm/systems/sites";
import { Session } from "#runtime/session";
import { readSave } from "#storage/save-file";
import { DelvePlayer, strikable } from "./delve/player";
import { stagedSave } from "./overlay/staged-save";
import { VETERAN, expect, test } from "./support";

/** A realm with an investigated ruin, over a Delve that lacks one common item of its first set. */
async function kingdomWithShaft() {
  let ruin = 0;
  const realmAlone = await stagedSave({}, (realm) => {
    ruin = realm.camp - 3 - 2 * realm.width;
    addSite(realm, ruin, "ruin", 1);
    realm.sites.at(-1)!.visited = true;
  });
  const below = await Session.visit(readSave(realmAlone), { game: "delve", setup: { seed: "shaft" } });
  for (const item of ITEMS_OF.farmstead.slice(1)) (below.run.state as Delve).items[item] = 1;
  const above = await Session.visit(below.toKingdom(), { game: "realm", setup: { seed: "" } });
  return { ruin, save: above.save() };
}

test("a player goes down from a ruin, digs, reopens the app mid-layer, and comes back with a boon @long", async ({
  launch,
}, info) => {
  const { ruin, save } = await kingdomWithShaft();
  let game = await launch({ save, settings: { ...VETERAN, talesExplained: ["delve"] } });
  let digger = new DelvePlayer(game);
  const see = (name: string) => game.page.screenshot({ path: info.outputPath(`${name}.png`) });

  await game.continue();
  await game.page.keyboard.press("Space");
  const left = await game.stillView();
  await game.clickTile(ruin, { button: "right" });
  await see("ruin");
  await game.button("Go down the shaft").click();

  await test.step("the first layer pays for the pick that clears it", async () => {
    await digger.turnTo("Dig");
    await game.onMap();
    expect((await digger.clearLayer()).dig.left).toBeGreaterThan(0);
    await see("stuck");
    await digger.turnTo("Workshop");
    await game.button(/^Buy Stone Pick/).click();
    await digger.until(({ pick }) => pick === "stone");
    await digger.turnTo("Dig");
    await game.onMap();
    expect(await digger.clearLayer()).toMatchObject({ dig: { left: 0 }, sets: ["farmstead"] });
    await see("cleared");
  });

  await test.step("the second is as it was left, when the app is opened again", async () => {
    const fresh = (await digger.descend()).dig;
    await digger.breakCell(strikable(fresh)[0]!);
    await game.openMenu();
    await game.stillView();
    const { dig, points, items } = await digger.view();
    expect(dig.left).toBeLessThan(fresh.left);
    await game.quit();

    game = await launch({ profile: game.profile });
    digger = new DelvePlayer(game);
    await game.continue();
    const reopened = await digger.view();
    expect(reopened).toMatchObject({ depth: 2, points, items });
    expect(reopened.dig.cells).toEqual(dig.cells);
    await see("reopened");
  });

  await test.step("its replay is drawn, and gives away that the test dealt it four items", async () => {
    await game.chooseFromMenu("Replays");
    await game
      .dialog("Replays")
      .getByRole("listitem")
      .filter({ hasText: /The Delve: Surface Crust.*1 of 66 layers/ })
      .getByRole("button", { name: /^Watch/ })
      .click();
    const bar = game.page.getByRole("region", { name: "Replay" });
    await expect(bar.getByRole("status")).toContainText("its seed and options give another start");
    await bar.getByRole("slider").press("End");
    await digger.until(({ depth }) => depth === 2);
    await game.onMap();
    await see("replay");
    await game.button("Leave replay").click();
  });

  await game.button("Back to the realm").click();
  await expect(game.page.locator("[data-part=toasts]")).toContainText(/Boon: The Farmer’s Luck.*\+5%/);
  const { figures, tick } = await game.view();
  expect(figures.workerYield.bonuses).toMatchObject([{ source: { kind: "boon", id: "farmstead" } }]);
  expect(tick, "the realm waited").toBeLessThan(left.tick + 200);
  await see("back");
});
