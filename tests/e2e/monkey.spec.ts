import { openStream } from "#core/random";
import { GAME_IDS, type GameId } from "#games/catalogue";
import { english } from "../support/english";
import { FakePad } from "./input/pad";
import { KINGDOMS } from "./monkey/kingdoms";
import { Monkey } from "./monkey/monkey";
import { survey } from "./monkey/survey";
import { type DesktopGame, expect, test } from "./support";

const SEED = process.env.MONKEY_SEED ?? "monkey";
const MOVES = { inGame: 45, fromMenu: 25 };
const LEAST = { movesInEachGame: 40, dialogs: 16 };

const { shell } = english;
/** The staged kingdoms open on these, so a monkey that missed one was playing some other kingdom. */
const STAGED_DIALOGS = [english.realm.relics.title, english.seeing.recap.title, english.realm.defeat.title];
type Place = GameId | "title";

/** The system's own windows would wait for ever, so they are dismissed at once. Quit does nothing. */
function keepIndoors({ app }: DesktopGame) {
  return app.evaluate(({ app, dialog, shell }) => {
    const cancelled = async () => ({ canceled: true, filePath: "", filePaths: [] });
    Object.assign(dialog, { showOpenDialog: cancelled, showSaveDialog: cancelled });
    Object.assign(shell, { openPath: async () => "", showItemInFolder() {} });
    app.quit = () => {};
  });
}

function untilSo(step: () => Promise<boolean>, message: string) {
  return expect.poll(step, { message, intervals: [50, 100, 250], timeout: 60_000 }).toBe(true);
}

/** To the menu, or the bare title: by Esc alone, but for a dialog that must be answered. */
function backOut({ page }: DesktopGame) {
  return untilSo(async () => {
    const { game, dialog, mustBeAnswered, controls } = await survey(page);
    if (game === "title" ? dialog === null : dialog === shell.menu.title) return true;
    const answer = controls.at(-1);
    if (mustBeAnswered && answer) await page.mouse.click(answer.x, answer.y);
    else await page.keyboard.press("Escape");
    return false;
  }, "the menu can be reached");
}

/** Resolves when another screen is up, or the game has a question to ask first. */
function leaves({ page }: DesktopGame, from: string) {
  return untilSo(async () => {
    const { game, dialog } = await survey(page);
    return game !== from || ![null, shell.menu.title].includes(dialog);
  }, `${from} can be left`);
}

function goTo(game: DesktopGame, place: Place) {
  const toRealm = [english.realm.signpost.name, shell.title.continue, shell.title.newExpedition];
  const ways = place === "title" ? [] : place === "realm" ? toRealm : [english[place].name];
  return untilSo(async () => {
    // Whatever greets a newcomer there is left for the monkey.
    const { game: now, dialog } = await survey(game.page);
    if (now === place && dialog !== shell.menu.title) return true;
    await backOut(game);
    const { game: here, controls } = await survey(game.page);
    const wanted =
      here === place ? [shell.menu.resume] : [...ways, shell.menu.toTitle, english.replays.bar.leave];
    const [way] = wanted.flatMap((words) => controls.filter(({ name }) => name === words));
    // At a large scale, the way may be below the fold.
    if (!way) await game.page.keyboard.press("Tab");
    else await game.page.mouse.click(way.x, way.y);
    // Esc on the way in would dismiss the greeting.
    if (way && here !== place && way.name !== english.replays.bar.leave) await leaves(game, here);
    return false;
  }, `${place} can be reached`);
}

test("a monkey plays every game, throws nothing, and never loses the way to the menu @long", async ({
  launch,
}, info) => {
  test.setTimeout(20 * 60_000);
  const monkey = new Monkey(openStream(SEED, "monkey"));

  const playThrough = async (game: DesktopGame) => {
    const pad = await FakePad.plugInto(game.page);
    const play = async (moves: number) => {
      for (let made = 0; made < moves; made++) {
        await monkey.move(game.page, pad);
        expect(game.errors, monkey.trail.slice(-8).join("\n")).toEqual([]);
      }
    };
    for (const place of [...GAME_IDS, "title"] as const) {
      await goTo(game, place);
      await game.page.locator("[data-part=loading]").waitFor({ state: "detached" });
      await play(MOVES.inGame);
      await backOut(game);
      await play(MOVES.fromMenu);
    }
    await goTo(game, "realm");
    await backOut(game);
    await expect(game.dialog(shell.menu.title)).toBeVisible();
  };

  try {
    for (const save of KINGDOMS) {
      const game = await launch({
        save: await save(),
        size: { width: 960, height: 600 },
        renderer: "canvas",
      });
      await keepIndoors(game);
      await playThrough(game);
      await game.app.evaluate(({ app }) => void setImmediate(() => app.exit()));
    }
  } finally {
    await info.attach("trail", { body: monkey.trail.join("\n") });
    console.log(`Seed "${SEED}":`, monkey.games, monkey.dialogs);
  }

  for (const id of GAME_IDS) expect(monkey.games.get(id), id).toBeGreaterThanOrEqual(LEAST.movesInEachGame);
  expect(monkey.dialogs.size).toBeGreaterThanOrEqual(LEAST.dialogs);
  expect([...monkey.dialogs.keys()]).toEqual(expect.arrayContaining(STAGED_DIALOGS));
  // What the shell catches, it shows in a toast.
  expect([...monkey.alerts].filter((alert) => alert.includes(english.saves.toasts.failed))).toEqual([]);
});
