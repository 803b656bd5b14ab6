import { apart } from "#core/vector";
import type { Homeward } from "#games/homeward/state/homeward";
import type { HomewardView } from "#games/homeward/view";
import { addSite } from "#games/realm/systems/sites";
import { Session } from "#runtime/session";
import type { compare } from "./homeward/shade-check";
import { leadHome } from "./homeward/way-home";
import { Fingers } from "./input/fingers";
import { FakePad } from "./input/pad";
import { stagedSave } from "./overlay/staged-save";
import { VETERAN, expect, test } from "./support";
import { pageScript } from "./support/page-script";
import { watching } from "./support/tale";

test("a gecko that is found at a hidden site is led home by the pointer, and comes to the camp @long", async ({
  launch,
}, info) => {
  let site = 0;
  const save = await stagedSave({}, (realm) => {
    site = realm.camp - 3 - 2 * realm.width;
    addSite(realm, site, "hoard", 1);
    Object.assign(realm.sites.at(-1)!, { hidden: false, visited: true });
  });
  const game = await launch({ save, renderer: "canvas" });
  const { page } = game;
  const { until } = watching<HomewardView>(game);
  const see = (name: string) => page.screenshot({ path: info.outputPath(`${name}.png`) });

  await game.continue();
  await game.clickTile(site, { button: "right" });
  await see("site");
  await game.button("Lead the gecko home").click();
  await game.dialog("How to Play").getByRole("button", { name: "Got it" }).click();
  await expect(page.getByText("The clock starts with your first step.")).toBeVisible();

  await leadHome(game);
  await expect(page.getByRole("heading", { name: "Safe for the night" })).toBeVisible();
  await see("home");

  await test.step("the best run comes back as a ghost", async () => {
    await page.keyboard.press("r");
    await until(({ phase }) => phase === "ready");
    await page.keyboard.down("ArrowUp");
    await until(({ ghost, gecko }) => ghost && apart(ghost, gecko.at) > 2);
    await see("ghost");
    await page.keyboard.up("ArrowUp");
  });

  await game.chooseFromMenu("The Realm");
  await expect(page.locator("[data-part=toasts]")).toContainText("The camp’s gecko");
  expect((await game.view()).figures.geckoReach.value).toBe(8);
  await game.onMap();
  await see("camp");
});

test("it opens from the title, and steers by keys, stick and finger", async ({ launch }) => {
  const game = await launch({ renderer: "canvas", settings: { ...VETERAN, talesExplained: ["homeward"] } });
  const { page } = game;
  const { until, view, onScreen } = watching<HomewardView>(game);
  const asking = game.dialog("Give up this attempt?");
  // On a slow machine the attempt may be old enough for it to ask.
  const restarted = () =>
    expect(async () => {
      if (await asking.isVisible()) await asking.getByRole("button", { name: "Give up" }).click();
      expect(await view()).toMatchObject({ phase: "ready", ticks: 0 });
    }).toPass({ intervals: [40] });
  const restart = async () => {
    await page.keyboard.press("r");
    await restarted();
  };
  await game.button("Homeward").click();
  await game.onMap();

  for (const [keys, steer] of [
    [["w", "d"], { x: 8, y: -8 }],
    [["ArrowDown"], { x: 0, y: 12 }],
    [["Shift", "ArrowLeft"], { x: -5, y: 0 }],
  ] as const) {
    for (const key of keys) await page.keyboard.down(key);
    await until(({ gecko }) => gecko.steer.x === steer.x && gecko.steer.y === steer.y && gecko.speed > 0);
    for (const key of keys) await page.keyboard.up(key);
    await until(({ gecko }) => gecko.speed === 0);
  }
  await page.keyboard.press("e");
  await expect(game.button(/^Tail in/)).toBeVisible();
  await page.keyboard.press("Space");
  await game.stillView();
  await restart();

  await test.step("a restart with the pointer held and moving waits for it to be let go", async () => {
    await page.mouse.move(600, 300);
    await page.mouse.down();
    await until(({ gecko }) => gecko.speed > 0);
    await Promise.all([page.keyboard.press("r"), page.mouse.move(300, 600, { steps: 12 })]);
    await restarted();
    await page.mouse.up();
  });

  const pad = await FakePad.plugInto(page);
  await pad.tilt([0.61, 0, 0, 0]);
  await until(({ gecko }) => gecko.steer.x === 6 && gecko.steer.y === 0);
  await pad.tilt([0, 0, 0, 0]);
  await restart();

  const { at } = (await view()).gecko;
  const fingers = await Fingers.on(page);
  await fingers.hold(await onScreen({ x: at.x, y: at.y + 4 }), () =>
    until(({ gecko }) => gecko.at.y > at.y + 1),
  );

  await test.step("what is filled as shade is what the rules treat as shade", async () => {
    const script = await pageScript(new URL("homeward/shade-check.ts", import.meta.url), "check");
    await page.keyboard.press("Space");
    const { shaded, lit, wrong }: ReturnType<typeof compare> = await page.evaluate(
      `${script}; check.compare()`,
    );
    expect([shaded > 30_000, lit > 30_000, wrong]).toEqual([true, true, 0]);
  });
});

test("an attempt that is well under way is not thrown away by one key", async ({ launch }, info) => {
  const session = await Session.create("Gecko", "homeward", { seed: "" });
  for (const x of [1, 0]) session.run.order({ type: "steer", x, y: 0 });
  for (let tick = 0; tick < 900; tick++) {
    (session.run.state as Homeward).attempt.gecko.warmth = 20;
    session.run.step();
  }
  const game = await launch({
    save: Buffer.from(session.save()),
    renderer: "canvas",
    settings: { ...VETERAN, talesExplained: ["homeward"] },
  });
  const { until, view } = watching<HomewardView>(game);
  const asking = game.dialog("Give up this attempt?");
  await game.continue();

  await game.page.keyboard.press("r");
  await expect(asking).toBeVisible();
  await game.page.screenshot({ path: info.outputPath("asking.png") });
  await asking.getByRole("button", { name: "Cancel" }).click();
  expect((await view()).ticks).toBeGreaterThanOrEqual(900);
  await game.button("Start again").click();
  await asking.getByRole("button", { name: "Give up" }).click();
  await until(({ phase, ticks }) => phase === "ready" && ticks === 0);
});
