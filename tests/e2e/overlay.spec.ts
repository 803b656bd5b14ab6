import { english } from "../support/english";
import { stagedSave } from "./overlay/staged-save";
import { VETERAN, expect, test } from "./support";

const { content, kit, realm, shell } = english;

test("the panels give their orders, and say why when one is refused", async ({ launch }) => {
  const game = await launch({ save: await stagedSave(), settings: { ...VETERAN, toasts: false } });
  const { page } = game;
  await game.continue();
  await game.button("Pause").click();
  const before = await game.stillView();

  await page.getByRole("tab", { name: "Upgrades" }).click();
  const card = (name: string) => page.getByRole("tabpanel").getByRole("button", { name });
  await card(content.upgrades.swiftBoots.name).click();
  const after = await game.until(({ upgrades }) => upgrades.swiftBoots.level === 1);
  expect(after.purse.gold).toBeCloseTo(before.purse.gold - before.upgrades.swiftBoots.price.gold!);
  await expect(page.getByRole("group", { name: "Gold" })).toContainText(
    Math.floor(after.purse.gold).toLocaleString("en-GB"),
  );

  // The reason shows only briefly, so a slow machine may have to ask again.
  await expect(async () => {
    await card(content.upgrades.territoryLock.name).click({ force: true });
    await expect(page.locator("[data-part=aside]")).toContainText("Influence", { timeout: 2000 });
  }).toPass();

  await page.getByRole("tab", { name: "Specialise" }).click();
  await card(`Learn ${content.callings.mapper.name}`).click();
  await game.until(({ cartographers }) => cartographers[0]!.calling === "mapper");

  await page.getByRole("tab", { name: "Routes" }).click();
  await card(realm.routes.addMerchant).click();
  await game.until(({ merchants }) => merchants.length === 2);
  await card(realm.routes.close).click();
  expect((await game.view()).routes).toHaveLength(1);
  await card(realm.routes.reallyClose).click();
  await game.until(({ routes }) => routes.length === 0);

  await game.button(kit.dock.fold).click();
  await game.button(realm.torches.buy).click();
  await page.getByRole("slider", { name: realm.standing.torchFloor }).click();
  await game.until(({ standing }) => standing.torchFloor > 0);

  await game.clickTile(before.towers[0]!.tile, { button: "right" });
  await game.button(realm.actions.douse).click();
  await game.until(({ towers }) => towers[0]!.state === "doused");
  await page.getByRole("button", { name: content.forks.wide.name }).click();
  await game.until(({ towers }) => towers[0]!.level === 2 && towers[0]!.fork === "wide");
});

test("a dialog holds the game and the focus, and its settings apply at once", async ({ launch }) => {
  const game = await launch({ save: await stagedSave() });
  const { page } = game;
  await game.continue();
  const opener = game.button("Menu");
  await page.keyboard.press("Tab");
  await opener.press("Enter");
  await expect(game.dialog("Menu")).toBeVisible();
  const { tick } = await game.stillView();
  const stops = await game.dialog("Menu").getByRole("button").count();
  for (const key of ["Tab", "Shift+Tab"]) {
    for (let press = 0; press < stops; press++) await page.keyboard.press(key);
    await expect(game.button(shell.menu.resume)).toBeFocused();
  }

  await game.dialog("Menu").getByRole("button", { name: "Settings" }).click();
  const rootStyle = (name: string) =>
    page.evaluate((name) => getComputedStyle(document.documentElement).getPropertyValue(name), name);
  const usualGood = await rootStyle("--good");
  await page.getByRole("radio", { name: shell.settings.choices.palette.deuteranopia }).click();
  expect(await rootStyle("--good")).not.toBe(usualGood);
  await page.getByRole("slider", { name: shell.settings.names.uiScale }).press("End");
  await expect.poll(() => rootStyle("font-size")).toBe("24px");
  await page.getByRole("radio", { name: shell.settings.choices.numberFormat.scientific }).click();
  await expect(page.locator("[data-part=purse]").first()).toContainText(/\d\.\d\de3/);
  expect((await game.view()).tick).toBe(tick);

  await page.keyboard.press("Escape");
  await expect(game.dialog("Menu")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(opener).toBeFocused();
  await game.until((view) => view.tick > tick);
});

test("on a touch screen every control is at least 44 pixels each way", async ({ launch }) => {
  const game = await launch({ save: await stagedSave(), size: { width: 1280, height: 800 } });
  const { page } = game;
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setTouchEmulationEnabled", { enabled: true });
  await game.continue();
  await page.locator("[data-part=member]").first().click();
  for (const tab of await page.getByRole("tab").all()) {
    await tab.click();
    const small = await page
      .locator("button, input")
      .evaluateAll((controls) =>
        (controls as HTMLElement[])
          .filter(
            (control) =>
              control.checkVisibility() && Math.min(control.offsetWidth, control.offsetHeight) < 44,
          )
          .map((control) => control.ariaLabel ?? control.textContent),
      );
    expect.soft(small).toEqual([]);
  }
});
