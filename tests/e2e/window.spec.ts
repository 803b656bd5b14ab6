import { once } from "node:events";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { expect, newProfile, spawnElectron, test } from "./support";

test("the window is locked to the game's own files", async ({ launch }) => {
  const requests: string[] = [];
  const server = createServer((request, response) => (requests.push(request.url!), response.end()));
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const elsewhere = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const { page, app, errors } = await launch();
  const home = page.url();
  expect(home).toMatch(/^fog:\/\/game\//);
  expect(errors).toEqual([]);

  await test.step("the page has no Node, and only the bridge", async () => {
    const globals = await page.evaluate(() =>
      ["require", "process", "Buffer", "desktop"].filter((name) => name in window),
    );
    expect(globals).toEqual(["desktop"]);
    expect(await page.evaluate(() => Object.keys(window.desktop!))).toEqual(["call", "on"]);
    const main = await app.evaluate(({ BrowserWindow, session }) => ({
      // Electron has this method, but leaves it out of its types.
      ...Reflect.get(BrowserWindow.getAllWindows()[0]!.webContents, "getLastWebPreferences").call(
        BrowserWindow.getAllWindows()[0]!.webContents,
      ),
      dictionaries: session.defaultSession.getSpellCheckerLanguages(),
    }));
    expect(main).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      dictionaries: [],
    });
  });

  await test.step("the bridge and the protocol refuse what is not theirs", async () => {
    await expect(page.evaluate(() => window.desktop!.call("read", "../settings"))).rejects.toThrow(
      "not a plain file name",
    );
    await expect(
      page.evaluate(() => window.desktop!.call("write", "a", new Uint8Array(9), "routine")),
    ).rejects.toThrow("no JSON");
    expect(await page.evaluate(async () => (await fetch("/..%2Fmain%2Fmain.js")).status)).toBe(404);
  });

  await test.step("no inline script runs, and no permission is granted", async () => {
    const ran = await page.evaluate(() => {
      document.head.append(
        Object.assign(document.createElement("script"), { textContent: "window.ran = true" }),
      );
      return "ran" in window;
    });
    expect(ran).toBe(false);
    expect(await page.evaluate(() => Notification.requestPermission())).toBe("denied");
  });

  await test.step("nothing reaches the network, and no other page opens", async () => {
    await expect(page.evaluate((url) => fetch(url, { mode: "no-cors" }), elsewhere)).rejects.toThrow(
      "Failed to fetch",
    );
    await expect(app.evaluate(({ net }, url) => net.fetch(url), elsewhere)).rejects.toThrow(
      "BLOCKED_BY_CLIENT",
    );
    expect(await page.evaluate((url) => window.open(url), elsewhere)).toBeNull();
    const prevented = await app.evaluate(({ BrowserWindow }, url) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]!;
      void webContents.executeJavaScript(`location.href = "${url}"`);
      return new Promise((resolve) =>
        webContents.once("will-navigate", (event) => resolve(event.defaultPrevented)),
      );
    }, elsewhere);
    expect(prevented).toBe(true);
    expect([page.url(), app.windows().length, requests]).toEqual([home, 1, []]);
  });

  // The page reports each refusal, and nothing else.
  expect(errors.splice(0).filter((error) => !/Content Security Policy|status of 404/.test(error))).toEqual(
    [],
  );
});

test("damaged settings do not block start-up, and what was whole in them is kept", async ({ launch }) => {
  const profile = newProfile();
  const damaged = '\uFEFF{ "settings": { "uiScale": 1.2, "gameSpeed": 99, "palette": "tritanopia", "toas';
  writeFileSync(join(profile, "settings.json"), damaged);
  const game = await launch({ profile });
  await expect(game.button("New expedition")).toBeVisible();
  await game.quit();

  const { settings } = JSON.parse(readFileSync(join(profile, "settings.json"), "utf8"));
  expect(settings).toMatchObject({ uiScale: 1.2, gameSpeed: 1, palette: "tritanopia" });
  expect(readFileSync(join(profile, "settings.damaged.json"), "utf8")).toBe(damaged);
});

test("with a software GL the app restarts once, and from then on composites without it", async ({
  launch,
}) => {
  const profile = newProfile();
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
  await once(await spawnElectron({ profile, args: [...args, "--remote-debugging-port=0"] }), "exit");
  // The restarted process is not the test's child, so it is reached by its debugging port.
  await expect(async () => {
    const [port] = readFileSync(join(profile, "DevToolsActivePort"), "utf8").split("\n");
    const restarted = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
    const page = restarted.contexts()[0]!.pages()[0]!;
    expect(page.url()).toContain("renderer=canvas");
    await page.getByRole("button", { name: "Quit" }).waitFor();
    // The page may be gone before the click is acknowledged.
    await page
      .getByRole("button", { name: "Quit" })
      .click()
      .catch(() => {});
  }).toPass({ timeout: 60_000 });
  await expect.poll(() => readdirSync(profile)).not.toContain("SingletonLock");

  const { app } = await launch({ profile, args });
  expect(await app.evaluate(({ app }) => app.commandLine.hasSwitch("disable-gpu-compositing"))).toBe(true);
});

test("the window comes back from a monitor that has gone, and remembers its place", async ({ launch }) => {
  const profile = newProfile();
  const window = { x: 9000, y: -4000, width: 1000, height: 640 };
  writeFileSync(join(profile, "settings.json"), JSON.stringify({ window }));
  const game = await launch({ profile });
  const { bounds, area } = await game.app.evaluate(({ BrowserWindow, screen }) => ({
    bounds: BrowserWindow.getAllWindows()[0]!.getBounds(),
    area: screen.getPrimaryDisplay().workArea,
  }));
  expect(bounds).toMatchObject({ width: 1000, height: 640 });
  expect(bounds.x + bounds.width).toBeLessThanOrEqual(area.x + area.width);
  expect(bounds.y).toBeGreaterThanOrEqual(area.y);
  await game.quit();
  expect(JSON.parse(readFileSync(join(profile, "settings.json"), "utf8")).window).toMatchObject(bounds);

  // This launch has nothing to write until the very end, so the quit has to wait for it.
  const again = await launch({ profile, size: { width: 1100, height: 700 } });
  await again.quit();
  expect(JSON.parse(readFileSync(join(profile, "settings.json"), "utf8")).window.width).toBe(1100);
});
