import { TOWER } from "#games/realm/content/places";
import { english } from "../support/english";
import { stagedSave } from "./overlay/staged-save";
import { VETERAN, expect, test } from "./support";

test("a tower's panel, the chronicle and the codex's search say what is so", async ({ launch }, info) => {
  const game = await launch({
    save: await stagedSave(),
    settings: { ...VETERAN, motion: "reduced", toasts: false },
  });
  const { page } = game;
  const look = (name: string) => page.screenshot({ path: info.outputPath(`${name}.png`) });
  const panel = page.getByRole("region", { name: english.realm.selection.title });
  await game.continue();
  await game.button("Pause").click();
  const { towers } = await game.stillView();

  await test.step("the Improve key leads to the forks, and then Improve gives the reach that it shows", async () => {
    await game.clickTile(towers[0]!.tile, { button: "right" });
    await page.keyboard.press("u");
    await expect(panel.getByRole("button", { name: /Wide Light/ })).toBeFocused();
    await page.keyboard.press("Enter");
    const [forked] = (await game.until((view) => view.towers[0]!.fork === "wide")).towers;
    const improve = panel.getByRole("button", { name: /Improve/ });
    await improve.hover();
    const reach = page.getByRole("tooltip").getByRole("definition").first();
    const shown = (await reach.textContent())!.match(/[\d.]+/g)!.map(Number);
    await look("improve");
    await improve.click();
    const improved = await game.until((view) => view.towers[0]!.level > forked!.level);
    expect([forked!.radius, improved.towers[0]!.radius]).toEqual(shown);
  });

  await test.step("a doused tower earns nothing, and has a price to relight", async () => {
    await panel.getByRole("button", { name: "Douse" }).click();
    await expect(panel).toContainText("Influence+0.00/s");
    await expect(panel.getByRole("button", { name: /Relight/ })).toContainText(
      `${TOWER.relightTorches}Torches`,
    );
    await look("doused");
  });

  await test.step("the chronicle's line for a route selects it", async () => {
    await page.getByRole("tab", { name: "Chronicle" }).click();
    await game.button(new RegExp(english.seeing.notes.routeOpened)).click();
    await expect(panel.getByRole("heading")).toHaveText("Camp to Lantern tower");
    await panel.getByRole("button", { name: /Improve/ }).hover();
    await expect(page.getByRole("tooltip")).toContainText("Round trip");
    await look("route");
  });

  await test.step("the codex opens what is searched for", async () => {
    await page.keyboard.press("F2");
    const codex = game.dialog("Codex");
    for (const [query, name] of [
      ["towers", "Lantern Tower"],
      ["CP", "Cartography Points"],
      ["ascend", "Ascension"],
    ]) {
      await codex.getByRole("textbox").fill(query);
      await expect(codex.getByRole("article", { name, exact: true })).toBeVisible();
    }
    await look("codex");
  });
});
