// A figure written into a string goes on being said after its table is tuned, and in every translation too.
import { expect, test } from "vitest";
import { english } from "#tests/support/english";

const COUNTS =
  "two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty" +
  "|hundred|thousand|dozen";
const RATIOS =
  "half|halves?|halved|quarters?|twice|thrice|doubl(?:e[sd]?|ing)|tripl(?:e[sd]?|ing)|a (?:third|fifth|tenth)";
/** Most ones are pronouns. */
const ONE = "one (?:more|fewer|less|extra|tile|cell|level|second|minute)";
const FIGURE = new RegExp(`\\d|\\b(?:${COUNTS}|${RATIOS}|${ONE})\\b`, "i");

/** These parts speak of no game, so a number in words ("two fingers") is no balance figure there. */
const SHELL = /^(input|poster|replays|saves|shell)\./;

/** Fiction and names, in which a number promises nothing. */
const FICTION = [
  /^(story|places|delveItems|delveStory\.(greetings|chapters))\./,
  /^ford\.story\./,
  /\.afterword$/,
  /^(realm\.achievements|delve\.achievements)\.\w+\.name$/,
  /^homeward\.levels\.\w+\.story$/,
  /^content\.(sites\.scribes|milestones\.multiExplorer)\.about$/,
];

/** Numbers that no table could change, each with the only words in which its string may hold one. */
const FIXED: Record<string, string> = {
  "realm.achievements.fourCorners.about": "four corners",
  "realm.achievements.loneLantern.about": "two cartographers",
  "atlas.instruments.backNow": "Back half",
  "atlas.instruments.frontLater_one": "Front half",
  "atlas.instruments.frontLater_other": "Front half",
  "atlas.instruments.frontLater_zero": "Front half",
  "atlasPages.checks.frontVariety": "front half",
  "atlasPages.pages.worm.method": "front half",
  "atlasPages.pages.worm.rule": "back half",
  "realmCodex.topics.investigating.about": "investigated twice",
  "realmCodex.topics.routes.about": "two places",
  "content.refusals.routeExists": "those two",
  "content.shapes.valley.about": "two mountain walls",
  "content.unlocks.routes.about": "two places",
  ...Object.fromEntries(
    [1, 2, 3, 4, 5, 6].map((unit) => [`input.actions.unit${unit}`, `Cartographer ${unit}`]),
  ),
  "poster.dialog.size": "A2",
  "realm.routes.how": "two places",
  "realm.tools.route.about": "two places",
  "seeing.bands.manyLights": "Three or more",
  "seeing.bands.twoLights": "Two lights",
  "shell.about.typeLicence": "License 1.1",
};

/** The blanks that the tables fill, and the names of formats. */
const NOT_WORDS = /\{\{.*?\}\}|CFOG1|UTF-\d+/g;

function stringsIn(part: object, path = ""): [key: string, text: string][] {
  return Object.entries(part).flatMap(([key, value]) =>
    typeof value === "string" ? [[path + key, value]] : stringsIn(value, `${path}${key}.`),
  );
}

/** In the Clans, a quarter is a hex that holds a city's buildings. */
const withoutTerms = (text: string, key: string) =>
  key.startsWith("clans") ? text.replace(/\bquarters?\b/gi, "") : text;

const STRINGS = stringsIn(english);
const holdsFigure = (text: string, key = "") =>
  (SHELL.test(key) ? /\d/ : FIGURE).test(withoutTerms(text, key).replace(NOT_WORDS, ""));

test("a figure is known in digits or in words", () => {
  const figures = [
    "Takes 10% less",
    "one tile further",
    "Half again as fast",
    "yield triple",
    "a choice of three",
  ];
  expect(figures.filter((text) => holdsFigure(text))).toEqual(figures);
  expect(
    ["Takes {{shares.0}} less", "Give this one orders", "Listen often"].filter((text) => holdsFigure(text)),
  ).toEqual([]);
});

test("no string holds a figure of its own", () => {
  const literal = STRINGS.filter(
    ([key, text]) =>
      !FICTION.some((kind) => kind.test(key)) && holdsFigure(text.replace(FIXED[key] ?? "", ""), key),
  );
  expect(literal).toEqual([]);
});

test("each exception is still needed", () => {
  const strings = new Map(STRINGS);
  expect(Object.entries(FIXED).filter(([key, words]) => !strings.get(key)?.includes(words))).toEqual([]);
});
