import { type DesktopGame, type LaunchOptions, VETERAN, expect, test } from "./support";

const STILL = { ...VETERAN, motion: "reduced" } as const;
const PATIENCE = { timeout: 60_000 };

/** The same new map every time, paused, with nothing over it. */
async function openStillMap(
  launch: (options: LaunchOptions) => Promise<DesktopGame>,
  renderer: "webgl" | "canvas",
) {
  const game = await launch({ renderer, settings: STILL });
  await game.page.getByRole("textbox").fill("the same scene");
  await game.newExpedition();
  await game.page.keyboard.press("Space");
  await expect(stageOf(game)).toHaveAttribute("data-renderer", renderer);
  await stageOf(game).evaluate((canvas: HTMLElement) => {
    document.body.style.visibility = "hidden";
    canvas.style.visibility = "visible";
  });
  await expect.poll(async () => spread(await picture(game)), PATIENCE).toBeGreaterThan(20);
  return game;
}

function stageOf(game: DesktopGame) {
  return game.page.locator("canvas[data-renderer]");
}

/** The colour values of what the player sees of the map, 320 pixels wide. */
async function picture(game: DesktopGame) {
  const png = await game.page.screenshot({ clip: (await stageOf(game).boundingBox())! });
  return game.app.evaluate(({ nativeImage }, base64) => {
    const image = nativeImage.createFromDataURL(`data:image/png;base64,${base64}`).resize({ width: 320 });
    return [...image.toBitmap()].filter((_, index) => index % 4 < 3);
  }, png.toString("base64"));
}

/** Near zero for a blank picture. */
function spread(values: number[]) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  return Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length);
}

/** The share of values that differ by enough to be seen. */
function unlike(a: number[], b: number[]) {
  return a.length === b.length
    ? a.filter((value, index) => Math.abs(value - b[index]!) > 16).length / a.length
    : 1;
}

test("both renderers draw the same scene, and WebGL draws it again after losing its context @long", async ({
  launch,
}) => {
  const onCanvas = await openStillMap(launch, "canvas");
  const expected = await picture(onCanvas);
  await onCanvas.quit();

  const game = await openStillMap(launch, "webgl");
  const difference = async () => unlike(await picture(game), expected);
  await expect.poll(difference, PATIENCE).toBeLessThan(0.002);

  const context = await stageOf(game).evaluateHandle((canvas: HTMLCanvasElement) =>
    canvas.getContext("webgl2")!.getExtension("WEBGL_lose_context")!,
  );
  await context.evaluate((switches) => switches.loseContext());
  await expect.poll(difference, PATIENCE).toBeGreaterThan(0.2);
  await context.evaluate((switches) => switches.restoreContext());
  await expect.poll(difference, PATIENCE).toBeLessThan(0.002);
});

test("the land is painted again if the GPU fails its worker", async ({ launch }) => {
  const game = await launch({ renderer: "canvas", settings: STILL });
  await game.page.addInitScript(() => {
    const named = { getExtension: () => null, getParameter: () => "A GPU" };
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === "webgl2" ? named : getContext.call(this, kind, options);
    };
  });
  await game.page.reload();
  await game.newExpedition();
  const painters = () => game.page.workers().filter((worker) => worker.url().includes("land-worker"));
  const [first] = painters();

  await first.evaluate(() => {
    OffscreenCanvas.prototype.transferToImageBitmap = () => {
      throw new DOMException("ImageBitmap construction failed", "UnknownError");
    };
  });
  await expect.poll(() => painters().map((painter) => painter === first)).toEqual([false]);
  const before = await picture(game);
  await game.page.mouse.move(640, 360);
  await game.page.mouse.wheel(0, 400);
  await expect.poll(async () => unlike(await picture(game), before), PATIENCE).toBeGreaterThan(0.05);
  await expect(game.page.getByRole("dialog")).toHaveCount(0);
});

test("the map stays sharp and in place when the display's scale changes under it", async ({ launch }) => {
  const game = await openStillMap(launch, "canvas");
  const { camp } = await game.view();
  const [before, campBefore] = [await picture(game), await game.pointOf(camp)];
  const display = await game.page.context().newCDPSession(game.page);

  for (const deviceScaleFactor of [1.25, 1.5]) {
    await display.send("Emulation.setDeviceMetricsOverride", {
      width: 0,
      height: 0,
      mobile: false,
      deviceScaleFactor,
    });
    const density = () =>
      stageOf(game).evaluate((canvas: HTMLCanvasElement) => canvas.width / canvas.clientWidth);
    await expect.poll(density, PATIENCE).toBeCloseTo(deviceScaleFactor, 2);
    const campNow = await game.pointOf(camp);
    expect(Math.hypot(campNow.x - campBefore.x, campNow.y - campBefore.y)).toBeLessThan(1.5);
  }
  await display.send("Emulation.clearDeviceMetricsOverride");
  await expect.poll(async () => unlike(await picture(game), before), PATIENCE).toBeLessThan(0.002);
});

test("dragging on the minimap looks there, and gives no order", async ({ launch }) => {
  const game = await launch({ renderer: "canvas", settings: STILL });
  await game.newExpedition();
  const { width, height, camp } = await game.view();
  const middle = await game.pointOf(camp);
  const box = (await game.page.getByRole("img", { name: "Minimap" }).boundingBox())!;

  await game.page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  await game.page.mouse.down();
  await game.page.mouse.move(box.x + (box.width * 12.5) / width, box.y + (box.height * 30.5) / height);
  await game.page.mouse.up();
  const offCentre = async () => {
    const { x, y } = await game.pointOf(30 * width + 12);
    return Math.hypot(x - middle.x, y - middle.y);
  };
  await expect.poll(offCentre).toBeLessThan(24);
  expect((await game.view()).cartographers[0]!.orders).toEqual([]);
});
