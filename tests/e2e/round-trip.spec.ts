// A game that is reached from another has the layout, keys and speed that it has on a fresh start.
import { GAME_IDS, type GameId } from "#games/catalogue";
import { stagedSave } from "./overlay/staged-save";
import { withOrangery } from "./overlay/tale-saves";
import { withClans } from "../support/saves";
import { type Game, type LaunchOptions, VETERAN, expect, test } from "./support";
import { switchTo } from "./support/switching";

const SETTINGS = { ...VETERAN, talesExplained: [...GAME_IDS], motion: "reduced", gameSpeed: 2 } as const;
/** Parts whose size does not follow the state of play. */
const PARTS: Record<GameId, string[]> = {
  realm: ["system-buttons", "realm-map", "tray", "dock", "training-card"],
  delve: ["system-buttons", "top-bar", "delve-layer", "belt", "tray"],
  homeward: ["system-buttons", "top-bar", "prompt-line"],
  atlas: ["system-buttons", "top-bar", "prompt-line"],
  clans: ["system-buttons", "top-bar", "clans-map"],
};
/** From the realm, this goes from each game to each other once. */
const ROUND = [
  "delve realm homeward realm atlas realm clans delve homeward delve",
  "atlas delve clans homeward atlas homeward clans atlas clans realm",
].flatMap((legs) => legs.split(" "));

/** Runs in the page, and notes the last speed but a stop that it gave to a worker. */
function overhearSpeed() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    const speed = message?.path?.at(-1) === "setSpeed" && message.argumentList[0].value;
    if (speed) Object.assign(window, { speed });
    return postMessage.call(this, message, ...(rest as []));
  };
}

function measure(elements: Element[]) {
  return elements.map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const { display, padding, font } = getComputedStyle(element);
    return `${element.getAttribute("data-part")} ${[x, y, width, height].map(Math.round)} ${display} ${padding} ${font}`;
  });
}

async function survey(game: Game, id: GameId) {
  const { page } = game;
  const heardSpeed = () => page.evaluate(() => Reflect.get(window, "speed") as number | undefined);
  if (id === "realm") await page.getByRole("tab", { name: "Specialise" }).click();
  if (id === "delve") await page.locator("[data-tab=dig]").click();
  await page.mouse.move(0, 0);
  await page.evaluate(() => (document.activeElement as HTMLElement).blur());
  if (await game.button("Resume").first().isVisible()) await page.keyboard.press("Space");

  const hasClock = id !== "clans";
  if (hasClock) {
    await page.keyboard.press("Space");
    await expect(game.button("Resume").first()).toBeVisible();
    await game.stillView();
  }
  const layout = [];
  for (const part of PARTS[id]) {
    const found = page.locator(`[data-part=${part}]`);
    await expect(found.first()).toBeAttached();
    layout.push(...(await found.evaluateAll(measure)));
  }

  await page.keyboard.press("F1");
  const keys = await page.getByRole("dialog").getByRole("listitem").allInnerTexts();
  expect(keys).not.toEqual([]);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();

  if (!hasClock) return { layout, keys };
  await page.evaluate(() => Reflect.deleteProperty(window, "speed"));
  await page.keyboard.press("Space");
  await expect.poll(heardSpeed).toBeDefined();
  return { layout, keys, speed: await heardSpeed() };
}

async function startInRealm(launch: (options: LaunchOptions) => Promise<Game>) {
  const save = withClans(await withOrangery(await stagedSave()));
  const game = await launch({ save, settings: SETTINGS, renderer: "canvas" });
  await game.page.addInitScript(overhearSpeed);
  await game.page.evaluate(overhearSpeed);
  await game.continue();
  return game;
}

test("the realm is the same after the Delve", async ({ launch }, info) => {
  const game = await startInRealm(launch);
  const fresh = await survey(game, "realm");
  await switchTo(game, "delve");
  await switchTo(game, "realm");
  expect(await survey(game, "realm")).toEqual(fresh);
  await game.page.screenshot({ path: info.outputPath("after-the-delve.png") });
});

test("every game is the same after every other @long", async ({ launch }) => {
  test.slow();
  const game = await startInRealm(launch);
  const fresh = new Map<GameId, Awaited<ReturnType<typeof survey>>>();
  for (const id of GAME_IDS.toReversed()) {
    await switchTo(game, id);
    await game.chooseFromMenu("Save and leave");
    await expect(game.button("New expedition")).toBeVisible();
    await game.page.reload();
    await game.continue();
    fresh.set(id, await survey(game, id));
  }
  expect(fresh.get("realm")!.speed).toBe(2);
  expect(fresh.get("homeward")!.speed).toBe(1);

  const legs = new Set<string>();
  let from = "realm";
  for (const id of ROUND as GameId[]) {
    await switchTo(game, id);
    expect.soft(await survey(game, id), `${from} to ${id}`).toEqual(fresh.get(id));
    legs.add(`${from} ${id}`);
    from = id;
  }
  expect(legs.size).toBe(GAME_IDS.length * (GAME_IDS.length - 1));
});
