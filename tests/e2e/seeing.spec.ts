import type { Locator } from "@playwright/test";
import { disc } from "#core/grid";
import { ticks } from "#games/realm/content/time";
import type { Realm } from "#games/realm/state/realm";
import { standingAt } from "#games/realm/systems/entities";
import { summonShadow } from "#games/realm/systems/shadows";
import { english } from "#tests/support/english";
import { FakePad } from "./input/pad";
import { stagedSave } from "./overlay/staged-save";
import { type Game, VETERAN, expect, test } from "./support";

const ATTACK_PING = [0xff, 0x6a, 0x3d];

/** A sturdy worker is set upon far to the south, a patch by the camp is left to wear, and one record is out of reach. */
function pose(realm: Realm) {
  const { camp, width, land } = realm;
  const afield = camp + 15 * width;
  const task = { start: 0, end: ticks(1e4) };
  Object.assign(realm.workers[0]!, { hp: 100_000, stride: standingAt(realm, afield), task });
  summonShadow(realm, afield + 1);
  for (const tile of disc(realm, camp - 8, 2)) land.locked[tile] = 0;
  realm.records = { "realm.charted": 9999, "realm.time": ticks(3600) };
}

function countPixels(canvas: Locator, colour: number[]) {
  return canvas.evaluate((element: HTMLCanvasElement, wanted) => {
    const { data } = element.getContext("2d")!.getImageData(0, 0, element.width, element.height);
    return data.filter((_, at) => at % 4 === 0 && wanted.every((part, offset) => data[at + offset] === part))
      .length;
  }, colour);
}

async function hover(game: Game, tile: number) {
  const { x, y } = await game.pointOf(tile);
  await game.page.mouse.move(x, y, { steps: 2 });
}

/** Pink less green, about a tile: high under the danger lens's gravest wash, and on no ground. */
async function pinknessAt(game: Game, tile: number) {
  const { x, y } = await game.pointOf(tile);
  return game.page.locator("[data-part=realm-stage] canvas").evaluate(
    (canvas: HTMLCanvasElement, at) => {
      const { left, top } = canvas.getBoundingClientRect();
      const { data } = canvas.getContext("2d")!.getImageData(at.x - left - 8, at.y - top - 8, 16, 16);
      return data.reduce((sum, value, index) => sum + value * [1, -1, 0, 0][index % 4]!, 0) / 256;
    },
    { x, y },
  );
}

test("pings, lenses, the tower's preview, the chronicle, graphs and the recap", async ({ launch }, info) => {
  const save = await stagedSave({ beacon: { state: "held" } }, pose);
  const game = await launch({ save, renderer: "canvas", settings: { ...VETERAN, motion: "reduced" } });
  const { page } = game;
  const photograph = (name: string) => page.screenshot({ path: info.outputPath(`${name}.png`) });
  const legend = (name: string) => page.getByRole("region", { name: `Lens: ${name}` });
  await game.continue();

  await test.step("an attack pings the minimap", async () => {
    await expect
      .poll(() => countPixels(page.locator("[data-part=minimap] canvas"), ATTACK_PING))
      .toBeGreaterThan(10);
    await page.keyboard.press("Space");
    await photograph("ping");
  });
  const { camp, width, towers, routes, shadows, charted } = await game.stillView();

  await test.step("each lens reads the map, by button, key or pad", async () => {
    await game.button("Lens: Fog timers").click();
    await hover(game, camp - 8);
    await expect(legend("Fog timers")).toContainText(/Here: \d+ s left/);
    await photograph("fog-timers");
    const arrow = (await page.locator("[data-part=trouble-arrow]").boundingBox())!;
    expect(arrow.y + arrow.height).toBeLessThan((await legend("Fog timers").boundingBox())!.y);

    await page.keyboard.press("7");
    await hover(game, towers[0]!.tile);
    await expect(legend("Light cover")).toContainText(/This tower alone holds \d+ tiles/);
    await photograph("light");
    await page.keyboard.press("9");
    await hover(game, (await game.view()).nodes[0]!.tile);
    await expect(legend("Yields")).toContainText(/\d+ \w+ a minute/);
    await photograph("yields");
    await page.keyboard.press("o");
    await hover(game, routes[0]!.path[3]!);
    await expect(legend("Routes")).toContainText(/Camp to Lantern tower: [\d.]+ Gold a minute/);
    await photograph("routes");

    await page.keyboard.press("7");
    await FakePad.plugInto(page).then((pad) => pad.hold("r3", () => expect(legend("Danger")).toBeVisible()));
    await page.keyboard.press("j");
    const underClaws = shadows[0]!.stride.to + 1 + width;
    await expect.poll(() => pinknessAt(game, underClaws)).toBeGreaterThan(40);
    await photograph("danger");
    await game.button("Put the lens away").click();
    await expect.poll(() => pinknessAt(game, underClaws)).toBeLessThan(20);
  });

  await test.step("a line of the chronicle leads to its place", async () => {
    await page.keyboard.press(";");
    const lines = page.locator("[data-part=chronicle-line]");
    await expect(lines.filter({ hasText: "Milestone" })).not.toHaveCount(0);
    await game.button("Works").click();
    await expect(lines.filter({ hasText: "Milestone" })).toHaveCount(0);
    expect(await game.canClick(towers[0]!.tile)).toBe(false);
    await lines.filter({ hasText: "A tower was raised" }).click();
    await expect.poll(() => game.canClick(towers[0]!.tile)).toBe(true);
    await expect(page.locator("[data-part=selection]")).toContainText("Lantern tower");
    await photograph("chronicle");
  });

  await test.step("a graph is fetched when it is opened, and can be read as a table", async () => {
    const fetched = page.waitForRequest(/\/plot-.*\.js$/);
    await page.getByRole("tab", { name: "Graphs" }).click();
    await fetched;
    await game.button("Folk").click();
    const graph = page.getByRole("img", { name: /Cartographers went from 1 to 4/ });
    await expect.poll(() => countPixels(graph.locator("canvas"), [0xeb, 0xe5, 0xd0])).toBeGreaterThan(100);
    await photograph("graph");
    await game.button(/^Cartographers/).click();
    await expect.poll(() => countPixels(graph.locator("canvas"), [0xeb, 0xe5, 0xd0])).toBe(0);
    await game.button("As a table").click();
    await expect(
      page
        .getByRole("row", { name: /^Towers/ })
        .getByRole("cell")
        .last(),
    ).toHaveText("1");
    await page.keyboard.press("b");
  });

  await test.step("the tower's preview gives its tiles and upkeep", async () => {
    await page.keyboard.press("Home");
    await game.button(/^Tower/).click();
    await expect(async () => {
      await hover(game, camp - 8);
      // Of the 81 tiles in reach, all but the patch that was left to wear are locked already.
      await expect(page.locator("[data-part=aim]")).toContainText(
        "Tiles held81New tiles held13Upkeep0.1 Torches a second",
        { timeout: 2000 },
      );
    }).toPass({ timeout: 45_000 });
    await photograph("preview");
  });

  await test.step("the recap marks the records that were broken", async () => {
    await game.button("Ascend").click();
    await game.button("Ascend now").click();
    const result = (name: string) => page.locator("[data-part=result]", { hasText: name });
    await expect(result("Time taken")).toContainText("New best Was 1:00:00");
    await expect(result("Tiles charted")).toHaveText(
      `${charted.toLocaleString("en-GB")}Tiles charted Best: 9,999`,
    );
    await expect(page.locator("[data-part=recap]")).toContainText("Seedoverlay");
    await expect(page.locator("[data-part=recap] canvas")).toBeVisible();
    await photograph("recap");
    await game.button(english.seeing.recap.onward).click();
    await game.button("The recap").click();
    await expect(result("Time taken")).toContainText("New best");
  });
});
