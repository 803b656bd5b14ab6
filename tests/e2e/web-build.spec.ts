// The browser build as itch.io serves it: unzipped deep in a path, in a frame on a page from another site.
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { unzipSync } from "fflate";
import { CONTENT_TYPES } from "../../electron/site";
import { ROOT, expect, test } from "./support";
import { launchBrowser, run } from "./support/outside";

const SUB_PATH = "/html/1234/Zoë's fog/";

test("the browser build plays and keeps its saves from a sub-path, inside another site's frame", async () => {
  const output = test.info().outputPath();
  run(process.execPath, ["--import", "tsx", "build/web.ts", output], ROOT);
  const files = unzipSync(
    readFileSync(
      join(
        output,
        readdirSync(output).find((name) => name.endsWith(".zip"))!,
      ),
    ),
  );
  expect(Object.keys(files)).toEqual(expect.arrayContaining(["index.html", "THIRD-PARTY-NOTICES.txt"]));

  const missed: string[] = [];
  const server = createServer((request, response) => {
    const path = decodeURIComponent(request.url!);
    const file = path.startsWith(SUB_PATH) && files[path.slice(SUB_PATH.length)];
    if (file) return response.setHeader("Content-Type", CONTENT_TYPES[extname(path)]!).end(file);
    if (path !== "/") missed.push(path);
    const frame = `<iframe src="http://127.0.0.1:${port}${encodeURI(SUB_PATH)}index.html" width="1240" height="680">`;
    return response
      .setHeader("Content-Type", "text/html")
      .end(`<link rel="icon" href="data:,">${frame}</iframe>`);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const { port } = server.address() as AddressInfo;

  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    const errors: string[] = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.message));
    const game = page.frameLocator("iframe");
    const press = (name: string) => game.getByRole("button", { name, exact: true }).click();
    const seedOnceRunning = async () => {
      await expect(game.getByRole("progressbar", { name: "Charted" })).toBeVisible();
      const seed = await page.frames()[1]!.waitForFunction(() => {
        const view = window.probe.view() as { tick: number; seed: string };
        return view.tick > 10 && view.seed;
      });
      return seed.jsonValue();
    };

    await page.goto(`http://localhost:${port}/`);
    await press("New expedition");
    await press("Got it!");
    const seed = await seedOnceRunning();
    await press("Menu");
    await press("Save and leave");
    await expect(game.getByRole("button", { name: "Continue" })).toBeVisible();
    await page.reload();
    await press("Continue");
    expect(await seedOnceRunning()).toBe(seed);
    expect([missed, errors]).toEqual([[], []]);
    await page.close();

    const privately = await browser.browser()!.newPage();
    await privately.goto(`http://localhost:${port}/`);
    await expect(privately.frameLocator("iframe").getByText("Leave private browsing").first()).toBeVisible();
  } finally {
    await browser.close();
  }
});
