// @vitest-environment happy-dom
import { h } from "preact";
import { expect, test } from "vitest";
import type { GameId } from "#games/catalogue";
import { NO_ACHIEVEMENTS } from "#kingdom/achievements";
import { TaleCard } from "#shell/title/tale-card";
import type { Card } from "#storage/card";
import { show, textOf } from "#tests/renderer/games/cards";

const honours = {
  ...NO_ACHIEVEMENTS,
  earned: ["allTheWayHome", "firstBlood"],
  best: { bottomOfTheMap: 31, coverToCover: 3 },
};
const words = async (game: GameId, kingdom?: object) =>
  textOf(await show(h(TaleCard, { game, kingdom: kingdom as Card })));

test.each<[GameId, string]>([
  ["delve", "The Delve 31 of 66 layers"],
  ["homeward", "Homeward 8 of 8 gardens crossed"],
  ["atlas", "The Atlas 3 of 10 pages solved"],
  ["clans", "The Clans 1 of 15 achievements"],
])("the card of %s shows the kingdom's progress", async (game, expected) => {
  expect(await words(game, { lastPlayed: "realm", profile: { honours } })).toBe(expected);
});

test("with no kingdom, a tale is waiting", async () => {
  expect(await words("atlas")).toBe("The Atlas Waiting to be told");
});
