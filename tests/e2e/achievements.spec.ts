import { keysOf } from "#core/objects";
import { ACHIEVEMENTS as ATLAS_ACHIEVEMENTS } from "#games/atlas/content/achievements";
import { ACHIEVEMENTS as CLANS_ACHIEVEMENTS } from "#games/clans/content/achievements";
import { ACHIEVEMENTS as DELVE_ACHIEVEMENTS } from "#games/delve/content/achievements";
import { ACHIEVEMENTS as HOMEWARD_ACHIEVEMENTS } from "#games/homeward/content/achievements";
import { ACHIEVEMENTS } from "#games/realm/content/achievements";
import { TOWER } from "#games/realm/content/places";
import { RELIC_IDS } from "#games/realm/content/relics";
import { english } from "../support/english";
import { stagedSave } from "./overlay/staged-save";
import { VETERAN, expect, test } from "./support";

test("an achievement is earned and shown, and the codex is searched and read", async ({ launch }, info) => {
  const { goal, reward: cp } = ACHIEVEMENTS.masterAtArms;
  const save = await stagedSave({ relicOffers: [RELIC_IDS.slice(3, 6)], fragmentsOnOffer: [4] }, (realm) => {
    realm.upgrades.combatTraining = goal - 1;
    realm.unlocked.push("combat");
    realm.purse.knowledge *= 10;
  });
  const game = await launch({ save, settings: { ...VETERAN, motion: "reduced" } });
  const { page } = game;
  const look = (name: string) => page.screenshot({ path: info.outputPath(`${name}.png`) });
  const gallery = game.dialog("Achievements");
  const medal = gallery.getByRole("listitem").filter({ hasText: "Master at Arms" });
  const codex = game.dialog("Codex");
  const entry = (name: string) => codex.getByRole("article", { name, exact: true });

  await test.step("a saved choice of relics still has its story", async () => {
    await game.continue();
    await expect(game.dialog(english.realm.relics.title)).toContainText(english.story[4].title);
    await page.locator("[data-part=relic]").first().click();
    await game.button("Pause").click();
  });

  await test.step("the gallery shows progress, and a toast tells of the deed", async () => {
    await game.chooseFromMenu("Achievements");
    await expect(gallery.getByRole("listitem")).toHaveCount(
      [
        ACHIEVEMENTS,
        DELVE_ACHIEVEMENTS,
        HOMEWARD_ACHIEVEMENTS,
        ATLAS_ACHIEVEMENTS,
        CLANS_ACHIEVEMENTS,
      ].flatMap(keysOf).length,
    );
    await expect(medal).toContainText(`${goal - 1} / ${goal}`);
    await expect(gallery).not.toContainText(english.realm.achievements.lightsOut.name);
    await look("gallery");
    await page.keyboard.press("Escape");
    await game.button("Resume").last().click();

    await page.getByRole("tab", { name: "Specialise" }).click();
    await game.button(/Combat Training/).click();
    const toast = page.locator("[data-part=toast]", { hasText: "Achievement: Master at Arms" });
    await expect(toast).toContainText(`${cp} CP, paid when the beacon holds`);
    await toast.click();
    await gallery.getByRole("radio", { name: "Earned" }).click();
    await expect(medal).toContainText("Earned");
    await look("achievements");
    await page.keyboard.press("Escape");
  });

  await test.step("the codex is fetched by its key, and read by keyboard", async () => {
    const fetched: string[] = [];
    page.on("request", (request) => fetched.push(request.url()));
    await page.keyboard.press("F2");
    await expect(codex.getByRole("textbox")).toBeFocused();
    expect(fetched.join()).toMatch(/chapters-.*\.js/);
    await page.keyboard.type("mason");
    await page.keyboard.press("Enter");
    await expect(entry("Mason's Mark")).toBeFocused();
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await expect(entry("Lantern Tower")).toContainText(`${TOWER.price.gold} Gold`);
    await look("codex");
    await game.button("Back to Mason's Mark").click();
    await expect(entry("Mason's Mark")).toBeVisible();
    await page.keyboard.press("Escape");
  });

  await test.step("the title has both, from the save", async () => {
    await game.chooseFromMenu("Save and leave");
    await expect(game.button("Continue")).toBeVisible();
    await game.button("Achievements").click();
    await expect(medal).toContainText("Earned in Staged");
    await page.keyboard.press("Escape");
    await game.button("Codex").click();
    await game.button("The Story").click();
    await expect(entry("The Story So Far")).toContainText(english.story[4].text);
    await look("story");
    await game.button("5. Not yet found").click();
    await expect(codex).not.toContainText(english.story[5].title);
  });
});
