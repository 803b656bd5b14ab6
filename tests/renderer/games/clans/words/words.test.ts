import { expect, test } from "vitest";
import { CLAN_IDS } from "#games/clans/content/clans";
import { PLAYER_IDS, WILD } from "#games/clans/content/seats";
import { DIFFICULTIES, DIFFICULTY_IDS, SHAPE_IDS, SIZE_IDS } from "#games/clans/content/setup";
import { STATS, type Stat, add } from "#games/clans/content/stats";
import { SUBJECTS, type Subject } from "#games/clans/content/subjects";
import { PLAIN_REASONS } from "#games/clans/rulebook/refusals";
import { type Note, noteSchema } from "#games/clans/state/notes";
import { bonusesAt } from "#screens/clans/words/bonuses";
import { effectText, gainsText } from "#screens/clans/words/effects";
import { plainText } from "#screens/clans/words/marks";
import { aboutOf, cityName, nameOf, seatName } from "#screens/clans/words/names";
import { describeNote } from "#screens/clans/words/notes";
import { refusalText } from "#screens/clans/words/refusals";
import { optionAbout, optionName } from "#screens/clans/words/setup";
import { sheetOf } from "#screens/clans/words/sheets/sheets";
import { Scene } from "#tests/sim-worker/games/clans/scene";

/** A blank, a mark, a key or a failed sum that has been left in, or the gap where a word should be. */
const UNWORDED = /^$|\{\{|⟦|\w\.[a-z]|undefined|NaN|∞| {2}| \./;
const unworded = (texts: string[]) => texts.filter((text) => UNWORDED.test(text));

/** The reader is Runesmith, who knows Goldvein and Ironhold, and not the fourth seat. */
const own = new Scene().view(0);
const view = {
  ...own,
  clans: [
    own.clans[0]!,
    { ...own.clans[0]!, id: "goldvein" as const },
    { ...own.clans[0]!, id: "ironhold" as const },
    null,
  ],
};

function linesOf(subject: Subject) {
  const { kind, figures = [], rules = [], rows = [] } = sheetOf(subject);
  return [
    ...(kind === undefined ? [] : [kind]),
    ...figures.map(({ name, value }) => `${name} ${value}`),
    ...rules.map(({ text }) => plainText(text)),
    ...rows.map(({ name, text }) => `${name}: ${plainText(text)}`),
  ];
}

test("every subject has a name, a description and a sheet, with no blank left unfilled", () => {
  expect(
    unworded(SUBJECTS.flatMap((subject) => [nameOf(subject), aboutOf(subject), ...linesOf(subject)])),
  ).toEqual([]);
});

test.each<[Subject, string]>([
  ["units.cavalry", "Needs: Riding, Iron"],
  ["units.reaver", "Replaces: Berserker"],
  ["buildings.forge", "+1 Production for each Mine, Quarry or Mountain beside it, counting up to 3"],
  ["buildings.harbour", "Ground: Beside water"],
  ["improvements.mine", "Ground: Hills · No Forest"],
  ["improvements.mine", "+1 Production if it is beside any Mountain"],
  ["techs.mining", "Unlocks: First Delving, Mine, Felling"],
  ["wonders.greatMoot", "Needs: Cataclysm"],
  ["keywords.mounted", "Takes no cover, and cannot dig in"],
])("the sheet of %s says %j", (subject, line) => {
  expect(linesOf(subject)).toContain(line);
});

test("every stat's effect is worded, in its own unit", () => {
  expect(unworded((Object.keys(STATS) as Stat[]).map((stat) => effectText(add(stat, 2))))).toEqual([]);
  expect([add("buildingCost", -10), add("happiness", 4)].map(effectText)).toEqual([
    "−10% cost of buildings",
    "+4 happiness",
  ]);
  expect([gainsText({ gold: 1, food: 2, science: 0 }), gainsText({})]).toEqual([
    "+2 Food, +1 Gold",
    "Nothing",
  ]);
});

test("every refusal is a sentence", () => {
  const texts = [
    ...[...PLAIN_REASONS, "malformed" as const, "watching" as const].map((reason) => ({ reason })),
    ...[1, 3].map((seat) => ({ reason: "atPeace" as const, seat })),
    ...[1, 5].map((turns) => ({ reason: "tooSoon" as const, turns })),
    { reason: "tooNear", spacing: 4 } as const,
    { reason: "needsTech", tech: "law" } as const,
    { reason: "needsResource", resource: "coal" } as const,
    { reason: "needsBuilding", building: "forge" } as const,
    { reason: "needsEra", era: 8 } as const,
    { reason: "needsGold", gold: 90 } as const,
  ].map((refusal) => refusalText(refusal, view));
  expect(texts.filter((text) => UNWORDED.test(text) || !/^[A-Z].+ .+\.$/.test(text))).toEqual([]);
  expect(new Set(texts).size).toBe(texts.length);
});

test("a clan is asked for its own building, and not for the one that it replaces", () => {
  const deepforge = { ...view, clan: { ...view.clan, id: "deepforge" as const } };
  expect(refusalText({ reason: "needsBuilding", building: "forge" }, deepforge)).toContain("Deep Forge");
});

const city = { clan: "goldvein", index: 0 } as const;

test("every note is a sentence, whoever did it to whom and whatever it is about", () => {
  const seats = [0, 1, 3, WILD, undefined];
  const tables = { moodChanged: /^moods/, villageFound: /^welcomes/, made: /archer$|\.forge$/ };
  const subjectsFor = (type: string) =>
    SUBJECTS.filter((subject) => (tables[type as "made"] ?? /archer$/).test(subject));
  const notes = noteSchema.shape.type.options.flatMap((type) =>
    subjectsFor(type).flatMap((subject) =>
      seats.flatMap((seat) => [0, 2].map((other) => ({ type, subject, city, seat, other, amount: 3 }))),
    ),
  );
  const texts = new Set(notes.map((note) => describeNote(note, view).text));
  expect([...texts].filter((text) => UNWORDED.test(text) || !/^[A-Z].+\.$/.test(text))).toEqual([]);
});

test.each<[Partial<Note>, string, string, boolean]>([
  [{ seat: 0, other: 1 }, "You took Gildenhall from Goldvein, and 12 Gold with it.", "good", true],
  [{ seat: 1, other: 0 }, "Goldvein has taken Gildenhall from you, and 12 Gold with it.", "danger", true],
  [{ seat: 2, other: 1 }, "Ironhold has taken Gildenhall from Goldvein.", "plain", false],
  [
    { type: "wonderBuilt", subject: "wonders.orrery" },
    "An unknown clan has raised the Orrery.",
    "plain",
    false,
  ],
  [
    { type: "wonderBuilt", subject: "wonders.greatMoot", seat: 1 },
    "Goldvein has raised the Great Moot.",
    "warning",
    true,
  ],
  [
    { type: "unitLost", subject: "units.worker", seat: WILD, city: undefined },
    "Beasts have killed your Worker.",
    "danger",
    false,
  ],
  [
    { type: "unitLost", subject: "units.archer", seat: 1 },
    "Your Archer fell under the walls of Gildenhall.",
    "danger",
    false,
  ],
  [
    { type: "unitAttacked", subject: "units.archer", seat: WILD, by: "direBear" },
    "Your Archer lost 12 health to an enemy Dire Bear.",
    "warning",
    false,
  ],
])("a note is told from the reader's side: %j", (fields, text, tone, isMajor) => {
  expect(describeNote({ type: "cityCaptured", city, amount: 12, ...fields }, view)).toMatchObject({
    text,
    tone,
    isMajor,
  });
});

test("no two cities share a name, however many are founded", () => {
  const names = CLAN_IDS.flatMap((clan) =>
    Array.from({ length: 70 }, (_, index) => cityName({ clan, index })),
  );
  expect(unworded(names)).toEqual([]);
  expect(new Set(names).size).toBe(names.length);
  expect(names.slice(0, 16).filter((name) => name.startsWith("New "))).toEqual([]);
});

test("a seat is named only if its clan has been met", () => {
  expect([1, 3, WILD].map((seat) => seatName(view, seat))).toEqual(["Goldvein", "an unknown clan", "Beasts"]);
});

test("every option of a setup is worded", () => {
  const words = [
    ...SIZE_IDS.flatMap((id) => [optionName("size", id), optionAbout("size", id)]),
    ...SHAPE_IDS.flatMap((id) => [optionName("shape", id), optionAbout("shape", id)]),
    ...DIFFICULTY_IDS.flatMap((id) => [optionName("difficulty", id), bonusesAt(id)]),
    ...PLAYER_IDS.flatMap((id) => [optionName("player", id), optionAbout("player", id)]),
  ];
  expect(unworded(words)).toEqual([]);
});

test.each(DIFFICULTY_IDS)("the description of %s holds every figure that the computer is given", (id) => {
  const about = bonusesAt(id);
  expect(DIFFICULTIES[id].effects.filter(({ value }) => !about.includes(String(Math.abs(value))))).toEqual(
    [],
  );
});
