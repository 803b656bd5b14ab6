// Remakes the pictures that the README and docs use. Given a folder, it fills that instead with every main
// screen, at each size and on both renderers, for looking over.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { expect } from "@playwright/test";
import { moveOn } from "#cli/runs";
import { distanceToEdge } from "#core/grid";
import { letBotPlay } from "#engine/bot";
import { KIND_INDEX } from "#games/delve/content/cells";
import { ZONES } from "#games/delve/content/zones";
import type { Delve } from "#games/delve/state/delve";
import { LEVEL_IDS } from "#games/homeward/content/levels";
import { REGIONS } from "#games/realm/content/regions";
import type { Realm } from "#games/realm/state/realm";
import { Session } from "#runtime/session";
import { AUTOPLAY } from "../support/autoplay";
import { DelvePlayer } from "./delve/player";
import { type DesktopGame, type LaunchOptions, ROOT, VETERAN, launchDesktop } from "./support/desktop";
import ensureDisplay from "./support/display";
import { shootGarden, shootPages } from "./tale-screenshots";

const SEED = "Wrenford";
const bot = AUTOPLAY.realm.bots.balanced!;

function saveWhen(session: Session, isReady: (realm: Realm) => boolean) {
  letBotPlay(session.run, bot, { until: (state) => isReady(state as Realm) });
  return session.save();
}

const charted = (share: number) => (realm: Realm) => realm.charted >= share * realm.width * realm.height;

/** A late run in each region, and one that is ready to Ascend, all from one bot's campaign. */
async function campaignSaves() {
  const session = await Session.create(SEED, "realm", { seed: SEED });
  const regions: Record<string, Uint8Array> = {};
  let ascension!: Uint8Array;
  for (const [region, { fromAscensions }] of Object.entries(REGIONS)) {
    while ((session.run.state as Realm).ascensions < fromAscensions) {
      const finished = saveWhen(session, (realm) => realm.beacon.state === "held");
      ascension ??= finished;
      moveOn(session, bot);
    }
    regions[region] = saveWhen(session, charted(0.62));
  }
  return { regions, ascension, zones: await delveSaves() };
}

/** Between runs, with so many maps finished. */
async function saveAfter(ascensions: number) {
  const session = await Session.create(SEED, "realm", { seed: SEED });
  for (let run = 0; run < ascensions; run++) {
    if (run > 0) moveOn(session, bot);
    saveWhen(session, (realm) => realm.beacon.state === "held");
  }
  session.run.order({ type: "ascend" });
  return session.save();
}

/** A half-dug layer in each zone, all from one bot's way down. */
async function delveSaves() {
  const session = await Session.create(SEED, "delve", { seed: SEED });
  const digger = Object.values(AUTOPLAY.delve.bots)[0]!;
  const halfDug = (layer: Delve["layer"]) =>
    layer.kinds.filter((kind) => kind === KIND_INDEX.open).length > 0.4 * layer.kinds.length;
  return Object.entries(ZONES).map(([zone, { firstLayer }]) => {
    const isThere = ({ depth, layer }: Delve) =>
      depth > firstLayer + (zone === "voidDepths" ? 0 : 7) && halfDug(layer);
    letBotPlay(session.run, digger, { until: (state) => isThere(state as Delve) });
    return { zone, save: session.save() };
  });
}

/** The pick is caught in mid-swing. */
async function whileDigging(options: LaunchOptions, shoot: (game: DesktopGame) => Promise<unknown>) {
  await withGame({ ...options, settings: { ...VETERAN, talesExplained: ["delve"] } }, async (game) => {
    const digger = new DelvePlayer(game);
    await game.page.mouse.move(...(await digger.faceOnScreen()));
    await game.page.mouse.down();
    const { left } = (await digger.view()).dig;
    while ((await digger.view()).dig.left > left - 5)
      await game.page.mouse.move(...(await digger.faceOnScreen()));
    await shoot(game);
  });
}

async function withGame(options: LaunchOptions, use: (game: DesktopGame) => Promise<unknown>) {
  const game = await launchDesktop(options);
  try {
    if (options.save) await game.continue();
    await use(game);
    if (game.errors.length > 0) throw new Error(game.errors.join("\n"));
  } finally {
    await game.quit();
    rmSync(game.profile, { recursive: true, force: true });
  }
}

async function letTicksPass(game: DesktopGame, ticks: number) {
  const { tick } = await game.view();
  await game.until((view) => view.tick >= tick + ticks);
}

async function zoomOut(game: DesktopGame, steps: number) {
  for (let step = 0; step < steps; step++) await game.page.keyboard.press("Minus");
  // The land is baked a little in each frame, and software WebGL draws very few frames.
  await game.page.evaluate(async () => {
    for (let frame = 0; frame < 60; frame++) await new Promise(requestAnimationFrame);
  });
}

async function forTheManual() {
  const isMet = (realm: Realm) =>
    realm.waves.held > 0 &&
    realm.fronts.some(({ doing, stride }) => doing === "halted" && distanceToEdge(realm, stride.to) >= 7);
  const save = saveWhen(await Session.create(SEED, "realm", { seed: SEED }), isMet);
  await withGame({ save, size: { width: 1600, height: 900 } }, async (game) => {
    await game.button(/^A wave comes for/).click();
    await game.page.keyboard.press("Minus");
    // The wave is near the map's corner, so the land is dragged into the rest of the picture.
    await game.page.mouse.move(700, 500);
    await game.page.mouse.down();
    await game.page.mouse.move(1130, 420, { steps: 3 });
    await game.page.mouse.up();
    await game.page.mouse.move(900, 72);
    await zoomOut(game, 0);
    await game.page.screenshot({ path: join(ROOT, "docs/images/realm.jpg"), quality: 85 });
  });
  const late = saveWhen(await Session.create(SEED, "realm", { seed: SEED }), charted(0.62));
  await withGame({ save: late, size: { width: 1920, height: 1080 } }, async (game) => {
    await game.chooseFromMenu("Make a poster");
    await game
      .dialog("Poster")
      .locator("img")
      .screenshot({ path: join(ROOT, "docs/images/poster.jpg"), quality: 85, animations: "disabled" });
  });
  await withGame({ save: await saveAfter(7), size: { width: 1600, height: 900 } }, async (game) => {
    await game.button("On to the Great Map").click();
    await game.page.locator("[data-part=vellum] > img").waitFor();
    await expect(game.page.getByText("Being drawn")).toHaveCount(0, { timeout: 60_000 });
    const path = join(ROOT, "docs/images/great-map.jpg");
    await game.page.screenshot({ path, quality: 85, animations: "disabled" });
  });
  const clans = {
    save: join(ROOT, "tests/fixtures/saves/v2-clans.cfsave"),
    size: { width: 1600, height: 900 },
  };
  await withGame({ ...clans, settings: { ...VETERAN, talesExplained: ["clans"] } }, async (game) => {
    await expect(game.page.locator("[data-part=turn-notice]")).toBeHidden({ timeout: 30_000 });
    await zoomOut(game, 0);
    await game.page.screenshot({ path: join(ROOT, "docs/images/clans.jpg"), quality: 85 });
  });
  const grottos = (await delveSaves()).find(({ zone }) => zone === "crystalGrottos")!;
  await whileDigging({ save: grottos.save, size: { width: 1600, height: 900 } }, ({ page }) =>
    page.screenshot({ path: join(ROOT, "docs/images/delve.jpg"), quality: 85 }),
  );
  const keep = ({ page }: DesktopGame, name: string) =>
    page.screenshot({ path: join(ROOT, `docs/images/${name}.jpg`), quality: 85 });
  await shootGarden({}, "snailBeds", (game) => keep(game, "homeward"));
  await shootPages({}, "solved", (game, name) => keep(game, name === "orangery" ? name : "atlas"), [
    "spider",
  ]);
}

async function everyScreen(
  folder: string,
  look: LaunchOptions,
  saves: Awaited<ReturnType<typeof campaignSaves>>,
) {
  const shoot = ({ page }: DesktopGame, name: string) =>
    page.screenshot({
      path: join(folder, `${look.renderer}-${look.size!.width}x${look.size!.height}-${name}.png`),
      animations: "disabled",
    });

  await withGame({ ...look, settings: { seenHowToPlay: true } }, async (game) => {
    await game.page.locator("canvas").first().waitFor();
    await game.page.getByLabel("Seed").fill(SEED);
    await shoot(game, "title");
    await game.newExpedition();
    await game.clickTile((await game.view()).camp + 7);
    await game.until((view) => view.unlocked.includes("knowledge"));
    await shoot(game, "first-minute");
  });
  for (const [region, save] of Object.entries(saves.regions)) {
    await withGame({ ...look, save }, async (game) => {
      await zoomOut(game, 2);
      await shoot(game, region);
    });
  }
  for (const { zone, save } of saves.zones)
    await whileDigging({ ...look, save }, (game) => shoot(game, zone));
  for (const level of LEVEL_IDS) await shootGarden(look, level, shoot);
  for (const kind of ["blank", "solved"] as const) await shootPages(look, kind, shoot);
  await withGame({ ...look, save: saves.ascension }, async (game) => {
    await letTicksPass(game, 20);
    await game.page.keyboard.press("Space");
    for (const [index, tab] of (await game.page.getByRole("tab").all()).entries()) {
      await tab.click();
      await game.page.getByRole("tabpanel").waitFor();
      await shoot(game, `tab-${index + 1}`);
    }
    await game.button("Ascend").click();
    await game.button("Ascend now").waitFor();
    await shoot(game, "ascension");
    await game.button("Ascend now").click();
    await game.button("On to the Great Map").click();
    await game.page.locator("[data-part=vellum] > img").waitFor();
    await shoot(game, "great-map");
    await game.page.getByRole("tab", { name: "The Map House" }).click();
    await shoot(game, "map-house");
  });
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: "string", multiple: true, default: ["1280x720", "1280x800", "1920x1080"] },
    renderer: { type: "string", multiple: true, default: ["canvas", "webgl"] },
  },
});
const stopDisplay = await ensureDisplay();
try {
  const [folder] = positionals;
  if (!folder) await forTheManual();
  else {
    const saves = await campaignSaves();
    for (const renderer of values.renderer as ("canvas" | "webgl")[]) {
      for (const [width, height] of values.size.map((size) => size.split("x").map(Number))) {
        await everyScreen(folder, { renderer, size: { width: width!, height: height! } }, saves);
      }
    }
  }
} finally {
  stopDisplay?.();
}
