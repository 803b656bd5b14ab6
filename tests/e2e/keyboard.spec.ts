import { cursorWords, firstWalkDone, fixSeed, stepUntilSaid } from "./input/opening";
import { expect, test } from "./support";

test("a newcomer plays the opening by keyboard alone", async ({ launch }) => {
  const game = await launch({ settings: {} });
  const { page } = game;
  const { keyboard } = page;
  const guide = page.getByRole("region", { name: "Guide" });

  await fixSeed(game);
  await keyboard.press("Enter");
  await game.onMap();
  await expect(game.button("Got it!")).toBeFocused();
  await keyboard.press("Enter");
  await expect(guide).toContainText("Into the fog");

  const start = await game.view();
  for (let step = 0; step < 5; step++) await keyboard.press("ArrowRight");
  await expect(cursorWords(game)).toHaveText(/fog, 5 east\. Explore/i);
  await keyboard.press("Enter");
  await firstWalkDone(game, start);
  await expect(cursorWords(game)).toContainText("Cartographer 1");
  await expect(guide).toContainText("Put the land to work");

  await keyboard.press("Space");
  await stepUntilSaid(game, /Assign a worker/, () => keyboard.press("e"));
  await keyboard.press("Enter");
  await game.until((view) => view.workers.length === 1);

  await keyboard.press("b");
  await keyboard.press("f");
  const card = page.locator("[data-guide=upgrade-workerEfficiency]");
  await expect(async () => {
    await keyboard.press("Tab");
    await expect(card).toBeFocused({ timeout: 1 });
  }).toPass({ intervals: [0] });
  await keyboard.press("Enter");
  await game.until((view) => view.upgrades.workerEfficiency.level === 1);

  await keyboard.press("Escape");
  await expect(page.getByRole("application")).toBeFocused();
  await keyboard.press("F1");
  await expect(game.dialog("Controls")).toContainText("Jump to trouble");
  await keyboard.press("Escape");
  await keyboard.press("Space");
  const { tick } = await game.view();
  await game.until((view) => view.tick > tick);
});

test("keys work by their place on any layout, show what is printed, and can be changed", async ({
  launch,
}) => {
  const game = await launch();
  const { page } = game;
  await fixSeed(game);
  await game.newExpedition();
  const strip = page.getByRole("region", { name: "Controls" });
  const session = await page.context().newCDPSession(page);
  const send = (type: "keyDown" | "keyUp", code: string, key: string) =>
    session.send("Input.dispatchKeyEvent", { type, code, key });
  const press = async (code: string, key: string) => {
    await send("keyDown", code, key);
    await send("keyUp", code, key);
  };

  const { camp } = await game.view();
  const home = await game.pointOf(camp);
  // The key that pans north, on AZERTY, Dvorak and Russian keyboards.
  for (const printed of ["z", ",", "ц"]) {
    await send("keyDown", "KeyW", printed);
    await expect.poll(async () => (await game.pointOf(camp)).y).toBeGreaterThan(home.y + 20);
    await send("keyUp", "KeyW", printed);
    await expect(strip.getByRole("listitem").filter({ hasText: "Look" })).toHaveText(
      `${printed.toUpperCase()}ASDLook`,
    );
    await press("Digit0", "à");
    await expect.poll(async () => Math.abs((await game.pointOf(camp)).y - home.y)).toBeLessThan(10);
  }

  // Focus that a screen reader moves, with no key or click, still gives the control its keys.
  const tab = page.getByRole("tab", { name: "Upgrades" });
  await tab.focus();
  await page.keyboard.press("Space");
  await expect(tab).toHaveAttribute("aria-selected", "true");
  // A clicked one leaves Space to the game.
  await tab.click();
  await page.keyboard.press("Space");
  await expect(game.button(/^Resume/).first()).toBeVisible();
  await expect(tab).toHaveAttribute("aria-selected", "false");

  await press("Escape", "Escape");
  await game.button("Settings").last().click();
  await game.button("Keys").click();
  await game.button(/^Pause: Space/).click();
  await press("KeyT", "е");
  await expect(game.dialog("Settings")).toContainText(
    "Pause is now on Е, and End the turn and Build a tower are on Space.",
  );
  await press("Escape", "Escape");
  await expect(game.dialog("Settings")).toBeHidden();
  await press("Escape", "Escape");
  await expect(strip).toContainText("ЕPause");
  await press("Space", " ");
  await expect(strip).toContainText("Build a tower on clear ground");
});
