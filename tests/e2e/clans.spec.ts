import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { playTurns } from "#cli/turns";
import { Session } from "#runtime/session";
import { readSave } from "#storage/save-file";
import { AUTOPLAY } from "../support/autoplay";
import { LATE_SAVE, SEED, SETTINGS } from "./clans/opening";
import { ClansPlayer } from "./clans/player";
import { type DesktopGame, expect, test } from "./support";

async function beginDuel(game: DesktopGame) {
  await game.page.getByRole("group", { name: /tales/i }).getByRole("button", { name: "The Clans" }).click();
  await game.page.getByRole("radio", { name: /Duel/ }).click();
  await game.page.getByRole("textbox", { name: "Seed" }).fill(SEED);
  await game.button("Begin").click();
  await game.button("Skip").click();
  await game.onMap();
  return new ClansPlayer(game);
}

async function savedSession(game: DesktopGame) {
  return Session.resume(readSave(readFileSync(game.files("saves")[0]!)));
}

/** The same game, with the bot in the player's seat and no screen. */
async function playedInNode({ game, run }: Session, turns?: number) {
  const session = await Session.create("Node", "clans", game.setupOf(run.state));
  playTurns(session, AUTOPLAY.clans, { standIn: "scripted", turns });
  return session;
}

test("twenty turns by real input give the hash that they give in Node, and are there after reopening @long", async ({
  launch,
}) => {
  test.slow();
  const game = await launch({ settings: SETTINGS });
  const player = await beginDuel(game);
  for (let turn = 1; turn <= 20; turn++) await player.playTurn();
  const left = await player.view();
  expect(left).toMatchObject({ turn: 21, size: "duel", seed: SEED });
  expect(left.ownCities.length).toBeGreaterThan(0);
  await game.quit();

  const saved = await savedSession(game);
  expect(saved.run.hash()).toBe((await playedInNode(saved, 20)).run.hash());
  const reopened = await launch({ profile: game.profile });
  await reopened.continue();
  expect(await new ClansPlayer(reopened).view()).toEqual(left);

  await test.step("its replay goes by turns, and can be taken over", async () => {
    await reopened.chooseFromMenu("Replays");
    await reopened
      .button(/^Watch /)
      .first()
      .click();
    const slider = reopened.page.getByRole("slider", { name: "Moment of the replay" });
    await slider.press("End");
    for (let step = 0; step < 3; step++) await slider.press("ArrowLeft");
    await expect(slider).toHaveAttribute("aria-valuetext", "Turn 18 of Turn 21");
    const heir = new ClansPlayer(reopened);
    await heir.until(({ turn }) => turn === 18);
    await reopened.button("Take over").click();
    await reopened.button("Play from here").click();
    await expect(slider).toBeHidden();
    await reopened.onMap();
    await heir.playTurn();
    expect((await heir.view()).turn).toBe(19);
  });
});

test("a late save is played to a victory, and then another game is set up @long", async ({
  launch,
}, info) => {
  test.slow();
  const game = await launch({ save: LATE_SAVE, settings: SETTINGS });
  await game.continue();
  const player = new ClansPlayer(game);
  const { seed } = await player.view();
  const faults = async () => (await new AxeBuilder({ page: game.page }).setLegacyMode().analyze()).violations;
  expect(await faults()).toEqual([]);
  while (!(await player.view()).result) await player.playTurn();
  const twin = await Session.resume(readSave(readFileSync(LATE_SAVE)));
  playTurns(twin, AUTOPLAY.clans, { standIn: "scripted" });
  expect(await player.view()).toEqual(twin.game.view(twin.run.state));

  const ending = game.dialog(/^Victory/);
  await expect(ending).toContainText(seed);
  await game.page.screenshot({ path: info.outputPath("victory.png") });
  expect(await faults()).toEqual([]);
  await ending.getByRole("button", { name: /^(Replay|Their plans)$/ }).click();
  await game.button("Leave replay").click();
  await ending.getByRole("button", { name: "New game" }).click();
  await expect(game.button("Begin")).toBeVisible();
});

test("in hot-seat, the map is covered until the next person is ready", async ({ launch }) => {
  const session = await Session.create("Two", "clans", { seed: SEED, size: "duel", seats: "person,person" });
  playTurns(session, AUTOPLAY.clans, { standIn: "scripted", turns: 1 });
  const game = await launch({ save: session.save(), settings: SETTINGS });
  await game.button("Continue").click();
  const player = new ClansPlayer(game);
  const isCovered = () =>
    game.page.evaluate(() => document.elementFromPoint(640, 200)?.role !== "application");
  for (const seat of [0, 1]) {
    await player.until((view) => view.seat === seat);
    await expect(game.button("I am ready")).toBeVisible();
    expect(await isCovered()).toBe(true);
    await game.button("I am ready").click();
    await expect.poll(isCovered).toBe(false);
    await game.button(/^End turn/).dblclick();
  }
  expect(await player.until((view) => view.seat === 0)).toMatchObject({ turn: 3 });
});

test("a whole duel by real input ends as it does in Node @long", async ({ launch }, info) => {
  test.setTimeout(3_600_000);
  const game = await launch({ settings: SETTINGS });
  const player = await beginDuel(game);
  const pictured = new Set<string>();
  for (let view; !(view = await player.view()).result;) {
    const stretch = Math.floor(view.turn / 20) * 20;
    player.onOrder = async ({ type }) => {
      const name = `${stretch}-${type}.png`;
      if (!pictured.has(name)) await game.page.screenshot({ path: info.outputPath(name) });
      pictured.add(name);
    };
    await player.playTurn();
  }
  await expect(game.button("New game")).toBeVisible();
  await game.page.screenshot({ path: info.outputPath("ending.png") });
  await game.quit();
  const saved = await savedSession(game);
  expect(saved.run.hash()).toBe((await playedInNode(saved)).run.hash());
});
