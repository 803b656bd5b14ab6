import { expect, test } from "vitest";
import { SUBJECTS } from "#games/clans/content/subjects";
import { clansChapters } from "#screens/clans/codex/chapters";
import { Codex } from "#shell/codex/codex";
import { tablesIn, watchFigures } from "../content-tables";

const CONTENT = new URL("../../../../sim-worker/games/clans/content/", import.meta.url);
const tables = await tablesIn(CONTENT, ["achievements.ts", "ground.ts", "worlds.ts"]);

const UNTOLD = [
  // These only shape a generated map.
  /^(FAIR_START\.|VILLAGES\.|LAIRS\.(hexesOfLandEach|spacing)$|HAUNTS\.\w+\.from$|RESOURCES\.\w+\.plenty$)/,
  // These are how citizens and beasts make up their minds.
  /^(FOCUSES\.|SPARE_FOOD\.|LAIRS\.daring$)/,
  // The deal table shows what these come to, line by line.
  /^(PRICES|PEACE_PRICES)\./,
  // The map shows these.
  /^CITY\.(looks\.|sight$|musterRadius$)/,
  // A village's gifts are told as they are given.
  /^WELCOMES\.\w+\.amount$/,
  // A description gives the figure for Production, which Science and Gold share.
  /^DIFFICULTIES\.\w+\.effects\.[12]\.value$/,
];
const isNeutral = (path: string) =>
  /^STATS\./.test(path) && (tables.STATS as never)[path.split(".")[1]!]["base"] === 0;

test("every subject has an entry, but for the lines of ledgers and the villages' gifts", () => {
  const codex = new Codex(clansChapters());
  const missing = SUBJECTS.filter((subject) => !codex.find(`clans.${subject}`));
  expect(missing.filter((subject) => !/^(lines|welcomes)\./.test(subject))).toEqual([]);
});

test("every figure in the content tables is read by the codex, but for those known to be untold", () => {
  const unread = watchFigures(tables);
  expect(unread).toContain("UNITS.warrior.strength");
  clansChapters();
  expect(
    [...unread].filter((path) => !UNTOLD.some((untold) => untold.test(path)) && !isNeutral(path)),
  ).toEqual([]);
});
