import { RELIC_IDS } from "#games/realm/content/relics";
import { UPGRADES } from "#games/realm/content/upgrades";
import { english } from "#tests/support/english";
import { ascendedSave } from "./overlay/staged-save";
import { VETERAN, expect, test } from "./support";

const { content, greatMap, seeing } = english;

test("the run that is chosen on the Great Map outlasts a reload, and is the one that starts", async ({
  launch,
}) => {
  const game = await launch({ save: await ascendedSave(), settings: { ...VETERAN, motion: "reduced" } });
  const { page } = game;
  const cards = page.getByRole("radiogroup", { name: greatMap.destinations.label }).getByRole("radio");
  const radio = (name: string) => page.getByRole("radio", { name, exact: true });
  const turnTo = (name: string) => page.getByRole("tab", { name }).click();
  const [oldest, heirloom] = [RELIC_IDS[0]!, RELIC_IDS[2]!];
  const openGreatMap = async () => {
    await game.continue();
    await game.button(seeing.recap.onward).click();
  };

  await openGreatMap();
  const before = await game.view();
  await cards.nth(1).click();
  await radio(content.difficulties.hard.name).click();

  await test.step("with CP to spend, Set out leads by the Map House", async () => {
    await game.button(greatMap.setOut).click();
    await game.button(greatMap.unspent.visit).click();
    await game.button(new RegExp(`^${content.upgrades.heirloom.name}`)).click();
    await game.until(({ purse }) => purse.cp === before.purse.cp - UPGRADES.heirloom.price.cp!);
    await turnTo(greatMap.tabs.map);
    await expect(radio(content.relics[oldest].name)).toBeChecked();
    await radio(content.relics[heirloom].name).click();
  });

  await test.step("the choices are saved", async () => {
    await game.button(english.shell.menu.toTitle).click();
    await game.button(english.shell.title.continue).waitFor();
    await page.reload();
    await openGreatMap();
    await expect(cards.nth(1)).toBeChecked();
    await expect(radio(content.difficulties.hard.name)).toBeChecked();
    await expect(radio(content.relics[heirloom].name)).toBeChecked();
  });

  await turnTo(greatMap.tabs.house);
  await turnTo(greatMap.tabs.map);
  await cards.nth(2).click();
  await game.button(greatMap.setOut).dblclick();
  const { errand, ...chosen } = before.greatMap!.destinations[2]!;
  expect(await game.until(({ phase }) => phase === "playing")).toMatchObject({
    ...chosen,
    errand: { kind: errand },
    difficulty: "hard",
    ascensions: before.ascensions + 1,
    relics: [heirloom],
  });
});
