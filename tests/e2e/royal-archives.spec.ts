import { Session } from "#runtime/session";
import { FIRST_VERSION_MAP, copiesOfFirstVersion, withBeaconHeld, wonSession } from "#tests/support/archives";
import { expect, test } from "./support";

const ENGRAVING = { timeout: 120_000 };

test.slow();

test("a won map inks itself in, and after a restart is reopened and watched being made @long", async ({
  launch,
}, info) => {
  const held = await withBeaconHeld(await Session.create("Avalon", "realm", { seed: "archives" }), 26);
  const archives = [{ game: "realm", run: 9, packed: FIRST_VERSION_MAP.slice(0, 900) }];
  const first = await launch({ save: (await Session.resume({ ...held.toKingdom(), archives })).save() });

  await test.step("victory is the map, and its inking can be skipped", async () => {
    const sheet = first.page.locator("[data-part=inked-map]");
    await first.continue();
    await first.button("Ascend").click();
    await first.button("Ascend now").click();
    await expect(sheet).toHaveAttribute("data-state", "inking", ENGRAVING);
    await first.button("Skip the inking").click();
    await expect(sheet).toHaveAttribute("data-state", "finished");
    await expect(first.page.locator("[data-part=makers] li")).toHaveCount(1);
    await first.page.screenshot({ path: info.outputPath("victory.png") });
    await first.quit();
  });

  const game = await launch({ profile: first.profile });
  const { page } = game;
  const sheet = page.locator("[data-part=inked-map]");
  const scrubber = page.getByRole("slider", { name: "Time-lapse" });
  /** Fog is dark, and paper is light. */
  const brightness = () =>
    sheet.getByRole("img").evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height);
      return data.reduce((sum, value, at) => (at % 4 === 0 ? sum + value : sum), 0) / (data.length / 4);
    });

  await test.step("it hangs in the Archives, once, beside a map that is damaged", async () => {
    await game.button("Continue").click();
    await game.button("On to the Great Map").click();
    await page.getByRole("tab", { name: /Archives/ }).click();
    const wall = page.getByRole("list", { name: "Finished maps" });
    await expect(wall.getByRole("listitem")).toHaveCount(2);
    await expect(wall.getByRole("note")).toContainText("This map has been damaged");
    await game.button("Expedition 1: The Heartlands").click();
    await expect(sheet).toHaveAttribute("data-state", "finished", ENGRAVING);
  });

  await test.step("its time-lapse can be scrubbed, and plays to the end", async () => {
    const finished = await brightness();
    await scrubber.press("Home");
    await expect.poll(brightness).toBeLessThan(finished - 15);
    await game.button("Watch it made").click();
    await expect.poll(async () => Number(await scrubber.inputValue())).toBeGreaterThan(20);
    await page.screenshot({ path: info.outputPath("lapse.png") });
    await expect(sheet).toHaveAttribute("data-state", "finished", ENGRAVING);
    await expect.poll(brightness).toBeCloseTo(finished, 0);
  });

  await page.keyboard.press("Escape");
  await expect(game.button("Expedition 1: The Heartlands")).toBeFocused();
});

test("the Archives open from the dock during a run", async ({ launch }, info) => {
  const session = await wonSession();
  session.startSequel();
  const kingdom = session.toKingdom();
  const archives = [...kingdom.archives!, ...copiesOfFirstVersion(99)];
  const save = (await Session.resume({ ...kingdom, archives })).save();
  const game = await launch({ save, size: { width: 960, height: 600 } });
  await game.continue();
  await expect(game.button("The Royal Archives")).toBeInViewport({ ratio: 1 });
  await game.page.screenshot({ path: info.outputPath("dock.png") });
  await game.button("The Royal Archives").click();
  await expect(game.dialog("The Royal Archives").locator("[data-run]")).toHaveCount(100);
  await game.page.screenshot({ path: info.outputPath("wall.png") });
  await game.page.keyboard.press("Escape");
  await expect(game.button("The Royal Archives")).toBeFocused();
});
