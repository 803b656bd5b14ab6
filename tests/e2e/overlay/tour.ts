// A walk through every screen by real clicks, in any language.
import { RELIC_IDS } from "#games/realm/content/relics";
import { BEACON } from "#games/realm/content/threats";
import type { Realm } from "#games/realm/state/realm";
import { standingAt } from "#games/realm/systems/entities";
import { summonShadow } from "#games/realm/systems/shadows";
import { english } from "#tests/support/english";
import { formatClock } from "#ui/numbers";
import { type DesktopGame, type LaunchOptions, VETERAN, expect } from "../support";
import { poseWilds, spotsOf } from "../wilds/pose";
import { stagedSave } from "./staged-save";

const { shell, realm, input, replays, greatMap } = english;

export interface Tourist {
  launch(options: LaunchOptions): Promise<DesktopGame>;
  /** What this English string is in the tour's language. */
  say(text: string): string;
  look(game: DesktopGame, screen: string): Promise<void>;
}

function walker(game: DesktopGame, { say, look }: Tourist) {
  const { page } = game;
  const press = (name: string) => game.button(say(name)).last().click();
  const see = (screen: string) => look(game, screen);
  const seeDialog = async (title: string) => {
    await expect(game.dialog(say(title))).toBeVisible();
    await see(title);
  };
  const visit = async (button: string, title = button) => {
    await press(button);
    await seeDialog(title);
    await page.keyboard.press("Escape");
    await expect(game.dialog(say(title))).toBeHidden();
  };
  const openTab = async (name: string) => {
    await page.getByRole("tab", { name: say(name) }).click();
    await see(`tab ${name}`);
  };
  return { page, press, see, seeDialog, visit, openTab };
}

async function firstLaunch(tourist: Tourist) {
  const game = await tourist.launch({ settings: {} });
  const { page, press, see, seeDialog, visit, openTab } = walker(game, tourist);
  await see("title");
  await visit(shell.about.title, shell.name);
  await visit(shell.settings.title);
  await visit(english.achievements.title);
  await press(english.codex.title);
  await press(english.realmCodex.chapters.perils);
  await seeDialog(english.codex.title);
  await page.keyboard.press("Escape");
  await page.getByRole("textbox").fill("tour");
  await press(shell.title.newExpedition);
  await game.onMap();
  await seeDialog(shell.howToPlay.title);
  await press(shell.howToPlay.gotIt);
  await press(shell.pause.pause);
  await openTab(realm.tabs.upgrades);
  await press(shell.menu.title);
  await seeDialog(shell.menu.title);
  await press(english.poster.make);
  await expect(page.locator("[data-part=picture-frame] img")).toBeVisible({ timeout: 120_000 });
  await seeDialog(english.poster.title);
  await page.keyboard.press("Escape");
  await visit(shell.menu.keys, input.title);
  await press(shell.menu.load);
  await expect(page.getByRole("dialog")).toHaveCount(2);
  await expect(page.locator("[data-part=save-progress]").first()).toBeVisible();
  await see("slots");
  await page.keyboard.press("Escape");
  await press(replays.title);
  await expect(page.locator("[data-part=log-seed]")).toBeVisible();
  await see("replays");
  await page.locator("[data-part=save-buttons] [data-variant=primary]").click();
  await expect(
    page.locator("[data-standing=fresh], [data-standing=inherited], [data-standing=midway]"),
  ).toBeVisible();
  await game.onMap();
  await see("watching");
  await press(replays.takeOver.button);
  await see("taking over");
  await game.quit();
}

async function lateRun(tourist: Tourist) {
  const beacon = { state: "held" } as const;
  const save = await stagedSave({ beacon, relicOffers: [RELIC_IDS.slice(3, 6)] });
  const game = await tourist.launch({ save, settings: VETERAN });
  const { page, press, see, seeDialog, openTab } = walker(game, tourist);
  await press(shell.title.continue);
  await game.onMap();
  await seeDialog(realm.relics.title);
  await page.locator("[data-part=relic]").first().click();
  await press(shell.pause.pause);

  const { camp, towers, nodes, width } = await game.stillView();
  const places = { camp, tower: towers[0]!.tile, node: nodes[0]!.tile, ground: camp - 5 };
  for (const [name, tile] of Object.entries(places)) {
    await game.clickTile(name === "camp" ? tile - width : tile, { button: "right" });
    await expect(page.locator("[data-part=selection]")).toBeVisible();
    await see(`selected ${name}`);
    await press(realm.selection.close);
  }
  await page.locator("[data-part=member]").first().click();
  await press(realm.torches.buy);
  await see("selected cartographer, and the Torch drawer");
  await press(realm.selection.close);

  await page.keyboard.press("9");
  await expect(page.locator("[data-part=legend]")).toBeVisible();
  await see("a lens");
  await press(english.history.lenses.close);

  for (const tab of Object.values(realm.tabs)) await openTab(tab);
  await page.getByRole("tab", { name: tourist.say(realm.tabs.stats) }).click();
  for (const name of Object.values(realm.stats.pages).slice(1)) {
    await press(name);
    await see(`stats ${name}`);
  }

  await press(realm.ascension.open);
  await seeDialog(realm.ascension.title);
  await press(realm.ascension.confirm);
  await expect(page.locator("[data-part=recap] canvas")).toBeVisible();
  await seeDialog(english.seeing.recap.title);
  await press(english.history.graph.table);
  await see("a graph as a table");
  await press(english.seeing.recap.onward);
  await expect(page.locator("[data-part=vellum] > img")).toBeVisible({ timeout: 120_000 });
  await seeDialog(greatMap.title);
  await press(greatMap.setOut);
  await seeDialog(greatMap.unspent.title);
  await press(greatMap.unspent.visit);
  await see("the Map House");
  await openTab(greatMap.tabs.archives);
  await game.quit();
}

/** Everything that moves stands still in the open, where a click cannot miss it. */
function poseForPortraits(state: Realm) {
  const [never, { camp, width }] = [1_000_000, state];
  const stand = (dx: number) => standingAt(state, camp - 3 * width + dx);
  Object.assign(state.workers[0]!, { stride: stand(-5), task: { start: 0, end: never } });
  Object.assign(state.merchants[0]!, { stride: stand(-3), tradingUntil: never });
  Object.assign(summonShadow(state, stand(3).to), {
    doing: "hunting",
    nextActAt: never,
    lastSawPreyAt: never,
  });
  state.sites[0]!.tile = camp - 6;
  state.nodes = state.nodes.slice(0, 1);
  poseWilds(state);
  state.sky.weather = { kind: "harvestMoon", state: "here", span: { start: 0, end: 1000 }, tile: null };
}

async function portraits(tourist: Tourist) {
  const game = await tourist.launch({ save: await stagedSave({}, poseForPortraits), settings: VETERAN });
  const { page, press, see } = walker(game, tourist);
  await press(shell.title.continue);
  await press(shell.pause.pause);
  const view = await game.stillView();
  const { workers, merchants, shadows, camp, routes } = view;
  const { lair, village, deer } = spotsOf(view);
  const sitters = [
    [workers[0]!.stride.to, realm.things.worker],
    [merchants[0]!.stride.to, realm.things.merchant],
    [shadows[0]!.stride.to, english.content.shadows.wraith.name],
    [camp - 6, english.content.sites.ruin.name],
    [routes[0]!.path.at(-3)!, realm.routes.close],
    [lair, english.content.lair.name],
    [village, english.wilds.village.rediscover],
    [deer, english.content.animals.deer.name],
  ] as const;
  for (const [tile, name] of sitters) {
    await game.clickTile(tile, { button: "right" });
    await expect(page.locator("[data-part=selection]")).toContainText(tourist.say(name));
    await see(`selected ${name}`);
    await press(realm.selection.close);
  }
  for (const part of ["[data-part=vane]", "[data-part=weather]"]) {
    await page.locator(part).hover();
    await expect(page.locator(part)).toHaveAttribute("aria-describedby");
    await see(`tooltip of ${part}`);
  }
  await game.quit();
}

async function lostRun(tourist: Tourist) {
  const game = await tourist.launch({ save: await stagedSave({ phase: "defeated" }), settings: VETERAN });
  const { press, seeDialog } = walker(game, tourist);
  await press(shell.title.continue);
  await game.onMap();
  await seeDialog(realm.defeat.title);
  await press(realm.defeat.again);
  await seeDialog(greatMap.title);
  await press(greatMap.setOut);
  await game.until(({ phase }) => phase === "playing");
}

async function afterTheEnding(tourist: Tourist) {
  const itinerary = {
    destination: 4,
    difficulty: "normal",
    depth: 3,
    heirloom: null,
    veteran: null,
  } as const;
  const standing = {
    phase: "ascended",
    beacon: { state: "held" },
    ended: true,
    deepest: 2,
    itinerary,
  } as const;
  const save = await stagedSave(standing, ({ upgrades }) =>
    Object.assign(upgrades, { heirloom: 1, veteran: 1 }),
  );
  const game = await tourist.launch({ save, settings: VETERAN });
  const { press, seeDialog, openTab } = walker(game, tourist);
  await press(shell.title.continue);
  await press(english.seeing.recap.onward);
  await seeDialog(greatMap.title);
  await openTab(greatMap.tabs.house);
}

async function surge(tourist: Tourist) {
  const game = await tourist.launch({ save: await stagedSave(), settings: VETERAN });
  const { page, press, see, seeDialog } = walker(game, tourist);
  await press(shell.title.continue);
  await press(shell.pause.pause);
  await press(realm.beacon.light);
  await seeDialog(realm.beacon.title);
  await press(realm.beacon.confirm);
  await expect(page.getByRole("timer")).toContainText(formatClock(BEACON.surgeSeconds));
  await see("surge");
  await game.quit();
}

export const TOUR = {
  "a first launch": firstLaunch,
  "the surge": surge,
  "a late run @long": lateRun,
  "each thing on the map": portraits,
  "a lost run": lostRun,
  "after the ending @long": afterTheEnding,
};
