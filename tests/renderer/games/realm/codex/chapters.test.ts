// The codex is held to the content tables themselves, so that a new table or row cannot be left out of it.
import { expect, onTestFinished, test } from "vitest";
import { TOWER } from "#games/realm/content/places";
import { STORY_FRAGMENTS } from "#games/realm/content/story";
import { WARRANT_IDS } from "#games/realm/content/upgrades";
import { realmChapters } from "#screens/realm/codex/chapters";
import { Codex } from "#shell/codex/codex";
import { wordsOf } from "#shell/codex/search";
import { tablesIn, watchFigures } from "#tests/renderer/games/content-tables";
import { english } from "#tests/support/english";

const CONTENT = new URL("../../../../../sim-worker/games/realm/content/", import.meta.url);
/** These describe screens, saves and encodings, not the realm. Achievements have a gallery of their own, and the ford is a secret. */
const NOT_LORE = [
  "achievements.ts",
  "ford.ts",
  "history.ts",
  "lenses.ts",
  "profile.ts",
  "tile-code.ts",
  "time.ts",
];

const tables = await tablesIn(CONTENT, NOT_LORE);

const open = (storyFragments = STORY_FRAGMENTS) =>
  new Codex(realmChapters({ view: undefined, profiles: [{ storyFragments }] }));

/** For each list of kinds, how the ids of their entries begin. */
const KINDS: Record<string, string | null> = {
  ANIMAL_KINDS: "animal",
  CALLING_IDS: "calling",
  CURRENCIES: "currency",
  DIFFICULTY_IDS: "difficulty",
  FORK_IDS: "fork",
  HIDDEN_SITE_KINDS: "site",
  NODE_KINDS: "node",
  PAIR_IDS: "pair",
  REGION_IDS: "region",
  RELIC_IDS: "relic",
  SHADOW_KINDS: "shadow",
  SHAPE_IDS: "shape",
  SITE_KINDS: "site",
  TERRAINS: "terrain",
  UPGRADE_IDS: "upgrade",
  VILLAGE_KINDS: "site",
  WEATHER_KINDS: "weather",
  WORK_IDS: "work",
  CHORE_IDS: "upgrade",
  COMMON_KINDS: "shadow",
  CRAFT_IDS: "craft",
  ERRAND_IDS: "errand",
  NATIVE_KINDS: "shadow",
  NATURE_IDS: "nature",
  OFFERED_ERRANDS: "errand",
  RESOURCES: "currency",
  REWARD_IDS: "reward",
  SURFACE_KINDS: "surface",
  TWIST_IDS: "twist",
  WARRANT_IDS: "upgrade",
  WAYFARER_KINDS: "wayfarer",
  // These are lines, or words, within an entry.
  COMMISSION_KINDS: null,
  FEATURE_KINDS: null,
  OUTWORK_KINDS: null,
  PERSON_IDS: null,
  TRAIT_IDS: null,
  DROP_KINDS: null,
  SPOIL_KINDS: null,
  TARGET_KINDS: null,
  UNLOCK_IDS: null,
};

/** Bare ground is its terrain, and the rest would give the ending away. */
const WITHOUT_A_PAGE = ["errand.ford", "surface.bare", "wayfarer.forgotten"];

/** Figures that only shape the generated land, pace an animation or a warning, or bound an input. */
const UNTOLD = [
  /^(Terrain|HEADINGS|FEATURE_SIZES|FAIR_START|DROP_MOTION|TORCH_WARNING)\./,
  /^MAP\.(most(Deep|Water|Mountain)|deepPocket(Radius|sBeyond)|campClearing|lairsBeyond|\w+Spacing)/,
  /^(NODE\.(odds|deepOdds)|REGIONS\.\w+\.terrain\.rivers|SHAPES\.\w+\.relief|HELP\.cache\.fromCamp)/,
  /^(WIND\.(mostVeer|strengthOdds)|WILDLIFE\.(arrivalSeconds|shyness|grazeSeconds))/,
  /^(SHADOW\.(emergeSeconds|escortRange)|WORKER\.depositSeconds|TOWER\.(reserve|showIncome)Seconds)/,
  /^(CARTOGRAPHER\.mostOrders|NAMING\.longestName|TORCH_LOT\.lotsInHandful|DROPS\.\w+\.clickRadius|FRONT\.bow)/,
  /^(Surface|GOAL_RING|WAYFARERS\.forgotten|LAVA\.firstVent|ERRANDS\.ford)\./,
  /^TIDE\.(leastIsland|causewayCost)/,
  /^(THIRST\.(oasisSpacing|pondRadius)|LAVA\.ventSpacing|WAYFARING\.foggedStep|CHORES\.everySeconds)/,
  // These have one level, so their price never grows.
  /^UPGRADES\.(territoryLock|scout|mapper|explorer)\.growth$/,
  /^UPGRADES\.(vanguard|pathfinders|burningGlass|deepWicks|powderWorks|levies)\.growth$/,
  new RegExp(`^UPGRADES\\.(${WARRANT_IDS.join("|")})\\.(growth|mostLevels)$`),
];

test("every kind of thing in the content tables has an entry", () => {
  const codex = open();
  const isListOfKinds = (table: unknown) => Array.isArray(table) && typeof table[0] === "string";
  const lists = Object.keys(tables).filter((name) => isListOfKinds(tables[name]));
  expect(lists.sort(), "a new list of kinds needs its entries").toEqual(Object.keys(KINDS).sort());

  const ids = [
    ...lists.flatMap((name) =>
      KINDS[name] ? (tables[name] as string[]).map((id) => `${KINDS[name]}.${id}`) : [],
    ),
    ...Object.keys(tables.MILESTONES as object).map((id) => `milestone.${id}`),
    ...Object.keys(tables.ERAS as object).map((id) => `era.${id}`),
  ];
  expect(ids.filter((id) => !codex.find(id)).sort()).toEqual(WITHOUT_A_PAGE);
});

test("every figure in the content tables is read by the codex, but for those known to be untold", () => {
  const unread = watchFigures(tables);
  expect(unread).toContain("TOWER.hp");
  open();
  expect([...unread].filter((path) => !UNTOLD.some((untold) => untold.test(path)))).toEqual([]);
});

test("a figure follows its table", () => {
  const { hp } = TOWER;
  onTestFinished(() => void Object.assign(TOWER, { hp }));
  Object.assign(TOWER, { hp: 777 });
  expect(
    open()
      .search("health 777")
      .map(({ id }) => id),
  ).toEqual(["tower"]);
});

test("whatever changes a thing's figures is linked from it", () => {
  const codex = open();
  const related = codex.relatedTo(codex.find("tower")!).map(({ id }) => id);
  expect(related).toEqual(
    expect.arrayContaining(["relic.masonsMark", "upgrade.towerDamage", "weather.rain"]),
  );
  expect(related).not.toContain("relic.bedroll");
});

test("no page names Wren's Ford before the story has", () => {
  expect(open(0).entries.flatMap(wordsOf).join("\n")).not.toContain("Wren");
});

test("the story is told in order, and its gaps give nothing away", () => {
  const codex = open(3);
  const fragments = codex.chapterOf(codex.find("story")!).entries.slice(1);
  expect(fragments.map(({ gap }) => gap)).toEqual(
    Array.from({ length: 2 * STORY_FRAGMENTS }, (_, index) => index >= 3),
  );
  expect(fragments[2]!.about).toBe(english.story[3].text);
  const everything = codex.entries.flatMap(wordsOf).join("\n");
  expect(everything).not.toContain(english.story[4].title);
  expect(everything).not.toContain(english.story[4].text);
});
