import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { replay as fogSimReplay } from "#cli/replay";
import { replayIn } from "#runtime/validate-replay";
import { readSave } from "#storage/save-file";
import { OLD_REPLAY, playedByBot, replayOf } from "../support/replays";
import { FakePad } from "./input/pad";
import { VETERAN, expect, test } from "./support";

test("runs are recorded, watched, scrubbed, taken over, exported and checked @long", async ({
  launch,
}, info) => {
  test.slow();
  const fileOf = (name: string, bytes: Uint8Array) => {
    writeFileSync(info.outputPath(name), bytes);
    return info.outputPath(name);
  };
  const played = await playedByBot(2400);
  const tampered = replayOf(played, (replay) => {
    replay.commands = replay.commands.filter(({ tick }: { tick: number }) => tick < 600 || tick >= 1200);
  });
  const game = await launch({
    args: [fileOf("tampered.cfreplay", tampered)],
    settings: { ...VETERAN, motion: "reduced" },
  });
  const { page, app } = game;
  const bar = page.getByRole("region", { name: "Replay" });
  const slider = bar.getByRole("slider");
  const look = (name: string) => page.screenshot({ path: info.outputPath(`${name}.png`) });
  const standsAt = (tick: number) => expect.poll(async () => (await game.view()).tick).toBe(tick);
  const watchOffered = async (says: string) => {
    await game.button("Keep and watch").click();
    await expect(bar.getByRole("status")).toContainText(says);
    await game.onMap();
  };
  const drop = async (path: string) => {
    const input = await page.context().newCDPSession(page);
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      const data = { items: [], files: [path], dragOperationsMask: 1 };
      await input.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
    }
  };

  await test.step("a tampered replay, given as an argument, stops at its first wrong checkpoint", async () => {
    await watchOffered("Altered or damaged: at 1:00");
    await slider.press("End");
    await standsAt(1200);
    await look("tampered");
    await game.button("Leave replay").click();
    await expect(game.dialog("Replays")).toContainText("Imported");
    await page.keyboard.press("Escape");
    expect(game.files("saves")).toEqual([]);
  });

  await game.newExpedition();
  await page.keyboard.press("Space");
  const left = await game.stillView();
  await page.mouse.move(500, 300);
  await page.mouse.down({ button: "middle" });
  await page.mouse.move(600, 340, { steps: 3 });
  await page.mouse.up({ button: "middle" });
  const campWasAt = await game.pointOf(left.camp);
  const saves = () => game.files("saves").map((file) => readFileSync(file, "utf8"));

  await test.step("a dropped replay plays at 64 times, and is scrubbed by every device", async () => {
    await drop(fileOf("honest.cfreplay", replayOf(played)));
    await watchOffered("Verified");
    const saved = saves();
    await page.getByRole("radio", { name: "×64" }).click();
    await standsAt(2400);
    expect((await game.view()).purse).toEqual((played.game.view(played.run.state) as typeof left).purse);
    await game.button("Pause").click();

    await slider.click();
    await standsAt(1200);
    await page.keyboard.press("Backspace");
    await standsAt(600);
    await slider.press("ArrowRight");
    await standsAt(620);
    const pad = await FakePad.plugInto(page);
    await pad.press("rb", "rb");
    await standsAt(1820);
    await pad.press("lb");
    await standsAt(1220);

    const before = await game.view();
    await game.clickTile(before.camp + 2);
    await expect(page.locator("[data-part=selection]")).toBeVisible();
    for (const key of ["F5", "KeyH"]) await page.keyboard.press(key);
    await expect(page.locator("[data-part=aside]")).toHaveText("This is a replay. Take over to give orders.");
    await look("watching");
    expect([await game.view(), saves()]).toEqual([before, saved]);
  });

  await test.step("one that is cut short is refused, and one from older rules opens at its end", async () => {
    await drop(fileOf("short.cfreplay", replayOf(played).slice(0, 5000)));
    await game.dialog("This replay is incomplete").getByRole("button", { name: "Back" }).click();
    await app.evaluate(
      ({ dialog }, [chosen, filePath]) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [chosen!] });
        dialog.showSaveDialog = async () => ({ canceled: false, filePath: filePath! });
      },
      [fileOf("old.cfreplay", OLD_REPLAY), info.outputPath("exported.cfreplay")],
    );
    await game.chooseFromMenu("Replays");
    await game.button("Import replay").click();
    await watchOffered("Recorded under older rules");
    await standsAt(22_160);
    await look("older");
  });

  await test.step("leaving puts the player back where they were", async () => {
    await game.button("Leave replay").click();
    await expect(bar).toBeHidden();
    await game.onMap();
    expect(await game.stillView()).toEqual(left);
    await expect.poll(() => game.pointOf(left.camp)).toEqual(campWasAt);
  });

  await test.step("a run is taken over, and its log goes on through a quickload and to the disk", async () => {
    await game.chooseFromMenu("Replays");
    await expect(page.getByText("In play")).toBeVisible();
    await look("library");
    await game.button("Watch Avalon").first().click();
    await game.button("Pause the replay").click();
    await slider.click();
    await standsAt(1200);
    await game.button("Take over").click();
    await game.button("Play from here").click();
    await expect(page.getByText("The game is yours").first()).toBeVisible();
    await game.onMap();
    expect([(await game.stillView()).tick, game.files("saves").length]).toEqual([1200, 2]);

    await page.keyboard.press("F5");
    await expect(page.getByText("Quicksaved").first()).toBeVisible();
    for (const key of ["KeyH", "Space"]) await page.keyboard.press(key);
    await game.until(({ tick }) => tick > 1210);
    await page.keyboard.press("F9");
    await expect(page.getByText("Quicksave loaded").first()).toBeVisible();
    await game.onMap();

    await game.chooseFromMenu("Replays");
    await game.button("Export replay: Expedition 2").click();
    await expect(page.getByText("Replay exported").first()).toBeVisible();
    const honest = { verified: true, start: "fresh" };
    const { tick } = await game.stillView();
    expect(await fogSimReplay(info.outputPath("exported.cfreplay"))).toMatchObject({
      ...honest,
      ticks: tick,
    });

    for (const key of ["Escape", "Escape"]) await page.keyboard.press(key);
    await game.until((view) => view.tick > tick + 5);
    await game.quit();
    const taken = game.files("saves").find((file) => readSave(readFileSync(file)).name === "Expedition 2")!;
    const log = readFileSync(join(game.profile, "replays", taken.match(/kingdom-\w+/)![0] + ".1.cflog"));
    const ticks = Math.round(readSave(readFileSync(taken)).playSeconds * 20);
    expect(ticks).toBeGreaterThan(tick);
    expect(await fogSimReplay(fileOf("kept.cfreplay", replayIn(log)))).toMatchObject({ ...honest, ticks });
  });
});
