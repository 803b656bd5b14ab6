// The Linux tar.gz, as a player gets it. Its fuses shut Playwright out, so it is reached by its debugging port.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { listPackage } from "@electron/asar";
import { FuseV1Options as Fuse, getCurrentFuseWire } from "@electron/fuses";
import manifest from "../../package.json" with { type: "json" };
import { youngSave } from "../support/saves";
import { type Game, ROOT_SWITCHES, expect, test } from "./support";
import { attachTo, run } from "./support/outside";
import { packageForLinux } from "./support/packaging";

const NAME = `${manifest.name}-${manifest.version}-linux-x64`;
const [OFF, ON] = ["0", "1"].map((digit) => digit.charCodeAt(0));

test.skip(process.platform !== "linux" || process.arch !== "x64", "It is built for Linux on x64.");

const started: ChildProcess[] = [];

// eslint-disable-next-line no-empty-pattern -- Playwright reads a hook's needs from this pattern.
test.afterEach(({}, info) => {
  for (const child of started) child.kill("SIGKILL");
  rmSync(info.outputPath("scratch"), { recursive: true, force: true, maxRetries: 5 });
});

test("the tar.gz, unpacked in an awkward path, opens a save given to it, plays, saves and reopens @long", async () => {
  test.slow();
  const scratch = test.info().outputPath("scratch");
  const home = join(scratch, "Zoë's games 地図");
  mkdirSync(home, { recursive: true });
  await packageForLinux("tar.gz", scratch);
  run("tar", ["--extract", "--file", join(scratch, `${NAME}.tar.gz`)], home);
  const folder = join(home, NAME);
  const program = join(folder, "cartographers-fog");
  const data = join(folder, "portable-data");

  async function play(args: string[], env: NodeJS.ProcessEnv, session: (game: Game) => Promise<void>) {
    const switches = [...ROOT_SWITCHES, "--renderer=canvas", "--remote-debugging-port=0"];
    const child = spawn(program, [...switches, ...args], {
      cwd: home,
      env: { ...process.env, HOME: home, XDG_CONFIG_HOME: join(home, "config"), ...env },
    });
    started.push(child);
    const ended = once(child, "exit");
    const game = await attachTo(child);
    await session(game);
    await game.openMenu();
    const left = await game.stillView();
    // The page may be gone before the click is acknowledged.
    await game
      .button("Save and quit")
      .click()
      .catch(() => {});
    expect([await ended, game.errors]).toEqual([[0, null], []]);
    return left;
  }

  await test.step("it holds only what runs, with its notices, behind its fuses", async () => {
    const packed = listPackage(join(folder, "resources/app.asar"), { isPack: false });
    expect(
      packed.filter((path) => /\.\w+$/.test(path) && !path.startsWith("/dist/renderer/assets/")).sort(),
    ).toEqual([
      expect.stringMatching(/^\/dist\/main\/assets\/settings-store-[\w-]+\.js$/),
      "/dist/main/main.js",
      "/dist/preload/preload.cjs",
      "/dist/renderer/index.html",
      "/node_modules/steamworks.js",
      "/node_modules/steamworks.js/dist/linux64/libsteam_api.so",
      "/node_modules/steamworks.js/dist/linux64/steamworksjs.linux-x64-gnu.node",
      "/node_modules/steamworks.js/index.js",
      "/node_modules/steamworks.js/package.json",
      "/package.json",
    ]);
    const notices = readFileSync(join(folder, "resources/licences/THIRD-PARTY-NOTICES.txt"), "utf8");
    for (const library of ["pixi.js", "pure-rand", "electron-store", "@fontsource/cinzel", "steamworks.js"])
      expect(notices).toContain(`\n${library} `);
    expect(await getCurrentFuseWire(`${program}-bin`)).toMatchObject({
      [Fuse.RunAsNode]: OFF,
      [Fuse.EnableNodeOptionsEnvironmentVariable]: OFF,
      [Fuse.EnableNodeCliInspectArguments]: OFF,
      [Fuse.GrantFileProtocolExtraPrivileges]: OFF,
      [Fuse.OnlyLoadAppFromAsar]: ON,
      [Fuse.EnableEmbeddedAsarIntegrityValidation]: ON,
    });
  });

  writeFileSync(join(home, "from Zoë 地図.cfsave"), await youngSave("Lyonesse"));
  // As though Steam had launched it. This home folder has no Steam in it.
  const first = await play(
    ["--portable", "from Zoë 地図.cfsave"],
    { SteamAppId: "999999999" },
    async (game) => {
      await expect(game.page.getByRole("dialog")).toContainText("Lyonesse");
      await game.button("Import as a new kingdom").click();
      await game.button("Got it!").click();
      await game.onMap();
      const start = await game.view();
      await game.clickTile(start.camp + 5);
      await game.until((view) => view.charted > start.charted);
    },
  );
  expect(readFileSync(join(data, "logs/game.log"), "utf8")).toMatch(/Playing without Steam: .*steamclient/);
  const [slot, ...others] = readdirSync(join(data, "saves"));
  const saved = JSON.parse(readFileSync(join(data, "saves", slot!), "utf8")).data;
  expect([saved.name, saved.games.realm.state.tick, others]).toEqual(["Lyonesse", first.tick, []]);

  await play([], { ELECTRON_RUN_AS_NODE: "1" }, async (game) => {
    await game.continue();
    const { seed, tick, charted } = await game.view();
    expect([seed, tick >= first.tick, charted >= first.charted]).toEqual([first.seed, true, true]);
  });
  expect(existsSync(join(home, "config", manifest.productName, "saves"))).toBe(false);
});
