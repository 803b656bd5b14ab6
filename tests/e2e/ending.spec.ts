import { RUNS_BEFORE_THE_FORD } from "#games/realm/content/regions";
import type { Realm } from "#games/realm/state/realm";
import { Session } from "#runtime/session";
import { english } from "#tests/support/english";
import { VETERAN, expect, test } from "./support";

const { ford } = english;

/** A kingdom that has just won its last region, and kept none of its earlier maps. */
async function saveBeforeTheFord() {
  const young = (await Session.create("Aldermoor", "realm", { seed: "ending" })).toKingdom();
  const profile = { ...young.profile, ascensions: RUNS_BEFORE_THE_FORD - 1 };
  const session = await Session.visit(
    { ...young, profile, games: {} },
    { game: "realm", setup: { seed: "ending" } },
  );
  (session.run.state as Realm).beacon.state = "held";
  expect(session.run.order({ type: "ascend" })).toBeNull();
  return session.save();
}

test("a kingdom goes from the Great Map through Wren's Ford to the credits @long", async ({ launch }) => {
  const game = await launch({
    save: await saveBeforeTheFord(),
    settings: { ...VETERAN, gameSpeed: 2, motion: "reduced" },
  });
  const { page } = game;
  const { keyboard } = page;
  const goOn = game.button(ford.goOn);
  const read = async ({ title, text }: { title: string; text: string }) => {
    await expect(game.dialog(title)).toContainText(text);
    await keyboard.press("Enter");
    await expect(game.dialog(title)).toBeHidden();
  };
  const hurry = async () => {
    for (const key of ["F4", "F4"]) await keyboard.press(key);
    await expect(page.locator("[data-hurried=true]")).toHaveText("×4");
  };

  await test.step("the Great Map has one hole left", async () => {
    await game.continue();
    await game.button(english.seeing.recap.onward).click();
    await game.button(english.greatMap.setOut).click();
    const anyway = game.button(english.greatMap.unspent.anyway);
    await expect(anyway.or(goOn)).toBeVisible();
    if (await anyway.isVisible()) await anyway.click();
    await read(ford.story.opening);
    await game.onMap();
    await expect(page.locator("[data-part=dock]")).toHaveCount(0);
  });

  await test.step("the river is traced, by the arrow, by a click on the map and by the line's button", async () => {
    await hurry();
    const [spring, shallows, ...rest] = Object.values(ford.story.marks);
    await game.button(ford.toward).click();
    await read(spring!);
    const { tile } = (await game.view()).errand.goals[1]!;
    await expect.poll(() => game.canClick(tile)).toBe(true);
    await game.clickTile(tile);
    await read(shallows!);
    for (const mark of rest) {
      await game.button(ford.steps.trace.deed).click();
      await read(mark);
    }
  });

  await test.step("a kingdom that is left at the crossing goes on from there", async () => {
    await expect(game.dialog(ford.scrap.title)).toBeVisible();
    await keyboard.press("Escape");
    await game.chooseFromMenu("Save and leave");
    await game.continue();
    await read(ford.story.marks[5]);
  });

  await test.step("the name is typed, and the rest is written with the pen", async () => {
    const written = game.dialog(ford.scrap.title).locator("p[role=status]");
    await expect(game.button(ford.scrap.pen)).toBeFocused();
    await keyboard.type("wrens ford");
    await expect(written).toHaveText(ford.story.inscription.name);
    while (await game.button(ford.scrap.pen).isVisible()) await game.button(ford.scrap.pen).click();
    await expect(written).toHaveText("Wren’s Ford. She was seven. She was here.");
    await game.button(ford.scrap.dry).click();
    await read(ford.story.named);
  });

  await test.step("each of the forgotten is seen, and Wren last", async () => {
    await hurry();
    const forgotten = Object.values(ford.story.forgotten);
    const titles = forgotten.map(({ title }) => title);
    const met = [];
    while (met.length < titles.length) {
      await keyboard.press("j");
      await expect(goOn).toBeFocused();
      const title = (await page.getByRole("dialog").getByRole("heading").textContent())!;
      await read(forgotten.find((one) => one.title === title)!);
      met.push(title);
    }
    expect(met.toSorted()).toEqual(titles.toSorted());
    expect(met.at(-1)).toBe("Wren");
  });

  await test.step("the beacon is lit, and the pen laid down", async () => {
    await game.button(ford.steps.beacon.deed).click();
    await read(ford.story.beacon);
    await game.button(ford.steps.rest.deed).click();
    await game.until(({ ended }) => ended);
    await expect(game.dialog(ford.name)).toContainText(ford.finished.about);
    await game.button(english.archives.victory.toEpilogue).click();
  });

  await test.step("the epilogue leads to the credits, and can be seen again", async () => {
    const epilogue = page.getByRole("dialog");
    await expect(epilogue).toContainText(ford.epilogue.unkept.heartlands);
    for (const afterwards of Object.values(ford.story.afterwards)) {
      await expect(epilogue).toContainText(afterwards);
      await keyboard.press("Enter");
    }
    const { person } = (await game.view()).cartographers[0]!;
    await expect(game.dialog("Credits")).toContainText("The Cartographer's Fog developers");
    await expect(game.dialog("Credits")).toContainText(english.content.people[person]);
    await game.button(ford.epilogue.next).click();
    await game.button(ford.epilogue.done).click();

    await game.button(ford.epilogue.again).click();
    await game.button(ford.epilogue.skip).click();
    await expect(game.button(english.greatMap.setOut)).toBeVisible();
  });
});
