import type { Locator } from "@playwright/test";
import { hexCentre, hexNeighbours } from "#core/hex";
import { ownUnit } from "#games/clans/rulebook/board";
import { reachOf } from "#games/clans/rulebook/paths";
import type { ClansView } from "#games/clans/view/types";
import { SEED, SETTINGS } from "./clans/opening";
import { Fingers } from "./input/fingers";
import { steerTo } from "./input/opening";
import { FakePad } from "./input/pad";
import { cameraAtRest } from "./input/zoom";
import { type DesktopGame, expect, test } from "./support";
import { watching } from "./support/tale";

const taleCard = ({ page }: DesktopGame) =>
  page.getByRole("group", { name: /tales/i }).getByRole("button", { name: "The Clans" });
const cityPanel = ({ page }: DesktopGame) => page.locator("[data-part=city-panel]");

test("the Clans' first turn is played by gamepad alone @long", async ({ launch }) => {
  const game = await launch({ settings: SETTINGS });
  const { until } = watching<ClansView>(game);
  const pad = await FakePad.plugInto(game.page);
  const press = async (control: Locator) => {
    await steerTo(control, (direction) => pad.press(direction));
    await pad.press("a");
  };

  await press(taleCard(game));
  await game.page.getByRole("textbox", { name: "Seed" }).fill(SEED);
  await press(game.page.getByRole("radio", { name: /Duel/ }));
  await press(game.button("Begin"));
  await press(game.button("Skip"));
  await game.onMap();

  await pad.press("y");
  await press(game.button(/^Found city/));
  await expect(cityPanel(game)).toBeVisible();
  await pad.press("y");
  await press(cityPanel(game).getByRole("button", { name: /^Monument/ }));
  await pad.press("y");
  await press(game.button("Take the advised site"));
  await until(({ ownCities }) => ownCities[0]?.queue[0]?.id === "monument");

  await pad.press("y");
  await press(game.button("Choose a study").last());
  await expect(game.dialog("Research")).toBeVisible();
  await pad.press("down");
  await press(game.button(/^Husbandry/));
  await until(({ clan }) => clan.researchGoal === "husbandry");
  await pad.press("b");
  await expect(game.dialog("Research")).toBeHidden();

  await pad.press("b", "b", "rb");
  const id = Number(await game.page.locator("[data-part=selection]").getAttribute("data-selected"));
  const { hex } = ownUnit(await until(Boolean), id)!;
  await pad.press("x", "left", "a");
  await until((view) => ownUnit(view, id)!.hex === hex - 1);
  await pad.hold("rb", async () => void (await until(({ turn }) => turn === 2)));
});

test("the Clans' first turn is played by touch alone @long", async ({ launch }) => {
  const game = await launch({ settings: SETTINGS });
  const { until, onScreen } = watching<ClansView>(game);
  const fingers = await Fingers.on(game.page);
  const tap = async (control: Locator) => {
    await control.click({ trial: true });
    const { x, y, width, height } = (await control.boundingBox())!;
    await fingers.tap({ x: x + width / 2, y: y + height / 2 });
  };
  /** The first tap shows what the second does. */
  const tapTwice = async (view: ClansView, hex: number) => {
    await cameraAtRest(game);
    const point = await onScreen(hexCentre(view, hex));
    await fingers.tap(point);
    await expect(game.page.locator("[data-part=hex-card]")).toBeVisible();
    await fingers.tap(point);
  };

  await tap(taleCard(game));
  await game.page.getByRole("textbox", { name: "Seed" }).fill(SEED);
  await tap(game.page.getByRole("radio", { name: /Duel/ }));
  await tap(game.button("Begin"));
  await tap(game.button("Skip"));
  await game.onMap();

  await tap(game.button(/^Found city/));
  await tap(cityPanel(game).getByRole("button", { name: /^Monument/ }));
  const founded = await until(({ ownCities }) => ownCities.length === 1);
  const site = hexNeighbours(founded, founded.ownCities[0]!.hex)[0]!;
  await tapTwice(founded, site);
  await until(({ ownCities }) => ownCities[0]!.queue[0]?.hex === site);

  await tap(game.button("Choose a study").last());
  await tap(game.button(/^Mining/));
  const view = await until(({ clan }) => clan.researchGoal === "mining");
  await tap(game.button("Back to the map"));

  await tap(game.button("2 units need orders"));
  const id = Number(await game.page.locator("[data-part=selection]").getAttribute("data-selected"));
  // The most southerly, where neither the city nor its banner would take the tap.
  const goal = Math.max(...reachOf(view, ownUnit(view, id)!).map(({ hex }) => hex));
  await tapTwice(view, goal);
  await until((now) => ownUnit(now, id)!.hex === goal);
  await tap(game.button(/^End turn/));
  await until(({ turn }) => turn === 2);
});
