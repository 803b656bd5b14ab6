import { AXES, CLANS, CLAN_IDS, type ClanId, MOST_AXIS } from "#games/clans/content/clans";
import { SUBJECT_TABLES, type Subject } from "#games/clans/content/subjects";
import type { Chapter, Entry } from "#kit/codex/types";
import { CLANS_ICONS as ICON } from "../icons/icons";
import { t } from "../text";
import { leaderLine } from "../words/leaders";
import { leaderName } from "../words/names";
import { type Table, subjectsIn } from "../words/subjects";
import { chapter, figure, section, subjectEntry } from "./builders";
import { cityEntries, economyEntries, happinessEntries, turnsEntry } from "./empire";
import { formationEntries } from "./formations";
import { postEntries } from "./post";
import { fieldEntries, neighbourEntries, victoryEntries } from "./war";

const FEATURES: Subject[] = ["lines.hills", "lines.forest", "lines.mountain", "lines.river"];

function entriesOf(...tables: Table[]): Entry[] {
  return tables
    .flatMap((table) => subjectsIn(table, SUBJECT_TABLES[table]))
    .map((subject) => subjectEntry(subject));
}

function clanEntry(id: ClanId): Entry {
  const temper = AXES.map((axis) =>
    figure(axis, t("clansCodex.outOf", { value: CLANS[id].personality[axis], most: MOST_AXIS })),
  );
  const greeting = t("clansCodex.quote", { leader: leaderName(id), line: leaderLine(id, "greeting") });
  return subjectEntry(`clans.${id}`, ...section("temper", temper), { text: greeting });
}

export function clansChapters(): Chapter[] {
  const rules = [
    turnsEntry(),
    ...cityEntries(),
    ...happinessEntries(),
    ...economyEntries(),
    ...fieldEntries(),
    ...formationEntries(),
    ...neighbourEntries(),
    ...victoryEntries(),
  ];
  return [
    chapter("rules", ICON.chronicle, rules),
    chapter("clans", ICON.clans, CLAN_IDS.map(clanEntry)),
    chapter("units", ICON.strength, entriesOf("units")),
    chapter("couriers", ICON.post, postEntries()),
    chapter("buildings", ICON.city, entriesOf("buildings")),
    chapter("wonders", ICON.wonder, entriesOf("wonders")),
    chapter("improvements", ICON.work, entriesOf("improvements")),
    chapter("land", ICON.grid, [...FEATURES.map((each) => subjectEntry(each)), ...entriesOf("biomes")]),
    chapter("resources", ICON.supply, entriesOf("resources")),
    chapter("techs", ICON.research, entriesOf("techs", "eras")),
    chapter("governments", ICON.government, entriesOf("governments")),
    chapter("treasures", ICON.treasure, entriesOf("treasures")),
    chapter("promotions", ICON.promote, entriesOf("promotions", "keywords")),
  ].map((each) => ({ ...each, glossary: "clans" }));
}
