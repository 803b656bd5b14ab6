// The Delve, but for the layer itself. Every screen is held to the same checks, and photographed.
import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { KIND_INDEX } from "#games/delve/content/cells";
import { ITEM_IDS } from "#games/delve/content/items";
import type { Delve } from "#games/delve/state/delve";
import type { DelveView } from "#games/delve/view/types";
import { layerAt } from "#games/delve/world/layers";
import { PSEUDO_LOCALE, pseudoText } from "#locales/pseudo";
import { ZONE_LOOKS } from "#screens/delve/zone-looks";
import { stagedDelve } from "../sim-worker/games/delve/saves";
import { findTextFaults } from "./overlay/text-faults";
import { type DesktopGame, VETERAN, expect, test } from "./support";

const SETTINGS = { ...VETERAN, talesExplained: ["delve"], motion: "reduced" as const };

function clearedLayer(depth: number) {
  const layer = layerAt("staged", depth);
  layer.kinds.fill(KIND_INDEX.open);
  return { ...layer, clearedAt: 0 };
}

/** Deep enough for every place, with one item to go in the first set, and Mira has it. */
function veteran(depth: number): Partial<Delve> {
  const found = ITEM_IDS.slice(1, 23).filter((_, index) => index % 7 !== 6);
  return {
    layer: { ...layerAt("staged", depth), poison: 5 },
    points: 5000,
    pick: "iron",
    temper: 6,
    milestones: ["layers2", "layers6", "layers10", "layers13", "layers19", "layers23"],
    skills: ["stoneSkin", "defuse", "cleanse"],
    items: Object.fromEntries(found.map((item, index) => [item, 1 + (index % 4)])),
    shelf: "horseshoe",
    chaptersRead: [1, 2, 3, 4],
  };
}

function drive(game: DesktopGame, say = (text: string) => text) {
  const { page } = game;
  const view = () => game.view() as unknown as Promise<DelveView>;
  const tab = (name: string) =>
    page.getByRole("navigation").getByRole("button", { name: say(name), exact: true });
  return {
    view,
    tab,
    until: (holds: (view: DelveView) => unknown) =>
      expect.poll(async () => Boolean(holds(await view()))).toBe(true),
    async visit(place: string) {
      await tab("Town").click();
      await game.button(say(place)).click();
    },
    async look(name: string) {
      await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
      const { violations } = await new AxeBuilder({ page })
        .setLegacyMode()
        .options({ resultTypes: ["violations"] })
        .analyze();
      expect
        .soft(
          violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)),
          name,
        )
        .toEqual([]);
    },
  };
}

/** Whatever scrolls sideways or sticks out of the window, and any button too small for a finger. */
function findMisfits(page: Page) {
  return page.evaluate(() => {
    const boxes = [
      ...document.querySelectorAll(
        "[data-part=delve], [data-part=delve-page], [data-part=browse-main], [data-part=top-bar], [data-part=tray], [data-part=belt]",
      ),
    ];
    const buttons = [...document.querySelectorAll("[data-part=delve] button")].filter((one) =>
      one.checkVisibility({ visibilityProperty: true }),
    );
    const misfits = buttons.filter((button) => {
      const { width, height, left, right } = button.getBoundingClientRect();
      return Math.min(width, height) < 43.9 || left < -0.5 || right > innerWidth + 0.5;
    });
    return [...boxes.filter((box) => box.scrollWidth > box.clientWidth), ...misfits].map(
      (one) => `${one.className}: ${one.textContent!.slice(0, 30)}`,
    );
  });
}

test("a new Delve opens on two places, and the Guild Hall tells the first chapter", async ({ launch }) => {
  const game = await launch({ settings: SETTINGS });
  const { page } = game;
  const { tab, look, until } = drive(game);
  await game.button("The Delve").click();
  await expect(page.locator("[data-part=town]").getByRole("button")).toHaveText([
    "Guild Hall",
    "Descent Shaft",
  ]);
  await expect(game.button("Guild Hall")).toHaveAccessibleDescription(/wants a word/);
  await look("new-town");

  await game.button("Guild Hall").click();
  const chapter = game.dialog("Chapter 1: The Well");
  await expect(chapter).toContainText("You came about the hole");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await expect(chapter).toContainText("I’m Dex");
  await look("dialogue");
  await game.button("Skip").click();
  await until(({ chaptersRead }) => chaptersRead.includes(1));
  await look("guild-hall");

  await tab("Journal").click();
  await expect(page.getByRole("button", { name: /^Replay/ })).toHaveCount(1);
  await game.button("Replay Chapter 1: The Well").click();
  await expect(chapter).toContainText("You came about the hole");
  await page.keyboard.press("Escape");
  await expect(chapter).toBeHidden();
  await page.keyboard.press("BracketRight");
  await expect(tab("Dig")).toHaveAttribute("aria-current", "page");
  await expect(page.locator("[data-part=remark]")).toBeVisible();
  await look("first-layer");
});

test("going down opens Mira's Stall at layer 5, and the Iron Seam at layer 11", async ({ launch }) => {
  for (const depth of [4, 10]) {
    const game = await launch({
      save: await stagedDelve(depth, { layer: clearedLayer(depth), pick: "stone" }),
      settings: { ...SETTINGS, motion: "full" },
    });
    const { page } = game;
    const { tab, until } = drive(game);
    await game.button("Continue").click();
    await tab("Town").click();
    await expect(page.locator("[data-part=town]").getByRole("button")).toHaveCount(depth === 4 ? 3 : 5);
    await game.button("Descent Shaft").click();
    await page
      .locator("[data-part=delve-layer]")
      .getByRole("button", { name: /Descend/ })
      .click();
    await until((view) => view.depth === depth + 1);
    if (depth === 4) {
      await tab("Town").click();
      await expect(game.button("Mira’s Stall")).toHaveAttribute("data-unveiled", "true");
    } else {
      await expect(page.locator("[data-part=zone-title]")).toContainText("Iron Seam");
      await expect(page.locator("[data-part=delve]")).toHaveCSS("--zone-glow", ZONE_LOOKS.ironSeam.glow);
      await page.screenshot({ path: test.info().outputPath("iron-seam.png") });
    }
    await game.quit();
  }
});

test("every shop and page does its business @long", async ({ launch }) => {
  const game = await launch({ save: await stagedDelve(27, veteran(27)), settings: SETTINGS });
  const { page } = game;
  const { tab, look, until, view, visit } = drive(game);
  await game.button("Continue").click();

  await expect(page.getByRole("button", { name: /^Poisoned/ })).toBeVisible();
  await look("ailing");
  await game.button("Cleanse").click();
  await expect(game.button(/^Cleanse, ready in \d+ seconds/)).toBeVisible();
  await expect(page.getByRole("button", { name: /^Poisoned/ })).toBeHidden();

  await tab("Workshop").click();
  await game.stillView();
  await look("workshop");
  await game.button(/^Buy Ember Pick/).click();
  await until(({ pick }) => pick === "ember");

  await tab("Skills").click();
  await game.button("Heavy Strike").click();
  await expect(page.locator("[data-part=details]")).toContainText("Damage +25%");
  await game.button("Learn").click();
  await until(({ stats }) => stats.damage === 1.25);
  await game.button("Seismic Tap").click();
  await look("skills");

  await tab("Collection").click();
  await expect(page.locator("[data-part=set] [data-silhouette=true]")).toHaveCount(
    ITEM_IDS.length - (await view()).measures.items,
  );
  await game.button("Tin Soldier").click();
  await look("collection");

  await visit("Mira’s Stall");
  await game.button(/^Buy Horseshoe/).click();
  await expect(page.locator("[data-part=banner-card]")).toContainText(
    /Set finished: The Lost Farmstead.*Points earned \+10%.*Realm: /,
  );
  await game.button("Trade 3 Common spares").click();
  await until(({ measures }) => measures.trades === 1);
  await expect(page.getByRole("list", { name: "What Mira gave you" }).getByRole("listitem")).not.toHaveCount(
    0,
  );
  await look("stall");

  await visit("The Depot");
  await game.button(/^Buy Antidote/).click();
  await game.button(/^Sell Uncommon/).click();
  await until(({ supplies, spares }) => supplies.antidote === 1 && spares.uncommon.count === 0);
  await look("depot");

  await tab("Journal").click();
  await look("journal");
  await tab("Town").click();
  await look("town");
  await game.button("Calla’s Office").click();
  await look("office");
  await page.getByRole("article", { name: "Daily layer" }).getByRole("button").click();
  await expect(page.getByRole("timer")).toBeVisible();
  expect((await view()).contest!.twists).toHaveLength(1);
  await look("contest");
  await game.button("Leave").click();
  await until(({ contest }) => contest === null);

  await page.keyboard.press("F2");
  const search = game.dialog("Codex").getByRole("textbox");
  for (const name of ["Magma Pocket", "The Old Sea", "Underhill"]) {
    await search.fill(name);
    await search.press("Enter");
    await expect(page.getByRole("article", { name })).toBeVisible();
    await page.screenshot({ path: test.info().outputPath(`codex-${name}.png`) });
  }
});

test("every page fits a phone, and a longer language", async ({ launch }) => {
  const game = await launch({
    save: await stagedDelve(47, { ...veteran(47), chaptersRead: [1, 2, 3, 4, 5] }),
    settings: { ...SETTINGS, toasts: false, locale: PSEUDO_LOCALE },
  });
  const { page } = game;
  const { tab, visit } = drive(game, pseudoText);
  await game.button(pseudoText("Continue")).click();
  await page.setViewportSize({ width: 375, height: 667 });
  const check = async (name: string) => {
    await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
    expect.soft(await findMisfits(page), name).toEqual([]);
    expect.soft(await page.evaluate(findTextFaults), name).toEqual([]);
  };
  for (const name of ["Dig", "Town", "Workshop", "Skills", "Collection", "Journal"]) {
    await tab(name).click();
    await expect(tab(name)).toHaveAttribute("aria-current", "page");
    await check(name);
  }
  for (const place of ["Guild Hall", "Mira’s Stall", "The Depot", "Calla’s Office"]) {
    await visit(place);
    await check(place);
  }
});
