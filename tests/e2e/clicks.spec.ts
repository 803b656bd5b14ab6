// Quick and clumsy hands.
import { stagedDelve } from "../sim-worker/games/delve/saves";
import { english } from "../support/english";
import { DelvePlayer, strikable } from "./delve/player";
import { cameraAtRest } from "./input/zoom";
import { stagedSave } from "./overlay/staged-save";
import { VETERAN, expect, test } from "./support";

const { realm, shell } = english;

test("in the realm, a double click acts once, and two fingers pan", async ({ launch }) => {
  const save = await stagedSave({ beacon: { state: "held" } });
  const game = await launch({ save, settings: { ...VETERAN, motion: "reduced" } });
  const { page } = game;
  await game.continue();
  await game.button(shell.pause.pause).click();
  const start = await game.stillView();

  await test.step("a swipe pans, and a wheel and a pinch zoom", async () => {
    const scale = async () => (await game.pointOf(start.camp + 1)).x - (await game.pointOf(start.camp)).x;
    const usual = await scale();
    await page.mouse.move(640, 350);
    await page.mouse.wheel(0, 100);
    await expect.poll(scale).toBeLessThan(usual);
    const [before, size] = [await game.pointOf(start.camp), await scale()];
    await page.mouse.wheel(30, -20);
    await expect.poll(() => game.pointOf(start.camp)).toEqual({ x: before.x - 30, y: before.y + 20 });
    expect(await scale()).toBe(size);
    await page.keyboard.down("Control");
    await page.mouse.wheel(2, -10);
    await page.keyboard.up("Control");
    await expect.poll(scale).toBeGreaterThan(size);
  });

  await test.step("what a click opens stays open, and what it closes lets nothing through", async () => {
    await game.button(shell.menu.title).dblclick();
    await game.dialog(shell.menu.title).getByRole("button", { name: "Settings" }).dblclick();
    const toggle = game.dialog("Settings").getByRole("switch", { name: shell.settings.names.toasts });
    await toggle.dblclick();
    await expect(toggle).not.toBeChecked();
    await page.keyboard.press("Escape");
    await game.dialog(shell.menu.title).getByRole("button", { name: shell.menu.resume }).dblclick();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    expect((await game.stillView()).cartographers).toEqual(start.cartographers);
  });

  await test.step("a tool is used once, and Torches are bought by every click", async () => {
    const { x, y } = await game.pointOf(start.camp - 4);
    await page.keyboard.press("t");
    await page.mouse.dblclick(x, y);
    await game.until(({ towers }) => towers.length === start.towers.length + 1);
    await game.button(realm.torches.buy).click();
    const { purse, offers, cartographers } = await game.stillView();
    expect(cartographers).toEqual(start.cartographers);
    await game.button(/^One lot/).dblclick();
    await game.until((view) => view.purse.torches === purse.torches + 2 * offers.torchLot.torches);
    await page.keyboard.press("Escape");
  });

  await test.step("however often Ascend is pressed, it is asked for once", async () => {
    await game.button(realm.ascension.open).click();
    await game.button(realm.ascension.confirm).click({ clickCount: 3 });
    await expect(game.dialog(english.seeing.recap.title)).toBeVisible();
    await game.stillView();
    expect(await page.getByRole("tooltip").allTextContents()).toEqual([]);
    expect(game.files("backups").filter((file) => file.includes("ascension"))).toHaveLength(1);
  });

  await test.step("a dialog that must be answered outlasts Esc, wherever the focus is", async () => {
    await page.evaluate(() => (document.activeElement as HTMLElement).blur());
    for (let presses = 0; presses < 3; presses++) await page.keyboard.press("Escape");
    await game.button(english.seeing.recap.onward).click();
    await expect(game.dialog(english.greatMap.title)).toBeVisible();
  });
});

test("in the Delve, a double click buys one keg and places one, and strikes twice", async ({ launch }) => {
  const save = await stagedDelve(12, { pick: "iron", points: 500, chaptersRead: [1, 2, 3, 4] });
  const game = await launch({ save, settings: { ...VETERAN, talesExplained: ["delve"], motion: "reduced" } });
  const { page } = game;
  const digger = new DelvePlayer(game);
  const kegs = async () => (await digger.view()).supplies.keg;
  await game.button("Continue").click();
  await digger.turnTo("Town");
  await game.button(/Depot/).click();

  const buy = game.button(/^Buy Powder Keg/);
  await buy.dblclick();
  await expect.poll(kegs).toBe(1);
  await buy.click({ clickCount: 3 });
  await expect.poll(kegs).toBe(3);

  await digger.turnTo("Dig");
  await game.onMap();
  await cameraAtRest(game);
  // Further apart than a tick, which is as fast as the pick can fall.
  await page.mouse.dblclick(...(await digger.faceOnScreen()), { delay: 60 });
  await digger.until(({ dig }) => dig.combo.strikes === 2);

  await game.button(/^Powder Keg/).dblclick();
  await expect(game.button(/^Powder Keg/)).toHaveAttribute("aria-pressed", "true");
  const { x, y } = await digger.cellOnScreen(strikable((await digger.view()).dig)[0]!);
  await page.mouse.dblclick(x, y);
  await game.openMenu();
  await game.stillView();
  expect(await kegs()).toBe(2);
});

test("a drag that begins on selected text leaves the codex able to close", async ({ launch }) => {
  const game = await launch({ size: { width: 960, height: 600 } });
  const { page } = game;
  await game.button(english.codex.title).click();
  const paragraph = game.dialog(english.codex.title).getByRole("article").getByRole("paragraph").first();
  await paragraph.click({ clickCount: 3, position: { x: 12, y: 10 } });
  expect(await page.evaluate(() => String(getSelection()))).not.toBe("");

  // The race is for the system's drag to begin after the button is up. It cannot be lost if none ever begins.
  const ending = await page.evaluateHandle(() => {
    const heard: string[] = [];
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => heard.push(type));
    return heard;
  });
  const { x, y } = (await paragraph.boundingBox())!;
  await page.mouse.move(x + 12, y + 10);
  await page.mouse.down();
  await page.mouse.move(4, y, { steps: 4 });
  await page.mouse.up();
  expect(await ending.jsonValue()).toEqual(["pointerup"]);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});
