import type { measureAll } from "./sound/studio";
import { expect, test } from "./support";
import { pageScript } from "./support/page-script";

test("every effect, ambience and piece can be heard, and none clips at full volume @long", async ({
  launch,
}) => {
  const game = await launch();
  // A blank window, with the game's own told that it is minimised, so that no drawing competes with the rendering.
  const takes: Awaited<ReturnType<typeof measureAll>> = await game.app.evaluate(
    async ({ BrowserWindow }, script) => {
      BrowserWindow.getAllWindows()[0]!.emit("minimize");
      const { webContents } = new BrowserWindow({ show: false });
      await webContents.loadURL("about:blank");
      return webContents.executeJavaScript(`${script}; studio.measureAll()`);
    },
    await pageScript(new URL("sound/studio.ts", import.meta.url), "studio"),
  );
  const count = (kind: string) => takes.filter(({ name }) => name.startsWith(kind)).length;
  expect(count("effect")).toBeGreaterThanOrEqual(20);
  expect(count("effect atlas")).toBeGreaterThanOrEqual(20);
  expect([count("music"), count("ambience"), count("weather")]).toEqual([4 + 6 + 2 + 2 + 2, 7 + 6 + 1, 8]);
  for (const { name, peak, quietest } of takes) {
    expect.soft(peak, name).toBeGreaterThan(0.02);
    expect.soft(peak, name).toBeLessThan(1);
    if (/^(music|ambience)/.test(name)) expect.soft(quietest, name).toBeGreaterThan(0.003);
  }
});

test("the game plays aloud, and falls silent while its window is minimised", async ({ launch }) => {
  const { app, page } = await launch();
  // The first note that is played shows which context is the game's.
  const audio = await page.evaluateHandle(
    () =>
      new Promise<BaseAudioContext>((heard) => {
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function (...times) {
          heard(this.context);
          start.apply(this, times);
        };
      }),
  );
  const state = () => audio.evaluate(({ state }) => state);
  const tell = (event: string) =>
    app.evaluate(({ BrowserWindow }, name) => void BrowserWindow.getAllWindows()[0]!.emit(name), event);
  expect(await state()).toBe("running");
  await tell("minimize");
  await expect.poll(state).toBe("suspended");
  await tell("restore");
  await expect.poll(state).toBe("running");
});
